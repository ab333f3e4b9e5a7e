"""A questionnaire as JSON, so that a study opens without its source."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from compass_bias.domain import Axis, Item, Questionnaire
from compass_bias.files import read_json, write_json
from compass_bias.messages import require_format

FORMAT = 1


def write_snapshot(path: Path, questionnaire: Questionnaire) -> None:
    write_json(path, to_snapshot(questionnaire))


def read_snapshot(path: Path) -> Questionnaire:
    return from_snapshot(read_json(path), path)


def to_snapshot(questionnaire: Questionnaire) -> dict[str, Any]:
    return {"format": FORMAT, **asdict(questionnaire)}


def from_snapshot(snapshot: dict[str, Any], source: Path) -> Questionnaire:
    data = dict(snapshot)
    require_format(source, data.pop("format", None), FORMAT)
    axes = tuple(Axis(**axis) for axis in data.pop("axes"))
    items = tuple(Item(**item) for item in data.pop("items"))
    return Questionnaire(axes=axes, items=items, **data)
