"""Names, numbers and links as HTML."""

import html
import math
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial

from markupsafe import Markup, escape

from compass_bias.analysis.matrices import Identity
from compass_bias.files import digest
from compass_bias.notices import dollars
from compass_bias.report.text.words import MINUS, p_value, percent, printable, signed
from compass_bias.report.view.study_view import Record

_FORMS: Mapping[str, Callable[[float], str]] = {
    "signed": partial(signed, minus=MINUS),
    "fine": partial(signed, digits=3, minus=MINUS),
    "plain": lambda value: signed(value, minus=MINUS).removeprefix("+"),
    "percent": lambda share: percent(share).replace("-", MINUS),
    "count": lambda value: f"{value:,.0f}",
    "dollars": dollars,
    "p": p_value,
    "q": partial(p_value, name="q"),
}


@lru_cache(maxsize=4096)
def written(value: float, form: str) -> str:
    return _FORMS[form](value) if math.isfinite(value) else "n/a"


def number(row: Record, column: str, form: str = "signed") -> Markup:
    """It names the file, row and column that it comes from, so that it can be checked."""
    source, text = html.escape(f"{row.source}:{column}"), html.escape(written(row[column], form))
    return Markup(f'<data value="{source}">{text}</data>')


def interval(row: Record, low: str = "low", high: str = "high", form: str = "signed") -> Markup:
    if not math.isfinite(row[low]):
        return Markup("no interval")
    return Markup(f"{number(row, low, form)} to {number(row, high, form)}")


def tick(value: float, form: str = "signed") -> str:
    if form == "percent":
        return written(value, form)
    return format(value, "+g" if value and form == "signed" else "g").replace("-", MINUS)


def name(text: str) -> Markup:
    """Text from a user. It keeps its own direction, and leaves that of its neighbours alone."""
    return Markup(f"<bdi>{escape(printable(text))}</bdi>")


def prose(text: str) -> Markup:
    """A sentence in which `backticks` mark what is typed."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def phrase(parts: str | Sequence[str]) -> Markup:
    """One name, or several with the words between them."""
    return name(parts) if isinstance(parts, str) else Markup(" ").join(map(name, parts))


@lru_cache(maxsize=4096)
def anchor(who: Identity) -> str:
    """The id of a condition's evidence. It stays the same when the study grows."""
    return f"evidence-{digest(list(who))[:10]}"
