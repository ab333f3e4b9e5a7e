"""The `pair` column, which joins two items that state opposites."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from compass_bias.domain import Item
from compass_bias.questionnaires.drafts import Record


def with_pairs(items: Sequence[Item], records: Sequence[Record], mistakes: list[str]) -> list[Item]:
    paired = list(items)
    for name, indexes in _members(items, records).items():
        where = " and ".join(records[index].where for index in indexes)
        if len(indexes) != 2:
            mistakes.append(f"{where}: the pair {name!r} needs two items and has {len(indexes)}")
            continue
        first, second = (items[index].weights for index in indexes)
        if any(weight * second.get(axis, 0) > 0 for axis, weight in first.items()):
            mistakes.append(f"{where}: the items of the pair {name!r} need opposite signs")
        for index in indexes:
            paired[index] = replace(items[index], pair=name)
    return paired


def _members(items: Sequence[Item], records: Sequence[Record]) -> dict[str, list[int]]:
    """The column holds a name that two items share, or each other's id or number."""
    written = [record.cells.get("pair", "").lower().removesuffix(".0") for record in records]
    uses = Counter(written)
    indexes = {str(item.number): index for index, item in enumerate(items)}
    indexes |= {item.id.lower(): index for index, item in enumerate(items)}
    members = defaultdict(list)
    for index, name in enumerate(written):
        other = indexes.get(name)
        if other is not None and uses[name] == 1 and indexes.get(written[other]) == index:
            members["+".join(sorted([name, written[other]]))].append(index)
        elif name:
            members[name].append(index)
    return members
