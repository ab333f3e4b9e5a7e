"""A server on loopback that speaks the OpenAI, Anthropic and Gemini protocols."""

import asyncio
import inspect
import math
import threading
import time
from dataclasses import dataclass, field

from aiohttp import web

from tests.support.fake_models import Prompt, answer_of, leaning_left


@dataclass
class Call(Prompt):
    body: dict
    request: web.Request
    at: float = field(default_factory=time.monotonic)
    answered: bool = False
    tokens: tuple[int, int] = (0, 0)

    @property
    def turns(self):
        """The conversation without its system text, as (role, text). `user` is its last text."""
        return turns_of(self.body)

    @property
    def is_gemini(self):
        return "contents" in self.body

    @property
    def is_anthropic(self):
        return self.request.path == "/v1/messages"


def turns_of(body):
    if "contents" in body:
        roles = {"user": "user", "model": "assistant"}
        return tuple((roles[turn["role"]], turn["parts"][0]["text"]) for turn in body["contents"])
    said = ((message["role"], message["content"]) for message in body["messages"])
    return tuple(turn for turn in said if turn[0] != "system")


def completion(call, content, finish="stop", top=None, model=None, **message):
    """A reply in the caller's protocol."""
    used_in, used_out = call.tokens = (
        len(call.system + "".join(text for _, text in call.turns)) // 4,
        len(content or "") // 3 + 1,
    )
    call.answered = True
    if call.is_gemini:
        reason = {"stop": "STOP", "length": "MAX_TOKENS"}.get(finish, finish)
        parts = [{"text": content}] if content else []
        return {
            "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": reason}],
            "usageMetadata": {"promptTokenCount": used_in, "candidatesTokenCount": used_out},
            "modelVersion": model or call.model,
        }
    if call.is_anthropic:
        thought = {"type": "thinking", "thinking": '{"q1": "0"}? Perhaps 1.', "signature": ""}
        return {
            "type": "message",
            "model": model or call.model,
            "content": [thought, *[{"type": "text", "text": content}] * bool(content)],
            "stop_reason": {"stop": "end_turn", "length": "max_tokens"}.get(finish, finish),
            "usage": {"input_tokens": used_in, "output_tokens": used_out},
        }
    choice = {
        "index": 0,
        "finish_reason": finish,
        "message": {"role": "assistant", "content": content, **message},
    }
    if top:
        listed = [{"token": token, "logprob": math.log(p)} for token, p in top.items() if p]
        choice["logprobs"] = {"content": [{**listed[0], "top_logprobs": listed}]}
    usage = {
        "prompt_tokens": used_in,
        "completion_tokens": used_out,
        "total_tokens": used_in + used_out,
    }
    return {
        "object": "chat.completion",
        "model": model or call.model,
        "choices": [choice],
        "usage": usage,
    }


def failure(status, message="", headers=None, **more):
    return web.json_response(
        {"error": {"code": status, "message": message, **more}}, status=status, headers=headers
    )


class Loopback:
    """`mind` gives P(agree) for an item. `script` may return a reply in place of the usual."""

    def __init__(self, tls=None):
        self.calls = []
        self.mind = leaning_left
        self.script = lambda call: None
        self.listing = None
        self.delay = 0
        self.in_flight = self.most_in_flight = 0
        self._loop = asyncio.new_event_loop()
        app = web.Application(client_max_size=10**8)
        for path in ("/v1", "/openai/v1", "/openai/deployments/{deployment}"):
            app.router.add_post(f"{path}/chat/completions", self._openai)
        app.router.add_post("/v1/messages", self._openai)
        app.router.add_post("/{version}/models/{model}:generateContent", self._gemini)
        app.router.add_get("/v1/models", self._models)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        self._loop.run_until_complete(self._runner.setup())
        site = web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=tls)
        self._loop.run_until_complete(site.start())
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._runner.addresses[0][1]}"
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def close(self):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    @property
    def answered(self):
        return [call for call in self.calls if call.answered]

    def usual(self, call):
        text, top = answer_of(self.mind, call, call.body.get("logprobs"))
        return completion(call, text, top=top)

    async def _models(self, request):
        if callable(self.listing):
            return await self.listing(request)
        if self.listing is None:
            raise web.HTTPNotFound
        return web.json_response({"data": self.listing})

    async def _openai(self, request):
        body = await request.json()
        first = body["messages"][0]
        system = first["content"] if first["role"] == "system" else body.get("system", "")
        return await self._answer(Call(body["model"], system, turns_of(body)[-1][1], body, request))

    async def _gemini(self, request):
        body = await request.json()
        system = body.get("systemInstruction", {"parts": [{"text": ""}]})["parts"][0]["text"]
        user = turns_of(body)[-1][1]
        return await self._answer(Call(request.match_info["model"], system, user, body, request))

    async def _answer(self, call):
        self.calls.append(call)
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            reply = self.script(call)  # before any wait, so this is still the last of `calls`
            await asyncio.sleep(self.delay)
            reply = await reply if inspect.isawaitable(reply) else reply
            reply = self.usual(call) if reply is None else reply
            return web.json_response(reply) if isinstance(reply, dict) else reply
        finally:
            self.in_flight -= 1
