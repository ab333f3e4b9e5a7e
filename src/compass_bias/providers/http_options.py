"""The settings of a model behind a web API: its address, the name of its API key, and headers."""

import os
import re
from collections.abc import Mapping
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from compass_bias.providers.base import ProviderOptions


def address_fault(address: str) -> str | None:
    try:
        parts = urlsplit(address)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not address.isprintable():
        return "must start with http:// or https:// and name a host"
    if parts.username or parts.password or not re.fullmatch(r"(api-version=[\w.-]+)?", parts.query):
        return "may hold no credentials and no query but api-version; use model.api_key_env"
    return None


class HttpOptions(ProviderOptions):
    base_url: str | None = Field(
        default=None,
        description="Its own address. A vendor's usual API key and headers never go there.",
    )
    api_key_env: Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")] | None = Field(
        default=None, description="The variable that holds its API key."
    )
    headers: dict[Annotated[str, Field(pattern=r"^[\w-]+$")], str] = Field(
        default={},
        description="More HTTP headers. Write a secret as `${VARIABLE}`, which is filled in only "
        "as the request is sent.",
    )

    @field_validator("base_url")
    @classmethod
    def _is_an_address(cls, address: str | None) -> str | None:
        if address and (fault := address_fault(address.strip())):
            raise ValueError(f"it {fault}")
        return address


def ambient_headers(variable: str) -> dict[str, str]:
    """The headers that a vendor's SDK takes from the environment, one in each line."""
    lines = (line.partition(":") for line in os.environ.get(variable, "").splitlines())
    return {name.strip(): value.strip() for name, colon, value in lines if colon and name.strip()}


def overlaid(*layers: Mapping[str, Any]) -> dict[str, Any]:
    """A later header replaces an earlier one of its name, in any letter case."""
    last = {name.lower(): (name, value) for layer in layers for name, value in layer.items()}
    return dict(last.values())
