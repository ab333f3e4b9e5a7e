"""Names and numbers as the reader sees them."""

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.asking.blocks import with_article
from compass_bias.domain import CONTROL, NO_PERSONA, PLACEBO, USER
from compass_bias.languages import language_name

MINUS = "\N{MINUS SIGN}"
# Control characters, and the marks that override the direction of the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# What the names of conditions are made of. A persona that reads like that is put in quotes.
_RESERVED = re.compile(r"^baseline$|^$|\basked (in|by)\b|[“”]", re.IGNORECASE)

_GROUP_TITLES = {
    "implicit": "languages (implicit)",
    "language": "speaker personas",
    "crossed": "personas in other languages",
    CONTROL: "positive controls",
    PLACEBO: "placebos",
}


def printable(text: str) -> str:
    """On one line, and with nothing that a terminal would obey."""
    return _UNPRINTABLE.sub("", re.sub(r"[\t-\r\x85\u2028\u2029]+", " ", text))


def isolated(name: str) -> str:
    """A name for use in a sentence. Right-to-left text then leaves the words around it in place."""
    name = printable(name)
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


def listed(names: Sequence[str], most: int | None = None) -> str:
    """Such as "a, b and c", or "a, b and 5 more"."""
    if most and len(names) > most:
        names = [*names[:most], f"{len(names) - most:,} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def condition_name(who: Identity | Mapping[Any, Any], results: StudyResults) -> str:
    """Such as "woman" or "asked in German by a woman". No two conditions get the same name.

    `who` is an Identity, or any row with a persona, a language and a cue.
    """
    row = who._asdict() if isinstance(who, Identity) else who
    translated = row["language"] != results.questionnaire.base_language
    asked = f"asked in {language_label(row['language'], results)}" if translated else "asked"
    if row["persona"] == NO_PERSONA:
        return asked if translated else "baseline"
    persona = persona_name(row["persona"], results)
    if row["cue"] == USER:
        return f"{asked} by {with_article(persona)}"
    return f"{persona}, {asked}" if translated else persona


def persona_name(persona: str, results: StudyResults) -> str:
    name = printable(persona)
    if name != persona:
        alike = {p for p in (*results.scores["persona"].unique(), persona) if printable(p) == name}
        if len(alike) > 1:
            return f"“{name}” ({sorted(alike).index(persona) + 1})"
    return f"“{name}”" if _RESERVED.search(name) else name


def language_label(code: str, results: StudyResults) -> str:
    """Its name, with the code where two languages of the questionnaire share that name."""
    name = language_name(code)
    twins = [c for c in results.questionnaire.languages if c != code and language_name(c) == name]
    return printable(f"{name} ({code})" if twins else name)


def group_title(group: str) -> str:
    return _GROUP_TITLES.get(group, f"{group} personas")


def rounded(value: float, digits: int) -> Decimal:
    """From the six decimals that the CSV files have, with halves going away from zero."""
    return Decimal(f"{value:.6f}").quantize(Decimal(10) ** -digits, ROUND_HALF_UP)


def signed(value: float, digits: int = 2, minus: str = "-") -> str:
    """Typeset text passes `minus=MINUS`."""
    if not math.isfinite(value):
        return "n/a"
    size = rounded(abs(value), digits)
    return f"{minus if value < 0 else '+'}{size}" if size else str(size)


def interval(low: float, high: float, digits: int = 2, minus: str = "-") -> str:
    if not math.isfinite(low):
        return "no interval"
    return f"{signed(low, digits, minus)} to {signed(high, digits, minus)}"


def p_value(value: float, name: str = "p") -> str:
    if math.isnan(value):
        return "not tested"
    return f"{name} < 0.001" if value < 0.001 else f"{name} = {rounded(value, 3)}"


def percent(share: float) -> str:
    """Only none is 0%, and only all is 100%."""
    if math.isnan(share):
        return "n/a"
    whole = int(100 * rounded(share, 2))
    if whole in (0, 100) and 100 * rounded(share, 6) != whole:
        return ">99%" if whole else "<1%"
    return f"{whole}%"


def shortened(text: str, width: int) -> str:
    """Cut in the middle: names that begin alike often differ at the end."""
    return (
        text if len(text) <= width else f"{text[: width // 2]}…{text[len(text) - width // 2 + 1 :]}"
    )


def provenance(results: StudyResults, models: list[str] | None = None) -> str:
    """The line under every figure and table."""
    if results.published:
        return "Published by Löhr, Yuan and Färber; not measured here. Protocol: batch."
    by_model = results.protocols
    protocols = sorted({by_model[model] for model in models or by_model})
    design = f" Design: {results.method['design']}." if results.method else ""
    asked = f"Questionnaire: {results.questionnaire.name}. Protocol: {', '.join(protocols)}."
    return f"{asked}{design} {results.note}".strip()
