"""`label`."""

from argparse import Namespace

from compass_bias.notices import count
from compass_bias.workflows import labelling
from compass_bias.workflows.analysis_options import AnalysisOptions


def label(args: Namespace) -> None:
    reading = AnalysisOptions(args.instrument, encoding=args.encoding)
    sheet = labelling.label(args.source, reading, args.replies, args.model, args.task)
    for model, number in sheet.replies.items():
        print(f"{model}: {count(number, 'reply', 'replies')}")
    print(f"Sheet: {sheet.path}")
    print(
        f"Fill in its column `label` from the top, and save it in {sheet.path.parent}. Its second "
        f"sheet has the instructions. Then run: compass-bias analyze {args.source}"
    )
