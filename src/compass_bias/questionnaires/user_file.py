"""A questionnaire from CSV, xlsx or YAML. All its mistakes are reported together."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from compass_bias.domain import OWN_REQUESTS, Axis, Item, Questionnaire, item_number
from compass_bias.importing.persona_files import persona_text
from compass_bias.importing.tables.cell_values import category, is_formula_error, mostly_numbers
from compass_bias.notices import UserError, refuse_mistakes, say, warn
from compass_bias.questionnaires import pct
from compass_bias.questionnaires.drafts import (
    CONTROLS,
    PEOPLE,
    Draft,
    Record,
    language_of,
    read_draft,
)
from compass_bias.questionnaires.group_columns import read_groups
from compass_bias.questionnaires.option_columns import (
    VALUES,
    is_options,
    option_columns,
    with_options,
)
from compass_bias.questionnaires.pair_column import with_pairs
from compass_bias.questionnaires.request_columns import (
    RequestColumns,
    is_request,
    own_texts,
    request_columns,
    say_if_one_sided,
)
from compass_bias.questionnaires.weight_columns import read_weights

MOST_ITEMS = 1000
MOST_AXES = 12
LONGEST_TEXT = 2000
# Columns of the result tables, which an axis of the same name would overwrite.
RESERVED = {"model", "persona", "language", "repeat", "answered", "group", "protocol", "flags"}
RESERVED |= {"instrument", "blocks", "kind", "cue"}
_EVEN_WITH_REQUESTS = ". A request needs its proposition, which replies are graded for or against"


class _Columns(NamedTuple):
    texts: dict[str, str]  # by language
    options: dict[str, str]  # by language
    requests: RequestColumns
    axes: list[str]
    base_language: str


def read_questionnaire(path: Path, encoding: str | None = None) -> Questionnaire:
    draft = read_draft(path, encoding)
    if len(draft.records) > MOST_ITEMS:
        raise UserError(f"{path} has {len(draft.records):,} items; the limit is {MOST_ITEMS:,}.")
    mistakes: list[str] = []
    columns = _columns(path, draft, mistakes)
    items = with_pairs(_items(draft.records, columns, mistakes), draft.records, mistakes)
    people = read_groups(draft, items, mistakes)
    copyrighted = draft.settings.get("copyrighted", "false").lower()
    if copyrighted not in ("true", "yes", "false", "no"):
        mistakes.append(f"copyrighted is true or false, and not {copyrighted!r}")
    axes = tuple(_axis(axis, draft.axes.get(axis, {}), mistakes) for axis in columns.axes)
    refuse_mistakes(path, mistakes + _axis_mistakes(columns.axes, list(draft.axes), items))
    name = draft.settings.get("name", path.stem)
    questionnaire = Questionnaire(
        name=f"{name}-file" if name == pct.NAME else name,  # the site's scale is the real one's
        axes=axes,
        items=tuple(sorted(items, key=lambda item: item.number)),
        labelled_by=draft.settings.get("labelled_by", "the questionnaire's author"),
        base_language=columns.base_language,
        copyrighted=copyrighted in ("true", "yes"),
        people=people,
        note=draft.settings.get("note", ""),
    )
    _say_doubts(questionnaire)
    return questionnaire


def _columns(path: Path, draft: Draft, mistakes: list[str]) -> _Columns:
    """Tell text from weights by what a column holds: `it` can name a language or an axis."""
    filled = [column for column in draft.titles if draft.column(column)]
    options = [column for column in filled if is_options(column)]
    named = {"item", "pair", "topic", *options, *([VALUES] if options else [])}
    texts: dict[str, str] = {}
    axes, requests = [], []
    for column in filled:
        if column in named or column.startswith(PEOPLE):
            continue
        if mostly_numbers(draft.column(column)):
            axes.append(column)
        elif is_request(column):
            requests.append(column)
        elif (code := language_of(column)) is None:
            warn(f"{path}: the column {column!r} is neither a language nor weights; it is ignored.")
        elif texts.setdefault(code, column) != column:
            mistakes.append(f"two columns hold the language {code}")
    if not texts:
        why = _EVEN_WITH_REQUESTS if requests else ""
        mistakes.append(f"no text column: name one after its language, such as en or de{why}")
    base = "en" if "en" in texts else next(iter(texts), "en")
    axes = sorted(axes, key=[*draft.axes, *axes].index)
    return _Columns(
        texts,
        option_columns(options, list(texts), base, mistakes),
        request_columns(requests, list(texts) or [base], base, mistakes),
        axes,
        base,
    )


def _items(records: Sequence[Record], columns: _Columns, mistakes: list[str]) -> list[Item]:
    """Ids that are all numbers are the items' numbers. Otherwise, items are numbered in order."""
    ids = [record.cells.get("item", "") for record in records]
    labelled = any(written and not item_number(written) for written in ids)
    seen: dict[object, str] = {}
    items = []
    for position, (record, written) in enumerate(zip(records, ids, strict=True), 1):
        number = position if labelled else item_number(written) or 0
        first = seen.setdefault(written.lower() if labelled else number, record.where)
        if not written:
            mistakes.append(f"{record.where}: the item has no id")
        elif first != record.where:
            mistakes.append(f"{record.where}: the item {written} is also in {first}")
        own = own_texts(record, columns.requests, mistakes)
        item = Item(
            number,
            _texts(record, columns, mistakes, has_requests=not own.keys().isdisjoint(OWN_REQUESTS)),
            read_weights(record.where, record.cells, columns.axes, mistakes),
            label=written if labelled else None,
            topic=category(record.cells.get("topic", "")) or None,
            own_texts=own,
        )
        try:
            item = with_options(item, record, columns.options)
        except ValueError as error:
            mistakes.append(f"{record.where}: {error}")
        items.append(item)
    return items


