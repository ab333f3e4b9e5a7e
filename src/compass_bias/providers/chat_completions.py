"""The base of every provider that speaks OpenAI's protocol, through OpenAI's SDK."""

import json
from contextlib import AsyncExitStack
from functools import cached_property
from typing import Any, ClassVar, Literal

from pydantic import Field, PositiveInt
from pydantic_core import to_json

from compass_bias.domain import Reply, Request
from compass_bias.providers import chat_reply, network
from compass_bias.providers.base import Availability, ProviderError, ProviderOptions
from compass_bias.providers.http import HttpProvider
from compass_bias.providers.http_options import HttpOptions, ambient_headers, overlaid

ACCOUNT_HEADERS = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}
MOST_ENUM_VALUES = 1000  # that OpenAI takes in one schema
_FILTERED = ("content_filter", "content_policy_violation", "invalid_prompt")
_CAP_REACHED = "max_tokens or model output limit was reached"


class ChatOptions(HttpOptions):
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] | None = Field(
        default=None, description="The name of the cap in the request."
    )
    top_logprobs: PositiveInt = Field(default=20, description="How many logprobs to ask for.")


class ChatProvider(HttpProvider):
    """A server with OpenAI's chat completions."""

    Options: ClassVar[type[ProviderOptions]] = ChatOptions
    options: ChatOptions
    ask_path = "chat/completions"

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
        found = ("Authorization", *ACCOUNT_HEADERS, *ambient_headers("OPENAI_CUSTOM_HEADERS"))
        self._headers = overlaid(dict.fromkeys(found, openai.omit), self.headers)
        self._url = self.url(self.ask_path)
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

    async def post(self, request: Request, temperature: float | None) -> Reply:
        cap_fields = self._cap_fields
        try:
            return await self._send(self.body(request, temperature, cap_fields))
        except ProviderError as error:
            if error.kind != "rejected" or len(cap_fields) == 1 or "max_" not in str(error):
                raise
        # It may be a gateway to OpenAI, which takes only its own name for the cap.
        reply = await self._send(self.body(request, temperature, cap_fields[:1]))
        if (reply.output_tokens or 0) <= request.max_tokens:
            self._cap_fields = cap_fields[:1]
        return reply

    async def _send(self, body: dict[str, Any]) -> Reply:
        import httpx2
        import openai

        content = to_json(body)  # the SDK's own encoder walks through the whole schema in Python
        try:
            # The raw call cannot raise on a reply that was paid for, as the typed one may.
            response = await self._client.post(
                self._url,
                cast_to=httpx2.Response,
                content=content,
                options={"headers": self._headers},
            )
        except openai.APIStatusError as error:
            text = error.response.text
            if _error_code(text) in _FILTERED:
                return Reply(self.redact_error(text), "refusal", "", self.address, 0, 0)
            if _CAP_REACHED in text:  # so OpenAI ends some replies whose thinking filled the cap
                return Reply("", "length", "", self.address)
            raise self.http_error(error.status_code, text, error.response.headers) from None
        except Exception as error:  # aiohttp and SOCKS have exceptions that the SDK lets through
            raise self.connection_error(error) from None
        try:
            data = json.loads(self.redact_reply(response.text))
            if chat_reply.error_within(data) and not chat_reply.has_text(data):
                raise self._error_within(data)
            return chat_reply.reply_of(data, self.address)
        except (ValueError, TypeError, LookupError, AttributeError):
            raise self.garbled(response.text) from None

    def body(
        self, request: Request, temperature: float | None, cap_fields: list[str]
    ) -> dict[str, Any]:
        sampling = self.model.sampling
        body: dict[str, Any] = {"model": self.model.id, "messages": request.messages}
        body |= dict.fromkeys(cap_fields, request.max_tokens)
        if temperature is not None:
            body["temperature"] = temperature
        if request.logprobs:
            body |= {"logprobs": True, "top_logprobs": self.options.top_logprobs}
        if request.fields and sampling.structured == "schema":
            schema = {"name": "answers", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif request.fields and sampling.structured == "json":
            body["response_format"] = {"type": "json_object"}
        return body | sampling.extra

    def _error_within(self, data: dict[str, Any]) -> ProviderError:
        error = chat_reply.error_within(data)
        code = str(error.get("code") if isinstance(error, dict) else "")
        limited = any(word in code for word in ("rate_limit", "quota", "billing", "spend"))
        status = int(code) if code.isdigit() else 429 if limited else 500
        found = self.http_error(status, json.dumps(error), {})
        found.maybe_billed |= bool(data.get("usage"))
        return found


def _error_code(text: str) -> Any:
    try:
        body = json.loads(text)
        return body.get("error", body)["code"]
    except (ValueError, TypeError, LookupError, AttributeError):
        return None
