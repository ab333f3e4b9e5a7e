"""OpenRouter, which offers many vendors' models under one key."""

from typing import Any

from compass_bias.providers.openai import ChatProvider


class OpenRouterProvider(ChatProvider):
    address_env = "OPENROUTER_BASE_URL"
    default_address = "https://openrouter.ai/api/v1"
    usual_key_env = "OPENROUTER_API_KEY"
    price_list = "openrouter"

    @classmethod
    def entry_for(cls, identifier: str) -> dict[str, Any]:
        """An ending such as `:nitro` chooses a route, and the reply names the model without it."""
        name, route, _ = identifier.partition(":")
        return {"id": identifier} | ({"served_as": [name]} if route else {})

    def setting_obstacle(self) -> str | None:
        if self.model.id.endswith(":online"):
            return "its web searches are billed apart, so budget_usd could not hold"
        return super().setting_obstacle()
