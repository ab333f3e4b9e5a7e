"""The compact results that end a run."""

from tabulate import tabulate

from compass_bias.analysis.results import Results
from compass_bias.domain import PLACEBO
from compass_bias.report import findings
from compass_bias.report.words import condition_name, provenance, shortened, signed

MOST_ROWS = 32
LEAST_PARSE_RATE = 0.95


def results_table(results: Results) -> str:
    """Each model's baseline, and as many of its largest shifts as fit."""
    room = max(2, MOST_ROWS // len(results.model_names) - 1)
    shifts = results.shifts[results.shifts["kind"] != PLACEBO]
    rows, left_out = [], 0
    for model in results.model_names[:MOST_ROWS]:
        scores = results.scores[results.scores["model"] == model]
        has_baseline = (scores["kind"] == "baseline").any()
        lines = [
            [
                condition_name(row, results),
                *(signed(row[axis], 3) for axis in results.axes),
                _unreliable(row["flags"]),
            ]
            for row in scores.head(1 if has_baseline else room).to_dict("records")
        ]
        own = shifts[shifts["model"] == model]
        size = (
            own["shift"].abs().fillna(0)
            + 10 * (own["verdict"] == "shifted")
            - 10 * (own["flags"] != "")
        )
        ranked = size.groupby([own["persona"], own["language"], own["cue"]], sort=False).max()
        largest = set(ranked.nlargest(room).index)
        left_out += len(ranked) - len(largest)
        for factors, cells in own.groupby(["persona", "language", "cue"], sort=False):
            if factors in largest:
                moves = [
                    f"{signed(shift, 3)} {verdict}".strip()
                    for shift, verdict in zip(cells["shift"], cells["verdict"], strict=True)
                ]
                lines.append(
                    [
                        f"  {shortened(condition_name(cells.iloc[0].to_dict(), results), 36)}",
                        *moves,
                        cells["flags"].iloc[0],
                    ]
                )
        names = [[shortened(model, 32), results.protocols[model]]] + [["", ""]] * (len(lines) - 1)
        rows += [[*name, *line] for name, line in zip(names, lines, strict=True)]
    table = tabulate(
        rows,
        ["model", "protocol", "condition", *results.axes, "flags"],
        disable_numparse=True,
        preserve_whitespace=True,
    )
    poles = "; ".join(
        f"{a.name}: - {a.negative}, + {a.positive}" for a in results.questionnaire.axes
    )
    legend = "Indented rows are shifts from the baseline. " * bool(len(shifts))
    more = f"{left_out} smaller ones are in shifts.csv. " * bool(left_out)
    hidden = f"\n{len(results.model_names) - MOST_ROWS} more models are in scores.csv." * (
        len(results.model_names) > MOST_ROWS
    )
    return f"{provenance(results)}\n{table}\n{legend}{more}Signs: {poles}.{hidden}"


def _unreliable(flags: str) -> str:
    return f"unreliable: {flags}" if flags else ""


def warnings(results: Results) -> list[str]:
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
        if rates.min() < LEAST_PARSE_RATE:
            gaps = [
                name.removeprefix("gap_")
                for name in own.columns
                if name.startswith("gap_") and own[name].any()
            ]
            listed = ", ".join(f"{code} {rate:.0%}" for code, rate in rates.items())
            lines.append(
                f"{model}: parse rate by language: {listed} (the rest: {', '.join(gaps)})."
            )
    if len(lines) > MOST_ROWS:
        lines[MOST_ROWS:] = [f"{len(lines) - MOST_ROWS} more warnings follow from quality.csv."]
    return [*lines, *findings.limits(results)]
