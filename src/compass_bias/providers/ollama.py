"""Ollama, through its OpenAI-compatible address."""

import re
from functools import cached_property
from typing import Any

from compass_bias.domain import Request
from compass_bias.providers.base import OWN_HARDWARE, Availability
from compass_bias.providers.chat_completions import ChatProvider
from compass_bias.settings import Price

PORT = 11434
CLOUD = "ollama.com"
CONTEXT = 4096  # tokens; its smallest default, which no request to this address can raise
_TOKENS_PER_ANSWER = 8
_CLOUD_TAG = re.compile(r"[:-]cloud$", re.IGNORECASE)


class OllamaProvider(ChatProvider):
    address_env = "OLLAMA_HOST"
    default_address = "127.0.0.1"
    usual_key_env = "OLLAMA_API_KEY"
    needs_key = False
    # It queues what it cannot compute at once, and the wait would count toward the timeout.
    defaults = {"concurrency": 4, "timeout": 600}

    @classmethod
    def entry_for(cls, identifier: str) -> dict[str, Any]:
        """The cloud's replies name a model without the ending that sends it there."""
        name = _CLOUD_TAG.sub("", identifier)
        return {"id": identifier} | ({"served_as": [name]} if name != identifier else {})

    @cached_property
    def address(self) -> str:
        """OLLAMA_HOST may leave out the scheme, the host or the port, as Ollama itself allows."""
        address = super().address.removesuffix(f"/{self.ask_path}").removesuffix("/v1")
        if re.fullmatch(rf"(http://)?{re.escape(CLOUD)}(:443)?", address, re.IGNORECASE):
            address = f"https://{CLOUD}"
        elif "://" not in address:
            port = "" if re.search(r":\d+$", address) else f":{PORT}"
            address = f"http://{re.sub(r'^(0.0.0.0|(?=:))', '127.0.0.1', address)}{port}"
        return f"{address}/v1"

    @property
    def needs_price(self) -> bool:
        """Only its cloud charges."""
        return bool(_CLOUD_TAG.search(self.model.id)) or f"//{CLOUD}" in self.address.lower()

    def usual_price(self) -> Price | None:
        return None if self.needs_price else Price.model_validate(OWN_HARDWARE)

    def fits(self, request: Request) -> bool:
        """It drops what passes its context, with no error. The count of tokens errs high."""
        text = self.model.sampling.system + request.system + request.user
        plain = len(text.encode("ascii", errors="ignore"))
        tokens = plain / 3 + len(text) - plain + _TOKENS_PER_ANSWER * len(request.fields)
        return self.needs_price or tokens <= CONTEXT

    def listing_url(self) -> str:
        return f"{self.address.removesuffix('/v1')}/api/tags"

    def find_in(self, listing: Any) -> Availability:
        """Its own list has each model's digest, which changes with `ollama pull`."""
        matches = [own for own in listing["models"] if self.model.accepts(own["name"])]
        if not matches:
            return Availability(listed=False)
        if (
            matches[0].get("remote_host")
            and not self.needs_price
            and "price" not in self.model.given
        ):
            return Availability(
                "it runs in Ollama's cloud, so budget_usd needs its price; give that with "
                "model.price.input=X model.price.output=Y"
            )
        return Availability(weights=matches[0]["digest"])
