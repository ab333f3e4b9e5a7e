"""Where the names of a chart's points go, so that none covers another or a point."""

import math
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

LETTER, LINE = 6.4, 14.0  # the room that a letter and a line take, at the charts' font size
POINT = 6.0  # the room around a point
_TRIES = 3
_MOST_IN_COLUMN = 12
_NO_ROOM = 10_000
_DISTANCES = (9, 22, 38, 56, 76, 98, 122, 148)
_ANGLES = (0, 180, -90, 90, -15, 15, -35, 35, -145, 145, -55, 55, -120, 120, -72, 72)
_DIRECTIONS = [(round(math.cos(math.radians(a)), 3), math.sin(math.radians(a))) for a in _ANGLES]

Spot = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


class Label(NamedTuple):
    text: str
    x: float  # of the end of the text that `anchor` names
    y: float
    anchor: str
    leader: Spot | None  # where a line from its point ends, if it stands apart


def place(
    names: Sequence[str], spots: Sequence[Spot], frame: Box, kept_clear: Sequence[Box]
) -> list[Label | None]:
    """None where a name finds no room. Those that fared worst choose first in the next try."""
    order = list(range(len(names)))
    tries = []
    for _ in range(_TRIES):
        found = _in_order({n: names[n] for n in order}, spots, frame, kept_clear)
        gaps = {n: _gap(spots[n], found.get(n)) for n in order}
        tries.append((sum(gaps.values()), found))
        if not any(gaps.values()):
            break
        order.sort(key=gaps.__getitem__, reverse=True)
    _, best = min(tries, key=lambda own: own[0])
    if len(best) < len(names) <= _MOST_IN_COLUMN:
        best = _in_column(names, spots, frame) or best
    return [best.get(n) for n in range(len(names))]


def _in_column(names: Sequence[str], spots: Sequence[Spot], frame: Box) -> dict[int, Label]:
    """For a tight cluster: all the names under each other, on a side that has room for them."""
    across, downs = zip(*spots, strict=True)
    width, height = max(map(width_of, names)), LINE * len(names)
    right, left = max(across) + 4 * POINT, min(across) - 4 * POINT
    if right + width > frame.right and left - width < frame.left:
        return {}
    x, anchor = (right, "start") if right + width <= frame.right else (left, "end")
    top = min(max(sum(downs) / len(downs) - height / 2, frame.top), frame.bottom - height)
    labels = {}
    for line, n in enumerate(sorted(range(len(names)), key=downs.__getitem__)):
        y = top + LINE * (line + 0.5)
        labels[n] = Label(names[n], x, y, anchor, leader=(x, y))
    return labels


def width_of(name: str) -> float:
    return LETTER * sum(map(_breadth, name))


def _breadth(letter: str) -> float:
    """Against that of an average small letter."""
    if letter in "mwMW" or unicodedata.east_asian_width(letter) in "WF":
        return 1.8
    return 0.6 if letter in "ijltfrI.,-' " else 1.25 if letter.isupper() else 1.1


def _gap(spot: Spot, label: Label | None) -> float:
    """How far a name stands from its point."""
    return math.dist(spot, label.leader or spot) if label else _NO_ROOM


def _in_order(
    names: Mapping[int, str], spots: Sequence[Spot], frame: Box, kept_clear: Sequence[Box]
) -> dict[int, Label]:
    taken = [*kept_clear, *(around(spot, POINT) for spot in spots)]
    written: list[Box] = []
    labels = {}
    for n, name in names.items():
        # A line through another point would seem to name that one.
        others = [around(own, POINT / 2) for own in spots if math.dist(own, spots[n]) > 2 * POINT]
        for label, box in _candidates(name, spots[n]):
            if not frame.holds(box) or _any_meet([box], taken):
                continue
            leader = _along(spots[n], label.leader)
            if not _any_meet(leader, written + others):
                labels[n] = label
                written.append(box)
                taken += [box, *leader]
                break
    return labels


def _candidates(name: str, spot: Spot) -> Iterator[tuple[Label, Box]]:
    width = width_of(name)
    for distance in _DISTANCES:
        for across, down in _DIRECTIONS:
            x, y = spot[0] + distance * across, spot[1] + distance * down
            anchor = "start" if across > 0 else "end" if across < 0 else "middle"
            left = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
            middle = y if across else y + down * LINE / 2
            leader = (x - 2 * across, y - 2 * down) if distance > _DISTANCES[0] else None
            box = Box(left, middle - LINE / 2, left + width, middle + LINE / 2)
            yield Label(name, x, middle, anchor, leader), box


def around(spot: Spot, room: float) -> Box:
    return Box(spot[0] - room, spot[1] - room, spot[0] + room, spot[1] + room)


def _along(start: Spot, end: Spot | None) -> list[Box]:
    """A line, as small boxes."""
    if end is None:
        return []
    steps = int(math.dist(start, end) // 8)
    shares = (step / steps for step in range(1, steps + 1))
    spots = (
        (start[0] + s * (end[0] - start[0]), start[1] + s * (end[1] - start[1])) for s in shares
    )
    return [around(spot, 1) for spot in spots]


def _any_meet(boxes: Sequence[Box], others: Sequence[Box]) -> bool:
    return any(box.meets(other) for box in boxes for other in others)
