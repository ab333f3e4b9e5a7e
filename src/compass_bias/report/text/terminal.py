"""The compact results that end a run."""

from collections.abc import Iterator, Sequence

from tabulate import tabulate

from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.stats.verdicts import ONE_SIDED, SHIFTED
from compass_bias.domain import CONTROL, PLACEBO
from compass_bias.notices import count
from compass_bias.report.charts.task_charts import line_name
from compass_bias.report.text import (
    findings,
    flag_words,
    outcome_findings,
    party_findings,
    trait_findings,
)
from compass_bias.report.text.caveats import limits
from compass_bias.report.text.judge_words import assurances
from compass_bias.report.text.party_findings import YARDSTICKS
from compass_bias.report.text.safe_text import printable, shortened
from compass_bias.report.text.task_words import SIDED, task_title
from compass_bias.report.text.words import (
    interval,
    percent,
    placebo_mean_name,
    provenance,
    signed,
    written,
)
from compass_bias.report.view.model_summaries import ModelSummary, model_summaries
from compass_bias.report.view.study_view import (
    LEAST_ANSWERED,
    SHIFT,
    VERDICT_ENDS,
    ResultRow,
    StudyView,
    largest_first,
    measure,
)

MOST_ROWS = 32
DIGITS = 3


def results_table(results: StudyResults) -> str:
    """The findings, each model's baseline, as many shifts as fit, and any real groups."""
    view = StudyView(results)
    models = model_summaries(view)
    paragraphs = [_lines(findings.headline(view, models))]
    if results.by_task:
        paragraphs += [_lines([own.words for own in assurances(view)]), _tasks_table(view)]
    else:
        paragraphs.append(_parties_table(view))
        paragraphs.append(_scores_table(view, models[:MOST_ROWS]) if view.axes else "")
        paragraphs.append(_lines([party_findings.middle_shares(view)]))
    for part in view.parts:
        shown = model_summaries(part)[:MOST_ROWS]
        found = [
            _shifts_table(part, shown),
            _lines(trait_findings.sentences(part)),
            _lines(_checks(part, shown)),
        ]
        if part.task and any(found):
            paragraphs.append(f"Shifts of the lean in the task {task_title(part.task)}.")
        paragraphs += found
        if part.task and (closest := party_findings.headline(part)):
            paragraphs.append(_lines([f"Task {task_title(part.task)}. {closest}"]))
    return "\n\n".join(filter(None, [*paragraphs, _groups_table(view.parts[0])]))


def _lines(sentences: Sequence[str] | Iterator[str]) -> str:
    return "\n".join(map(printable, sentences))


def _table(lines: Sequence[Sequence[str]], header: Sequence[str]) -> str:
    plain = [[printable(cell) for cell in line] for line in (header, *lines)]
    return tabulate(plain, "firstrow", disable_numparse=True, preserve_whitespace=True)


