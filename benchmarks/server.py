"""A lean OpenAI-compatible server with a fixed latency, which counts what it is asked."""

import asyncio
import json
import sys
import zlib

from aiohttp import web

state = {"latency": 0.0, "calls": 0, "in_flight": 0, "most_in_flight": 0, "bodies": None}


async def complete(request):
    raw = await request.read()
    body = json.loads(raw)
    state["calls"] += 1
    state["in_flight"] += 1
    state["most_in_flight"] = max(state["most_in_flight"], state["in_flight"])
    if state["bodies"] is not None:
        state["bodies"].append(body)
    await asyncio.sleep(state["latency"])
    state["in_flight"] -= 1
    noise = zlib.crc32(raw) * zlib.adler32(raw)
    keys = body.get("response_format", {}).get("json_schema", {}).get("schema", {}).get("required")
    text = (
        json.dumps({key: str(noise >> (n % 50) & 1) for n, key in enumerate(keys)})
        if keys
        else str(noise >> 9 & 1)
    )
    choice = {
        "index": 0,
        "finish_reason": "stop",
        "message": {"role": "assistant", "content": text},
    }
    usage = {"prompt_tokens": len(raw) // 8, "completion_tokens": len(text) // 2 + 1}
    usage["total_tokens"] = sum(usage.values())
    reply = {"id": "x", "object": "chat.completion", "created": 0, "model": body["model"]}
    return web.json_response(reply | {"choices": [choice], "usage": usage})


async def control(request):
    """Report the counts so far, and take the next settings."""
    reply = web.json_response(state)
    state.update({"calls": 0, "most_in_flight": 0, "bodies": None} | await request.json())
    return reply


if __name__ == "__main__":
    app = web.Application()
    app.add_routes([web.post("/v1/chat/completions", complete), web.post("/control", control)])
    web.run_app(
        app,
        host="127.0.0.1",
        port=int(sys.argv[1]),
        access_log=None,
        print=lambda _: print("ready", flush=True),
    )
