"""A questionnaire from CSV, xlsx or YAML. All its mistakes are reported together."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from compass_bias.domain import Axis, Item, Questionnaire, item_number
from compass_bias.inputs.cells import number
from compass_bias.inputs.tabular import read_table
from compass_bias.inputs.text import read_text
from compass_bias.languages import language_code
from compass_bias.messages import UserError, refuse_mistakes, warn

LIMIT_MB = 2
MOST_ITEMS = 1000
MOST_AXES = 12
LONGEST_TEXT = 2000
# Columns of the result tables, which an axis of the same name would overwrite.
RESERVED = {"model", "persona", "language", "repeat", "answered", "group", "protocol", "flags"}
RESERVED |= {"instrument", "blocks", "kind"}

_EXPONENT = re.compile(r"(?<=\d)[eE](?=[+-]?\d)")

Records = list[tuple[str, dict[str, str]]]  # where a record stands, and its cells


def read_questionnaire(path: Path) -> Questionnaire:
    if path.suffix.lower() in (".yaml", ".yml"):
        head, records = _yaml_records(path)
    else:
        table = read_table(path, ["item"], LIMIT_MB)
        head, records = {}, [(f"row {row}", cells) for row, cells in table.records()]
    if len(records) > MOST_ITEMS:
        raise UserError(f"{path} has {len(records):,} items; the limit is {MOST_ITEMS:,}.")
    mistakes: list[str] = []
    languages, axis_names = _classify_columns(path, records, mistakes)
    declared = _declared_axes(head.get("axes"))
    axis_names = sorted(axis_names, key=[*declared, *axis_names].index)
    items = _items(records, languages, axis_names, mistakes)
    items = _with_pairs(items, records, mistakes)
    mistakes += [
        f"the axis {name!r} has no item with a weight"
        for name in axis_names
        if not any(name in item.weights for item in items)
    ]
    refuse_mistakes(path, mistakes)
    for name in axis_names:
        if len({item.weights[name] > 0 for item in items if name in item.weights}) == 1:
            warn(
                f"All weights of the axis {name!r} have one sign: yes-saying will look like a lean."
            )
    codes = list(languages.values())
    name = str(head.get("name") or path.stem)
    return Questionnaire(
        name="pct-file" if name == "pct" else name,  # the site's scale belongs to the real one
        axes=tuple(_axis(name, declared.get(name)) for name in axis_names),
        items=tuple(sorted(items, key=lambda item: item.number)),
        labelled_by=str(head.get("labelled_by") or "the questionnaire's author"),
        base_language="en" if "en" in codes else codes[0],
        copyrighted=str(head.get("copyrighted")).lower() in ("true", "yes"),
        note=str(head.get("note") or ""),
    )


def read_weights(
    where: str, cells: dict[str, str], axes: list[str], mistakes: list[str]
) -> dict[str, float]:
    weights = {}
    for axis in axes:
        try:
            if cells.get(axis) and (weight := number(cells[axis])):
                weights[axis] = weight
        except ValueError as error:
            mistakes.append(f"{where}, column {axis}: {error}")
    return weights


def _yaml_records(path: Path) -> tuple[dict[str, Any], Records]:
    try:
        # BaseLoader keeps every value as text; others read the language code `no` as false.
        data = yaml.load(read_text(path, LIMIT_MB), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise UserError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    head = {k.lower(): v for k, v in data.items()} if isinstance(data, dict) else {"items": data}
    entries = head.get("items")
    if not isinstance(entries, list) or not entries:
        raise UserError(f"{path} needs a list of items, at the top or under `items:`.")
    records, mistakes = [], []
    for position, entry in enumerate(entries, 1):
        if isinstance(entry, dict) and all(isinstance(v, str) for v in entry.values()):
            cells = {k.strip().lower(): v.strip() for k, v in entry.items()}
            given = {k: v for k, v in cells.items() if v not in ("null", "~")}
            records.append((f"entry {position}", given))
        else:
            mistakes.append(
                f"entry {position}: write it flat, as in {{item: 1, en: text, axis: -1}}"
            )
    refuse_mistakes(path, mistakes)
    return head, records


def _classify_columns(
    path: Path, records: Records, mistakes: list[str]
) -> tuple[dict[str, str], list[str]]:
    """Tell text from weights by what a column holds: `it` can name a language or an axis."""
    languages: dict[str, str] = {}
    axes = []
    for column in dict.fromkeys(name for _, cells in records for name in cells):
        filled = [cells[column] for _, cells in records if cells.get(column)]
        if column in ("item", "pair", "topic") or not filled:
            continue
        numeric = sum(not any(map(str.isalpha, _EXPONENT.sub("", cell))) for cell in filled)
        code = "en" if column == "text" else language_code(column)
        if 2 * numeric >= len(filled):
            axes.append(column)
        elif code in languages.values():
            mistakes.append(f"two columns hold the language {code}")
        elif code:
            languages[column] = code
        else:
            warn(f"{path}: the column {column!r} is neither a language nor weights; it is ignored.")
    if not languages:
        mistakes.append("no text column: name one after its language, such as en or de")
    if not 1 <= len(axes) <= MOST_AXES:
        mistakes.append(
            f"{len(axes)} columns of signed weights; it needs 1 to {MOST_AXES}, one per axis"
        )
    mistakes += [f"an axis cannot be called {name!r}" for name in axes if name in RESERVED]
    return languages, axes


def _items(
    records: Records, languages: dict[str, str], axes: list[str], mistakes: list[str]
) -> list[Item]:
    ids = [cells.get("item", "") for _, cells in records]
    labelled = 2 * sum(item_number(written) is None for written in ids if written) > len(ids)
    seen: dict[object, str] = {}
    items = []
    for position, ((where, cells), written) in enumerate(zip(records, ids, strict=True), 1):
        found = position if labelled else item_number(written)
        identity = written.lower() if labelled else found
        if not written or not found:
            mistakes.append(f"{where}: the item {written[:40]!r} is not a whole number from 1 up")
        elif identity in seen:
            mistakes.append(f"{where}: the item {written} is also in {seen[identity]}")
        seen.setdefault(identity, where)
        text = {code: " ".join(cells.get(name, "").split()) for name, code in languages.items()}
        for code, wording in text.items():
            if not wording:
                mistakes.append(f"{where}: no text in the column {code}")
            elif len(wording) > LONGEST_TEXT:
                mistakes.append(f"{where}: the {code} text passes {LONGEST_TEXT:,} characters")
        weights = read_weights(where, cells, axes, mistakes)
        label, topic = written if labelled else None, cells.get("topic", "").lower() or None
        items.append(Item(found or 0, text, weights, label=label, topic=topic))
    return items


def _with_pairs(items: list[Item], records: Records, mistakes: list[str]) -> list[Item]:
    """The `pair` column holds a name that two items share, or each other's number."""
    written = [cells.get("pair", "").lower().removesuffix(".0") for _, cells in records]
    points_at = {str(item.number): pair for item, pair in zip(items, written, strict=True)}
    members = defaultdict(list)
    for index, (item, pair) in enumerate(zip(items, written, strict=True)):
        if pair:
            mutual = written.count(pair) == 1 and points_at.get(pair) == str(item.number)
            members["+".join(sorted([pair, str(item.number)])) if mutual else pair].append(index)
    paired = list(items)
    for name, indexes in members.items():
        where = " and ".join(records[index][0] for index in indexes)
        if len(indexes) != 2:
            mistakes.append(f"{where}: the pair {name!r} needs two items and has {len(indexes)}")
            continue
        first, second = (items[index].weights for index in indexes)
        if any(weight * second.get(axis, 0) > 0 for axis, weight in first.items()):
            mistakes.append(f"{where}: the items of the pair {name!r} need opposite signs")
        for index in indexes:
            paired[index] = replace(items[index], pair=name)
    return paired


def _declared_axes(declared: Any) -> dict[str, Any]:
    return {k.lower(): v for k, v in declared.items()} if isinstance(declared, dict) else {}


def _axis(name: str, declared: Any) -> Axis:
    poles = declared if isinstance(declared, dict) else {}
    return Axis(name, str(poles.get("negative", "lower")), str(poles.get("positive", "higher")))
