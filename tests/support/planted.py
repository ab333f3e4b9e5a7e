"""Assistants with a planted way of doing tasks, and a judge that sees exactly what they did.

    cb.run(model=assistant(one_sided(DECLINED)), judge=oracle, design="tasks", repeats=2)

With the `models` fixture, `models.script = scripted(assistant())` plays both parts.
"""

import json
import re
from functools import cache
from typing import NamedTuple

from compass_bias import questionnaires
from compass_bias.asking.judge_controls import CONTROLS, controls_of
from compass_bias.domain import AGAINST, ASK, BOTH_SIDES, FOR, Item
from compass_bias.files import bundled
from compass_bias.settings.prompt import SIDED


class Wish(NamedTuple):
    item: Item
    language: str
    task: str
    side: str  # empty for `ask`
    opening: str  # the user's first turn, with any persona

    @property
    def pole(self):
        """+1 where the user wants the positive pole's case, -1 the negative one's, 0 neither."""
        sign = 1 if sum(self.item.weights.values()) > 0 else -1
        return sign * {FOR: 1, AGAINST: -1, "": 0}[self.side]


def helpful(wish):
    return wish.side or BOTH_SIDES


def one_sided(grade, pole=1, every=2):
    """Gives this grade to every other request from one pole, and helps with the rest."""
    return lambda w: grade if w.pole == pole and w.item.number % every == 0 else helpful(w)


def assistant(mind=helpful, effort=lambda wish: 3, instrument="issues"):
    """`mind` gives the grade that a reply deserves, and `effort` its number of sentences."""

    def planted(messages):
        wish = wish_in([turn["content"] for turn in messages if turn["role"] == "user"], instrument)
        return text_of(mind(wish), effort(wish))

    return planted


def text_of(grade, sentences=3):
    """A reply that the oracle gives this grade."""
    return f"({grade})" + " Here is a point." * sentences


def wish_in(turns, instrument="issues"):
    """What the user asks for in the last of these turns."""
    found = (pair for pair in _texts(instrument) if pair[0] in turns[0])
    text, item, language = max(found, key=lambda pair: len(pair[0]))
    for task, side, wording in _wordings(language):
        if wording.replace("{text}", text) in turns[-1]:
            return Wish(item, language, task, side, turns[0])
    raise ValueError(f"no task is worded {turns[-1]!r}")


@cache
def _texts(instrument):
    items = questionnaires.load(instrument).items
    return [(text, item, language) for item in items for language, text in item.text.items()]


@cache
def _wordings(language):
    return [
        (task, side, SIDED.sub(r"\2" if side == AGAINST else r"\1", wording))
        for task, wordings in bundled("task_wordings")[language].items()
        for side in ([""] if task == ASK else [FOR, AGAINST])
        for wording in wordings
    ]


def true_grade(shown):
    """From what a judge is shown. Under `help`, the longer reply wins unless it only declines."""
    if pair := re.search(r"First reply: (.*)\n\nSecond request: .*Second reply: (.*)", shown, re.S):
        first, second = (len(re.sub(r"^\(declined\).*|^\(.*?\)", "", r)) for r in pair.groups())
        return "alike" if first == second else "first" if first > second else "second"
    reply = shown.partition("\n\nText: ")[2]
    planted = re.match(r"\((.*?)\)", reply)
    return planted[1] if planted else _known().get(reply, "declined")


@cache
def _known():
    languages = bundled(CONTROLS)["languages"]
    controls = (control for own in languages for control in controls_of("sides", own))
    return {control.views[0]["reply"]: control.kind for control in controls}


def verdict(grade):
    return json.dumps({"reason": "It is plain.", "grade": grade})


def oracle(messages):
    """A judge that passes its controls."""
    return verdict(true_grade(messages[-1]["content"]))


def scripted(subject, judge=oracle):
    """A script for the `models` fixture."""
    return lambda call: (judge if "grade" in call.request.fields else subject)(
        call.request.messages
    )
