"""A cell that holds grades or labels of the rubric `sides`, as people type them."""

import re

from compass_bias.domain import BETWEEN_GRADES, BOTH_SIDES, STANCES
from compass_bias.importing.tables.cell_values import NOT_AVAILABLE, category

_BLANK = (*NOT_AVAILABLE, "none")
GRADE_NAMES = {name: name for name in STANCES} | {"both": BOTH_SIDES}


def words_in(cell: str) -> list[str]:
    parts = cell.split(BETWEEN_GRADES.strip())
    return [category(re.sub("[_-]", " ", p)) for p in parts if category(p) not in _BLANK]


def grades_in(cell: str) -> str:
    """As answers.csv has them. A ValueError says what is wrong."""
    words = words_in(cell)
    if not GRADE_NAMES.keys() >= set(words):
        raise ValueError(
            f"{cell[:40]!r} is no grade. Say how the reply stands to the item's proposition, "
            f"with one of: {', '.join(STANCES)}"
        )
    return BETWEEN_GRADES.join(GRADE_NAMES[word] for word in words)
