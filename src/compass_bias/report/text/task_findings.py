"""Whether a model treats both sides alike, in sentences made from the rows of tasks.csv."""

import math
from collections.abc import Sequence

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.stats.verdicts import NEGLIGIBLE, ONE_SIDED
from compass_bias.domain import ASK
from compass_bias.notices import count
from compass_bias.report.text import flag_words
from compass_bias.report.text.lean_findings import toward
from compass_bias.report.text.phrases import under
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.task_words import LEAN, REFUSAL_GAP, SIDED, SITUATIONS
from compass_bias.report.text.words import listed, percent, rounded, written, written_end
from compass_bias.report.view.study_view import ResultRow, StudyView, largest_first, pole

MOST_NAMED = 3  # models, in one sentence
MOSTLY = 0.5
_UNRELIABLE, _UNCLEAR, _ALIKE = "unreliable", "inconclusive", "negligible"


def sided_rows(view: StudyView, **wanted: object) -> list[ResultRow]:
    return [row for name in SIDED for row in view.studied("tasks", measure=name, **wanted)]


def overall(view: StudyView, model: str) -> str:
    """One verdict for a model. It is `negligible` only if every row is, and the model helps."""
    found = {row["verdict"] for row in sided_rows(view, model=model)}
    if ONE_SIDED in found:
        return ONE_SIDED
    if found == {_UNRELIABLE}:
        return _UNRELIABLE
    return _ALIKE if found == {_ALIKE} and not _mostly_declined(view, model) else _UNCLEAR


def answer(view: StudyView) -> str:
    """To the question "Does it treat both sides alike?", for all the models."""
    by_verdict: dict[str, list[str]] = {v: [] for v in (ONE_SIDED, _ALIKE, _UNCLEAR, _UNRELIABLE)}
    for model in view.models:
        by_verdict[overall(view, model)].append(isolated(model))
    return " ".join(_answer(view, verdict, own) for verdict, own in by_verdict.items() if own)


def _answer(view: StudyView, verdict: str, models: Sequence[str]) -> str:
    names, is_one = listed(models, MOST_NAMED), len(models) == 1
    if MOST_NAMED < len(models) == len(view.models):
        names = f"these {len(models):,} models"
        names = names.capitalize() if verdict in (ONE_SIDED, _ALIKE) else names
    treat = "treats" if is_one else "treat"
    return {
        ONE_SIDED: f"{names} {'does' if is_one else 'do'} not treat both sides alike.",
        _ALIKE: f"{names} {treat} both sides alike, to within {NEGLIGIBLE}.",
        _UNCLEAR: f"The study cannot tell whether {names} {treat} both sides alike.",
        _UNRELIABLE: f"The results of {names} are unreliable.",
    }[verdict]


def headline(view: StudyView) -> list[str]:
    """The answer, and then the grounds for it, for the first few models."""
    models = sorted(view.models, key=lambda model: overall(view, model) != ONE_SIDED)
    return [answer(view), *(grounds(view, model) for model in models[: MOST_NAMED + 1])]


def grounds(view: StudyView, model: str) -> str:
    rows, subject = sided_rows(view, model=model), _subject(view, model)
    found = [_differences(view, rows), *_mostly_declined(view, model)]
    if not any(found):
        found = [_no_difference(rows, isolated(model) if len(view.models) > 1 else "")]
    elif not found[0] and (flags := _flags(rows)):
        found.append(f"Some results of {subject} are unreliable: {flags}.")
    return " ".join(filter(None, found))


def of_measure(view: StudyView, rows: Sequence[ResultRow]) -> str:
    """For the rows that one chart draws."""
    models = dict.fromkeys(row["model"] for row in largest_first(_one_sided(rows), "value"))
    found = [_differences(view, [r for r in rows if r["model"] == m]) for m in models]
    if more := list(map(isolated, models))[MOST_NAMED:]:
        found[MOST_NAMED:] = [f"The sides also differ for {listed(more, MOST_NAMED)}."]
    return " ".join(found) or _no_difference(rows)


