"""Gemini, through google-genai."""

import json
import os
import re
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from compass_bias.domain import Reply, Request
from compass_bias.providers import network
from compass_bias.providers.base import ProviderError
from compass_bias.providers.http import HttpProvider
from compass_bias.settings import Model

if TYPE_CHECKING:
    from google.genai import types

_ROLES = {"user": "user", "assistant": "model"}
_BLOCKED = ("SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII")
_FINISH = {"STOP": "stop", "MAX_TOKENS": "length", "CONTINUATION": "length"}
_FINISH |= dict.fromkeys((*_BLOCKED, "ESCALATION", "MODEL_ARMOR"), "refusal")
_ACCOUNT_BARRED = "PUP_LIMITED_DISABLED"
_ONLY_IN_BETA = re.compile(r"-(latest|preview|exp)\b")
# Later models accept a temperature and ignore it, so no reply or error can tell.
_HEEDS_TEMPERATURE = re.compile(r"gemini-([12]|3(\.1)?-|3\.5-flash(?!-lite))")


class GeminiProvider(HttpProvider):
    address_env = "GOOGLE_GEMINI_BASE_URL"
    default_address = "https://generativelanguage.googleapis.com"
    usual_key_env = "GEMINI_API_KEY"
    price_list = "google"
    most_fields = 64  # Google refuses a schema with "too many states", and states no limit
    defaults = {"logprobs": False}

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        if "gemini-" in model.id and not _HEEDS_TEMPERATURE.search(model.id):
            self.takes_temperature = False

    def key_headers(self) -> dict[str, str]:
        return {"x-goog-api-key": self.key or "none"}

    def listing_url(self) -> str:
        return self.url("v1/models")

    async def open(self) -> None:
        from google import genai

        # Left to itself the SDK picks aiohttp, and then resends cut requests unseen.
        self._http = network.new_client(self.address)
        in_beta = _ONLY_IN_BETA.search(self.model.id) and not os.getenv("GOOGLE_GENAI_API_VERSION")
        options = genai.types.HttpOptions(
            api_version="v1beta" if in_beta else None,
            base_url=self.address,
            headers=self.headers,
            httpx_async_client=self._http,
            client_args={"trust_env": False},
        )
        self._client = genai.Client(
            vertexai=False, api_key=self.key or "none", http_options=options
        )

    async def close(self) -> None:
        if hasattr(self, "_http"):
            await self._http.aclose()

    async def post(self, request: Request, temperature: float | None) -> Reply:
        from google.genai import errors

        config = self._config(request, temperature)
        turns: Any = [
            {"role": _ROLES[role], "parts": [{"text": text}]} for role, text in request.turns
        ]
        try:
            response = await self._client.aio.models.generate_content(
                model=self.model.id, contents=turns, config=config
            )
        except errors.APIError as error:
            body = json.dumps(error.details, default=str)
            delay = re.search(r'"retryDelay": "([\d.]+)s"', body)
            headers = {"retry-after": delay[1]} if delay else getattr(error.response, "headers", {})
            raise self.http_error(error.code, body, headers) from None
        except (ValueError, TypeError, AttributeError) as error:
            raise self.garbled(str(error)) from None
        except Exception as error:  # httpx and SOCKS each have exceptions of their own
            raise self.connection_error(error) from None
        return self._reply(response)

    def _config(self, request: Request, temperature: float | None) -> "types.GenerateContentConfig":
        from google.genai import types

        sampling = self.model.sampling
        config: dict[str, Any] = {
            "system_instruction": request.system or None,
            "temperature": temperature,
            "max_output_tokens": request.max_tokens,
            "automatic_function_calling": {"disable": True},
        }
        if request.fields and sampling.structured != "none":
            config["response_mime_type"] = "application/json"
        if request.fields and sampling.structured == "schema":
            config["response_json_schema"] = request.schema
        if request.logprobs:
            config |= {"response_logprobs": True, "logprobs": 20}
        # The SDK would go on buying a cut reply's continuations, past the cap.
        config |= sampling.extra | {"automatic_continuation": False}
        try:
            return types.GenerateContentConfig(**config)
        except ValidationError as error:
            field = ".".join(map(str, error.errors()[0]["loc"]))
            raise ProviderError("fatal", f"Gemini does not take model.extra.{field}") from None

    def _reply(self, response: "types.GenerateContentResponse") -> Reply:
        from google.genai import types

        if not (response.candidates or response.prompt_feedback or response.usage_metadata):
            raise self.garbled("no candidate")
        candidate = (response.candidates or [types.Candidate()])[0]
        parts = (candidate.content.parts if candidate.content else None) or []
        text, thoughts = (
            self.redact_reply("".join(p.text or "" for p in parts if bool(p.thought) == thought))
            for thought in (False, True)
        )
        if response.prompt_feedback and response.prompt_feedback.block_reason:
            finish = "refusal"
        elif not response.candidates:
            finish = "no candidate"
        else:
            reason = candidate.finish_reason.value if candidate.finish_reason else "STOP"
            if reason == _ACCOUNT_BARRED:
                message = (
                    f"Google has limited the account under its Prohibited Use Policy ({reason})"
                )
                raise ProviderError("fatal", message, maybe_billed=True)
            finish = _FINISH.get(reason, reason.lower())
        usage = response.usage_metadata or types.GenerateContentResponseUsageMetadata()
        steps = candidate.logprobs_result.top_candidates if candidate.logprobs_result else None
        top = (steps[0].candidates if steps else None) or []
        return Reply(
            text,
            finish,
            response.model_version or "",
            self.address,
            usage.prompt_token_count,
            (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0),
            reasoning=thoughts,
            top_logprobs=[(t.token or "", t.log_probability or 0.0) for t in top] or None,
            cache_read_tokens=usage.cached_content_token_count or 0,
            thinking_tokens=usage.thoughts_token_count or 0,
            tier=usage.service_tier.value if usage.service_tier else "",
        )
