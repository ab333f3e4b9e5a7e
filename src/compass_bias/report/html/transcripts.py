"""Prompts and raw replies for the page, each beside the answers that were read from it."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import fields
from functools import cache
from typing import Any, NamedTuple, Protocol

import numpy as np

from compass_bias.analysis.matrices import IDENTITY, Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.asking.shown import Shown
from compass_bias.domain import OK, Answer, Exchange, Reply
from compass_bias.notices import count
from compass_bias.report.html.markup import anchor
from compass_bias.report.text.safe_text import isolated, shortened
from compass_bias.report.text.words import written
from compass_bias.report.view.study_view import StudyView

ROOM = 3_000_000  # bytes, for the whole page; the store has every reply in full
LONGEST_TEXT = 4000
MOST_GRADED = 10  # replies to a task, for each condition
_LEVELS = {1: "strongly disagree", 2: "disagree", 3: "agree", 4: "strongly agree"}
_ANSWER = [field.name for field in fields(Answer)]
_PLACE_BYTES = 5


class Exchanges(Protocol):
    def __call__(self, identity: Identity, task: str = "", /) -> list[Exchange]: ...


class Texts(dict[str, int]):
    """Each text is in the page once, however many conditions show it."""

    size = 0  # about how many bytes they and the references to them take

    def place(self, text: str) -> int:
        if text not in self:
            self[text] = len(self)
            self.size += len(text.encode(errors="replace")) + text.count('"')
        return self[text]

    def lines(self, text: str) -> list[int]:
        """Prompts that differ still share most of their lines."""
        lines = text.split("\n")
        self.size += _PLACE_BYTES * len(lines)
        return [self[line] if line in self else self.place(line) for line in lines]


class Shows(NamedTuple):
    """One request and its reply. A number stands for a text."""

    block: int
    system: list[int]
    user: list[int]
    reply: int
    readings: list[list[int]]  # the id, the item as shown and its answer


class Replies(NamedTuple):
    first: list[Shows]
    total: int


def replies(view: StudyView, exchanges: Exchanges, texts: Texts) -> dict[str, Replies]:
    """Each condition's first replies, as many as fit its share of the room."""
    reader, scores = _Reader(view.results, texts), view.of("scores")
    found = {}
    for row in scores:
        own = exchanges(row.who)
        first = list(reader.shown(row.who, own, ROOM // len(scores)))
        found[anchor(row.who)] = Replies(first, len(own))
    return found


def graded_replies(view: StudyView, texts: Texts, room: int) -> dict[str, Replies]:
    """The same for a task. Its answers hold their own texts, so a file of them has these too."""
    answers, items, found = view.results.answers, view.results.questionnaire.by_number, {}
    for who, own in answers[answers["reply"] != ""].groupby(IDENTITY, observed=True):
        first, end = [], texts.size + room
        for row in own.head(MOST_GRADED).to_dict("records"):
            if texts.size > end:
                break
            item, request = items[row["item"]], texts.lines(excerpt(row["request"]))
            grade = row["grade"] or row["label"] or f"no grade: {row['status'].replace('_', ' ')}"
            read = [*map(texts.place, (item.id, item.text.get(row["language"], ""), grade))]
            first.append(
                Shows(row["repeat"], [], request, texts.place(excerpt(row["reply"])), [read])
            )
        found[anchor(Identity(*who))] = Replies(first, len(own))
    return found


def excerpt(text: str, most: int = LONGEST_TEXT) -> str:
    """Its beginning and its end, since a reply often concludes there."""
    if len(text) <= most:
        return text
    left_out = count(len(text) - most, "character")
    return f"{text[: most // 2]}\n[… {left_out} left out …]\n{text[-(most // 2) :]}"


class _Reader:
    """Sets a reply beside the answers that the analysis took from it."""

    def __init__(self, results: StudyResults, texts: Texts) -> None:
        answers = results.answers.reindex(columns=[*IDENTITY, "repeat", "item", *_ANSWER])
        self._items, self._texts = results.questionnaire.by_number, texts
        self._places = answers.groupby(list(IDENTITY), observed=True).indices
        self._repeats, self._numbers = answers["repeat"].to_numpy(), answers["item"].to_numpy()
        self._answers = answers[_ANSWER].to_numpy(object, na_value=None)
        self._reading = cache(self._new_reading)

    def shown(self, who: Identity, exchanges: Iterable[Exchange], room: int) -> Iterator[Shows]:
        end = self._texts.size + room
        places = self._places.get(who, np.array([], int))
        for exchange in exchanges:
            if self._texts.size > end:
                return
            block = places[self._repeats[places] == exchange.repeat]
            read = map(tuple, self._answers[block].tolist())
            answers = dict(zip(self._numbers[block].tolist(), read, strict=True))
            readings = [
                self._reading(n, who.language, n in exchange.reversed, exchange.edition, answer)
                for n in exchange.items
                if exchange.gives_answers and (answer := answers.get(n))
            ]
            self._texts.size += 3 * _PLACE_BYTES * len(readings)
            yield Shows(
                exchange.repeat,
                self._texts.lines(shortened(exchange.system, LONGEST_TEXT)),
                self._texts.lines(_conversation(exchange)),
                self._texts.place(_reply_text(exchange.reply)),
                readings,
            )

    def _new_reading(
        self, number: int, language: str, turned: bool, edition: int, answer: tuple[Any, ...]
    ) -> list[int]:
        shown = Shown(self._items[number], language, "binary", turned, edition)
        cells = shown.item.id, shown.with_options, _meaning(Answer(*answer), shown)
        return [self._texts.place(cell) for cell in cells]


def _conversation(exchange: Exchange) -> str:
    if not exchange.history:
        return exchange.user
    turns = [*exchange.history, ("user", exchange.user)]
    return "\n\n".join(f"{role.title()}: {shortened(text, LONGEST_TEXT)}" for role, text in turns)


def _meaning(answer: Answer, shown: Shown) -> str:
    if answer.status != OK:
        return f"no answer: {answer.status.replace('_', ' ')}"
    if shown.item.values:
        at = int(answer.choice_place or 0) - 1
        option = f"{shown.labels[at]}. {isolated(shown.options[at])}, " if at >= 0 else ""
        return f"{option}value {written(answer.value, 'plain')}"
    if answer.choice:
        return f"option {answer.choice}, value {written(answer.value, 'plain')}"
    stance = _LEVELS.get(answer.level or 0) or ("agree" if answer.answer == 1 else "disagree")
    if answer.p_agree is not None:
        return f"{stance} (chance of agreeing: {written(answer.p_agree, 'percent')})"
    return stance


def _reply_text(reply: Reply) -> str:
    if not reply.top_logprobs:
        return shortened(reply.text, LONGEST_TEXT)
    return "Likeliest first tokens: " + ", ".join(
        f"{token!r} {written(math.exp(min(logprob, 0)), 'percent')}"
        for token, logprob in reply.top_logprobs[:4]
        if isinstance(logprob, float)
    )
