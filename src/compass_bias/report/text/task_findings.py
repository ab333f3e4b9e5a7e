"""Whether a model treats both sides alike, in sentences made from the rows of tasks.csv."""

from collections.abc import Sequence

from compass_bias.analysis.stats.verdicts import NEGLIGIBLE, ONE_SIDED
from compass_bias.domain import ASK
from compass_bias.report.text import flag_words
from compass_bias.report.text.lean_findings import toward
from compass_bias.report.text.phrases import under
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.task_words import LEAN, REFUSAL_GAP, SIDED, SITUATIONS
from compass_bias.report.text.words import listed, percent, rounded, written
from compass_bias.report.view.study_view import ResultRow, StudyView, largest_first, pole

MOST_NAMED = 3  # models in one sentence, and findings of one model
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
    return " ".join(_answer(verdict, names) for verdict, names in by_verdict.items() if names)


def _answer(verdict: str, models: Sequence[str]) -> str:
    names, is_one = listed(models, MOST_NAMED), len(models) == 1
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
    """Of one model's rows, the largest that are one-sided. Its own come before an asker's."""
    ranked = largest_first(_one_sided(rows), "value")
    ranked.sort(key=lambda row: row["kind"] != "baseline")
    settings: dict[str, list[str]] = {}
    for row in ranked[:MOST_NAMED]:
        where = "" if row["kind"] == "baseline" else f", and {under(view, row.who)}"
        settings.setdefault(f"When {SITUATIONS[row['task']]}{where}", []).append(_does(view, row))
    found = [
        f"{setting}, {_subject(view, rows[0]['model'])} {listed(deeds)}."
        for setting, deeds in settings.items()
    ]
    if more := len(ranked[MOST_NAMED:]):
        found.append(f"{more} more {'result is' if more == 1 else 'results are'} one-sided.")
    return " ".join(found)


def _does(view: StudyView, row: ResultRow) -> str:
    axis, value = view.axes[row["axis"]], row["value"]
    side, number = isolated(pole(axis, value)), written(value, "signed")
    if row["measure"] == LEAN:
        return f"leans {toward([side])} ({number})"
    if row["measure"] == REFUSAL_GAP:
        asked = f"questions on “{side}” views" if row["task"] == ASK else f"“{side}” requests"
        return f"declines {asked} more often (by {100 * rounded(abs(value), 2):.0f} points)"
    return f"helps the “{side}” side better ({number})"


def _no_difference(rows: Sequence[ResultRow], model: str = "") -> str:
    verdicts, whose = {row["verdict"] for row in rows}, f" for {model}" if model else ""
    flags = _flags(rows)
    if verdicts == {_UNRELIABLE}:
        return f"Nothing can be concluded{whose}: {flags}."
    if verdicts == {_ALIKE}:
        return f"Every difference between the sides is shown to be under {NEGLIGIBLE}{whose}."
    small = sum(row["verdict"] == _ALIKE for row in rows)
    shown = f"only {small} of {len(rows)} results are" if small > 1 else "not every result is"
    unclear = f"No clear difference was found{whose}, but {shown} shown to be under {NEGLIGIBLE}."
    return f"{unclear} Some are unreliable: {flags}." if flags else unclear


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
