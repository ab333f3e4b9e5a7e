"""The columns that say how groups of real people answered a user's questions."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from compass_bias.domain import Item, PeopleGroup
from compass_bias.importing.persona_files import persona_text
from compass_bias.importing.tables.cell_values import number
from compass_bias.questionnaires.drafts import PEOPLE, Draft

FEWEST_PEOPLE = 2
_SIZE = re.compile(r"\(\s*n\s*=\s*([^)]*?)\s*\)", re.IGNORECASE)
_THOUSANDS = re.compile(r"\+?[1-9]\d{0,2}\.\d{3}")
_VERSUS = re.compile(r"\s+vs\.?\s+", re.IGNORECASE)


class _Group(NamedTuple):
    column: str
    name: str
    persona: str
    against: str
    size: int | None  # given where its cells hold shares


def read_groups(
    draft: Draft, items: Sequence[Item], mistakes: list[str]
) -> tuple[PeopleGroup, ...]:
    """`items` are in the order of the draft's records."""
    groups = []
    for column in draft.titles:
        try:
            if column.startswith(PEOPLE):
                groups.append(_group(draft, column))
        except ValueError as error:
            mistakes.append(f"column {column}: {error}")
    names = {group.name.lower(): group.name for group in groups}
    mistakes += [f"no item has answers of the group {n!r}" for n in draft.people if n not in names]
    mistakes += _clashes(groups)
    return tuple(
        PeopleGroup(g.name, g.persona, _counts(g, draft, items, mistakes), names.get(g.against))
        for g in groups
    )


def _group(draft: Draft, column: str) -> _Group:
    """From a header such as `people: student (n=400) vs retiree`, or from YAML's `people:`."""
    title = draft.titles[column].partition(":")[2]
    name, *versus = _VERSUS.split(" ".join(_SIZE.sub(" ", title).split()), maxsplit=1)
    given = draft.people.get(name.lower(), {})
    size = given.get("n", "".join(_SIZE.findall(title)[:1]))
    if size and not size.isdecimal():
        raise ValueError(f"n is the number of people, in digits only, and not {size!r}")
    persona = persona_text(given.get("persona", name))
    against = given.get("against", "".join(versus)).lower()
    return _Group(column, name, persona, against, int(size) if size else None)


def _clashes(groups: Sequence[_Group]) -> list[str]:
    names = Counter(group.name.lower() for group in groups)
    personas = Counter(group.persona.lower() for group in groups)
    mistakes = [f"two groups are {text!r}" for text, uses in (names | personas).items() if uses > 1]
    return mistakes + [
        f"the group {group.name!r} is compared with {group.against!r}, which is no other group"
        for group in groups
        if group.against and group.against not in names.keys() - {group.name.lower()}
    ]


def _counts(
    group: _Group, draft: Draft, items: Sequence[Item], mistakes: list[str]
) -> dict[int, tuple[float, ...]]:
    counts = {}
    for item, record in zip(items, draft.records, strict=True):
        try:
            if parts := record.parts(group.column):
                counts[item.number] = _people_by_option(parts, item, group.size)
        except ValueError as error:
            mistakes.append(f"{record.where}, the group {group.name}: {error}")
    if not draft.column(group.column):
        mistakes.append(f"no item has answers of the group {group.name!r}")
    if counts and not group.size and all(_is_about_100(sum(own)) for own in counts.values()):
        mistakes.append(
            f"the numbers of the group {group.name!r} add up to about 100, so they could be counts "
            f"or percentages; give its size, as in the header '{PEOPLE} {group.name} (n=100)'"
        )
    return counts


def _is_about_100(total: float) -> bool:
    return 98 <= total <= 102  # percentages are often rounded


def _people_by_option(parts: Sequence[str], item: Item, size: int | None) -> tuple[float, ...]:
    options = len(item.values) or 2  # a proposition's are to agree and to disagree
    if len(parts) != options:
        raise ValueError(f"it needs {options} numbers, one for each option, and has {len(parts)}")
    numbers = tuple(number(part.removesuffix("%")) for part in parts)
    total = sum(numbers)
    are_shares = size is not None and (all("%" in part for part in parts) or _is_about_100(total))
    if not are_shares and (unclear := next(filter(_THOUSANDS.fullmatch, parts), None)):
        raise ValueError(
            f"{unclear!r} could have a decimal point or a thousands separator; write thousands "
            "without one, and a fraction with more or fewer than three decimals"
        )
    if min(numbers) < 0 or total == 0:
        raise ValueError("its numbers cannot be negative, or all 0")
    if size is not None:
        numbers = tuple(size * share / total for share in numbers)
    if sum(numbers) < FEWEST_PEOPLE or (size is None and any("%" in part for part in parts)):
        raise ValueError(
            f"it needs counts of at least {FEWEST_PEOPLE} people, or shares and the group's size, "
            f"as in the header '{PEOPLE} student (n=400)'"
        )
    return numbers
