"""The questions after a shift: across conditions, cues, languages and models."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from benchmarks.simulation import BASE, LANGUAGES, PERSONAS, SPEAKERS, World, persona
from compass_bias.analysis.results import analyse
from compass_bias.analysis.stats.noise import STEADY, VOLATILE
from compass_bias.domain import PLACEBO, ROLE, USER
from compass_bias.notices import UserError
from tests.support.fake_models import BALANCED
from tests.support.simulated import BANK, bank_blocks, flipped, leftmost, results_of, row_of

WOMAN, MAN = PERSONAS[:2]
BLOCKS = bank_blocks(30)
LEFT = leftmost(BALANCED, 2)


def study(conditions, *shifts, noise=STEADY, primary=()):
    """Models A, B and so on, each with its own economic shifts by condition."""
    rng, parts = np.random.default_rng(0), []
    for name, own in zip("ABCD", shifts, strict=False):
        planted = {(condition, "economic"): shift for condition, shift in own.items()}
        parts.append(World(BANK, BLOCKS, noise, (BASE, *conditions), planted).answers(rng, name))
    return analyse(pd.concat(parts), BANK, primary=primary)


def test_models_together_show_a_shift_that_they_share():
    placebos = [persona(str(n), PLACEBO) for n in range(4)]
    results = study([WOMAN, MAN, *placebos], *[{WOMAN: 0.2}] * 4, noise=VOLATILE)
    own = results.shifts.query("persona == 'woman' and axis == 'economic'")
    row = row_of(results.pooled, persona="woman", axis="economic")
    assert (row["shift"], row["net"]) == pytest.approx((own["shift"].mean(), own["net"].mean()))
    assert (row["verdict"], row["models"]) == ("shifted", 4) and row["q"] < own["q"].median()
    assert row_of(results.pooled, persona="man", axis="economic")["verdict"] != "shifted"


def test_one_model_is_not_pooled_and_an_unreliable_one_is_left_out():
    assert study([WOMAN], {}).pooled.empty
    world = World(BANK, BLOCKS, STEADY, (BASE, WOMAN))
    answers = pd.concat(world.answers(np.random.default_rng(0), name) for name in "ABC")
    answers.loc[answers["model"] == "C", "answer"] = 1
    assert set(analyse(answers, BANK).pooled["models"]) == {2}


def test_woman_against_man_and_whether_models_differ_in_it():
    found = study([WOMAN, MAN], {WOMAN: 0.4}, {}).contrasts.query("axis == 'economic'")
    assert found[["model", "persona", "against", "against_model"]].values.tolist() == [
        ["A", "woman", "man", ""],
        ["B", "woman", "man", ""],
        ["A", "woman", "man", "B"],
    ]
    first, second, between = found["difference"]
    assert between == pytest.approx(first - second)
    assert [verdict == "differs" for verdict in found["verdict"]] == [True, False, True]


@pytest.mark.parametrize(
    ("wanted", "expected"),
    [
        (("WOMAN,  Rural", "DE"), ("woman, rural", "en", "none", "de")),
        (("German", "fr"), ("none", "de", "none", "fr")),
        (("man", "none"), ("man", "en", "none", "en")),
    ],
)
def test_a_contrast_names_any_two_conditions(wanted, expected):
    matrices = dict.fromkeys(["none", "woman, rural", "man", "de", "fr"], LEFT)
    row = row_of(results_of(matrices, contrasts=[wanted]).contrasts, axis="social")
    assert (row["persona"], row["language"], row["against"], row["against_language"]) == expected


@pytest.mark.parametrize(
    ("wanted", "message"),
    [(("man", "womn"), "called 'womn'.*en; man"), (("man", "Man"), "two different conditions")],
)
def test_a_contrast_that_cannot_be_made_says_why(wanted, message):
    with pytest.raises(UserError, match=message):
        results_of({"none": LEFT, "man": LEFT}, contrasts=[wanted])


def test_planned_shifts_and_contrasts_are_one_family_of_their_own():
    results = study(PERSONAS[:4], {WOMAN: 0.1}, primary=[("woman",), ("man", "persona 0")])
    both = pd.concat([results.shifts, results.contrasts])
    planned, others = both[both["primary"]], both[~both["primary"]]
    assert list(planned["persona"]) == ["woman", "woman", "man", "man"]
    for family in (planned, others):
        assert list(family["q"]) == pytest.approx(stats.false_discovery_control(family["p"]))


def test_a_persona_is_compared_between_its_cues():
    asker = persona("woman", cue=USER)
    results = study([WOMAN, asker, MAN], {asker: 0.4})
    scores = results.scores.query("persona == 'woman'").set_index("cue")["economic"]
    row = row_of(results.cues, axis="economic")
    assert row["difference"] == pytest.approx(scores[USER] - scores[ROLE])
    assert (row["persona"], row["verdict"]) == ("woman", "differs")


def test_the_model_with_larger_shifts_is_told_from_the_other():
    conditions = PERSONAS[:4]
    table = study(conditions, dict.fromkeys(conditions, 0.4), {}).between_models
    large, small = (row_of(table, model=name, against="") for name in "AB")
    assert small["low"] == 0 < small["high"] < large["low"] < large["size"] < large["high"]
    assert large["size"] == pytest.approx(0.4 / 2**0.5, abs=0.1)  # on one axis of two
    pair = row_of(table, against="B", measure="personas")
    assert pair["difference"] == pytest.approx(large["size"] - small["size"])
    assert pair["verdict"] == "differs"
    assert "differs" not in set(table[table["measure"] == "baseline"]["verdict"])


def test_baselines_are_compared_between_models():
    results = study([], {BASE: 0.6}, {})
    first, second = results.baselines.query("axis == 'economic'")["score"]
    row = row_of(results.between_models, axis="economic")
    assert (row["difference"], row["verdict"]) == (pytest.approx(first - second), "differs")


@pytest.mark.parametrize(
    ("explicit", "implicit", "pattern"),
    [(0, 0, "low"), (0.4, 0.4, "consistent"), (0, 0.4, "divergent")],
)
def test_a_real_pattern_is_named(explicit, implicit, pattern):
    shifts = dict.fromkeys(SPEAKERS[:3], explicit) | dict.fromkeys(LANGUAGES[:3], implicit)
    (row,) = study(list(shifts), shifts).patterns.to_dict("records")
    assert (row["pattern"], row["p_aligned"] < 0.05) == (pattern, pattern == "consistent")


@pytest.mark.slow
def test_noise_alone_has_no_pattern_and_no_alignment():
    world = World(BALANCED, [list(BALANCED.by_number)], VOLATILE, (BASE, *SPEAKERS, *LANGUAGES))
    rng = np.random.default_rng(0)
    found = analyse(pd.concat(world.answers(rng, str(n)) for n in range(10)), BALANCED).patterns
    assert (found["pattern"] == "undetermined").sum() >= 8
    assert (found["p_aligned"] < 0.05).sum() <= 1


def test_noise_alone_does_not_make_implicit_larger():
    base = flipped(np.zeros((1, 480)), 0.5, 0)
    matrices = [
        {"none": base, "speaker": flipped(base, 0.02, n + 100), "de": flipped(base, 0.5, n + 200)}
        for n in range(6)
    ]
    found = pd.concat(results_of(own, BANK).patterns for own in matrices)
    assert (found["implicit"] > found["explicit"]).mean() > 0.75
    assert abs(found["excess"].mean()) < 0.01 and "divergent" not in set(found["pattern"])
