"""`example`."""

from argparse import Namespace
from pathlib import Path

from compass_bias.cli.analyze import print_analysis
from compass_bias.cli.console import open_in_browser
from compass_bias.workflows.shipped_study import analyze_example


def example(args: Namespace) -> None:
    folder = Path("studies/example" if args.name == "bank" else f"studies/example-{args.name}")
    analysis = analyze_example(args.name, args.out or folder)
    print_analysis(analysis)
    open_in_browser((analysis.folder / "report.html").resolve().as_uri())
