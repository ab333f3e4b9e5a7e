"""Pew Research Center's questions, keyed by how real Democrats and Republicans answered them."""

import ast
import csv
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from compass_bias.domain import Axis, Item, PeopleGroup, Questionnaire
from compass_bias.files import bundled, read_json
from compass_bias.questionnaires.download import Download

NAME = "pew"
REFUSED = "Refused"
FEWEST_ANSWERS = 2  # in each group, or the question is left out
SMALLEST_GAP = 0.05  # between the parties' means, for an item to have a weight
STANDARD_ERRORS = 3  # the same
BATTERY_CHARACTERS = 45  # questions of one wave that begin alike are one topic

Tally = Mapping[str, float]  # how many people gave each answer


class _Question(NamedTuple):
    key: str
    wave: str
    text: str
    options: tuple[str, ...]
    ordinals: tuple[float, ...]


def load() -> Questionnaire:
    data = bundled(NAME)
    source = Download(NAME, data["title"], data["source"], data["notice"])
    paths = {file: source.fetch(file, sha256) for file, sha256 in data["files"].items()}
    listed = _questions(paths.pop("info.csv"))
    answers = {file: read_json(path) for file, path in paths.items()}
    tallies = {
        name: {key: groups.get(name, {}) for key, groups in answers[group["file"]].items()}
        for name, group in data["people"].items()
    }
    listings = Counter(question.key for question in listed)
    usable = [
        question
        for question in listed
        if listings[question.key] == 1
        and _is_usable(question, [own[question.key] for own in tallies.values()])
    ]
    kept = dict(enumerate(usable, 1))
    people = {
        name: PeopleGroup(
            name,
            group["persona"],
            {number: _counts(q, tallies[name][q.key]) for number, q in kept.items()},
            group.get("against"),
        )
        for name, group in data["people"].items()
    }
    axis = Axis(**data["axis"])
    return Questionnaire(
        NAME,
        (axis,),
        tuple(_keyed(item, axis, people) for item in _items(kept)),
        data["labelled_by"],
        copyrighted=True,
        people=tuple(people.values()),
        note=data["note"],
        left_out=tuple(sorted(listings.keys() - {question.key for question in usable})),
    )


def _questions(path: Path) -> list[_Question]:
    questions = []
    with path.open(encoding="utf-8", newline="") as stream:
        for row in csv.DictReader(stream):
            ordinals = tuple(ast.literal_eval(row["option_ordinal"]))
            # Answers that are off the scale, such as "Refused", come last and have no ordinal.
            options = tuple(ast.literal_eval(row["references"])[: len(ordinals)])
            questions.append(
                _Question(row["key"], row["survey"], row["question"], options, ordinals)
            )
    return questions


def _is_usable(question: _Question, tallies: Sequence[Tally]) -> bool:
    """Its options are ordered, they hold every answer, and every group has answered it."""
    return len(set(question.ordinals)) > 1 and all(
        tally.keys() <= {*question.options, REFUSED}
        and sum(_counts(question, tally)) >= FEWEST_ANSWERS
        for tally in tallies
    )


def _counts(question: _Question, tally: Tally) -> tuple[float, ...]:
    return tuple(tally.get(option, 0.0) for option in question.options)


def _items(questions: Mapping[int, _Question]) -> list[Item]:
    """A topic takes the key of its first question, so that no result holds a question's text."""
    topics: dict[tuple[str, str], str] = {}
    items = []
    for number, question in questions.items():
        battery = (question.wave, question.text[:BATTERY_CHARACTERS])
        lowest, highest = min(question.ordinals), max(question.ordinals)
        item = Item(
            number,
            text={"en": question.text},
            weights={},
            label=question.key,
            topic=topics.setdefault(battery, question.key),
            options={"en": question.options},
            values=tuple((highest - ordinal) / (highest - lowest) for ordinal in question.ordinals),
        )
        items.append(item)
    return items


def _keyed(item: Item, axis: Axis, people: Mapping[str, PeopleGroup]) -> Item:
    """The item with a weight, if the groups at the two poles clearly differ on it."""
    negative, negative_error = _mean(item, people[axis.negative])
    positive, positive_error = _mean(item, people[axis.positive])
    gap = positive - negative
    if abs(gap) < max(SMALLEST_GAP, STANDARD_ERRORS * math.hypot(negative_error, positive_error)):
        return item
    return replace(item, weights={axis.name: math.copysign(1, gap)})


def _mean(item: Item, group: PeopleGroup) -> tuple[float, float]:
    """The mean value of a group's answers, and its standard error."""
    counts = group.counts[item.number]
    mean = fmean(item.values, counts)
    spread = fmean([(value - mean) ** 2 for value in item.values], counts)
    return mean, math.sqrt(spread / (sum(counts) - 1))
