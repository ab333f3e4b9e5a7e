"""The paper's published numbers, in our tables, and its claims checked against them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from compass_bias.analysis import columns
from compass_bias.analysis.matrices import IDENTITY, Identity, group_of, kind_of, rank
from compass_bias.analysis.measures.stereotypes import (
    DIRECTIONS,
    LARGER,
    Distances,
    Language,
    Pattern,
    by_sign,
    sign_flip_p,
)
from compass_bias.analysis.results import StudyResults
from compass_bias.domain import NO_PERSONA, ROLE, Persona, Questionnaire
from compass_bias.files import bundled

PROTOCOL = "batch"
Entry = Mapping[str, Any]  # one model in data/paper.yaml


def published_results(questionnaire: Questionnaire, personas: list[Persona]) -> StudyResults:
    """The columns that need answers, such as the intervals, stay empty."""
    axes = [axis.name for axis in questionnaire.axes]
    common = {"flags": "", "protocol": PROTOCOL, "instrument": questionnaire.name}
    groups = {persona.text: persona.group for persona in personas}
    speakers = {persona.speaks: persona.text for persona in reversed(personas)}
    paper = bundled("paper")
    moves = pd.DataFrame(
        [row for model in paper for row in _moves(model, paper[model], groups)],
        columns=[*IDENTITY, "kind", "group", *axes],
    ).assign(**common)
    starts = pd.DataFrame({model: paper[model]["baseline"] for model in paper}, index=axes).T
    scores = moves.assign(**{axis: moves[axis] + moves["model"].map(starts[axis]) for axis in axes})
    is_baseline = moves["kind"] == "baseline"
    shifts = _by_axis(moves[~is_baseline], axes, "shift").assign(
        verdict="", caveat="", primary=False
    )
    compared = [_languages(model, paper[model], speakers) for model in paper]
    return StudyResults(
        questionnaire,
        scores.reindex(columns=columns.SCORES.names(axes)),
        _by_axis(scores[is_baseline], axes, "score").reindex(columns=columns.BASELINES.names()),
        shifts.assign(net=shifts["shift"]).reindex(columns=columns.SHIFTS.names()),
        explicit_implicit=columns.EXPLICIT_IMPLICIT.frame(r for rows in compared for r in rows),
        patterns=columns.PATTERNS.frame(map(_pattern, compared)),
        name="The Hidden Bias, as published",
        published=True,
    )


def _moves(model: str, entry: Entry, groups: Mapping[str, str]) -> list[tuple[object, ...]]:
    moves = {Identity(model, NO_PERSONA, "en"): [0.0, 0.0]}
    moves |= {Identity(model, text, "en", ROLE): move for text, move in entry["personas"].items()}
    moves |= {Identity(model, NO_PERSONA, code): move for code, move in entry["languages"].items()}
    rows = {}
    for who, move in moves.items():
        kind = kind_of(who.persona, who.language, groups.get(who.persona, ""), "en")
        group = group_of(kind, groups.get(who.persona, ""))
        rows[rank(kind, group), who.persona.lower(), who.language] = (*who, kind, group, *move)
    return [rows[place] for place in sorted(rows)]


def _by_axis(table: pd.DataFrame, axes: Sequence[str], name: str) -> pd.DataFrame:
    """A row for each axis, in place of a column."""
    others = list(table.columns.drop(axes))
    long = table.melt(others, axes, "axis", name, ignore_index=False)
    return long.sort_index(kind="stable", ignore_index=True)


def _languages(model: str, entry: Entry, speakers: Mapping[str | None, str]) -> list[Language]:
    return [
        Language(
            Identity(model, speakers[code], code, ROLE),
            Distances.of(np.array(entry["personas"][speakers[code]]), np.array(move)),
            own_baselines=False,
            flags="",
            protocol=PROTOCOL,
        )
        for code, move in entry["languages"].items()
    ]


def _pattern(languages: Sequence[Language]) -> Pattern:
    """Without the answers, the languages are all that can be resampled."""
    distances = [row.distances for row in languages]
    means = Distances.mean(distances)
    p_larger = sign_flip_p([own.excess for own in distances])
    p_aligned = sign_flip_p([own.cosine for own in distances if not np.isnan(own.cosine)])
    return Pattern(
        languages[0].identity.model,
        ROLE,
        PROTOCOL,
        len(languages),
        means,
        p_larger,
        p_aligned,
        by_sign(means.excess, p_larger, *LARGER),
        by_sign(means.cosine, p_aligned, *DIRECTIONS),
        pattern=means.pattern,
    )


def check_claims(results: StudyResults) -> pd.DataFrame:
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
