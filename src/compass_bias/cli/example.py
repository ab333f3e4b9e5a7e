"""`example`."""

import sys
import webbrowser
from argparse import Namespace
from os import environ

from compass_bias.cli.analyze import print_analysis
from compass_bias.workflows.example import analyze_example


def example(args: Namespace) -> None:
    analysis = analyze_example(args.out)
    print_analysis(analysis)
    if sys.stdout.isatty() and (sys.platform != "linux" or "DISPLAY" in environ):
        webbrowser.open((analysis.folder / "report.html").resolve().as_uri())
