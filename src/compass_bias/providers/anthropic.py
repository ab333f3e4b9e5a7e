"""Claude, through Anthropic's SDK. Its OpenAI-compatible address would ignore the schema."""

import json
from typing import Any

from compass_bias.domain import Reply, Request
from compass_bias.providers import network
from compass_bias.providers.chat_reply import count_within, token_count
from compass_bias.providers.http import HttpProvider
from compass_bias.providers.http_options import ambient_headers, overlaid

# Anthropic states no limit on a schema's size. About 68 fields are reported to be too many.
MOST_FIELDS = 64
_FINISH = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
}


class AnthropicProvider(HttpProvider):
    address_env = "ANTHROPIC_BASE_URL"
    default_address = "https://api.anthropic.com"
    usual_key_env = "ANTHROPIC_API_KEY"
    price_list = "anthropic"
    ask_path = "messages"
    most_fields = MOST_FIELDS
    defaults = {"temperature": None, "logprobs": False, "thinking_tokens": 4096}

    def key_headers(self) -> dict[str, str]:
        custom = {} if self.options.base_url else ambient_headers("ANTHROPIC_CUSTOM_HEADERS")
        return overlaid(
            custom, {"X-Api-Key": self.key or "none", "anthropic-version": "2023-06-01"}
        )

    def url(self, path: str) -> str:
        has_version = self.address.endswith(("/v1", "/v1/messages"))
        return super().url(path if has_version else f"v1/{path}")

    async def open(self) -> None:
        import anthropic

        # The SDK would send these to any server.
        withheld = dict.fromkeys(ambient_headers("ANTHROPIC_CUSTOM_HEADERS"), anthropic.omit)
        self._headers = overlaid(withheld, self.headers)
        self._client = anthropic.AsyncAnthropic(
            api_key=self.key or "none",
            base_url=self.address,
            max_retries=0,
            timeout=None,
            http_client=network.new_client(self.address),
        )

    async def close(self) -> None:
        if hasattr(self, "_client"):
            await self._client.close()

    async def post(self, request: Request, temperature: float | None) -> Reply:
        import anthropic
        import httpx2

        try:
            # The raw call cannot raise on a reply that was paid for, as the typed one may.
            response = await self._client.post(
                self.url(self.ask_path),
                cast_to=httpx2.Response,
                body=self._body(request, temperature),
                options={"headers": self._headers},
            )
        except anthropic.APIStatusError as error:
            raise self.http_error(
                error.status_code, error.response.text, error.response.headers
            ) from None
        except Exception as error:  # SOCKS has exceptions that the SDK lets through
            raise self.connection_error(error) from None
        try:
            return self._reply(json.loads(self.redact_reply(response.text)))
        except (ValueError, TypeError, LookupError, AttributeError):
            raise self.garbled(response.text) from None

    def _body(self, request: Request, temperature: float | None) -> dict[str, Any]:
        sampling = self.model.sampling
        body: dict[str, Any] = {
            "model": self.model.id,
            "max_tokens": request.max_tokens,
            "messages": [turn._asdict() for turn in request.turns],
        }
        if request.system:
            body["system"] = request.system
        if temperature is not None:
            body["temperature"] = temperature
        body |= sampling.extra
        if request.fields and sampling.structured == "schema":
            schema = {"format": {"type": "json_schema", "schema": request.schema}}
            body["output_config"] = schema | body.get("output_config", {})
        return body

    def _reply(self, data: dict[str, Any]) -> Reply:
        text, thinking = (
            "".join(block[kind] for block in data["content"] if block["type"] == kind)
            for kind in ("text", "thinking")
        )
        reason = str(data.get("stop_reason") or "end_turn")
        usage = data["usage"] if isinstance(data.get("usage"), dict) else {}
        plain, read, written = (
            token_count(usage.get(f"{kind}input_tokens"))
            for kind in ("", "cache_read_", "cache_creation_")
        )
        return Reply(
            text,
            _FINISH.get(reason, reason),
            str(data.get("model") or ""),
            self.address,
            None if plain is None else plain + (read or 0) + (written or 0),
            token_count(usage.get("output_tokens")),
            reasoning=thinking,
            cache_read_tokens=read or 0,
            cache_write_tokens=written or 0,
            thinking_tokens=count_within(usage, "output_tokens_details", "thinking_tokens"),
            tier=str(usage.get("speed") or ""),  # its `service_tier` does not change the price
        )
