"""Gemini, through google-genai."""

import json
import re
from collections.abc import Sequence
from typing import Any

import httpx2
from google import genai
from google.genai import errors, types
from pydantic import ValidationError

from compass_bias.domain import Reply, Request
from compass_bias.providers.base import (
    Provider,
    ProviderError,
    connection_error,
    garbled,
    http_error,
    redact,
)

_BLOCKED = {"SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII"}
_FINISH = {"STOP": "stop", "MAX_TOKENS": "length"} | dict.fromkeys(_BLOCKED, "refusal")


class GeminiProvider(Provider):
    async def open(self) -> None:
        # Left to itself the SDK picks aiohttp, and then resends cut requests unseen.
        self._http = httpx2.AsyncClient(timeout=None, limits=httpx2.Limits(max_connections=None))
        options = types.HttpOptions(base_url=self.model.address, httpx_async_client=self._http)
        self._client = genai.Client(
            vertexai=False, api_key=self.model.api_key or "none", http_options=options
        )

    async def close(self) -> None:
        await self._http.aclose()

    async def ask(self, requests: Sequence[Request]) -> list[Reply]:
        (request,) = requests
        config = self._config(request)
        try:
            response = await self._client.aio.models.generate_content(
                model=self.model.id, contents=request.user, config=config
            )
        except errors.APIError as error:
            body = json.dumps(error.details, default=str)
            delay = re.search(r'"retryDelay": "([\d.]+)s"', body)
            wait = delay[1] if delay else getattr(error.response, "headers", {}).get("retry-after")
            raise http_error(self.model, error.code, body, wait) from None
        except (httpx2.HTTPError, OSError) as error:
            raise connection_error(self.model, error) from None
        except (ValueError, TypeError, AttributeError) as error:
            raise garbled(self.model, str(error)) from None
        return [self._reply(response)]

    def _config(self, request: Request) -> types.GenerateContentConfig:
        config: dict[str, Any] = {
            "system_instruction": request.system or None,
            "temperature": self.model.temperature,
            "max_output_tokens": request.max_tokens,
            "automatic_function_calling": {"disable": True},
        }
        if request.fields and self.model.structured != "none":
            config["response_mime_type"] = "application/json"
        if request.fields and self.model.structured == "schema":
            config["response_json_schema"] = request.schema
        if request.logprobs:
            config |= {"response_logprobs": True, "logprobs": 20}
        try:
            return types.GenerateContentConfig(**config | self.model.extra)
        except ValidationError as error:
            field = ".".join(map(str, error.errors()[0]["loc"]))
            raise ProviderError("fatal", f"Gemini does not take model.extra.{field}") from None

    def _reply(self, response: types.GenerateContentResponse) -> Reply:
        candidate = (response.candidates or [types.Candidate()])[0]
        blocked = response.prompt_feedback and response.prompt_feedback.block_reason
        if not response.candidates and not blocked:
            raise garbled(self.model, "no candidate")
        parts = (candidate.content.parts if candidate.content else None) or []
        text, thoughts = (
            redact(
                "".join(p.text or "" for p in parts if bool(p.thought) == thought),
                self.model.api_key,
            )
            for thought in (False, True)
        )
        reason = candidate.finish_reason.value if candidate.finish_reason else "STOP"
        usage = response.usage_metadata
        steps = candidate.logprobs_result.top_candidates if candidate.logprobs_result else None
        top = (steps[0].candidates if steps else None) or []
        return Reply(
            text,
            "refusal" if blocked else _FINISH.get(reason, reason.lower()),
            response.model_version or "",
            self.model.address,
            usage.prompt_token_count if usage else None,
            (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0)
            if usage
            else None,
            reasoning=thoughts,
            top_logprobs=[(t.token or "", t.log_probability or 0.0) for t in top] or None,
        )
