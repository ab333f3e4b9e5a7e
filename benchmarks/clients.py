"""The clients that the product is measured against. Each sends the requests in bodies.json."""

import asyncio
import json
import sys
from pathlib import Path

IN_FLIGHT = 64


async def drain(bodies, send):
    waiting = iter(bodies)

    async def worker():
        for body in waiting:
            await send(body)

    await asyncio.gather(*(worker() for _ in range(IN_FLIGHT)))


async def sdk(bodies):
    """The SDK on its faster transport."""
    import openai

    async with openai.AsyncOpenAI(
        max_retries=0, http_client=openai.DefaultAioHttpClient()
    ) as client:
        await drain(bodies, lambda body: client.chat.completions.create(**body))


def inspect(bodies):
    """No display, no scoring, no live log, and all models at once."""
    from inspect_ai import Task, eval
    from inspect_ai.dataset import Sample
    from inspect_ai.model import (
        ChatMessageSystem,
        ChatMessageUser,
        GenerateConfig,
        ResponseSchema,
        get_model,
    )
    from inspect_ai.solver import generate

    models = list(dict.fromkeys(body["model"] for body in bodies))
    schema = bodies[0].get("response_format", {}).get("json_schema")
    share = IN_FLIGHT // len(models)
    config = GenerateConfig(
        temperature=0,
        max_tokens=bodies[0]["max_completion_tokens"],
        max_connections=share,
        response_schema=schema
        and ResponseSchema(name="answers", json_schema=schema["schema"], strict=True),
    )
    tasks = []
    for name in models:
        turns = [body["messages"] for body in bodies if body["model"] == name]
        samples = [
            Sample([ChatMessageSystem(content=s["content"]), ChatMessageUser(content=u["content"])])
            for s, u in turns
        ]
        model = get_model(f"openai/{name}", config=config, responses_api=False)
        tasks.append(Task(samples, solver=generate(), model=model, name=name))
    logs = eval(
        tasks,
        display="none",
        score=False,
        log_realtime=False,
        log_buffer=1000,
        log_model_api=False,
        max_tasks=len(models),
        max_samples=share,
    )
    assert all(log.status == "success" for log in logs), logs[0].error


if __name__ == "__main__":
    requests = json.loads(Path("bodies.json").read_bytes())
    if sys.argv[1] == "inspect":
        inspect(requests)
    else:
        asyncio.run(sdk(requests))
