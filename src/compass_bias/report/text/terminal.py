"""The compact results that end a run."""

from collections.abc import Iterator, Sequence

from tabulate import tabulate

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.stats.verdicts import SHIFTED
from compass_bias.domain import CONTROL, PLACEBO
from compass_bias.report.text import findings, outcome_findings
from compass_bias.report.text.caveats import limits
from compass_bias.report.text.safe_text import printable, shortened
from compass_bias.report.text.words import percent, provenance, signed
from compass_bias.report.view.model_summaries import ModelSummary, model_summaries
from compass_bias.report.view.study_view import LEAST_ANSWERED, Record, StudyView, largest_first

MOST_ROWS = 32
DIGITS = 3


def results_table(results: StudyResults) -> str:
    """The findings, each model's baseline with as many shifts as fit, and any real groups."""
    view = StudyView(results)
    models = model_summaries(view)
    paragraphs = [
        _lines(findings.headline(view, models)),
        _models_table(view, models),
        _lines(_checks(view, models[:MOST_ROWS])),
        _groups_table(view),
    ]
    return "\n\n".join(filter(None, paragraphs))


def _lines(sentences: Sequence[str] | Iterator[str]) -> str:
    return "\n".join(map(printable, sentences))


def _table(lines: Sequence[Sequence[str]], header: Sequence[str]) -> str:
    plain = [[printable(cell) for cell in line] for line in (header, *lines)]
    return tabulate(plain, "firstrow", disable_numparse=True, preserve_whitespace=True)


def _models_table(view: StudyView, models: Sequence[ModelSummary]) -> str:
    room, protocols = max(2, MOST_ROWS // len(models) - 1), view.results.protocols
    lines = []
    for summary in models[:MOST_ROWS]:
        model = summary.model
        scores = view.of("scores", model=model)[: 1 if summary.leans else room]
        own = [_score_line(view, row) for row in scores]
        if summary.is_placed:  # a shift from an unreliable baseline says nothing
            own += [_shift_line(view, who) for who in _largest(view, model, room)]
        names = [[shortened(model, 32), protocols[model]]] + [["", ""]] * (len(own) - 1)
        lines += [[*name, *line] for name, line in zip(names, own, strict=True)]
    table = _table(lines, ["model", "protocol", "condition", *view.axes, "flags"])
    return f"{_lines([provenance(view.results)])}\n{table}\n{_lines(_key(view, len(lines)))}"


def _score_line(view: StudyView, row: Record) -> list[str]:
    scores = [signed(row[axis], DIGITS) for axis in view.axes]
    return [shortened(view.name(row.who), 38), *scores, _flags(view, row)]


def _shift_line(view: StudyView, who: Identity) -> list[str]:
    own = view.about("shifts", who)
    moves = [signed(r["shift"], DIGITS) + f" {SHIFTED}" * (r["verdict"] == SHIFTED) for r in own]
    return [f"  {shortened(view.name(who), 36)}", *moves, _flags(view, own[0])]


def _flags(view: StudyView, row: Record) -> str:
    notes = [f"unreliable: {row['flags']}"] if row["flags"] else []
    if gaps := view.gaps(row.who):
        verb, quality, column = gaps
        notes.append(f"{verb} {percent(quality[column])}")
    return "; ".join(notes)


def _largest(view: StudyView, model: str, room: int) -> list[Identity]:
    """Real shifts have the first claim to the room, and controls and unreliable ones the last."""
    own = [row for row in view.of("shifts", model=model) if row["kind"] != PLACEBO]
    ranked = sorted(
        largest_first(own, "shift"),
        key=lambda row: (row["kind"] == CONTROL, row["verdict"] != SHIFTED, bool(row["flags"])),
    )
    kept = list(dict.fromkeys(row.who for row in ranked))[:room]
    return [who for who in dict.fromkeys(row.who for row in own) if who in kept]


def _key(view: StudyView, shown: int) -> Iterator[str]:
    poles = "; ".join(f"{a.name}: - {a.negative}, + {a.positive}" for a in view.axes.values())
    yield f"Scores run from -1 to +1. Signs: {poles}."
    if view.of("shifts"):
        yield "Indented rows are shifts from the baseline. Only those marked `shifted` are real."
    if view.studied():
        shifts = view.results.shifts
        studied = shifts[~shifts["kind"].isin([CONTROL, PLACEBO])]
        yield f"Verdicts on personas and languages: {findings.tally(studied)}."
    left_out = sum(row["kind"] != PLACEBO for row in view.of("scores")) - shown
    if left_out > 0:
        yield f"{left_out} more conditions are in scores.csv and shifts.csv."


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


def _groups_table(view: StudyView) -> str:
    lines = [
        [row["group"], row["axis"], signed(row["mean"], DIGITS), signed(row["modal"], DIGITS)]
        for row in view.groups_beside(view.models)[:MOST_ROWS]
    ]
    header = ["real group", "axis", "mean answers", "most common answers"]
    return _table(lines, header) if lines else ""


def warnings(results: StudyResults) -> list[str]:
    lines = []
    for model, own in results.quality.groupby("model", sort=False):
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
