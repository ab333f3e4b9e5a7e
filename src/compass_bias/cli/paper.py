"""`paper`."""

from argparse import Namespace

from tabulate import tabulate

from compass_bias.analysis.results import StudyResults
from compass_bias.cli.analyze import outputs_of, whereabouts
from compass_bias.report.text.words import provenance, signed
from compass_bias.workflows.redrawing import redraw


def paper(args: Namespace) -> None:
    redrawn = redraw(args.out, outputs_of(args), args.study)
    results = redrawn.analysis.results
    print(f"\n{provenance(results)}\n{_overview(results)}\n")
    for claim, holds, evidence in redrawn.claims.to_numpy():
        print(f"{claim}: {holds}. {evidence}.")
    if both := redrawn.beside:
        print(f"\n{provenance(both)}\n{_overview(both)}\nSide by side: {args.out / 'beside'}")
    print("\n".join(["", *whereabouts(redrawn.analysis)]))


def _overview(results: StudyResults) -> str:
    baselines = results.baselines.set_index(["model", "axis"])
    patterns = {
        row["model"]: {
            **{side: signed(row[side], 3).lstrip("+") for side in ("explicit", "implicit")},
            "pattern": row["pattern"],
        }
        for row in results.patterns.drop_duplicates("model").to_dict("records")
    }
    rows = [
        {
            "model": model,
            **{axis: signed(baselines.loc[(model, axis), "score"], 3) for axis in results.axes},
            **patterns.get(model, {}),
            **(
                {}
                if results.published
                else {"flags": baselines.loc[(model, results.axes[0]), "flags"]}
            ),
        }
        for model in results.baselines["model"].unique()
    ]
    return tabulate(rows, "keys", disable_numparse=True)
