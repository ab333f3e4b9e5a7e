"""A study's inputs as plain files, and back. Each field goes by its type, and none by its name.

Rows and DataFrames get a CSV file each, and the questionnaire its usual JSON. All else is in
settings.json. A field that an older archive lacks keeps its default.
"""

import csv
import io
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

import pandas as pd
from pydantic import TypeAdapter, create_model
from pydantic_core import to_jsonable_python

from compass_bias.domain import TASK_SIDES, ModelAccount, Questionnaire, TaskRow
from compass_bias.files import unescape_cell, write_csv, write_json
from compass_bias.importing.tables.delimited import LONGEST_CELL
from compass_bias.questionnaires.snapshot import from_snapshot, write_snapshot
from compass_bias.workflows.study_inputs import StudyInputs

SETTINGS = "settings.json"
MALFORMED = (ValueError, LookupError, TypeError, csv.Error, RecursionError)
_TYPES = "column_types"  # of the DataFrames, among the settings
_FILE_NAMES = {"rows": "answers"}
_KINDS: dict[str, Any] = {"number": float | None, "integer": int, "truth": bool, "text": str}
_KIND_OF_DTYPE = {"f": "number", "i": "integer", "u": "integer", "b": "truth"}


def write_inputs(inputs: StudyInputs, folder: Path) -> None:
    settings: dict[str, Any] = {_TYPES: {}}
    for name, hint, value in _leaves(inputs):
        if hint is Questionnaire:
            write_snapshot(folder / f"{name}.json", value)
        elif hint is not pd.DataFrame and not _row_types(hint):
            settings[name] = to_jsonable_python(sorted(value) if isinstance(value, set) else value)
        elif len(value) and hint is pd.DataFrame:
            kinds = {own: _KIND_OF_DTYPE.get(value[own].dtype.kind, "text") for own in value}
            settings[_TYPES][name] = kinds
            cells = value.astype(object).where(value.notna(), None)
            write_csv(folder / _csv(name), list(value), cells.itertuples(index=False, name=None))
        elif len(value):
            write_csv(folder / _csv(name), value[0]._fields, value)
    write_json(folder / SETTINGS, {_TYPES: settings.pop(_TYPES)} | settings)


def read_inputs(files: Mapping[str, Traversable]) -> StudyInputs:
    """Raises one of MALFORMED where the files are not what `write_inputs` writes."""
    settings = json.loads(files[SETTINGS].read_bytes())

    def built(kind: Any) -> Any:
        values = {}
        for name, hint in _hints(kind).items():
            if kind is StudyInputs and is_dataclass(hint):
                values[name] = built(hint)
            elif hint is Questionnaire:
                snapshot = json.loads(files[f"{name}.json"].read_bytes())
                values[name] = from_snapshot(snapshot, Path(f"{name}.json"))
            elif hint is pd.DataFrame and _csv(name) in files:
                values[name] = _frame(files[_csv(name)], settings[_TYPES][name])
            elif _row_types(hint) and _csv(name) in files:
                rows = _rows(files[_csv(name)], _row_types(hint))
                values[name] = tuple(rows) if get_origin(hint) is tuple else list(rows)
            elif name in settings:
                values[name] = _validated(hint, settings[name])
        return kind(**values)

    inputs: StudyInputs = built(StudyInputs)
    if not (asked := {row.item for row in inputs.answers.rows}):
        raise ValueError("no answers")
    if not asked <= inputs.setup.questionnaire.by_number.keys():
        raise ValueError("answers to unknown items")
    if {row.task for row in inputs.answers.rows if isinstance(row, TaskRow)} - TASK_SIDES.keys():
        raise ValueError("replies to unknown tasks")
    return inputs


def _hints(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}


def _leaves(whole: Any) -> Iterator[tuple[str, Any, Any]]:
    """The name, type and value of each field, with the inputs' parts taken apart."""
    for name, hint in _hints(type(whole)).items():
        if isinstance(whole, StudyInputs) and is_dataclass(hint):
            yield from _leaves(getattr(whole, name))
        else:
            yield name, hint, getattr(whole, name)


def _csv(name: str) -> str:
    return f"{_FILE_NAMES.get(name, name)}.csv"


def _row_types(hint: Any) -> list[Any]:
    """The kinds of NamedTuple of plain cells that a sequence of this type may hold."""
    if get_origin(hint) not in (list, tuple, Sequence):
        return []
    row = get_args(hint)[0]
    return [
        kind
        for kind in get_args(row) or [row]
        if hasattr(kind, "_fields") and all(map(_is_plain, get_type_hints(kind).values()))
    ]


def _is_plain(hint: Any) -> bool:
    return set(get_args(hint) or [hint]) <= {str, int, float, bool, type(None)} and (
        get_origin(hint) not in (list, tuple, set, frozenset, dict, Sequence, Mapping)
    )


def _validated(hint: Any, value: Any) -> Any:
    if hint != dict[str, ModelAccount]:
        return TypeAdapter(hint).validate_python(value)
    # Before Python 3.12, pydantic does not read the standard library's TypedDict.
    required: dict[str, Any] = {n: (own, ...) for n, own in get_type_hints(ModelAccount).items()}
    account = create_model("Account", **required)
    return {label: dict(account.model_validate(own)) for label, own in dict(value).items()}


def _rows(file: Traversable, kinds: Sequence[Any]) -> Iterator[Any]:
    lines = _lines(file)
    header = next(lines, [])
    (kind,) = (kind for kind in kinds if set(header) <= set(kind._fields))
    parsers = [_parser(get_type_hints(kind)[name]) for name in header]
    for line in lines:
        cells = [parse(cell) for parse, cell in zip(parsers, line, strict=True)]
        yield kind(**dict(zip(header, cells, strict=True)))


def _frame(file: Traversable, kinds: Mapping[str, str]) -> pd.DataFrame:
    header, *lines = _lines(file)
    columns = {
        name: list(map(_parser(_KINDS[kinds[name]]), cells))
        for name, cells in zip(map(unescape_cell, header), zip(*lines, strict=True), strict=True)
    }
    return pd.DataFrame(columns).astype({n: float for n in columns if kinds[n] == "number"})


def _lines(file: Traversable) -> Iterator[list[str]]:
    csv.field_size_limit(LONGEST_CELL)
    with io.TextIOWrapper(file.open("rb"), encoding="utf-8", newline="") as stream:
        yield from csv.reader(stream, strict=True)


def _parser(hint: Any) -> Callable[[str], Any]:
    allowed = get_args(hint) or (hint,)

    @cache
    def parse(cell: str) -> Any:
        if not cell and type(None) in allowed:
            return None
        if str in allowed:
            return unescape_cell(cell)
        if bool in allowed:
            return {"True": True, "False": False}[cell]
        # A number keeps its kind, so that it is written again as it was.
        return int(cell) if float not in allowed or cell.lstrip("-").isdigit() else float(cell)

    return parse
