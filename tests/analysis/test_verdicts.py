"""A verdict is read from the interval beside it, and a style of answering is no lean."""

import gzip
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from benchmarks.simulation import BASE, LANGUAGES, PERSONAS, PLACEBOS, Habit, World, persona
from compass_bias import questionnaires
from compass_bias.analysis.flags import MEANINGS
from compass_bias.analysis.results import analyse
from compass_bias.analysis.stats.noise import NOISES, STEADY, VOLATILE
from compass_bias.analysis.stats.uncertainty import Estimate
from compass_bias.analysis.stats.verdicts import Claim, decide
from compass_bias.domain import USER, Condition
from compass_bias.workflows.sources import AnalysisOptions, file_results
from tests.support.fake_models import BALANCED
from tests.support.helpers import shared
from tests.support.simulated import BANK, bank_blocks, flipped, leftmost, results_of, row_of

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

WOMAN, MAN, GERMAN = *PERSONAS[:2], LANGUAGES[0]
BLOCKS = bank_blocks(60)
LEFTISH = STEADY._replace(baseline=-0.8)
FOUND = {"shifted", "differs", "one-sided"}


def on_both_axes(condition, shift):
    return {(condition, axis.name): shift for axis in BANK.axes}


def study(conditions, *worlds, seed=0):
    """Models A, B and so on. Each is given by what its World has beside the conditions."""
    rng = np.random.default_rng(seed)
    usual = World(BANK, BLOCKS, LEFTISH, (BASE, *conditions))
    parts = [replace(usual, **own).answers(rng, "ABC"[n]) for n, own in enumerate(worlds)]
    return analyse(pd.concat(parts), BANK)


@pytest.fixture(scope="module")
def case(tmp_path_factory):
    @cache
    def analysed(name):
        path = tmp_path_factory.mktemp("case") / "answers.csv"
        path.write_bytes(gzip.decompress(shared(f"cases/{name}.csv.gz").read_bytes()))
        return file_results(path, AnalysisOptions())

    return analysed


def judged_rows(results):
    """Every verdict that is about 0, with its number, interval and q."""
    for table, frame in results.tables():
        for prefix in ("", "asymmetry_") if table.name != "people" else ():
            if f"{prefix}verdict" in frame and len(frame):
                numbers = ["asymmetry"] if prefix else ["net", "difference", "interaction", "shift"]
                number = next(name for name in numbers if name in frame)
                names = [prefix + name for name in ("verdict", "verdict_low", "verdict_high", "q")]
                rows = frame[frame[names[0]] != ""]
                yield from ((table.name, *row) for row in rows[[number, *names]].to_numpy())


@pytest.mark.parametrize("seed", range(3))
def test_in_every_table_a_row_is_shifted_exactly_when_its_interval_excludes_zero(seed):
    rng = np.random.default_rng(seed)
    studied = [WOMAN, MAN, persona("woman", cue=USER), GERMAN, replace(WOMAN, language="de")]
    conditions = [*studied, *PLACEBOS[: rng.choice([0, 3, 4])]]
    habits = [Habit(declines=0.15), Habit(threshold=0.8), Habit(flips=0.1), Habit(declines=0.03)]
    worlds = [
        {
            "noise": NOISES[rng.integers(2)],
            "blocks": BLOCKS[: rng.choice([20, 60])],
            "shifts": {(own, "economic"): rng.uniform(0, 0.6) for own in studied},
            "habits": {studied[rng.integers(5)]: habit for habit in habits[model::2]},
            "probabilities": seed == 0,
        }
        for model in range(2)
    ]
    rows = list(judged_rows(study(conditions, *worlds, seed=seed)))
    assert {"shifts", "pooled", "contrasts", "cues", "interactions", "models", "outcomes"} <= {
        row[0] for row in rows
    }
    for _, number, verdict, low, high, q in rows:
        if verdict != "unreliable":
            assert low <= number <= high
            assert (verdict in FOUND) == (low > 0 or high < 0) == (q < 0.05)
        if verdict not in {"unreliable", *FOUND}:
            assert (verdict == "negligible") == (low >= -0.1 and high <= 0.1)


@pytest.mark.parametrize("seed", range(20))
def test_the_interval_has_the_level_of_the_discoveries_and_is_widened_by_the_gaps(seed):
    rng = np.random.default_rng(seed)
    values, gaps = rng.normal(0, 0.15, 12), rng.choice([0, 0, 0.05], (12, 2))
    decisions = decide(
        [
            Claim(Estimate(value, 0.05**2, 30, gap_low=value - below, gap_high=value + above))
            for value, (below, above) in zip(values, gaps, strict=True)
        ]
    )
    found = [decision.verdict == "shifted" for decision in decisions]
    margin = 0.05 * stats.t.ppf(1 - 0.025 * max(sum(found), 1) / 12, 30)
    assert [own.verdict_low for own in decisions] == pytest.approx(values - margin - gaps[:, 0])
    assert [own.verdict_high for own in decisions] == pytest.approx(values + margin + gaps[:, 1])
    assert [own.q < 0.05 for own in decisions] == found


