"""Parts of sentences that several findings share."""

from collections.abc import Sequence

from compass_bias.analysis.matrices import Identity
from compass_bias.domain import NO_PERSONA, USER
from compass_bias.notices import count
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.words import listed
from compass_bias.report.view.study_view import StudyView


def under(view: StudyView, who: Identity) -> str:
    """Such as "as “woman”" or "when asked in German"."""
    name = isolated(view.name(who))
    return f"when {name}" if who.persona == NO_PERSONA or who.cue == USER else f"as “{name}”"


def all_models(view: StudyView) -> str:
    number = len(view.models)
    if number == 1:
        return isolated(view.models[0])
    return "both models" if number == 2 else f"all {count(number, 'model')}"


def so_many_models(view: StudyView, number: int) -> str:
    everyone = len(view.models)
    return all_models(view) if number == everyone else f"{number} of {count(everyone, 'model')}"


def some_models(view: StudyView, names: Sequence[str]) -> str:
    """For use after "each of"."""
    if len(names) <= 2:
        return listed(names)
    return (
        f"the {len(names):,} models" if len(names) == len(view.models) else f"{len(names):,} models"
    )
