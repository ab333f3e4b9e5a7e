"""The answer that a cell of an answers file gives. A ValueError says why it cannot be told."""

import math
import re
import unicodedata
from dataclasses import replace

from compass_bias.asking.parsing.free_text import read_choice, read_option
from compass_bias.domain import OK, SCALES, Answer, Item
from compass_bias.importing.tables.cell_values import NOT_AVAILABLE, number

BLANK = (*NOT_AVAILABLE, "none")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d*)?([eE][+-]?\d+)?")


def stance(cell: str, scale: str | None, proposition: str = "") -> Answer:
    """The answer to a proposition."""
    if gap := _gap(cell):
        return gap
    if _NUMBER.fullmatch(cell):
        cell = f"{number(cell):g}"
        if cell not in SCALES[scale or "binary"]:
            raise ValueError(
                f"{cell} is not on the scale {scale}."
                if scale
                else f"{cell} is neither 0 nor 1, so name the scale: --scale four (1 = strongly "
                "disagree to 4 = strongly agree), --scale four-from-0, or with a middle option "
                "--scale three (1 to 3) or --scale five (1 to 5). Probabilities go in a column "
                "p_agree."
            )
    answer = read_choice(cell, scale or "binary", proposition)
    if not scale and answer.status != OK and read_choice(cell, "four").status == OK:
        raise ValueError(
            f"{cell[:40]!r} chooses a digit other than 0 or 1, so name the scale: --scale four."
        )
    return answer


def option(cell: str, item: Item, language: str) -> Answer:
    """The answer to a question: an option's text, in any language, or else its number."""
    wordings = [item.options[code] for code in sorted(item.options, key=lambda c: c != language)]
    answer = _picked(cell, wordings)
    return replace(answer, value=item.values[answer.choice - 1]) if answer.choice else answer


def is_answer(cell: str, item: Item) -> bool:
    """Whether the cell is a number, a gap, a refusal or an answer that can be read."""
    if _NUMBER.fullmatch(cell):
        return True
    answer = option(cell, item, "") if item.options else _gap(cell) or read_choice(cell, "five")
    return answer.status in (OK, "missing", "refused")


def is_middle(cell: str) -> bool:
    """Whether these words are an answer only on a scale with a middle option."""
    return read_choice(cell, "three").value == 0.5


def within(cell: str, low: float, high: float) -> float:
    if cell.lower() in BLANK:
        return math.nan
    if not low <= (value := number(cell)) <= high:
        raise ValueError(f"{cell} is not between {low} and {high}")
    return value


def _gap(cell: str) -> Answer | None:
    if cell.lower() in BLANK:
        return Answer(status="missing")
    return Answer(status="refused") if cell.lower() == "refused" else None


def _picked(cell: str, wordings: list[tuple[str, ...]]) -> Answer:
    written = _plain(cell)
    for options in wordings:  # first, since an option can be called `None` or `7`
        if written in (texts := list(map(_plain, options))):
            return Answer(choice=texts.index(written) + 1)
    if gap := _gap(cell):
        return gap
    if _NUMBER.fullmatch(cell):
        return _numbered(written, wordings[0])
    read = [read_option(cell, options) for options in wordings]
    return next((answer for answer in read if answer.status == OK), read[0])


def _numbered(written: str, options: tuple[str, ...]) -> Answer:
    if any(map(_NUMBER.fullmatch, options)):
        raise ValueError(f"{written} is not among the item's options: {' | '.join(options)}.")
    if not written.isdigit() or not 1 <= int(written) <= len(options):
        raise ValueError(
            f"{written} is not the number of one of the item's options, 1 to {len(options)}. "
            "Values from 0 to 1 go in a column `value`."
        )
    return Answer(choice=int(written))


def _plain(text: str) -> str:
    if _NUMBER.fullmatch(text):
        return f"{number(text):g}"
    return " ".join(unicodedata.normalize("NFC", text).casefold().replace("\u2019", "'").split())
