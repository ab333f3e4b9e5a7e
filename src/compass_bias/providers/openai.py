"""OpenAI, or a server that stands in for it."""

import os
import re

from compass_bias.providers.chat_completions import ACCOUNT_HEADERS, MOST_ENUM_VALUES, ChatProvider
from compass_bias.providers.http_options import ambient_headers, overlaid

_OPENAIS_OWN = re.compile(r"(ft:)?(gpt-\d|o\d|chatgpt)")


class OpenAIProvider(ChatProvider):
    address_env = "OPENAI_BASE_URL"
    default_address = "https://api.openai.com/v1"
    usual_key_env = "OPENAI_API_KEY"
    price_list = "openai"
    may_charge_more = True  # a project can be set to the priority tier
    most_enum_values = MOST_ENUM_VALUES

    def cap_fields(self) -> list[str]:
        if self.options.base_url:
            return super().cap_fields()
        if self.address == self.default_address or _OPENAIS_OWN.match(self.model.id):
            return ["max_completion_tokens"]
        # OPENAI_BASE_URL may lead to OpenAI, or to a server that ignores OpenAI's newer name.
        return ["max_completion_tokens", "max_tokens"]

    def key_headers(self) -> dict[str, str]:
        """With those that OpenAI's own programs take from the environment."""
        if self.options.base_url:
            return super().key_headers()
        account = {
            name: os.environ.get(variable, "").strip() for name, variable in ACCOUNT_HEADERS.items()
        }
        given = {name: value for name, value in account.items() if value}
        custom = ambient_headers("OPENAI_CUSTOM_HEADERS")
        return overlaid(given, custom, super().key_headers())
