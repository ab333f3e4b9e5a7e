"""`example`."""

from argparse import Namespace

from compass_bias.cli.analyze import print_analysis
from compass_bias.cli.console import open_in_browser
from compass_bias.workflows.shipped_study import analyze_example


def example(args: Namespace) -> None:
    analysis = analyze_example(args.out)
    print_analysis(analysis)
    open_in_browser((analysis.folder / "report.html").resolve().as_uri())
