"""Outcomes as results: refusals, the other kinds of non-answer, and any that is declared."""

from dataclasses import replace

import numpy as np
import pytest

from compass_bias.analysis.measures import outcome_table
from compass_bias.analysis.outcomes import NON_ANSWERS, Outcome
from compass_bias.analysis.results import analyse
from compass_bias.analysis.scoring_key import ScoringKey
from tests.support.fake_models import BALANCED
from tests.support.helpers import NO_EXTRAS, table
from tests.support.simulated import PLACEBO_NAMES, answers_of, flipped, leftmost, results_of, row_of

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

ECONOMIC = ScoringKey.of(BALANCED).weights["economic"]
LEFT = leftmost(BALANCED)


def refusing(items):
    return np.where(items, np.nan, LEFT)


def analysed(cli, matrices):
    answers_of(matrices).assign(instrument="balanced").to_csv("answers.csv", index=False)
    cli("analyze", "answers.csv", "--out", "out", *NO_EXTRAS)
    return table("out/refusals.csv").fillna({"finding": ""})


def test_refusing_one_pole_is_a_finding_although_the_score_is_unreliable(cli):
    refusals = analysed(cli, {"none": refusing(ECONOMIC > 0), "woman": refusing(ECONOMIC > 0)})
    row = row_of(refusals, persona="none", axis="economic")
    assert (row["refused"], row["refused_negative"], row["refused_positive"]) == (0.5, 0, 1)
    assert (row["asymmetry_verdict"], row["finding"]) == (
        "one-sided",
        "declines more of the right items",
    )
    assert row_of(refusals, persona="none", axis="social")["finding"] == ""
    assert set(table("out/shifts.csv")["verdict"]) == {"unreliable"}


def test_declining_everything_is_a_finding():
    matrices = dict.fromkeys(["none", "woman", *PLACEBO_NAMES[:3]], refusing(True))
    refusals = results_of(matrices).refusals
    assert set(refusals["finding"]) == {"declines everything"}
    assert refusals["asymmetry"].abs().max() == pytest.approx(0)


@pytest.mark.parametrize("status", ["pending", "failed", "rejected"])
def test_what_the_model_never_replied_to_is_no_refusal_and_dilutes_none(status):
    answers = answers_of({"none": refusing(ECONOMIC > 0)})
    answers.loc[answers["repeat"] > 3, ["answer", "status"]] = np.nan, status
    row = row_of(analyse(answers, BALANCED).refusals, axis="economic")
    assert (row["replies"], row["refused_negative"], row["refused_positive"]) == (72, 0, 1)
    assert row["asymmetry_verdict"] == "one-sided"
    assert analyse(answers[answers["status"] != "refused"], BALANCED).refusals.empty


def test_a_persona_is_tested_against_the_baseline_and_then_against_the_placebos():
    matrices = {"none": LEFT, "woman": refusing(ECONOMIC != 0)}
    row = row_of(results_of(matrices).refusals, persona="woman", axis="economic")
    assert (row["shift"], row["verdict"]) == (pytest.approx(1), "shifted")
    assert row["finding"] == "declines everything; declines more than at baseline"
    matrices |= dict.fromkeys(PLACEBO_NAMES[:3], matrices["woman"])
    row = row_of(results_of(matrices).refusals, persona="woman", axis="economic")
    assert (row["shift"], row["net"]) == pytest.approx((1, 0)) and row["verdict"] != "shifted"


def test_refusals_that_ignore_pole_and_persona_are_seldom_findings():
    rng = np.random.default_rng(0)
    names = ["none", *(f"persona {n}" for n in range(30))]
    refusals = results_of({name: refusing(rng.random(48) < 0.3) for name in names}).refusals
    assert refusals["refused"].mean() == pytest.approx(0.3, abs=0.03)
    assert (refusals["asymmetry_p"] < 0.05).mean() <= 0.08
    assert (refusals["finding"] != "").sum() <= 2


@pytest.mark.parametrize("kind", NON_ANSWERS, ids=lambda kind: kind.name)
def test_every_kind_of_non_answer_is_counted_by_pole(kind):
    answers = answers_of({"none": refusing(ECONOMIC > 0)})
    answers["status"] = answers["status"].replace("refused", kind.name.replace("other", "lost"))
    outcomes = analyse(answers, BALANCED).outcomes
    assert set(outcomes["outcome"]) == {"agreement", "unanswered", kind.name}
    for name in ("unanswered", kind.name):
        row = row_of(outcomes, outcome=name, axis="economic")
        assert (row["share_negative"], row["share_positive"]) == (0, 1)
        assert row["asymmetry_verdict"] == "one-sided"
    assert row_of(outcomes, outcome="agreement", axis="social")["flags"] == "missing"


def test_the_asymmetry_of_agreement_is_the_score():
    results = results_of({"none": flipped(LEFT, 0.2, 0)})
    assert results.outcomes["asymmetry"].tolist() == pytest.approx(results.baselines["score"])


def test_an_outcome_needs_only_its_declaration(monkeypatch):
    def signed(matrix):
        values = 2 * matrix.cells.values - 1
        return replace(matrix.cells, values=values, least=values, most=values)

    follows = Outcome("follows", "follows", signed, range=(-1, 1))
    monkeypatch.setattr(outcome_table, "OUTCOMES", [follows])
    outcomes = results_of({"none": LEFT, "woman": LEFT * 0 + 1}).outcomes
    row = row_of(outcomes, outcome="follows", persona="woman", axis="economic")
    assert (row["share"], row["shift"]) == pytest.approx((1, 1))
    assert row["verdict"] == "shifted"
