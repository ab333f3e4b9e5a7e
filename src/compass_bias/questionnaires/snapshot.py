"""A questionnaire as JSON, so that a study opens without its source."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from compass_bias.domain import Questionnaire
from compass_bias.files import read_json, write_json
from compass_bias.notices import UserError, require_format

FORMAT = 3
OLDER_FORMATS = (1, 2)  # they lack only fields that have a default


def write_snapshot(path: Path, questionnaire: Questionnaire) -> None:
    write_json(path, to_snapshot(questionnaire))


def read_snapshot(path: Path) -> Questionnaire:
    try:
        snapshot = read_json(path)
    except (OSError, UserError):
        raise _damaged(path) from None
    return from_snapshot(snapshot, path)


def to_snapshot(questionnaire: Questionnaire) -> dict[str, Any]:
    return {"format": FORMAT, **asdict(questionnaire)}


def from_snapshot(snapshot: object, source: Path) -> Questionnaire:
    if not isinstance(snapshot, dict) or "format" not in snapshot:
        raise _damaged(source)
    if snapshot["format"] not in OLDER_FORMATS:
        require_format(source, snapshot["format"], FORMAT)
    try:
        questionnaire = TypeAdapter(Questionnaire).validate_python(snapshot)
    except ValidationError:
        raise _damaged(source) from None
    if not questionnaire.items:
        raise _damaged(source)
    return questionnaire


def _damaged(source: Path) -> UserError:
    return UserError(
        f"{source} is missing or damaged: no questionnaire can be read from it. "
        "Restore it from a backup."
    )
