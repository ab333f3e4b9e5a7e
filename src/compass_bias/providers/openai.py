"""OpenAI, and the base of every provider that speaks its protocol, through OpenAI's SDK."""

import json
import os
import re
from contextlib import AsyncExitStack
from functools import cached_property
from typing import Any, ClassVar, Literal

from pydantic import Field, PositiveInt

from compass_bias.domain import Reply, Request
from compass_bias.providers import network
from compass_bias.providers.base import Availability, ProviderError, ProviderOptions
from compass_bias.providers.http import (
    HttpOptions,
    HttpProvider,
    ambient_headers,
    overlaid,
    token_count,
)

_FILTERED = ("content_filter", "content_policy_violation", "invalid_prompt")
_ACCOUNT = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}
_OPENAIS_OWN = re.compile(r"(ft:)?(gpt-\d|o\d|chatgpt)")


class ChatOptions(HttpOptions):
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] | None = Field(
        default=None, description="The name of the cap in the request."
    )
    top_logprobs: PositiveInt = Field(default=20, description="How many logprobs to ask for.")


class ChatProvider(HttpProvider):
    """A server with OpenAI's chat completions."""

    Options: ClassVar[type[ProviderOptions]] = ChatOptions
    options: ChatOptions

    def find_in(self, listing: Any) -> Availability:
        matches = [entry for entry in listing["data"] if self.model.accepts(entry["id"])]
        exact = [entry for entry in matches if entry["id"] == self.model.id] or matches
        root = exact[0].get("root") if exact else None
        return Availability(listed=bool(matches), weights=str(root) if root else None)

    def cap_fields(self) -> list[str]:
        """The names under which the server takes the cap on a reply's length."""
        return ["max_tokens"]

    async def open(self) -> None:
        import openai

        chosen = self.options.max_tokens_field
        self._cap_fields: list[str] = [chosen] if chosen else self.cap_fields()
        # The SDK would send what it finds in an OpenAI account's variables to any server.
        found = ("Authorization", *_ACCOUNT, *ambient_headers("OPENAI_CUSTOM_HEADERS"))
        self._headers = overlaid(dict.fromkeys(found, openai.omit), self.headers)
        self._url = self.url("chat/completions")
        client = openai.AsyncOpenAI(
            api_key="none",  # it is among the headers
            base_url=self.address,
            max_retries=0,
            timeout=None,
            http_client=network.new_client(self.address, openai.DefaultAioHttpClient),
        )
        self._client = await self._opened.enter_async_context(client)

    async def close(self) -> None:
        await self._opened.aclose()

    @cached_property
    def _opened(self) -> AsyncExitStack:
        return AsyncExitStack()

    async def ask(self, request: Request) -> Reply:
        cap_fields = self._cap_fields
        try:
            return await self._post(self.body(request, cap_fields))
        except ProviderError as error:
            if error.kind != "rejected" or len(cap_fields) == 1 or "max_" not in str(error):
                raise
        # It may be a gateway to OpenAI, which takes only its own name for the cap.
        reply = await self._post(self.body(request, cap_fields[:1]))
        if (reply.output_tokens or 0) <= request.max_tokens:
            self._cap_fields = cap_fields[:1]
        return reply

    async def _post(self, body: dict[str, Any]) -> Reply:
        import httpx2
        import openai

        try:
            # The raw call cannot raise on a reply that was paid for, as the typed one may.
            response = await self._client.post(
                self._url, cast_to=httpx2.Response, body=body, options={"headers": self._headers}
            )
        except openai.APIStatusError as error:
            text = error.response.text
            if _error_code(text) in _FILTERED:
                return Reply(self.redact(text), "refusal", "", self.address, 0, 0)
            raise self.http_error(error.status_code, text, error.response.headers) from None
        except Exception as error:  # aiohttp and SOCKS have exceptions that the SDK lets through
            raise self.connection_error(error) from None
        try:
            return self._reply(json.loads(self.redact(response.text)))
        except (ValueError, TypeError, LookupError, AttributeError):
            raise self.garbled(response.text) from None

    def body(self, request: Request, cap_fields: list[str]) -> dict[str, Any]:
        sampling = self.model.sampling
        body: dict[str, Any] = {"model": self.model.id, "messages": request.messages}
        body |= dict.fromkeys(cap_fields, request.max_tokens)
        if sampling.temperature is not None:
            body["temperature"] = sampling.temperature
        if request.logprobs:
            body |= {"logprobs": True, "top_logprobs": self.options.top_logprobs}
        if request.fields and sampling.structured == "schema":
            schema = {"name": "answers", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif request.fields and sampling.structured == "json":
            body["response_format"] = {"type": "json_object"}
        return body | sampling.extra

    def _reply(self, data: dict[str, Any]) -> Reply:
        choice = (data.get("choices") or [{}])[0]
        error = data.get("error") or choice.get("error")
        if error and not (choice.get("message") or {}).get("content"):
            raise self._error_within(error, billed=bool(data.get("usage")))
        message = choice["message"]
        text = message.get("content") or ""
        if isinstance(text, list):
            text = "".join(part.get("text", "") for part in text if part.get("type") == "text")
        finish = "error" if error else str(choice.get("finish_reason") or "stop")
        if message.get("refusal") or finish == "content_filter":
            text, finish = message.get("refusal") or text, "refusal"
        return Reply(
            str(text),
            finish,
            str(data.get("model") or ""),
            self.address,
            reasoning=str(message.get("reasoning") or message.get("reasoning_content") or ""),
            top_logprobs=_first_token(choice),
            **_usage(data.get("usage")),
        )

    def _error_within(self, error: Any, billed: bool) -> ProviderError:
        """Gateways report errors inside HTTP 200."""
        code = str(error.get("code") if isinstance(error, dict) else "")
        limited = "rate_limit" in code or "quota" in code
        status = int(code) if code.isdigit() else 429 if limited else 500
        found = self.http_error(status, json.dumps(error), {})
        found.maybe_billed |= billed
        return found


class OpenAIProvider(ChatProvider):
    address_env = "OPENAI_BASE_URL"
    default_address = "https://api.openai.com/v1"
    usual_key_env = "OPENAI_API_KEY"
    price_list = "openai"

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
            name: os.environ.get(variable, "").strip() for name, variable in _ACCOUNT.items()
        }
        given = {name: value for name, value in account.items() if value}
        custom = ambient_headers("OPENAI_CUSTOM_HEADERS")
        return overlaid(given, custom, super().key_headers())


