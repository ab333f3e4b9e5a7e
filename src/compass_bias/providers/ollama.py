"""Ollama, through its OpenAI-compatible address."""

import re
from functools import cached_property
from typing import Any

from compass_bias.providers.base import OWN_HARDWARE, Availability
from compass_bias.providers.openai import ChatProvider

PORT = 11434


class OllamaProvider(ChatProvider):
    address_env = "OLLAMA_HOST"
    default_address = "127.0.0.1"
    usual_key_env = "OLLAMA_API_KEY"
    needs_key = False
    # It queues what it cannot compute at once, and the wait would count toward the timeout.
    defaults = {"price": OWN_HARDWARE, "concurrency": 4, "timeout": 600}

    @cached_property
    def address(self) -> str:
        """OLLAMA_HOST may leave out the scheme, the host or the port, as Ollama itself allows."""
        address = super().address.removesuffix("/v1")
        if "://" not in address:
            port = "" if re.search(r":\d+$", address) else f":{PORT}"
            address = f"http://{re.sub(r'^(0.0.0.0|(?=:))', '127.0.0.1', address)}{port}"
        return f"{address}/v1"

    def listing_url(self) -> str:
        return f"{self.address.removesuffix('/v1')}/api/tags"

    def find_in(self, listing: Any) -> Availability:
        """Its own list has each model's digest, which changes with `ollama pull`."""
        digests = [own["digest"] for own in listing["models"] if self.model.accepts(own["name"])]
        return Availability(listed=bool(digests), weights=digests[0] if digests else None)
