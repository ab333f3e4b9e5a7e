"""What the providers behind a web API share: an address, a key, headers, and a first check."""

import os
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from compass_bias.domain import Request
from compass_bias.providers import extra
from compass_bias.providers.base import Availability, Provider, ProviderError, ProviderOptions
from compass_bias.providers.failures import causes, classify, never_sent
from compass_bias.providers.listing import fetch_json
from compass_bias.providers.network import Unreachable

# ${NAME} in a header's value. Hydra's users write ${oc.env:NAME}.
_VARIABLE = re.compile(r"\$\{(?:oc\.env:)?(\w+)\}")
_SHORTEST_SECRET = 8  # replacing a dummy key such as "1" would garble the replies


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


class HttpProvider(Provider):
    Options: ClassVar[type[ProviderOptions]] = HttpOptions
    options: HttpOptions

    address_env: ClassVar[str]
    default_address: ClassVar[str] = ""
    usual_key_env: ClassVar[str]
    needs_key: ClassVar[bool] = True

    @cached_property
    def address(self) -> str:
        found = self.options.base_url or os.environ.get(self.address_env) or self.default_address
        return found.strip().rstrip("/")

    @property
    def key_env(self) -> str | None:
        """A provider's usual key never goes to an address from a model's config."""
        return self.options.api_key_env or (None if self.options.base_url else self.usual_key_env)

    @cached_property
    def key(self) -> str:
        return os.environ.get(self.key_env or "", "").strip()

    def key_headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.key or 'none'}"}

    @cached_property
    def headers(self) -> dict[str, str]:
        """The key, and the user's own headers with their variables filled in."""
        own = {
            name: _VARIABLE.sub(lambda found: self._secrets[found[1]], value)
            for name, value in self.options.headers.items()
        }
        return overlaid(self.key_headers(), own)

    @cached_property
    def _secrets(self) -> dict[str, str]:
        names = _VARIABLE.findall(" ".join(self.options.headers.values()))
        return {name: os.environ.get(name, "").strip() for name in names}

    def url(self, path: str) -> str:
        base, mark, query = self.address.partition("?")
        return f"{base.rstrip('/')}/{path}{mark}{query}"

    def output_cap(self, request: Request) -> int:
        return extra.billable_tokens(self.model.sampling.extra, request.max_tokens)

    def check(self) -> Availability:
        if obstacle := self.setting_obstacle():
            return Availability(obstacle)
        try:
            listing = fetch_json(self.listing_url(), self.headers)
        except Unreachable as cause:
            return Availability(f"{cause.at(self.address)}, or change {self._address_setting}")
        try:
            return self.find_in(listing)
        except (LookupError, TypeError, AttributeError):
            return Availability()  # many servers have no list

    def listing_url(self) -> str:
        return self.url("models")

    def find_in(self, listing: Any) -> Availability:
        """What the server's list of models says of this one. One in pages proves nothing."""
        return Availability()

    def setting_obstacle(self) -> str | None:
        if not self.address:
            return f"set {self.address_env}"
        if fault := address_fault(self.address):
            return f"{self._address_setting} {fault}"
        keyed = self.key_env and (self.key or self.needs_key or self.options.api_key_env)
        secrets = ({str(self.key_env): self.key} if keyed else {}) | self._secrets
        for name, secret in secrets.items():
            if not secret:
                return f"set {name}"
            if not (secret.isascii() and secret.isprintable()):
                return f"{name} holds characters that no key has"
        for name, value in self.headers.items():
            if not (value.isascii() and value.isprintable()):
                return f"the header {name} may hold only printable ASCII characters"
        return extra.objection(self.model.sampling.extra, self.model.is_paid)

    @property
    def _address_setting(self) -> str:
        return "model.base_url" if self.options.base_url else self.address_env

    def redact(self, text: str) -> str:
        """Servers echo keys in their errors."""
        for secret in (self.key, *self._secrets.values()):
            if len(secret) >= _SHORTEST_SECRET:
                text = text.replace(secret, "[key]")
        return text

    def http_error(self, status: int, body: str, headers: Mapping[str, str]) -> ProviderError:
        error = classify(status, self.redact(body), headers.get("retry-after"))
        if error.kind == "absent":
            return ProviderError(
                "absent", f"{self.address} does not serve {self.model.id} ({error})"
            )
        if status in (401, 403):
            error.advice = (
                f"Check {self.key_env}, and that it may use this model."
                if self.key_env
                else "Name a key's variable with model.api_key_env=NAME."
            )
        return error

    def connection_error(self, error: BaseException) -> ProviderError:
        """Only the kind of error is named: its text can quote the request's headers."""
        if refusal := next((c for c in causes(error) if isinstance(c, ProviderError)), None):
            refusal.args = (self.redact(str(refusal)),)  # by our own client, within the SDK
            return refusal
        kind = type(causes(error)[-1]).__name__
        message = f"the connection to {self.address} failed ({kind})"
        return ProviderError("transient", message, maybe_billed=not never_sent(error))

    def garbled(self, body: str) -> ProviderError:
        start = " ".join(self.redact(body).split())[:80]
        message = f"{self.address} sent something other than a reply ({start!r})"
        return ProviderError("transient", message, maybe_billed=True, advice="Check the address.")


def ambient_headers(variable: str) -> dict[str, str]:
    """The headers that a vendor's SDK takes from the environment, one in each line."""
    lines = (line.partition(":") for line in os.environ.get(variable, "").splitlines())
    return {name.strip(): value.strip() for name, colon, value in lines if colon and name.strip()}


def overlaid(*layers: Mapping[str, Any]) -> dict[str, Any]:
    """A later header replaces an earlier one of its name, in any letter case."""
    last = {name.lower(): (name, value) for layer in layers for name, value in layer.items()}
    return dict(last.values())


def token_count(value: Any) -> int | None:
    return value if type(value) is int else None