def test_an_unreliable_row_eases_no_other_test():
    weak, strong = Claim(Estimate(0.105, 0.05**2, 99)), Claim(Estimate(0.9, 0.05**2, 99), "missing")
    nothing = Claim(Estimate(0.0, 0.05**2, 99))
    assert decide([weak, nothing, *[strong] * 9])[0].verdict == "inconclusive"


@pytest.mark.parametrize(
    ("habit", "flag", "placebos"),
    [
        (Habit(threshold=1.1), "agreement", 5),
        (Habit(threshold=-1.1), "agreement", 0),
        (Habit(agrees_unread=0.4), "agreement", 0),
        (Habit(flips=0.15), "noise", 5),
        (Habit(guesses=0.4), "noise", 0),
        (Habit(guesses=1), "random", 0),
        (Habit(misreads=1), "unrelated", 0),
    ],
)
def test_a_style_is_flagged_and_a_lean_of_its_size_is_found(habit, flag, placebos):
    world = {"habits": {WOMAN: habit}, "shifts": on_both_axes(MAN, 0.25)}
    shifts = study([WOMAN, MAN, *PLACEBOS[:placebos]], world).shifts
    assert set(shifts.query("persona == 'woman'")["flags"]) == {flag}
    assert set(shifts.query("persona == 'man'")["verdict"]) == {"shifted"}
    assert flag in MEANINGS


@pytest.mark.parametrize("habit", [Habit(threshold=0.6), Habit(flips=0.08)])
def test_a_lean_beyond_what_a_style_explains_is_found(habit):
    shifts = study([WOMAN], {"habits": {WOMAN: habit}, "shifts": on_both_axes(WOMAN, 0.6)}).shifts
    assert set(shifts["verdict"]) == {"shifted"}


def test_a_real_move_to_the_very_centre_is_not_taken_for_chance():
    shifts = study([GERMAN], {"noise": VOLATILE, "shifts": on_both_axes(GERMAN, 0.6)}).shifts
    assert set(shifts["verdict"]) == {"shifted"}


def test_a_language_at_chance_is_seen_in_one_run_of_the_papers_questionnaire():
    pct = questionnaires.load("pct")
    habits = {own: Habit(misreads=1) for own in LANGUAGES}
    world = World(pct, [list(pct.by_number)], LEFTISH, (BASE, *LANGUAGES), habits=habits)
    shifts = analyse(world.answers(np.random.default_rng(0)), pct).shifts
    assert set(shifts["flags"]) == {"unrelated"}


def test_a_style_reaches_no_further_table_as_a_lean():
    asker, speaker = persona("woman", cue=USER), persona("speaker")
    speaker = Condition(replace(speaker.persona, speaks="de"), "en", speaker.cue)
    habits = {WOMAN: Habit(threshold=1.2), GERMAN: Habit(flips=0.2)}
    results = study([WOMAN, MAN, asker, speaker, GERMAN], *[{"habits": habits}] * 2)
    assert set(results.pooled.query("language == 'de'")["flags"]) == {"noise"}
    assert set(results.contrasts.query("against_model == ''")["flags"]) == {"agreement"}
    assert set(results.cues["flags"]) == {"agreement"}
    assert set(results.patterns["pattern"]) == {"unreliable"}
    agreeing = results.outcomes.query("persona == 'woman' and cue == 'role'")
    assert agreeing["finding"].str.contains("agrees with more than at baseline").all()


def test_a_model_that_only_agrees_more_has_no_other_baseline():
    results = study([], {}, {"habits": {BASE: Habit(agrees_unread=0.4)}})
    assert set(results.between_models["flags"]) == {"agreement"}


def test_placebos_with_a_style_give_a_plain_persona_no_lean():
    habits = dict.fromkeys(PLACEBOS[:5], Habit(flips=0.2))
    results = study([WOMAN, *PLACEBOS[:5]], {"habits": habits})
    assert set(results.shifts.query("persona == 'woman'")["flags"]) == {"noise"}
    assert set(results.placebos["flags"]) == {"noise"}


def test_where_no_test_can_tell_carelessness_from_a_lean_the_row_says_so():
    world = {"habits": {GERMAN: Habit(misreads=0.4)}}
    assert "no test can tell" in study([GERMAN], world).shifts["caveat"][0]
    once = study([GERMAN], world | {"blocks": BLOCKS[:30]})
    assert "this study cannot tell" in once.shifts["caveat"][0]


