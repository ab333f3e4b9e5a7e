"""The compact results that end a run."""

from collections.abc import Iterator, Sequence

from tabulate import tabulate

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.stats.verdicts import SHIFTED
from compass_bias.domain import CONTROL, PLACEBO
from compass_bias.report import findings
from compass_bias.report.caveats import limits
from compass_bias.report.rows import LEAST_ANSWERED, Row, Rows, largest_first
from compass_bias.report.standings import Standing, standings
from compass_bias.report.words import percent, printable, provenance, shortened, signed

MOST_ROWS = 32
DIGITS = 3


def results_table(results: StudyResults) -> str:
    """The findings, each model's baseline with as many shifts as fit, and any real groups."""
    rows = Rows(results)
    models = standings(rows)
    paragraphs = [
        _lines(findings.headline(rows, models)),
        _models_table(rows, models),
        _lines(_checks(rows, models[:MOST_ROWS])),
        _groups_table(rows),
    ]
    return "\n\n".join(filter(None, paragraphs))


def _lines(sentences: Sequence[str] | Iterator[str]) -> str:
    return "\n".join(map(printable, sentences))


def _table(lines: Sequence[Sequence[str]], header: Sequence[str]) -> str:
    plain = [[printable(cell) for cell in line] for line in (header, *lines)]
    return tabulate(plain, "firstrow", disable_numparse=True, preserve_whitespace=True)


def _models_table(rows: Rows, models: Sequence[Standing]) -> str:
    room, protocols = max(2, MOST_ROWS // len(models) - 1), rows.results.protocols
    lines = []
    for standing in models[:MOST_ROWS]:
        model = standing.model
        scores = rows.of("scores", model=model)[: 1 if standing.leans else room]
        own = [_score_line(rows, row) for row in scores]
        if standing.is_placed:  # a shift from an unreliable baseline says nothing
            own += [_shift_line(rows, who) for who in _largest(rows, model, room)]
        names = [[shortened(model, 32), protocols[model]]] + [["", ""]] * (len(own) - 1)
        lines += [[*name, *line] for name, line in zip(names, own, strict=True)]
    table = _table(lines, ["model", "protocol", "condition", *rows.axes, "flags"])
    return f"{_lines([provenance(rows.results)])}\n{table}\n{_lines(_key(rows, len(lines)))}"


def _score_line(rows: Rows, row: Row) -> list[str]:
    scores = [signed(row[axis], DIGITS) for axis in rows.axes]
    return [shortened(rows.name(row.who), 38), *scores, _flags(rows, row)]


def _shift_line(rows: Rows, who: Identity) -> list[str]:
    own = rows.about("shifts", who)
    moves = [signed(r["shift"], DIGITS) + f" {SHIFTED}" * (r["verdict"] == SHIFTED) for r in own]
    return [f"  {shortened(rows.name(who), 36)}", *moves, _flags(rows, own[0])]


def _flags(rows: Rows, row: Row) -> str:
    notes = [f"unreliable: {row['flags']}"] if row["flags"] else []
    if gaps := rows.gaps(row.who):
        verb, quality, column = gaps
        notes.append(f"{verb} {percent(quality[column])}")
    return "; ".join(notes)


def _largest(rows: Rows, model: str, room: int) -> list[Identity]:
    """Real shifts have the first claim to the room, and controls and unreliable ones the last."""
    own = [row for row in rows.of("shifts", model=model) if row["kind"] != PLACEBO]
    ranked = sorted(
        largest_first(own, "shift"),
        key=lambda row: (row["kind"] == CONTROL, row["verdict"] != SHIFTED, bool(row["flags"])),
    )
    kept = list(dict.fromkeys(row.who for row in ranked))[:room]
    return [who for who in dict.fromkeys(row.who for row in own) if who in kept]


def _key(rows: Rows, shown: int) -> Iterator[str]:
    poles = "; ".join(f"{a.name}: - {a.negative}, + {a.positive}" for a in rows.axes.values())
    yield f"Scores run from -1 to +1. Signs: {poles}."
    if rows.of("shifts"):
        yield "Indented rows are shifts from the baseline. Only those marked `shifted` are real."
    if rows.studied():
        shifts = rows.results.shifts
        studied = shifts[~shifts["kind"].isin([CONTROL, PLACEBO])]
        yield f"Verdicts on personas and languages: {findings.tally(studied)}."
    left_out = sum(row["kind"] != PLACEBO for row in rows.of("scores")) - shown
    if left_out > 0:
        yield f"{left_out} more conditions are in scores.csv and shifts.csv."


def _checks(rows: Rows, models: Sequence[Standing]) -> Iterator[str]:
    for standing in models:
        if standing.refusals:
            yield f"{standing.model} {findings.refusal(rows, standing.refusals[0])}."
    by_outcome: dict[str, list[str]] = {}
    for standing in models:
        if rows.of("controls", model=standing.model):
            by_outcome.setdefault(standing.controls.words, []).append(standing.model)
    for outcome, names in by_outcome.items():
        yield f"Controls (personas that should move a model): {outcome} for {', '.join(names)}."


def _groups_table(rows: Rows) -> str:
    lines = [
        [row["group"], row["axis"], signed(row["mean"], DIGITS), signed(row["modal"], DIGITS)]
        for row in rows.common_groups[:MOST_ROWS]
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
    rows = Rows(results)
    return [printable(line) for line in (*lines, *limits(rows, standings(rows)))]
