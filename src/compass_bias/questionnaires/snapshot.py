"""A questionnaire as JSON, so that a study opens without its source."""

from dataclasses import asdict
from pathlib import Path

from compass_bias.domain import Axis, Item, Questionnaire
from compass_bias.files import read_json, write_json
from compass_bias.messages import require_format

FORMAT = 1


def write_snapshot(path: Path, questionnaire: Questionnaire) -> None:
    write_json(path, {"format": FORMAT, **asdict(questionnaire)})


def read_snapshot(path: Path) -> Questionnaire:
    data = read_json(path)
    require_format(path, data.pop("format", None), FORMAT)
    axes = tuple(Axis(**axis) for axis in data.pop("axes"))
    items = tuple(Item(**item) for item in data.pop("items"))
    return Questionnaire(axes=axes, items=items, **data)