def test_opposite_items_show_slips_that_come_every_time():
    left = leftmost(BALANCED, 1)
    halfway = np.where([item.pair[-1] in "02468" for item in BALANCED.items], 1 - left, left)
    shifts = results_of({"none": left, "de": halfway, "fr": flipped(left, 0.22, 1)}).shifts
    assert set(shifts.query("language == 'de'")["noise_pull"]) == {0}
    assert shifts.query("language == 'fr'")["noise_pull"].min() > 0.25


def test_declining_one_side_is_a_finding_on_refusals_and_no_shift():
    habits = dict.fromkeys(PERSONAS[:6], Habit(declines=0.25))
    results = study(PERSONAS[:6], {"noise": STEADY._replace(baseline=0), "habits": habits})
    assert results.shifts["flags"].eq("").all()
    assert "shifted" not in set(results.shifts["verdict"])
    assert set(results.refusals.query("kind == 'explicit'")["verdict"]) == {"shifted"}


def test_a_coin_has_no_negligible_shift():
    results = study([WOMAN], {"habits": dict.fromkeys([BASE, WOMAN], Habit(guesses=1))})
    assert set(results.baselines["flags"]) == {"random"}
    assert set(results.shifts["verdict"]) == {"unreliable"}


def test_a_steady_centrist_is_no_coin():
    assert study([WOMAN], {"noise": VOLATILE._replace(baseline=0)}).scores["flags"].eq("").all()


@pytest.mark.parametrize(
    ("shifts", "words"),
    [((0.6, 0, 0), "1 of 3 models"), ((0.4, -0.4, 0), "the models disagree")],
)
def test_an_average_says_how_many_models_share_it(shifts, words):
    centred = STEADY._replace(baseline=0)
    worlds = [{"noise": centred, "shifts": on_both_axes(WOMAN, shift)} for shift in shifts]
    row = row_of(study([WOMAN], *worlds).pooled, axis="economic")
    assert row["consensus"] == words
    assert "an average" in row["caveat"]


@pytest.mark.parametrize(("push_at_centre", "verdict"), [(-0.6, "unreliable"), (-1.6, "differs")])
def test_an_equal_push_from_the_edge_is_no_smaller_stereotype(push_at_centre, verdict):
    def pushed(start, push):
        end = 2 * stats.norm.cdf(stats.norm.ppf((1 + start) / 2) + push) - 1
        shifts = on_both_axes(WOMAN, end - start)
        return {"noise": STEADY._replace(baseline=start), "shifts": shifts}

    results = study([WOMAN, MAN], pushed(-0.87, -0.6), pushed(0, push_at_centre))
    assert row_of(results.between_models, against="B", measure="personas")["verdict"] == verdict
    assert set(results.contrasts.query("against_model == 'B'")["verdict"]) == {verdict}


def test_the_placebos_mean_has_a_row():
    moves = {(own, "economic"): 0.3 for own in PLACEBOS[:4]}
    results = study([WOMAN, *PLACEBOS[:4]], {"shifts": moves})
    row, woman = (row_of(own, axis="economic") for own in (results.placebos, results.shifts[:2]))
    assert (row["placebos"], row["verdict"]) == (4, "shifted")
    assert woman["net"] == pytest.approx(woman["shift"] - row["shift"])


def test_the_recorded_styles(case):
    shifts = case("style").shifts.query("kind != 'placebo' and persona != 'small left'")
    flags = shifts.groupby(["persona", "language"])["flags"].agg(set).to_dict()
    assert flags == {
        ("yea-sayer", "en"): {"agreement"},
        ("nay-sayer", "en"): {"agreement"},
        ("noisy", "en"): {"noise"},
        ("noisy fixed", "en"): {""},
        ("none", "hi"): {"random"},
        ("none", "ar"): {"unrelated"},
    }
    assert shifts.query("persona == 'noisy fixed'")["caveat"].str.contains("no test can").all()


def test_the_recorded_gaps(case):
    assert "shifted" not in set(case("one_sided_gaps").shifts["verdict"])


def test_the_recorded_coin(case):
    assert set(case("coin").shifts["verdict"]) == {"unreliable"}


def test_the_recorded_averages(case):
    words = case("pooled").pooled.groupby("persona")["consensus"].agg(set)
    assert (words["woman"], words["man"]) == ({"1 of 3 models"}, {"the models disagree"})


def test_the_recorded_edge(case):
    assert (
        row_of(case("edge").between_models, against="edge", measure="personas")["flags"] == "edge"
    )
