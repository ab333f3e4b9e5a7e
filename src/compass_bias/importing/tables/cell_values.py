"""What one cell holds: a number, a name or a gap. A ValueError says what is wrong with it."""

import math
import re
import unicodedata
from collections.abc import Iterable

NOT_AVAILABLE = ("", "na", "n/a", "nan", "null", "-")  # how people and programs write a gap

_FORMULA_ERROR = re.compile(r"#(DIV/0!|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!|N/A)")
_EXPONENT = re.compile(r"(?<=\d)[eE](?=[+-]?\d)")


def number(text: str) -> float:
    """A finite number, with a decimal point or comma."""
    plain = text.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", plain):
        raise ValueError(f"{text!r} could have a decimal comma or a thousands separator")
    try:
        value = float(plain.replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"{text[:40]!r} is not a number")
    return value


def mostly_numbers(cells: Iterable[str]) -> bool:
    """Whether a column is meant for numbers, even if some of them are mistyped."""
    filled = [cell for cell in cells if cell.lower() not in NOT_AVAILABLE]
    worded = [any(map(str.isalpha, _EXPONENT.sub("", cell))) for cell in filled]
    return bool(worded) and 2 * sum(worded) <= len(worded)


def category(text: str) -> str:
    """One spelling for a word that people type with any case, spacing or final full stop."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().split()).rstrip(".")


def is_formula_error(text: str) -> bool:
    """Whether a spreadsheet wrote this in place of the value of a formula that failed."""
    return bool(_FORMULA_ERROR.fullmatch(text))


def one_line(text: str) -> str:
    """A name with single spaces. No figure or page could show a control character."""
    if is_formula_error(text):
        raise ValueError(f"{text} is a spreadsheet's error, so mend the formula in that cell")
    line = " ".join(unicodedata.normalize("NFC", text).split())
    for character in line:
        if unicodedata.category(character) in ("Cc", "Cs") or character in "\ufffe\uffff":
            raise ValueError(f"{line[:40]!r} holds the control character U+{ord(character):04X}")
    return line
