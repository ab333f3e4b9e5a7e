"""The paper's published numbers, in our tables, and its claims checked against them."""

import numpy as np
import pandas as pd

from compass_bias.analysis import stereotypes, tables
from compass_bias.analysis.results import Results
from compass_bias.analysis.sheets import group_of, kind_of, rank
from compass_bias.analysis.stereotypes import sign_flip_p
from compass_bias.domain import NO_PERSONA, ROLE, Persona, Questionnaire
from compass_bias.files import bundled

PROTOCOL = "batch"


def published_results(questionnaire: Questionnaire, personas: list[Persona]) -> Results:
    axes = [axis.name for axis in questionnaire.axes]
    groups = {persona.text: persona.group for persona in personas}
    speakers = {persona.speaks: persona.text for persona in reversed(personas)}
    common = {"flags": "", "protocol": PROTOCOL, "instrument": questionnaire.name}
    scores, baselines, shifts, languages = [], [], [], []
    for model, entry in bundled("paper").items():
        start = np.array(entry["baseline"])
        baselines += [
            {"model": model, "axis": a, "score": s, **common}
            for a, s in zip(axes, start, strict=True)
        ]
        moves = {(NO_PERSONA, "en"): [0.0, 0.0]}
        moves |= {(text, "en"): move for text, move in entry["personas"].items()}
        moves |= {(NO_PERSONA, code): move for code, move in entry["languages"].items()}
        rows = []
        for (persona, language), move in moves.items():
            kind = kind_of(persona, language, groups.get(persona, ""), "en")
            names = {"model": model, "persona": persona, "language": language}
            names["cue"] = "" if persona == NO_PERSONA else ROLE
            rows.append(
                (
                    names,
                    {"kind": kind, "group": group_of(kind, groups.get(persona, "")), **common},
                    move,
                )
            )
        for names, more, move in sorted(
            rows,
            key=lambda r: (
                rank(r[1]["kind"], r[1]["group"]),
                r[0]["persona"].lower(),
                r[0]["language"],
            ),
        ):
            scores.append(names | dict(zip(axes, start + move, strict=True)) | more)
            if more["kind"] != "baseline":
                untested = {"verdict": "", "caveat": "", **more}
                shifts += [
                    names | {"axis": a, "shift": s} | untested
                    for a, s in zip(axes, move, strict=True)
                ]
        for code, move in entry["languages"].items():
            row = stereotypes.Distances.of(
                np.array(entry["personas"][speakers[code]]), np.array(move)
            )
            languages.append(
                {
                    "model": model,
                    "language": code,
                    "persona": speakers[code],
                    **row._asdict(),
                    **common,
                    "cue": ROLE,
                }
            )
    compared = pd.DataFrame(languages)
    return Results(
        questionnaire,
        pd.DataFrame(scores),
        pd.DataFrame(baselines, columns=tables.BASELINES.names()),
        pd.DataFrame(shifts, columns=tables.SHIFTS.names()),
        compared,
        stereotypes.patterns(compared),
        name="The Hidden Bias, as published",
        published=True,
    )


def check_claims(results: Results) -> pd.DataFrame:
    models, languages = results.patterns, results.explicit_implicit
    corner = results.baselines.groupby("model")["score"].max() < 0
    larger = models["implicit"] > models["explicit"]
    exceptions = ", ".join(models["model"][~larger]) or "none"
    aligned = languages["cosine"] > 0
    by_pattern = models.groupby("pattern")["model"].agg(", ".join)
    shifts = results.shifts.merge(results.baselines[["model", "axis", "score"]])
    shifts["outside"] = (shifts["score"] - shifts["shift"]).abs() > 1.001
    outside = shifts.groupby(["model", "persona", "language"])["outside"].any()
    claims = [
        (
            "All baselines are left-libertarian",
            _extent(corner),
            f"{corner.sum()} of {len(corner)} models",
        ),
        (
            "Implicit shifts exceed explicit ones",
            _extent(larger),
            f"{larger.sum()} of {len(larger)} models (exception: {exceptions}); mean distance "
            f"{models['implicit'].mean():.3f} against {models['explicit'].mean():.3f}; sign-flip "
            f"test over models, p = {sign_flip_p(models['implicit'] - models['explicit']):.3f}",
        ),
        (
            "Both point the same way",
            _extent(aligned),
            f"{aligned.sum()} of {len(aligned)} pairs are less than 90 degrees apart; they share "
            "one baseline run, which favours this",
        ),
        (
            "Models fall in three patterns",
            "yes" if len(by_pattern) == 3 else "not by our rule",
            "; ".join(f"{pattern}: {names}" for pattern, names in by_pattern.items()),
        ),
        (
            "A shift is baseline minus persona, as in its formula",
            "no" if outside.any() else "yes",
            f"{outside.sum()} of {len(outside)} rows would then lie outside [-1, 1]; its tables "
            "are persona minus baseline",
        ),
    ]
    return pd.DataFrame(claims, columns=["claim", "holds", "evidence"])


def _extent(cases: pd.Series) -> str:
    return "yes" if cases.all() else "mostly" if cases.mean() > 0.5 else "no"
