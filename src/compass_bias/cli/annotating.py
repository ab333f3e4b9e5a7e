"""`annotate`, `agreement` and `judge`."""

import re
import sys
from argparse import Namespace
from collections import Counter
from dataclasses import asdict
from decimal import Decimal

import pandas as pd
from tabulate import tabulate

from compass_bias import questionnaires
from compass_bias.analysis.annotation import alpha
from compass_bias.analysis.annotation.alpha import THRESHOLD
from compass_bias.cli.analyze import print_table
from compass_bias.config.composition import one_job
from compass_bias.files import print_csv
from compass_bias.importing.annotations import read_labels
from compass_bias.notices import UserError, count, say
from compass_bias.workflows import judging, key_making


def agreement(args: Namespace) -> None:
    found = alpha.agreement(read_labels(args.source, args.encoding))
    verdict = {"threshold": THRESHOLD, "accepted": found.alpha > THRESHOLD}
    print_table(pd.DataFrame([asdict(found) | verdict]))
    say(_described(found))


def annotate(args: Namespace) -> None:
    made = key_making.annotate(one_job(args.overrides), args.labels, not args.no_models, args.out)
    if made is None:
        return
    print(f"Labels for {made.questionnaire.name}: {made.labelled_by}.")
    if made.between:
        print(f"Between the annotators: {_described(made.between)}")
    if made.against_default:
        print(
            f"With the default key: the same label for {made.same_as_default} of {made.decided} "
            f"items; {_described(made.against_default)}"
        )
    print(f"{count(made.disagreements, 'disagreement')}: {made.folder / 'disagreements.csv'}")
    print(
        f"Key: {made.folder / 'key.csv'}. Use it with key=FILE in run, "
        "or --key FILE in analyze and score."
    )


def judge(args: Namespace) -> None:
    if any(override.startswith("model=") for override in args.overrides):
        raise UserError("The judge is chosen with judge=MODEL, not with model=.")
    settings = one_job(args.overrides)
    instrument = args.instrument or settings.method.instrument
    named = None if instrument == questionnaires.AUTO else instrument
    judged = judging.judge(args.source, named, settings, args.check, args.mask_words)
    if judged is None:
        return
    columns = {title: list(map(_kept, cells)) for title, cells in judged.columns.items()}
    written = {**columns, **judged.grades}
    print_csv(sys.stdout, list(written), zip(*written.values(), strict=True))
    for title, grades in judged.grades.items():
        tally = Counter(grade for grade in grades if grade != "").most_common()
        each = "{} {}" if all(isinstance(grade, str) for grade, _ in tally) else "{} at {:+g}"
        say(f"{title}: {', '.join(each.format(number, grade) for grade, number in tally)}")
    if judged.between.compared:
        found = judged.between
        value = f"= {found.alpha:.3f}" if found.alpha == found.alpha else "is undefined"
        say(f"Between the judges, alpha {value} over {count(found.compared, 'row')}.")
    if checks := [{"judge": name, **scores} for name, scores in judged.checks.items()]:
        over = "agree and disagree" if judging.KEYWORDS in judged.checks else "the levels shown"
        say(f"{tabulate(checks, 'keys', floatfmt='.3f')}\nMacro F1 is over {over}.")


def _kept(cell: str) -> str | Decimal:
    """As text, a negative number would be escaped like a formula."""
    return Decimal(cell) if re.fullmatch(r"-(0|[1-9]\d*)(\.\d+)?", cell, re.ASCII) else cell


def _described(found: alpha.Agreement) -> str:
    if found.alpha != found.alpha:
        return "alpha is undefined, because only one label is in use."
    side = "above" if found.alpha > THRESHOLD else "not above"
    return (
        f"alpha = {found.alpha:.3f} (90% interval {found.low:.3f} to {found.high:.3f}), "
        f"{side} the threshold of {THRESHOLD}."
    )
