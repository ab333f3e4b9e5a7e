"""`compass-bias archive`."""

import shlex
from argparse import Namespace

from compass_bias.store.study import Study
from compass_bias.workflows.archive import archiving
from compass_bias.workflows.archive.guide import LEFT_OUT


def archive(args: Namespace) -> None:
    done = archiving.archive(Study.at(args.source), args.out, args.share)
    print(f"Archive: {done.path} ({done.path.stat().st_size / 1e6:,.2f} MB)")
    for reason in ("", *done.withheld):
        print(LEFT_OUT[reason])
    print(f"To make its tables again: compass-bias analyze {shlex.quote(str(done.path))}")
