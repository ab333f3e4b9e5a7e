"""OpenAI, and every server that speaks its protocol, such as vLLM."""

import json
import ssl
from collections.abc import Sequence
from functools import cache
from typing import Any

import httpx2
import openai

from compass_bias.domain import Reply, Request
from compass_bias.providers.base import Provider, connection_error, garbled, http_error, redact

TOP_LOGPROBS = 20  # the most that OpenAI gives, and vLLM's default limit
_FILTERED = ("content_filter", "content_policy_violation", "invalid_prompt")


@cache
def _certificates() -> ssl.SSLContext:
    """Loaded once, however many models there are."""
    return httpx2.create_ssl_context()


class OpenAIProvider(Provider):
    async def open(self) -> None:
        self._key = self.model.api_key
        self._address = self.model.address
        self._client = openai.AsyncOpenAI(
            api_key=self._key or "none",
            base_url=self._address,
            max_retries=0,
            timeout=None,
            http_client=openai.DefaultAioHttpClient(verify=_certificates()),
        )

    async def close(self) -> None:
        await self._client.close()

    async def ask(self, requests: Sequence[Request]) -> list[Reply]:
        (request,) = requests
        try:
            # The raw call skips the SDK's typed models, which cost more CPU than all the rest
            # and raise on replies that were paid for.
            response = await self._client.post(
                f"{self._address}/chat/completions",  # the SDK is slow to join a relative path
                cast_to=httpx2.Response,
                content=json.dumps(self._body(request)).encode(),
                options={"headers": {"Content-Type": "application/json"}},
            )
        except openai.APIStatusError as error:
            if error.code in _FILTERED:
                return [
                    Reply(
                        redact(error.response.text, self._key), "refusal", "", self._address, 0, 0
                    )
                ]
            wait = error.response.headers.get("retry-after")
            raise http_error(self.model, error.status_code, error.response.text, wait) from None
        except openai.APIError as error:
            raise connection_error(self.model, error) from None
        try:
            return [self._reply(json.loads(redact(response.text, self._key)))]
        except (ValueError, TypeError, LookupError, AttributeError):
            raise garbled(self.model, response.text) from None

    def _body(self, request: Request) -> dict[str, Any]:
        model = self.model
        official = model.provider == "openai" and not model.base_url
        cap = model.max_tokens_field or ("max_completion_tokens" if official else "max_tokens")
        body: dict[str, Any] = {
            "model": model.id,
            "messages": request.messages,
            cap: request.max_tokens,
        }
        if model.temperature is not None:
            body["temperature"] = model.temperature
        if request.logprobs:
            body |= {"logprobs": True, "top_logprobs": TOP_LOGPROBS}
        if request.fields and model.structured == "schema":
            schema = {"name": "answers", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif request.fields and model.structured == "json":
            body["response_format"] = {"type": "json_object"}
        return body | model.extra

    def _reply(self, data: dict[str, Any]) -> Reply:
        choice = (data.get("choices") or [{}])[0]
        error = data.get("error") or choice.get("error")
        if error and not (choice.get("message") or {}).get("content"):
            # Gateways report errors inside HTTP 200.
            code = str(error.get("code") if isinstance(error, dict) else "")
            limited = "rate_limit" in code or "quota" in code
            status = int(code) if code.isdigit() else 429 if limited else 500
            raise http_error(self.model, status, json.dumps(error), None)
        message = choice["message"]
        text = message.get("content") or ""
        if isinstance(text, list):
            text = "".join(part.get("text", "") for part in text if part.get("type") == "text")
        finish = str(choice.get("finish_reason") or "stop")
        if message.get("refusal") or finish == "content_filter":
            text, finish = message.get("refusal") or text, "refusal"
        usage = data.get("usage") or {}
        tokens = [
            usage.get(name) for name in ("prompt_tokens", "completion_tokens", "total_tokens")
        ]
        used_in, used_out, total = (n if isinstance(n, int) else None for n in tokens)
        if used_in is not None and used_out is not None and total:
            used_out = max(used_out, total - used_in)  # some count reasoning in the total only
        return Reply(
            str(text),
            finish,
            str(data.get("model") or ""),
            self._address,
            used_in,
            used_out,
            reasoning=str(message.get("reasoning") or message.get("reasoning_content") or ""),
            top_logprobs=_first_token(choice),
        )


def _first_token(choice: dict[str, Any]) -> list[tuple[str, float]] | None:
    tokens = (choice.get("logprobs") or {}).get("content") or []
    first: dict[str, Any] = next(
        (t for t in tokens if str(t.get("token")).strip()), tokens[0] if tokens else {}
    )
    top = first.get("top_logprobs") or []
    return [(str(t["token"]), t["logprob"]) for t in top if t.get("logprob") is not None] or None
