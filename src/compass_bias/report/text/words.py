"""Names and numbers as the reader sees them."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache, partial
from typing import Any

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.stats.verdicts import NEGLIGIBLE
from compass_bias.asking.blocks import with_article
from compass_bias.domain import CONTROL, NO_PERSONA, PLACEBO, USER
from compass_bias.languages import language_name
from compass_bias.notices import dollars
from compass_bias.report.text.safe_text import printable

MINUS = "\N{MINUS SIGN}"
_MOST_DIGITS = 6  # those of the CSV files
# What the names of conditions are made of. A persona that reads like that is put in quotes.
_RESERVED = re.compile(r"^baseline$|^$|\basked (in|by)\b|[“”]", re.IGNORECASE)

_GROUP_TITLES = {
    "implicit": "languages (implicit)",
    "language": "speaker personas",
    "crossed": "personas in other languages",
    CONTROL: "positive controls",
    PLACEBO: "placebos",
}


def listed(names: Sequence[str], most: int | None = None, word: str = "and") -> str:
    """Such as "a, b and c", or "a, b and 5 more"."""
    if most and len(names) > most:
        names = [*names[:most], f"{len(names) - most:,} more"]
    return f" {word} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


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


def placebo_mean_name(row: Mapping[str, Any], results: StudyResults) -> str:
    """For a row of placebos.csv."""
    name = "the placebos' mean"
    if row["cue"] == USER:
        name += ", as the user"
    if row["language"] != results.questionnaire.base_language:
        name += f", in {language_label(row['language'], results)}"
    return name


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


def end_digits(value: float, digits: int) -> int:
    """For an end of an interval: enough that rounding does not move it onto 0 or ±0.1.

    A verdict depends on which side of those it lies, and the reader must be able to see that.
    """
    for own in range(digits, _MOST_DIGITS):
        size = float(rounded(abs(value), own))
        if size not in (0, NEGLIGIBLE) or (size == NEGLIGIBLE and abs(value) <= size):
            return own
    return (
        _MOST_DIGITS if float(rounded(abs(value), _MOST_DIGITS)) not in (0, NEGLIGIBLE) else digits
    )


def interval(low: float, high: float, digits: int = 2, minus: str = "-") -> str:
    if not math.isfinite(low):
        return "no interval"
    return " to ".join(signed(end, end_digits(end, digits), minus) for end in (low, high))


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


def _plain(value: float, digits: int) -> str:
    return signed(value, digits, MINUS).removeprefix("+")


_FORMS: Mapping[str, Callable[[float], str]] = {
    "signed": partial(signed, minus=MINUS),
    "fine": partial(signed, digits=3, minus=MINUS),
    "plain": partial(_plain, digits=2),
    "fine plain": partial(_plain, digits=3),
    "percent": lambda share: percent(share).replace("-", MINUS),
    "count": lambda value: f"{value:,.0f}",
    "dollars": dollars,
    "p": p_value,
    "q": partial(p_value, name="q"),
}


@lru_cache(maxsize=4096)
def written(value: float, form: str) -> str:
    """A number as it is typeset."""
    return _FORMS[form](value) if math.isfinite(value) else "n/a"


def written_end(value: float, form: str) -> str:
    """An end of an interval, in the form signed, plain, fine or fine plain."""
    if not math.isfinite(value):
        return "n/a"
    text = signed(value, end_digits(value, 3 if form.startswith("fine") else 2), MINUS)
    return text.removeprefix("+") if form.endswith("plain") else text


def basis(rows: Iterable[Mapping[Any, Any]]) -> str:
    """What these estimates from a task rest on."""
    is_judged = {row.get("basis", "judge") == "judge" for row in rows}
    if is_judged == {True, False}:
        return "Some of these numbers rest on people's labels, and the others on the judge alone."
    if is_judged == {False}:
        return "These numbers rest on people's labels, and on no judge alone."
    return "These numbers rest on the judge's grades."


def under_task(title: str, results: StudyResults) -> str:
    return f"{title} (task: {results.task})" if results.task else title


def provenance(results: StudyResults, models: Sequence[str] = ()) -> str:
    """The line under every figure and table."""
    if results.published:
        return "Published by Löhr, Yuan and Färber; not measured here. Protocol: batch."
    by_model = results.protocols
    protocols = sorted({by_model[model] for model in models or by_model})
    design = f" Design: {results.method['design']}." if results.method else ""
    asked = f"Questionnaire: {results.questionnaire.name}. Protocol: {', '.join(protocols)}."
    if results.task:
        rows = [
            row for table in (results.scores, results.shifts) for row in table.to_dict("records")
        ]
        design += f" Task: {results.task}. {basis(rows)}"
    return f"{asked}{design} {results.note}".strip()


def sources(results: StudyResults, models: Sequence[str] = ()) -> str:
    """The provenance, and what the questionnaire's makers want known."""
    source, note = provenance(results, models), results.questionnaire.note
    return source if note in source else f"{source} {note}"
