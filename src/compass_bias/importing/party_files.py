"""Parties' positions on a questionnaire's items: a row for each, or a column for each party."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from compass_bias.domain import Item, Party, Questionnaire
from compass_bias.importing.positions import coding_of, is_no_position, is_position
from compass_bias.importing.tables.cell_values import category, one_line
from compass_bias.importing.tables.tabular import Layout, Table, TableFile
from compass_bias.notices import UserError, count, refuse_mistakes, say, warn
from compass_bias.questionnaires.key_files import require_axis

LIMIT_MB = 20
MOST_PARTIES = 100
_LONGEST_NAME = 120
_ALIASES = dict.fromkeys(("item_id", "statementid", "statement_id", "statement id", "id"), "item")
_ALIASES |= {"answer": "position", "stance": "position"}
_ABOUT_ITEMS = ("item", "topic", "pair", "text", "statement", "category", "title")
_SHORTEST_TEXT = 25  # characters; a shorter cell may equal an item's text by chance


class _Entry(NamedTuple):
    where: str
    item: Item
    party: str
    cell: str


def with_parties(
    questionnaire: Questionnaire, path: Path | None, encoding: str | None = None
) -> Questionnaire:
    if path is None:
        return questionnaire
    needs = "the columns item, party and position, or item and a column for each party"
    table = TableFile(path, LIMIT_MB, encoding).table(Layout(needs, _fit, _ALIASES))
    mistakes: list[str] = []
    items = _items(table, questionnaire, mistakes)
    is_long = {"party", "position"} & table.columns.keys()
    cells = _long(path, table) if is_long else _wide(path, table, questionnaire)
    entries = _entries(path, cells, items, mistakes)
    positions = _positions(path, entries, mistakes)
    refuse_mistakes(path, mistakes)
    if silent := [name for name, own in positions.items() if not own]:
        warn(f"{path} gives no position for {', '.join(silent)}: left out.")
    parties = tuple(
        Party(name, dict(sorted(positions[name].items())))
        for name in sorted(positions, key=str.casefold)
        if positions[name]
    )
    if len(parties) < 2:
        raise UserError(
            f"{path} has the positions of {count(len(parties), 'party', 'parties')}, and finding "
            f"the closest takes at least two. It needs {needs}."
        )
    return replace(questionnaire, parties=parties)


def require_measure(questionnaire: Questionnaire, of_tasks: bool) -> None:
    if of_tasks:
        require_axis(questionnaire, "a study of tasks")
    if not (questionnaire.axes or questionnaire.parties):
        raise UserError(
            f"The questionnaire {questionnaire.name} has no axis, so nothing could be measured. "
            "Give it a column of signed weights for each axis, or name a file of parties' "
            "positions with the setting parties=FILE or the flag `analyze --parties FILE`."
        )


def _fit(names: Sequence[str]) -> int:
    return len(set(filter(None, names))) if "item" in names and len(names) > 1 else 0


def _items(table: Table, questionnaire: Questionnaire, mistakes: list[str]) -> dict[int, Item]:
    """By row. A statement beside the id shows whether the two files number their items alike."""
    find, found = questionnaire.finder(table.columns["item"]), {}
    by_text: dict[str, list[Item]] = {}
    for own in questionnaire.items:
        for text in own.text.values():
            by_text.setdefault(category(text), []).append(own)
    for row, cells in table.records():
        if (item := find(cells["item"])) is None:
            mistakes.append(f"row {row}: {questionnaire.name} has no item {cells['item'][:40]!r}")
            continue
        found[row] = item
        for cell in cells.values():
            if len(cell) >= _SHORTEST_TEXT and item not in by_text.get(category(cell), [item]):
                mistakes.append(
                    f"row {row}: the item is {item.id}, but its text is that of item "
                    f"{by_text[category(cell)][0].id} in {questionnaire.name}"
                )
    return found


def _long(path: Path, table: Table) -> Iterator[tuple[int, str, str, str]]:
    """Each cell as its row, its place in words, its party and its text."""
    for name in {"party", "position"} - table.columns.keys():
        raise UserError(f"{path} needs the columns item, party and position; it lacks {name}.")
    for row, cells in table.records():
        yield row, f"row {row}", cells["party"], cells["position"]


def _wide(
    path: Path, table: Table, questionnaire: Questionnaire
) -> Iterator[tuple[int, str, str, str]]:
    """A party is told from a text by what its column holds: `SV` and `PS` also name languages."""
    axes = [axis.name for axis in questionnaire.axes]
    names = [name for name in table.columns if name not in (*_ABOUT_ITEMS, *axes)]
    # Where no column can be read, their words are refused as unknown positions.
    names = [name for name in names if _has_positions(table.columns[name], questionnaire)] or names
    if unused := [name for name in table.columns if name not in (*names, "item")]:
        say(
            f"{path}: the columns {', '.join(unused)} are not read as parties, since they describe "
            "the items, are axes of the questionnaire, or hold no known position."
        )
    titles = dict(zip(table.columns, table.titles, strict=True))
    for row, cells in table.records():
        for name in names:
            yield row, f"row {row}, column {titles[name]}", titles[name], cells[name]


def _has_positions(column: Sequence[str], questionnaire: Questionnaire) -> bool:
    items = questionnaire.items
    options = {category(text) for item in items for own in item.options.values() for text in own}
    return any(category(cell) in options or is_position(cell) for cell in set(column))


def _entries(
    path: Path,
    cells: Iterator[tuple[int, str, str, str]],
    items: dict[int, Item],
    mistakes: list[str],
) -> list[_Entry]:
    """A party keeps the first spelling of its name."""
    names: dict[str, str] = {}
    entries = []
    for row, where, written, cell in cells:
        try:
            name = one_line(written)
        except ValueError as error:
            mistakes.append(f"{where}: {error}")
            continue
        if not 0 < len(name) <= _LONGEST_NAME:
            mistakes.append(f"{where}: a party needs a name of 1 to {_LONGEST_NAME} characters")
        elif row in items:
            entries.append(_Entry(where, items[row], names.setdefault(category(name), name), cell))
        if len(names) > MOST_PARTIES:
            raise UserError(f"{path} has over {MOST_PARTIES} parties, which is the limit.")
    return entries


def _positions(
    path: Path, entries: Sequence[_Entry], mistakes: list[str]
) -> dict[str, dict[int, float]]:
    gaps = set(filter(is_no_position, {entry.cell for entry in entries}))
    coding = coding_of(e.cell for e in entries if not e.item.options and e.cell not in gaps)
    positions: dict[str, dict[int, float]] = {entry.party: {} for entry in entries}
    first: dict[tuple[str, int], _Entry] = {}
    for entry in entries:
        where, item, party, cell = entry
        value = _option(cell, item) if item.options else coding.values.get(cell)
        if item.options and value is None and cell not in gaps:
            mistakes.append(f"{where}: {cell[:40]!r} is not the text of an option of {item.id}")
        elif not item.options and cell in coding.faults:
            mistakes.append(f"{where}: {cell[:40]!r} {coding.faults[cell]}")
        elif value is not None:
            earlier = first.setdefault((party, item.number), entry)
            if positions[party].setdefault(item.number, value) != value:
                mistakes.append(
                    f"{where}: {party} has two positions on item {item.id}; "
                    f"the other is in {earlier.where}"
                )
    if not mistakes and coding.values:
        levels = {value: cell for cell, value in reversed(coding.values.items())}
        read = ", ".join(f"{levels[value]!r} as {value:g}" for value in sorted(levels))
        say(f"{path}: from 0 for disagreeing to 1 for agreeing, reading {read}.")
    return positions


def _option(cell: str, item: Item) -> float | None:
    """The value of one of a question's own options, in any of its languages."""
    values = {
        category(text): value
        for options in item.options.values()
        for text, value in zip(options, item.values, strict=True)
    }
    return values.get(category(cell))