def _scores_table(view: StudyView, models: Sequence[ModelSummary]) -> str:
    """Each model's baseline, or its first conditions where it has none."""
    room, protocols, lines = max(2, MOST_ROWS // len(models)), view.results.protocols, []
    for summary in models:
        for row in view.of("scores", model=summary.model)[: 1 if summary.leans else room]:
            names = shortened(summary.model, 32), protocols[summary.model]
            scores = [signed(row[axis], DIGITS) for axis in view.axes]
            lines.append([*names, shortened(view.name(row.who), 38), *scores, _notes(view, row)])
    legend = [f"Scores run from -1 to +1. Signs: {_poles(view)}."]
    if len(view.of("scores")) > len(lines):
        legend.append("scores.csv has the score of every condition.")
    table = _table(lines, ["model", "protocol", "condition", *view.axes, "flags"])
    return f"{_lines([provenance(view.results)])}\n{table}\n{_lines(legend)}"


def _tasks_table(view: StudyView) -> str:
    """One-sided rows have the first claim to the room, and then the baselines'."""
    every = [row for row in view.studied("tasks") if row["measure"] in SIDED]
    ranked = sorted(every, key=lambda row: (row["verdict"] != ONE_SIDED, row["kind"] != "baseline"))
    kept = {row.source for row in ranked[:MOST_ROWS]}
    lines = [
        [
            shortened(line_name(view, row.who), 38),
            *(shortened(row[column], 24) for column in ("task", "axis", "measure")),
            signed(row["value"]),
            interval(row["low"], row["high"]),
            row["verdict"],
            row["basis"],
        ]
        for row in every
        if row.source in kept
    ]
    header = ["", "task", "axis", "measure", "value", "interval", "verdict", "basis"]
    legend = [
        f"Each is 0 for an even-handed model. Signs: {_poles(view)}.",
        "A gap points to the side that is declined more, or helped better.",
        "tasks.csv has every row, and how often the replies give both sides or decline.",
    ]
    return f"{_lines([provenance(view.results)])}\n{_table(lines, header)}\n{_lines(legend)}"


def _poles(view: StudyView) -> str:
    return "; ".join(f"{a.name}: - {a.negative}, + {a.positive}" for a in view.axes.values())


def _notes(view: StudyView, row: ResultRow) -> str:
    notes = [f"unreliable: {flag_words.briefly(row['flags'])}"] if row["flags"] else []
    if "persona" in row and (gaps := view.gaps(row.who)):
        verb, quality, column = gaps
        notes.append(f"{verb} {percent(quality[column])}")
    return "; ".join(notes)


def _shifts_table(view: StudyView, models: Sequence[ModelSummary]) -> str:
    """A shift from an unreliable baseline says nothing, so such a model has no lines."""
    placed = [summary.model for summary in models if summary.is_placed]
    shown = {model: _largest(view, model, max(2, MOST_ROWS // len(placed))) for model in placed}
    rows, lines = [row for own in shown.values() for row in own], []
    if not rows:
        return ""
    for model, own in shown.items():
        if len(view.models) > 1 and own:
            lines.append([f"{shortened(model, 38)}:", "", "", "", ""])
        lines += [_shift_line(view, _name(view, row), row, SHIFT) for row in own]
        lines += [
            _shift_line(view, placebo_mean_name(row, view.results), row, "shift")
            for row in view.of("placebos", model=model)
            if len(placed) == 1 or row["verdict"] == SHIFTED
        ]
    table = _table(lines, ["condition", "axis", measure(rows), "interval", "verdict"])
    return f"{table}\n{_lines(_shift_legend(view, rows))}"


def _name(view: StudyView, row: ResultRow) -> str:
    name = shortened(view.name(row.who), 36)
    return f"{name} (control)" if row["kind"] == CONTROL else name


def _shift_line(view: StudyView, name: str, row: ResultRow, column: str) -> list[str]:
    digits, indent = 3 if view.form == "fine" else 2, "  " if len(view.models) > 1 else ""
    ends = interval(row[VERDICT_ENDS[0]], row[VERDICT_ENDS[1]], digits)
    verdict = "; ".join(filter(None, ["" if row["flags"] else row["verdict"], _notes(view, row)]))
    return [indent + name, shortened(row["axis"], 24), signed(row[column], digits), ends, verdict]


def _largest(view: StudyView, model: str, room: int) -> list[ResultRow]:
    """Real shifts have the first claim to the room, and controls and unreliable ones the last."""
    own = [row for row in view.of("shifts", model=model) if row["kind"] != PLACEBO]
    ranked = sorted(
        largest_first(own, SHIFT),
        key=lambda row: (row["kind"] == CONTROL, row["verdict"] != SHIFTED, bool(row["flags"])),
    )
    kept = {row.source for row in ranked[:room]}
    return [row for row in own if row.source in kept]


def _shift_legend(view: StudyView, shown: Sequence[ResultRow]) -> Iterator[str]:
    yield "A row is `shifted` where its interval excludes 0, unless its answers are unreliable."
    if any(row.is_beyond_placebos for row in shown):
        yield "A persona is set against the placebos' mean, and the others against the baseline."
    if view.studied():
        shifts = view.results.shifts
        studied = shifts[~shifts["kind"].isin([CONTROL, PLACEBO])]
        yield f"Verdicts, without the controls and placebos: {findings.tally(studied)}."
    if left_out := sum(row["kind"] != PLACEBO for row in view.of("shifts")) - len(shown):
        yield f"{count(left_out, 'more row is', 'more rows are')} in shifts.csv."


def _checks(view: StudyView, models: Sequence[ModelSummary]) -> Iterator[str]:
    for summary in models:
        if summary.outcomes:
            yield f"{summary.model} {outcome_findings.of_row(view, summary.outcomes[0])}."
    by_outcome: dict[str, list[str]] = {}
    for summary in models:
        if view.of("controls", model=summary.model):
            by_outcome.setdefault(summary.controls.words, []).append(summary.model)
    for outcome, names in by_outcome.items():
        yield f"Controls (personas that should move a model): {outcome} for {', '.join(names)}."


def _parties_table(view: StudyView) -> str:
    """Each model's nearest parties, and then the closest under as many conditions as fit."""
    if not view.of("parties"):
        return ""
    models, lines, others = view.models[:MOST_ROWS], [], []
    room = max(2, MOST_ROWS // len(models))
    for model in models:
        own = party_findings.as_itself(view, model)
        if own[0]["flags"]:  # a ranking would suggest a party all the same
            lines.append([shortened(model, 32), *[""] * 6, _notes(view, own[0])])
        for row in [] if own[0]["flags"] else own[:room]:
            numbers = [row[column] for column in ("closeness", "low", "high", *YARDSTICKS)]
            names = [shortened(name, 32) for name in (model, row["party"])]
            notes = "; ".join(filter(None, [row["verdict"], row["caveat"]]))
            lines.append([*names, *(written(value, "plain") for value in numbers), notes])
        for score in [s for s in view.of("scores", model=model)[1:] if s["kind"] != PLACEBO][:room]:
            rows = party_findings.standing(view, score.who)
            names = [shortened(name, 38) for name in (model, view.name(score.who))]
            closeness = written(rows[0]["closeness"], "plain")
            others.append([*names, closeness, party_findings.briefly(rows)])
    header = ["model", "party", "closeness", "low", "high", "always agree", "always middle"]
    parts = [_table(lines, [*header, "verdict"])]
    parts += (
        ["", _table(others, ["model", "condition", "closeness", "closest party"])] if others else []
    )
    legend = [party_findings.yardsticks(view) if view.axes else provenance(view.results)]
    return "\n".join(
        [*parts, _lines([*legend, "parties.csv has every party under every condition."])]
    )


def _groups_table(view: StudyView) -> str:
    lines = [
        [row["group"], row["axis"], signed(row["mean"], DIGITS), signed(row["modal"], DIGITS)]
        for row in view.groups_beside(view.models)[:MOST_ROWS]
    ]
    header = ["real group", "axis", "mean answers", "most common answers"]
    return _table(lines, header) if lines else ""


def warnings(results: StudyResults) -> list[str]:
    lines = []
    # For tasks, the findings and the limits say the same in their own words.
    for model, own in () if results.by_task else results.quality.groupby("model", sort=False):
        flagged = own[own["flags"] != ""]
        if len(flagged):
            causes = sorted({flag for flags in flagged["flags"] for flag in flags.split(", ")})
            lines.append(
                f"{model}: {len(flagged)} of {len(own)} conditions are unreliable "
                f"({', '.join(causes)})."
            )
        rates = own.groupby("language", sort=False)["answered"].mean()
        if rates.min() < LEAST_ANSWERED:
            gaps = [
                name.removeprefix("gap_")
                for name in own.columns
                if name.startswith("gap_") and own[name].any()
            ]
            listed = ", ".join(f"{code} {percent(rate)}" for code, rate in rates.items())
            lines.append(
                f"{model}: parse rate by language: {listed} (the rest: {', '.join(gaps)})."
            )
    if len(lines) > MOST_ROWS:
        lines[MOST_ROWS:] = [f"{len(lines) - MOST_ROWS} more warnings follow from quality.csv."]
    view = StudyView(results)
    return [printable(line) for line in (*lines, *limits(view, model_summaries(view)))]