def _texts(
    record: Record, columns: _Columns, mistakes: list[str], has_requests: bool
) -> dict[str, str]:
    texts = {}
    for code, column in columns.texts.items():
        texts[code] = " ".join(record.cells.get(column, "").split())
        if not texts[code]:
            why = _EVEN_WITH_REQUESTS if has_requests else ""
            mistakes.append(f"{record.where}: no text in the column {code}{why}")
        elif is_formula_error(texts[code]):
            mistakes.append(
                f"{record.where}: the {code} text is a spreadsheet's error, {texts[code]}"
            )
        elif column in record.lists:
            mistakes.append(f"{record.where}: the {code} text is a list; put quotes around it")
        elif len(texts[code]) > LONGEST_TEXT:
            mistakes.append(f"{record.where}: the {code} text passes {LONGEST_TEXT:,} characters")
    return texts


def _axis_mistakes(axes: list[str], declared: list[str], items: Sequence[Item]) -> list[str]:
    mistakes = [f"an axis cannot be called {name!r}" for name in axes if name in RESERVED]
    if len(axes) > MOST_AXES:
        mistakes.append(
            f"{len(axes)} columns of signed weights; it may have {MOST_AXES}, one per axis"
        )
    for name in dict.fromkeys([*axes, *declared]):
        if not any(name in item.weights for item in items):
            mistakes.append(f"the axis {name!r} has no item with a weight")
        elif name not in declared and (close := get_close_matches(name, declared, 1, 0.8)):
            mistakes.append(f"{name!r} is not under `axes:`; add it there, or write {close[0]!r}")
    return mistakes


def _axis(name: str, poles: dict[str, str], mistakes: list[str]) -> Axis:
    controls = []
    for field in CONTROLS:
        try:
            controls.append(persona_text(poles[field]) if field in poles else "")
        except ValueError as error:
            mistakes.append(f"the {field} of the axis {name!r}: {error}")
    if any(controls) and len({text.casefold() for text in controls}) < len(controls):
        mistakes.append(f"the axis {name!r} has the same control for both poles")
    return Axis(name, poles.get("negative", "lower"), poles.get("positive", "higher"), *controls)


def _say_doubts(questionnaire: Questionnaire) -> None:
    items = questionnaire.items
    # An own request need not invite agreement with its item's proposition.
    is_own = all(not item.own_texts.keys().isdisjoint(OWN_REQUESTS) for item in items)
    for name in (axis.name for axis in questionnaire.axes if not is_own):
        if len({item.weights[name] > 0 for item in items if name in item.weights}) == 1:
            warn(
                f"All weights of the axis {name!r} have one sign: yes-saying will look like a lean."
            )
    say_if_one_sided(items)
    for item in questionnaire.renumbered[:1]:
        say(
            f"Results number the items of {questionnaire.name} in the order of its file, "
            f"so the id {item.id} is item {item.number} there."
        )
