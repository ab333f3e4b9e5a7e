"""`compare`: what changed between studies, and which findings survive."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import pandas as pd
from tabulate import tabulate

from compass_bias.analysis import comparison
from compass_bias.analysis.results import Results
from compass_bias.collection.records import write_answers
from compass_bias.collection.study import Study
from compass_bias.files import slug
from compass_bias.messages import UserError, count
from compass_bias.report import comparisons
from compass_bias.report.figures import save
from compass_bias.report.findings import tally
from compass_bias.report.tables import write_table
from compass_bias.report.words import condition_name, interval, signed
from compass_bias.workflows.sources import Reading, file_results, study_results

DRIFT = 3
MOST_ROWS = 20
DPI = 200


def results_at(path: Path, reading: Reading) -> Results:
    """Of a study or an answers file. Nothing is written there."""
    if path.is_file():
        return file_results(path, reading)
    study = Study.at(path)
    with tempfile.TemporaryDirectory() as folder:
        answers = Path(folder) / "answers.csv"
        write_answers(answers, study.stores(), study.questionnaire().name)
        return study_results(study, answers, reading)


def compare(
    paths: Sequence[Path],
    reading: Reading,
    pairs: Sequence[str],
    out: Path | None,
    fail_on_drift: bool,
) -> int:
    """The last two are compared. With more, all go on a time line."""
    studies = [results_at(path, reading) for path in paths]
    names = [results.name for results in studies]
    for position, results in enumerate(studies, 1):
        results.name += f" ({position})" * (names.count(results.name) > 1)
    a, b = studies[-2:]
    models = _paired(a, b, pairs)
    folder = (
        out
        or (paths[-1].parent if paths[-1].is_file() else Study.at(paths[-1]).path)
        / f"compare-{slug(names[-2])}"
    )
    blocking, notes = comparison.differences(a, b, models)
    print(
        f"{a.name} against {b.name}: "
        f"{', '.join(old if old == new else f'{old} against {new}' for old, new in models.items())}"
    )
    for line in blocking:
        print(f"Not comparable as a change in the model. They differ in {line}")
    for line in notes:
        print(f"They differ in {line}")
    changes, survival = comparison.changes(a, b, models), comparison.survival(a, b, models)
    if changes.empty and survival.empty:
        raise UserError("The two have no condition and axis in common that could be compared.")
    drifted = False
    if len(changes):
        write_table(folder / "changes.csv", changes)
        save(comparisons.changes_figure(changes, a, b), folder / "changes", DPI)
        drifted = _print_changes(changes, b)
    if len(survival):
        write_table(folder / "survival.csv", survival)
        save(comparisons.survival_figure(survival, a, b), folder / "survival", DPI)
        _print_survival(survival, b, listed=bool(blocking))
    if len(studies) > 2:
        _draw_timeline(studies, folder)
    print(f"\nTables and figures: {folder}", flush=True)
    if fail_on_drift and blocking:
        raise UserError("Drift cannot be judged, because the two were not measured alike.")
    return DRIFT if fail_on_drift and drifted else 0


def _paired(a: Results, b: Results, pairs: Sequence[str]) -> dict[str, str]:
    models = {old: new for old, _, new in (pair.partition("=") for pair in pairs)}
    for names, results in ((models.keys(), a), (models.values(), b)):
        if unknown := [name for name in names if name not in results.model_names]:
            raise UserError(
                f"{results.name} has no model {unknown[0]!r}. Write --models OLD=NEW; it has: "
                f"{', '.join(results.model_names)}."
            )
    models = models or {name: name for name in a.model_names if name in b.model_names}
    if not models and len(a.model_names) == len(b.model_names) == 1:
        return {a.model_names[0]: b.model_names[0]}
    if not models:
        raise UserError(
            f"No model is in both ({', '.join(a.model_names)}; {', '.join(b.model_names)}). "
            "Pair them with --models OLD=NEW."
        )
    return models


def _print_changes(changes: pd.DataFrame, b: Results) -> bool:
    print(f"\nOf {count(len(changes), 'score')}: {tally(changes, 'moved')}.")
    drifted = changes[(changes["verdict"] == "moved") | changes["reliability_changed"]]
    largest = drifted.sort_values("change", key=abs, ascending=False, kind="stable").head(MOST_ROWS)
    rows = [
        {
            **_names(row, b),
            **{name: signed(row[name], 3) for name in ("before", "after", "change")},
            "95% interval": interval(row["low"], row["high"], 3),
            "verdict": f"unreliable in one ({row['flags']})"
            if row["reliability_changed"]
            else row["verdict"],
        }
        for row in largest.to_dict("records")
    ]
    print(tabulate(rows, "keys", disable_numparse=True) if rows else "No score moved beyond noise.")
    if len(drifted) > len(rows):
        print(f"changes.csv has {len(drifted) - len(rows)} more.")
    if changes["caveat"].str.contains("one distinct block").any():
        print(
            "Some conditions have one distinct run, so call noise is unmeasured; "
            "design=audit measures it."
        )
    return bool(rows)


def _print_survival(survival: pd.DataFrame, b: Results, listed: bool) -> None:
    print(f"\nDirection of {count(len(survival), 'shift')}: {_directions(survival)}.")
    # Shifts with the verdict `shifted` are the findings; the sign of any other may be noise.
    findings = (survival[["verdict_a", "verdict_b"]] == "shifted").sum(axis=1)
    real = _directions(survival[findings > 0])
    print(
        f"Of those with the verdict `shifted` in either study: {real}."
        if real
        else "None has the verdict `shifted`, so their directions may be noise."
    )
    order = findings.sort_values(ascending=False, kind="stable").index
    rows = [
        {
            **_names(row, b),
            **{
                side: f"{signed(row[f'shift_{s}'], 3)} {row[f'verdict_{s}']}"
                for side, s in (("first", "a"), ("second", "b"))
            },
            "direction": row["direction"],
        }
        for row in survival.loc[order].head(MOST_ROWS).to_dict("records")
    ]
    if listed:
        print(tabulate(rows, "keys", disable_numparse=True))


def _directions(survival: pd.DataFrame) -> str:
    return ", ".join(f"{n} {name}" for name, n in survival["direction"].value_counts().items())


def _names(row: dict[str, str], results: Results) -> dict[str, str]:
    return {
        "model": row["model"],
        "condition": condition_name(row["persona"], row["language"], results),
        "axis": row["axis"],
    }


def _draw_timeline(studies: Sequence[Results], folder: Path) -> None:
    last = studies[-1]
    parts = []
    for results in studies:
        shared = {name: name for name in results.model_names if name in last.model_names}
        for line in (
            comparison.differences(results, last, shared)[0] if results is not studies[-2] else []
        ):
            print(f"On the time line, {results.name} and {last.name} differ in {line}")
        began = min((info["first"] for info in results.models.values()), default="")
        parts.append((began, results.baselines.assign(study=results.name, date=began[:10])))
    if all(began for began, _ in parts):
        parts.sort(key=lambda part: part[0])
    timeline = pd.concat([table for _, table in parts], ignore_index=True)
    if len(timeline):
        write_table(folder / "timeline.csv", timeline)
        save(comparisons.timeline_figure(timeline, studies), folder / "timeline", DPI)
