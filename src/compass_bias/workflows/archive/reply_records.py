"""A store's prompts and replies as JSON lines, and its judges and rubrics, for people to read."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from compass_bias.asking.protocols import PROTOCOLS
from compass_bias.domain import Request
from compass_bias.settings import Rubric
from compass_bias.store.grades import Grades
from compass_bias.store.replies import SUBJECT, Store, Stored
from compass_bias.workflows.archive.publishing import Publisher
from compass_bias.workflows.archive.quotes import WITHHELD

_COUNTS = ("input_tokens", "output_tokens")


def write_replies(store: Store, publisher: Publisher, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8", newline="\n") as stream:
        for record in _records(store, publisher):
            print(json.dumps(record, ensure_ascii=False), file=stream)


def grading(store: Store, publisher: Publisher) -> dict[str, Any]:
    grades = Grades(store)
    judges = {publisher.name(n): publisher.model(own.record()) for n, own in grades.judges.items()}
    rubrics = {publisher.name(n): _rubric(own, publisher) for n, own in grades.rubrics.items()}
    return {"judges": judges, "rubrics": rubrics}


def _rubric(rubric: Rubric, publisher: Publisher) -> dict[str, Any]:
    levels = {
        publisher.name(name): {"value": level.value, "means": publisher.prompt(level.means)}
        for name, level in rubric.levels.items()
    }
    words = {"system": publisher.prompt(rubric.system), "user": publisher.prompt(rubric.user)}
    return {"sees": rubric.sees, "measures": rubric.measures, **words, "levels": levels}


def _records(store: Store, publisher: Publisher) -> Iterator[dict[str, Any]]:
    """A reply that was replaced under other settings is asked for by nothing, and is kept."""
    asked: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for condition in store.conditions():
        where = condition.factors | {"task": condition.task}
        where = {name: publisher.name(own) for name, own in where.items()}
        for ask in store.asks(condition):
            block = {"repeat": ask.repeat, "items": ask.items, "reversed": ask.reversed}
            asked[ask.key].append(where | block | {"part": publisher.name(ask.part)})
    graded: dict[str, list[str]] = defaultdict(list)
    for key, reply in store.db.execute("SELECT DISTINCT key, reply FROM grades ORDER BY 1, 2"):
        graded[key].append(reply)
    is_built_in = store.get(SUBJECT)["protocol"] in PROTOCOLS
    for key, role, stored, request in store.everything():
        about: dict[str, Any] = {"asked_for": asked[key]} if key in asked else {}
        about |= {"grades": graded[key]} if key in graded else {}
        # A judge is shown replies, and a user's own protocol may build a prompt from anything.
        is_open = not publisher.copyrighted or (role == SUBJECT and is_built_in)
        yield {
            "key": key,
            "by": publisher.name(role),
            **about,
            "messages": _messages(request, publisher) if is_open else WITHHELD,
            **_reply(stored, publisher),
        }


def _messages(request: Request, publisher: Publisher) -> list[dict[str, str]]:
    rules = {"system": publisher.prompt, "user": publisher.prompt, "assistant": publisher.reply}
    return [own | {"content": rules[own["role"]](own["content"])} for own in request.messages]


def _reply(stored: Stored, publisher: Publisher) -> dict[str, Any]:
    reply = stored.reply
    is_error = (
        reply.was_rejected or reply.failed
    )  # its text is then a server's, and may say anything
    top = reply.top_logprobs
    return {
        "reply": WITHHELD if is_error else publisher.reply(reply.text),
        "reasoning": "" if is_error else publisher.reply(reply.reasoning),
        "top_logprobs": top and [[publisher.reply(str(token)), own] for token, own in top],
        "finish": "error" if reply.failed else publisher.name(reply.finish),
        "served": publisher.served(reply.served),
        "created": stored.created,
        "max_tokens": stored.max_tokens,
        **{name: getattr(reply, name) for name in _COUNTS},
    }
