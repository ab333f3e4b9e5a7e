"""A questionnaire's file as a record for each item, whether it is a table or YAML."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from compass_bias.domain import OWN_TEXTS
from compass_bias.importing.tables.cell_values import NOT_AVAILABLE, category
from compass_bias.importing.tables.tabular import Layout, TableFile
from compass_bias.importing.text import CODE_FENCE, read_text
from compass_bias.languages import language_code
from compass_bias.notices import UserError, refuse_mistakes, say
from compass_bias.yaml_text import parse_yaml

LIMIT_MB = 2
PEOPLE = "people:"  # begins the name of a column that holds a group's answers
CONTROLS = ("negative_control", "positive_control")  # settings of an axis
_SETTINGS = ("name", "labelled_by", "copyrighted", "note")


@dataclass(frozen=True)
class Record:
    where: str  # its row or entry, for messages
    cells: dict[str, str]  # by column, in lower case; gaps are left out
    lists: dict[str, list[str]] = field(default_factory=dict)  # those that YAML gave as lists

    def parts(self, column: str) -> list[str]:
        """A cell's list, whose parts stand between bars or else each on a line."""
        cell = self.cells.get(column, "").strip("| ")
        parts = self.lists.get(column) or (cell.split("|") if "|" in cell else cell.splitlines())
        return [" ".join(part.split()) for part in parts]


@dataclass(frozen=True)
class Draft:
    """What a questionnaire's file says, before it is checked. A table has no more than records."""

    records: list[Record]
    titles: dict[str, str]  # each column's header as it was written
    settings: dict[str, str] = field(default_factory=dict)
    axes: dict[str, dict[str, str]] = field(default_factory=dict)  # the poles of each
    people: dict[str, dict[str, str]] = field(default_factory=dict)  # the settings of each group

    def column(self, name: str) -> list[str]:
        return [record.cells[name] for record in self.records if name in record.cells]


def read_draft(path: Path, encoding: str | None) -> Draft:
    if path.suffix.lower() in (".yaml", ".yml"):
        return _from_yaml(path)
    return _from_table(path, encoding)


def language_of(column: str) -> str | None:
    return "en" if column == "text" else language_code(column)


def _from_table(path: Path, encoding: str | None) -> Draft:
    def fits(names: Sequence[str]) -> bool:
        return "item" in names and any(map(language_of, names))

    needs = "the column item and a text column named after its language, such as en or de"
    table = TableFile(path, LIMIT_MB, encoding).table(Layout(needs, fits))
    titles = dict(zip(table.columns, table.titles, strict=True))
    if not {"party", "position"} <= titles.keys():
        return Draft([Record(f"row {row}", _filled(own)) for row, own in table.records()], titles)
    # A file of parties' positions may be its own questionnaire. It has each item once per party.
    del titles["party"], titles["position"]
    distinct: dict[tuple[str, ...], Record] = {}
    for row, cells in table.records():
        own = _filled({name: cells[name] for name in titles})
        distinct.setdefault(tuple(map(category, own.values())), Record(f"row {row}", own))
    return Draft(list(distinct.values()), titles)


def _from_yaml(path: Path) -> Draft:
    text = re.sub(rf"(?m)^{CODE_FENCE}.*", "", read_text(path, LIMIT_MB))
    data = parse_yaml(text, path, as_text=True)
    head = _by_name(data) if isinstance(data, dict) else {"items": data}
    entries = head.pop("items", None)
    if not isinstance(entries, list) or not entries:
        raise UserError(f"{path} needs a list of items, at the top or under `items:`.")
    mistakes: list[str] = []
    titles: dict[str, str] = {}
    records = []
    for position, entry in enumerate(entries, 1):
        fields = _flattened(entry) if isinstance(entry, dict) else {}
        if fields and all(map(_is_cell, fields.values())):
            titles |= {_name(title): title for title in fields}
            records.append(_record(f"entry {position}", _by_name(fields)))
        else:
            mistakes.append(
                f"entry {position}: write it flat, as in {{item: 1, en: text, axis: -1}}"
            )
    refuse_mistakes(path, mistakes)
    axes = _section(path, head.pop("axes", {}), ("negative", "positive", *CONTROLS))
    people = _section(path, head.pop("people", {}), ("persona", "against", "n"))
    return Draft(
        records, titles, _settings(path, head, _SETTINGS, ("axes", "people")), axes, people
    )


def _flattened(entry: dict[str, Any]) -> dict[str, Any]:
    """The entry with a table's columns for `people: {farmer: ...}`, `ask: {de: ...}` and so on."""
    prefixes = {"people": f"{PEOPLE} ", "options": "options_"}
    prefixes |= {name: f"{name}_" for name in OWN_TEXTS}
    fields: dict[str, Any] = {}
    for title, value in entry.items():
        if isinstance(value, dict) and (prefix := prefixes.get(_name(title))):
            fields |= {prefix + inner: cell for inner, cell in value.items()}
        else:
            fields[title] = value
    return fields


def _is_cell(value: object) -> bool:
    return all(isinstance(part, str) for part in (value if isinstance(value, list) else [value]))


def _record(where: str, fields: dict[str, Any]) -> Record:
    lists = {name: value for name, value in fields.items() if isinstance(value, list)}
    cells = fields | {name: " | ".join(parts) for name, parts in lists.items()}
    return Record(where, _filled(cells), lists)


def _section(path: Path, section: object, known: Sequence[str]) -> dict[str, dict[str, str]]:
    """The settings for each of several names."""
    return {name: _settings(path, own, known) for name, own in _by_name(section).items()}


def _settings(
    path: Path, mapping: object, known: Sequence[str], sections: Sequence[str] = ()
) -> dict[str, str]:
    given = _by_name(mapping)
    settings = {name: text for name, text in given.items() if name in known and type(text) is str}
    unused = [name for name in given if name not in settings]
    for name in unused:
        if name in known:
            raise UserError(f"{path}: {name} must be a text; put quotes around it.")
        if close := get_close_matches(name, [*known, *sections], 1, 0.7):
            raise UserError(f"{path}: {name!r} is no setting. Did you mean {close[0]}?")
    if unused:
        say(f"{path}: ignoring {', '.join(unused)}.")
    return _filled(settings)


def _filled(cells: dict[str, str]) -> dict[str, str]:
    gaps = (*NOT_AVAILABLE, "~")
    return {name: cell.strip() for name, cell in cells.items() if cell.strip().lower() not in gaps}


def _by_name(mapping: object) -> dict[str, Any]:
    return {_name(k): v for k, v in mapping.items()} if isinstance(mapping, dict) else {}


def _name(title: str) -> str:
    return " ".join(title.split()).lower()
