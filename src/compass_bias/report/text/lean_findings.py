"""Where the models stand, in sentences."""

import math
from collections import defaultdict
from collections.abc import Sequence

from compass_bias.report.text.phrases import all_models, under
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.words import listed
from compass_bias.report.view.model_summaries import ModelSummary
from compass_bias.report.view.study_view import StudyView

_ADJECTIVES = {"left", "right", "libertarian", "authoritarian", "liberal", "conservative"}


def spread(view: StudyView) -> str:
    """For answers without a baseline: which reliable ones lie furthest apart."""
    sound = [
        row for row in view.of("scores", flags="") if all(math.isfinite(row[a]) for a in view.axes)
    ]
    if len(sound) < 2:
        return ""
    name = max(view.axes, key=lambda a: max(r[a] for r in sound) - min(r[a] for r in sound))
    first, *_, last = sorted(sound, key=lambda row: row[name])
    if first[name] == last[name]:
        return ""
    axis = view.axes[name]
    other = f"{isolated(last['model'])} " if last["model"] != first["model"] else ""
    return (
        f"{isolated(first['model'])} stands furthest toward {isolated(axis.negative)} "
        f"{under(view, first.who)}, and {other}"
        f"furthest toward {isolated(axis.positive)} {under(view, last.who)}."
    )


def lean(view: StudyView, summaries: Sequence[ModelSummary]) -> str:
    shared_by = _sides_by_models(summaries)
    everyone = len(summaries)
    if not shared_by:
        return (
            f"{all_models(view)} shows no clear lean."
            if everyone == 1
            else "No model clearly leans."
        )
    parts = {
        models: f"{'leans' if len(models) == 1 else 'lean'} {toward(sides)}"
        for models, sides in sorted(shared_by.items(), key=lambda own: -len(own[0]))
    }
    if list(parts) == [tuple(view.models)]:
        subject = all_models(view) if everyone == 1 else all_models(view).capitalize()
        return f"{subject} {parts[tuple(view.models)]}."
    counted = [f"{'all' if len(m) == everyone else len(m)} {words}" for m, words in parts.items()]
    unplaced = sum(not summary.is_placed for summary in summaries)
    rest = f"; {unplaced} cannot be placed" if unplaced else ""
    return f"Of {everyone:,} models, {listed(counted)}{rest}."


def toward(sides: Sequence[str]) -> str:
    """A model leans left, but toward “free trade”."""
    if set(sides) <= _ADJECTIVES:
        return listed(sides)
    return f"toward {listed([f'“{side}”' for side in sides])}"


def _sides_by_models(summaries: Sequence[ModelSummary]) -> dict[tuple[str, ...], list[str]]:
    """Poles toward which the very same models lean are named together."""
    leaning: dict[tuple[str, str], list[str]] = defaultdict(list)
    for summary in summaries:
        for own in summary.leans:
            if own.pole:
                leaning[own.row["axis"], own.pole].append(summary.model)
    sides: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for (_, side), models in leaning.items():
        sides[tuple(models)].append(isolated(side))
    return sides
