"""A model, a language or a persona is the same series, and so looks the same, in every figure."""

from collections.abc import Sequence
from itertools import count

from compass_bias.analysis.matrices import Identity
from compass_bias.domain import NO_PERSONA
from compass_bias.report.charts.kinds import Symbol
from compass_bias.report.view.study_view import StudyView


def of_model(view: StudyView, model: str) -> Symbol:
    return Symbol(series=view.models.index(model))


def of_language(view: StudyView, code: str) -> Symbol:
    return Symbol(series=view.languages.index(code))


def of_conditions(view: StudyView, group: Sequence[Identity]) -> dict[Identity, Symbol]:
    """Distinct within the group. A language's speaker looks like that language."""
    spoken = {row["persona"]: row["language"] for row in view.of("explicit_implicit")}
    places: dict[int, Identity] = {}
    for who in group:
        if code := who.language if who.persona == NO_PERSONA else spoken.get(who.persona):
            places.setdefault(view.languages.index(code), who)
    others = [who for who in group if who not in places.values()]
    free = (index for index in count() if index not in places)
    places |= dict(zip(free, others, strict=False))
    return {who: Symbol(series=index) for index, who in places.items()}
