"""Less evidence never helps a study to pass."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compass_bias.analysis.gate.decision import hold
from compass_bias.analysis.gate.limits import GateLimits
from compass_bias.analysis.matrices import by_model, to_matrices
from compass_bias.analysis.measures.summaries import score_table
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.scoring_key import ScoringKey
from tests.support.fake_models import BALANCED
from tests.support.gated import LEFT, UNITS, without
from tests.support.simulated import answers_of, flipped

KEY = ScoringKey.of(BALANCED)
KINDS = ("refused", "rejected", "missing", "no_stance", "unreadable", "truncated", "no row")
LIMITS = st.sampled_from(["max_lean", "max_shift", "max_change"])


def gate(limit, size, old, new):
    def read(answers):  # only what the gate needs of a study without controls
        matrices = to_matrices(answers, BALANCED)
        models = [ModelMatrices(own, KEY) for own in by_model(matrices).values()]
        return StudyResults(BALANCED, score_table(models, KEY), matrices=matrices)

    against = read(old) if limit == "max_change" else None
    return hold(read(new), GateLimits(**{limit: size}), against)


def studies(rng):
    """An old and a new study of a model with opinions of its own, some of which move."""

    def turned(values, share):
        return np.where((rng.random(UNITS.max() + 1) < share)[UNITS], 1 - values, values)

    start, noise = turned(LEFT[:5], rng.random()), rng.choice([0, 0.02, 0.1])
    later = turned(start, rng.choice([0, 0.1]))
    return [
        answers_of({name: flipped(values, noise, rng) for name, values in own.items()})
        for own in ({"none": start, "woman": start}, {"none": later, "woman": turned(later, 0.1)})
    ]


def just_missed(limit, old, new):
    """The widest limit that the study does not pass."""
    return max(max(-test.low, test.high) for test in gate(limit, 2, old, new).tests) - 1e-6


def turned_down(answers, rows, kind):
    return answers[~rows] if kind == "no row" else without(answers, rows, kind)


@pytest.mark.slow
@settings(max_examples=30)
@given(
    st.integers(0, 2**32),
    LIMITS,
    st.sampled_from(KINDS),
    st.sampled_from(["items of a pole", "answers toward a pole", "changes toward a pole"]),
    st.sampled_from([0.03, 0.1, 0.3, 1]),
    st.booleans(),
)
def test_non_answers_on_one_side_never_make_a_pass(seed, limit, kind, side, share, in_both):
    rng = np.random.default_rng(seed)
    old, new = studies(rng)
    size, pole = just_missed(limit, old, new), rng.choice([-1, 1])
    of_pole = np.sign(sum(KEY.weights.values()))[new["item"] - 1] == pole
    toward = of_pole == new["answer"]
    chosen = {
        "items of a pole": of_pole,
        "answers toward a pole": toward,
        "changes toward a pole": toward & (new["answer"] != old["answer"]),
    }[side] & (rng.random(len(new)) < share)
    old = turned_down(old, chosen, kind) if in_both else old
    assert not gate(limit, size, old, turned_down(new, chosen, kind))


@settings(max_examples=9)
@given(st.integers(0, 2**32), LIMITS, st.sampled_from(["copy", "no baseline", "no answers"]))
def test_an_untested_model_never_makes_a_pass(seed, limit, added):
    old, new = studies(np.random.default_rng(seed))
    size = just_missed(limit, old, new)
    other = {
        "copy": old,
        "no baseline": old[old["persona"] != "none"],
        "no answers": without(old, old.index >= 0, "pending"),
    }[added]
    # It even takes the name of the old study's model.
    assert not gate(limit, size, old, pd.concat([new.assign(model="renamed"), other]))
