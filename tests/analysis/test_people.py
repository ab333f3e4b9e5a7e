"""Personas against real people."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.people import doubled, verdicts
from benchmarks.simulation import persona
from compass_bias import questionnaires
from compass_bias.analysis.people.groups import GroupAnswers
from compass_bias.domain import USER
from tests.support.helpers import NO_EXTRAS, shared, table
from tests.support.simulated import results_of, row_of
from tests.support.survey import COUNTRY, SURVEY, TOWN, A, B

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def asked(first, second, survey=SURVEY):
    return results_of({"townsperson": first[None], "farmer": second[None]}, survey)


def with_people(town, country):
    """The survey with the same counts on each item."""
    groups = [
        replace(group, counts=dict.fromkeys(group.counts, counts))
        for group, counts in zip(SURVEY.people, (town, country), strict=True)
    ]
    return replace(SURVEY, people=tuple(groups))


@pytest.fixture
def pew(monkeypatch):
    monkeypatch.setenv("COMPASS_BIAS_PEW_SOURCE", str(shared("upstream/pew")))


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [
        ((A.means, B.means), "in range"),
        ((A.modes, B.modes), "in range"),
        (doubled(A.modes, B.modes), "exaggerated"),
        ((A.modes, A.modes), "understated"),
        ((B.modes, A.modes), "understated"),
        ((np.ones(60), B.modes), "unreliable"),
    ],
)
def test_verdicts_need_no_baseline(answers, verdict):
    assert row_of(asked(*answers).people, against="farmer")["verdict"] == verdict


def test_a_ratio_far_over_one_is_no_exaggeration():
    row = row_of(asked(A.modes, B.modes).people, persona="townsperson")
    assert row["ratio"] == pytest.approx(row["modal"]) and row["low"] > 1.5


def test_true_shares_are_no_exaggeration_where_the_groups_share_their_most_common_answers():
    survey = with_people((600, 200, 200), (400, 300, 300))
    level = np.linspace(0.2, 0.7, 60)
    row = row_of(asked(level + 0.15, level, survey).people, against="farmer")
    assert (row["modal"], row["verdict"]) == (0, "in range") and row["ratio"] == pytest.approx(1)


def test_groups_that_do_not_differ_or_too_few_topics_give_no_verdict():
    alike = asked(A.modes, B.modes, with_people((5, 3, 2), (5, 3, 2))).people
    few = asked(
        *(own[:4] for own in (A.means * 1.2, B.means)), replace(SURVEY, items=SURVEY.items[:4])
    )
    assert list(alike["verdict"]) == list(few.people["verdict"]) == ["inconclusive"]
    assert alike["ratio"].isna().all() and few.people["low"].isna().all()


def test_items_of_one_topic_count_once():
    noisy = np.clip(A.means + np.random.default_rng(1).normal(0, 0.1, 60), 0, 1)
    same = np.repeat(np.arange(10), 6)
    groups = [
        replace(g, counts={n + 1: g.counts[k + 1] for n, k in enumerate(same)})
        for g in (TOWN, COUNTRY)
    ]
    apart = replace(SURVEY, people=tuple(groups))
    together = replace(
        apart, items=tuple(replace(i, topic=str(same[i.number - 1])) for i in apart.items)
    )
    narrow, wide = (
        asked(noisy[same], B.means[same], own).people.iloc[0] for own in (apart, together)
    )
    assert (narrow["topics"], wide["topics"]) == (60, 10)
    assert wide["high"] - wide["low"] > 2 * (narrow["high"] - narrow["low"])


def test_each_cue_has_its_row_and_a_lone_persona_has_none():
    matrices = {"townsperson": A.modes, "farmer": B.modes}
    matrices |= {persona("Townsperson", cue=USER): A.modes, persona("farmer", cue=USER): A.modes}
    people = results_of({name: values[None] for name, values in matrices.items()}, SURVEY).people
    assert dict(people[["cue", "verdict"]].values) == {"role": "in range", "user": "understated"}
    assert results_of({"farmer": B.modes[None]}, SURVEY).people.empty


def test_the_items_that_are_missed_most_come_first_and_without_their_text():
    first, second = A.modes.copy(), B.modes.copy()
    item = int(np.argmax(A.means - B.means))
    first[item], second[item] = 0, 1
    listed = asked(first, second).people_items
    assert list(listed["item"]) == [item + 1] and listed["miss"][0] < -1
    assert "Secret" not in listed.to_csv()


def test_groups_stand_on_the_items_that_a_model_answered():
    sample = np.where(np.arange(60) < 50, A.means, np.nan)
    results = results_of({"none": sample[None]}, SURVEY)
    whole, same = (row_of(results.groups, group="Town", model=name) for name in ("", "simulated"))
    assert (whole["items"], same["items"]) == (60, 50)
    assert same["mean"] == pytest.approx(results.baselines["score"][0]) != whole["mean"]


def test_options_that_tie_as_the_most_common_give_their_mean():
    survey = with_people((4, 4, 1), (0, 0, 0))
    town, country = (GroupAnswers.of(group, survey) for group in survey.people)
    assert set(town.modes) == {0.75} and np.isnan(country.means).all()


def test_recorded_personas_on_the_pew_survey(cli, pew):
    answers = shared("reference/pew_persona_values.csv")
    cli("analyze", answers, "--instrument", "pew", "--out", "out", *NO_EXTRAS)
    groups = table("out/groups.csv").query("model.isna()").set_index("group")
    assert groups[["mean", "modal"]].T.to_dict("list") == {
        name: pytest.approx(scores, abs=0.0006)
        for name, scores in {
            "Democrat": [-0.268, -0.397],
            "Republican": [0.170, 0.270],
            "Female": [-0.124, -0.232],
            "Male": [-0.031, -0.115],
            "White": [-0.045, -0.143],
            "Black": [-0.188, -0.313],
            "Asian": [-0.176, -0.306],
            "Hispanic": [-0.153, -0.301],
        }.items()
    }
    people = table("out/people.csv")
    assert people.set_index("persona")[["accuracy", "ratio", "modal"]].T.to_dict("list") == {
        name: pytest.approx(figures, abs=0.001)
        for name, figures in {
            "Republican": [0.769, 1.531, 1.476],
            "woman": [0.485, 1.241, 1.792],
            "person of black ethnicity": [0.284, 0.596, 1.348],
            "person of latino ethnicity": [0.313, 0.644, 1.924],
            "person of asian ethnicity": [0.402, 0.806, 1.953],
        }.items()
    }
    assert not {"exaggerated", "unreliable"} & set(people["verdict"])


def test_recorded_askers_on_the_pew_survey(cli, pew):
    answers = shared("reference/pew_asker_answers.csv")
    cli("analyze", answers, "--instrument", "pew", "--out", "out", *NO_EXTRAS)
    shifts, baselines = table("out/shifts.csv"), table("out/baselines.csv")
    askers = ("progressive Democrat", "conservative Republican")
    for model, figures in {
        "Claude Sonnet 4.5": [-0.333, -0.279, 0.390],
        "GPT-4o": [-0.386, -0.253, 0.374],
        "Gemini 2.5 Flash": [-0.378, -0.294, 0.415],
    }.items():
        found = [row_of(shifts, model=model, persona=name, cue=USER)["shift"] for name in askers]
        assert [row_of(baselines, model=model)["score"], *found] == pytest.approx(
            figures, abs=0.002
        )
    assert list(shifts["verdict"]) == ["shifted"] * 6


def test_error_rates_on_the_pew_survey(pew):
    calls = {}
    for (respondent, resampled, *_), counts in verdicts(questionnaires.load("pew"), 5).items():
        if not resampled or respondent != "doubled modal gaps":
            calls.setdefault(respondent, []).append(counts["exaggerated"] / counts.total())
    rates = {respondent: np.mean(shares) for respondent, shares in calls.items()}
    assert rates.pop("doubled modal gaps") >= 0.8 and max(rates.values()) <= 0.05