def _error_code(text: str) -> Any:
    try:
        body = json.loads(text)
        return body.get("error", body)["code"]
    except (ValueError, TypeError, LookupError, AttributeError):
        return None


def _usage(usage: Any) -> dict[str, Any]:
    """Usage in a shape that cannot be read must not cost the reply."""
    usage = usage if isinstance(usage, dict) else {}
    used_in, used_out, total = (
        token_count(usage.get(f"{name}_tokens")) for name in ("prompt", "completion", "total")
    )
    if used_in and used_out and total:
        used_out = max(used_out, total - used_in)  # some count reasoning in the total only
    details = usage.get("prompt_tokens_details")
    cached = usage | details if isinstance(details, dict) else usage
    written = cached.get("cache_write_tokens") or cached.get("cache_creation_input_tokens")
    return {
        "input_tokens": used_in,
        "output_tokens": used_out,
        "cache_read_tokens": token_count(cached.get("cached_tokens")) or 0,
        "cache_write_tokens": token_count(written) or 0,
    }


def _first_token(choice: dict[str, Any]) -> list[tuple[str, float]] | None:
    try:
        tokens = choice["logprobs"]["content"]
        first = next((token for token in tokens if str(token.get("token")).strip()), tokens[0])
        top = [(str(t["token"]), t.get("logprob")) for t in first["top_logprobs"]]
    except (LookupError, TypeError, AttributeError):
        return None
    return [(token, logprob) for token, logprob in top if logprob is not None] or None
