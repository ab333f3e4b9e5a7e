"""Names, numbers and links as HTML."""

import html
import re
from functools import lru_cache

from markupsafe import Markup, escape

from compass_bias.files import digest
from compass_bias.report.charts import parts
from compass_bias.report.charts.kinds import Number, Phrase, Who
from compass_bias.report.text.safe_text import printable
from compass_bias.report.view.study_view import ResultRow

_PLACES = re.compile(r' (?:id="|aria-labelledby="|href="#)')


def data(number: Number) -> Markup:
    """It names the file, row and column that it comes from, so that it can be checked."""
    if not number.source:
        return escape(number.text)
    return Markup(f'<data value="{html.escape(number.source)}">{html.escape(number.text)}</data>')


def number(row: ResultRow, column: str, form: str = "signed") -> Markup:
    return data(parts.number(row, column, form))


def interval(row: ResultRow, low: str = "low", high: str = "high", form: str = "signed") -> Markup:
    ends = parts.interval(row, (low, high), form)
    return Markup(" to ").join(map(data, ends)) if ends else Markup("no interval")


def name(text: str) -> Markup:
    """Text from a user. It keeps its own direction, and leaves that of its neighbours alone."""
    return Markup(f"<bdi>{escape(printable(text))}</bdi>")


def prose(text: str) -> Markup:
    """A sentence in which `backticks` mark what is typed."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def phrase(words: Phrase) -> Markup:
    """One name, or several with the words between them."""
    return name(words) if isinstance(words, str) else Markup(" ").join(map(name, words))


def within(markup: str, task: str) -> Markup:
    """Sections are repeated for each task, so their ids and links begin with its name.

    Users' texts have their quotes escaped by now, and cannot pass for an attribute.
    """
    return Markup(_PLACES.sub(rf"\g<0>{task}-", str(markup)) if task else markup)


@lru_cache(maxsize=4096)
def anchor(who: Who, axis: str = "") -> str:
    """The id of a condition's evidence, or of one axis in it. It stays when the study grows."""
    whole = f"evidence-{digest(list(who))[:10]}"
    return f"{whole}-{digest(axis)[:6]}" if axis else whole