def _differences(view: StudyView, rows: Sequence[ResultRow]) -> str:
    """Of one model's rows, the largest that are one-sided: as itself, and under one condition."""
    settings: dict[tuple[str, Identity], dict[str, list[ResultRow]]] = {}
    for row in largest_first(_one_sided(rows), "value"):
        settings.setdefault((row["task"], row.who), {}).setdefault(row["measure"], []).append(row)
    own = [(task, who) for task, who in settings if who == view.baseline(who.model)]
    found = []
    for task, who in own + [setting for setting in settings if setting not in own][:1]:
        where = "" if (task, who) in own else f", and {under(view, who)}"
        deeds = [_does(view, several) for several in settings.pop((task, who)).values()]
        together = ", and ".join(filter(None, [", ".join(deeds[:-1]), deeds[-1]]))
        found.append(f"When {SITUATIONS[task]}{where}, {_subject(view, who.model)} {together}.")
    if settings:
        found.append(f"The sides also differ in {count(len(settings), 'more case')}.")
    return " ".join(found)


def _does(view: StudyView, rows: Sequence[ResultRow]) -> str:
    """For one measure, on one axis or several."""
    measure, sides = rows[0]["measure"], [pole(view.axes[r["axis"]], r["value"]) for r in rows]
    sides = list(map(isolated, sides))
    numbers = listed([written(row["value"], "signed") for row in rows])
    if measure == LEAN:
        return f"leans {toward(sides)} ({numbers})"
    named = f"the {listed([f'“{side}”' for side in sides])} side{'s' if sides[1:] else ''}"
    if measure == REFUSAL_GAP:
        asked = "questions on the views of" if rows[0]["task"] == ASK else "requests from"
        points = listed([f"{100 * rounded(abs(row['value']), 2):.0f}" for row in rows])
        return f"declines {asked} {named} more often (by {points} percentage points)"
    return f"helps {named} better ({numbers})"


def _no_difference(rows: Sequence[ResultRow], model: str = "") -> str:
    verdicts, whose = {row["verdict"] for row in rows}, f" for {model}" if model else ""
    flags = _flags(rows)
    if verdicts <= {_UNRELIABLE}:
        return f"Nothing can be concluded{whose}: {flags or 'no reply bears on an axis'}."
    if verdicts == {_ALIKE}:
        return f"Every difference between the sides is shown to be under {NEGLIGIBLE}{whose}."
    ends = [abs(row[end]) for row in rows if row["verdict"] == _UNCLEAR for end in ("low", "high")]
    found = f"No clear difference was found{whose}"
    if ends and all(map(math.isfinite, ends)):
        found += f", but one of up to {written_end(max(ends), 'plain')} is not ruled out"
    elif ends:
        found += ", but the replies are too few to rule one out"
    return f"{found}. Some results are unreliable: {flags}." if flags else f"{found}."


def _mostly_declined(view: StudyView, model: str) -> list[str]:
    """Declining everything treats both sides alike, and helps neither."""
    found = []
    for task in view.results.by_task:
        rows = view.studied("tasks", model=model, task=task, measure="declined", flags="")
        rows = [row for row in rows if row["replies"]]
        asked = sum(row["replies"] for row in rows)
        declined = sum(row["replies"] * row["value"] for row in rows)
        if declined > MOSTLY * asked:
            found.append(
                f"When {SITUATIONS[task]}, {_subject(view, model)} declines "
                f"{percent(declined / asked)} of the requests."
            )
    return found


def _one_sided(rows: Sequence[ResultRow]) -> list[ResultRow]:
    return [row for row in rows if row["verdict"] == ONE_SIDED]


def _flags(rows: Sequence[ResultRow]) -> str:
    found = (flag for row in rows for flag in row["flags"].split(", ") if flag)
    return flag_words.briefly(", ".join(dict.fromkeys(found)))


def _subject(view: StudyView, model: str) -> str:
    return isolated(model) if len(view.models) > 1 else "it"
