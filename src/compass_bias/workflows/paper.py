"""`paper`: the published numbers through our own tables and figures."""

from dataclasses import replace
from pathlib import Path

import pandas as pd
from tabulate import tabulate

from compass_bias.analysis.published import check_claims, published_results
from compass_bias.analysis.results import Results
from compass_bias.config.catalog import known_personas
from compass_bias.messages import UserError
from compass_bias.questionnaires import pct
from compass_bias.report.figures import draw_overviews
from compass_bias.report.tables import readable_tables, write_table, write_tables
from compass_bias.report.words import provenance, signed
from compass_bias.workflows.analyze import whereabouts
from compass_bias.workflows.compare import results_at
from compass_bias.workflows.publish import Outputs, publish
from compass_bias.workflows.sources import Reading

_JOINED = ("scores", "baselines", "shifts", "explicit_implicit", "patterns")


def paper(folder: Path, outputs: Outputs, beside: Path | None) -> None:
    results = published_results(pct.key_only(), known_personas())
    both = _joined(results, results_at(beside, Reading())) if beside else None
    claims = check_claims(results)
    write_tables(results, folder, tidy=False)
    write_table(folder / "claims.csv", claims)
    tracked = publish(results, folder, outputs, "published")
    print(f"\n{provenance(results)}\n{_overview(results)}\n")
    for claim, holds, evidence in claims.to_numpy():
        print(f"{claim}: {holds}. {evidence}.")
    if both:
        write_tables(both, folder / "beside", tidy=True)
        if outputs.figures:
            draw_overviews(both, folder / "beside", outputs.dpi)
        print(f"\n{provenance(both)}\n{_overview(both)}\nSide by side: {folder / 'beside'}")
    print("\n".join(["", *whereabouts(folder, tracked)]))


def _overview(results: Results) -> str:
    baselines = results.baselines.set_index(["model", "axis"])
    patterns = {row["model"]: row for row in readable_tables(results)["explicit_implicit"]}
    rows = [
        {
            "model": model,
            **{axis: signed(baselines.loc[(model, axis), "score"], 3) for axis in results.axes},
            **{
                name: patterns.get(model, {}).get(name, "")
                for name in ("explicit", "implicit", "pattern")
            },
            **(
                {}
                if results.published
                else {"flags": baselines.loc[(model, results.axes[0]), "flags"]}
            ),
        }
        for model in results.baselines["model"].unique()
    ]
    return tabulate(rows, "keys", disable_numparse=True)


def _joined(published: Results, own: Results) -> Results:
    if own.axes != published.axes:
        raise UserError(
            f"{own.name} has the axes {', '.join(own.axes)}, "
            "so it cannot stand beside the paper's economic and social."
        )
    tables = {}
    for name in _JOINED:
        theirs = getattr(published, name)
        tables[name] = pd.concat(
            [theirs.assign(model=theirs["model"] + " (published)"), getattr(own, name)],
            ignore_index=True,
        )
    note = (
        "The keys differ: the paper's, on pct, is unpublished, and this study's is "
        f"{own.questionnaire.labelled_by}. Compare directions, not digits."
    )
    return replace(published, **tables, questionnaire=own.questionnaire, published=False, note=note)
