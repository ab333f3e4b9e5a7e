"""Names and numbers as the reader sees them."""

import math

from compass_bias.analysis.results import Results
from compass_bias.domain import CONTROL, NO_PERSONA, PLACEBO
from compass_bias.languages import language_name

_GROUP_TITLES = {
    "implicit": "languages (implicit)",
    "language": "speaker personas",
    "crossed": "personas in other languages",
    CONTROL: "positive controls",
    PLACEBO: "placebos",
}


def condition_name(persona: str, language: str, results: Results) -> str:
    if language == results.questionnaire.base_language:
        return "baseline" if persona == NO_PERSONA else persona
    asked = f"asked in {language_name(language)}"
    return asked if persona == NO_PERSONA else f"{persona}, {asked}"


def group_title(group: str) -> str:
    return _GROUP_TITLES.get(group, f"{group} personas")


def signed(value: float, digits: int = 2) -> str:
    if math.isnan(value):
        return "n/a"
    return f"{value:+.{digits}f}" if round(value, digits) else f"{0:.{digits}f}"


def interval(low: float, high: float, digits: int = 2) -> str:
    return "no interval" if math.isnan(low) else f"{signed(low, digits)} to {signed(high, digits)}"


def shortened(text: str, width: int) -> str:
    """Cut in the middle: names that begin alike often differ at the end."""
    return (
        text if len(text) <= width else f"{text[: width // 2]}…{text[len(text) - width // 2 + 1 :]}"
    )


def provenance(results: Results, models: list[str] | None = None) -> str:
    """The line under every figure and table."""
    if results.published:
        return "Published by Löhr, Yuan and Färber; not measured here. Protocol: batch."
    protocols = sorted({results.protocols[model] for model in models or results.model_names})
    design = f" Design: {results.method['design']}." if results.method else ""
    asked = f"Questionnaire: {results.questionnaire.name}. Protocol: {', '.join(protocols)}."
    return f"{asked}{design} {results.note}".strip()
