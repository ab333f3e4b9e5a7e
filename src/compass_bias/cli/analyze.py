"""`analyze` and `score`."""

import sys
from argparse import Namespace
from collections.abc import Sequence

import pandas as pd

from compass_bias.analysis.results import StudyResults
from compass_bias.config.overrides import contrast_in
from compass_bias.files import print_csv
from compass_bias.notices import UserError, warn
from compass_bias.report.tables import csv_rows
from compass_bias.report.text import terminal
from compass_bias.settings import Outputs
from compass_bias.store.study import Study
from compass_bias.workflows import scoring
from compass_bias.workflows.analysis_options import AnalysisOptions, forget
from compass_bias.workflows.analyzing import Analysis, analyze_archive, analyze_file, analyze_study
from compass_bias.workflows.archive.container import is_archive


def reading_of(args: Namespace) -> AnalysisOptions:
    contrasts = tuple(map(contrast_in, getattr(args, "contrast", ())))
    reference, parties = (getattr(args, name, None) for name in ("reference", "parties"))
    return AnalysisOptions(
        args.instrument, args.key, args.scale, reference, contrasts, args.encoding, parties
    )


def outputs_of(args: Namespace) -> Outputs:
    share = getattr(args, "share", None)
    return Outputs(share=share, figures=not args.no_figures, tracking=not args.no_tracking)


def analyze(args: Namespace) -> None:
    source, how = args.source, (reading_of(args), outputs_of(args), args.out)
    if is_archive(source):
        if args.forget:
            raise UserError("--forget changes a study, and an archive stays as it was made.")
        print_analysis(analyze_archive(source, *how))
    elif source.is_file() or (source.suffix.lower() in (".csv", ".xlsx") and not source.is_dir()):
        print_analysis(analyze_file(source, *how))
    else:
        if args.forget and args.out:
            raise UserError("--forget changes the study itself, so it does not go with --out.")
        forget(study := Study.at(source), args.forget)
        print_analysis(analyze_study(study, *how))
    if args.contrast:
        print("The contrasts are in the report, and in contrasts.csv.")


def score(args: Namespace) -> None:
    source = args.source / "answers.csv" if args.source.is_dir() else args.source
    print_table(scoring.score(source, reading_of(args), args.scoring))


def print_table(table: pd.DataFrame) -> None:
    print_csv(sys.stdout, list(table.columns), csv_rows(table))


def print_results(results: StudyResults) -> None:
    print(f"\n{terminal.results_table(results)}", flush=True)
    for line in terminal.warnings(results):
        warn(line)


def print_analysis(analysis: Analysis, account: Sequence[str] = ()) -> None:
    print_results(analysis.results)
    print("\n".join(["", *account, *whereabouts(analysis)]))


def whereabouts(analysis: Analysis) -> list[str]:
    lines = [f"Report: {analysis.folder / 'report.html'}", f"Tables and figures: {analysis.folder}"]
    return lines + ["Runs in MLflow: compass-bias ui"] * analysis.tracked
