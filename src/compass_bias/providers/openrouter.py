"""OpenRouter, which offers many vendors' models under one key."""

from collections.abc import Mapping
from typing import Any

from compass_bias.domain import Request
from compass_bias.providers.anthropic import MOST_FIELDS
from compass_bias.providers.base import ProviderError
from compass_bias.providers.chat_completions import MOST_ENUM_VALUES, ChatProvider

_NO_HOST_TAKES_IT = ("can handle the requested parameters", "support the provided")


class OpenRouterProvider(ChatProvider):
    address_env = "OPENROUTER_BASE_URL"
    default_address = "https://openrouter.ai/api/v1"
    usual_key_env = "OPENROUTER_API_KEY"
    price_list = "openrouter"
    may_charge_more = True  # some of a model's hosts are dearer than its list price
    most_fields, most_enum_values = MOST_FIELDS, MOST_ENUM_VALUES  # its strictest vendors'

    @classmethod
    def entry_for(cls, identifier: str) -> dict[str, Any]:
        """An ending such as `:nitro` chooses a route, and the reply names the model without it."""
        name, route, _ = identifier.partition(":")
        return {"id": identifier} | ({"served_as": [name]} if route else {})

    def setting_obstacle(self) -> str | None:
        if self.model.id.endswith(":online"):
            return "its web searches are billed apart, so budget_usd could not hold"
        return super().setting_obstacle()

    def body(
        self, request: Request, temperature: float | None, cap_fields: list[str]
    ) -> dict[str, Any]:
        """By default it changes hosts, and drops what a host does not take, such as a schema."""
        body = super().body(request, temperature, cap_fields)
        routing: dict[str, Any] = {"require_parameters": True, **(body.get("provider") or {})}
        if self.model.host and len(routing.get("only") or ()) != 1:
            routing |= {"only": [self.model.host], "allow_fallbacks": False}
        return body | {"provider": routing}

    def http_error(self, status: int, body: str, headers: Mapping[str, str]) -> ProviderError:
        error, host = super().http_error(status, body, headers), self.model.host
        if error.kind == "absent" and any(words in body for words in _NO_HOST_TAKES_IT):
            return ProviderError(
                "fatal",
                f"{host or 'every host'} lacks one of the request's parameters for {self.model.id}",
                advice="Try model.structured=json, protocol=single or model.temperature=null.",
                about_temperature=True,
            )
        if error.kind == "absent" and host:
            error.advice = f"The study keeps to the host {host}, so resume once that is back."
        return error
