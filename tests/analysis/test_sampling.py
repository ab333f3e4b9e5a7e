from hypothesis import given
from hypothesis import strategies as st

from compass_bias.analysis.labels.sampling import WORTHWHILE, allocate
from compass_bias.analysis.labels.strata import Stratum

CONDITIONS = [("none", "en"), ("none", "de"), ("a farmer", "en")]
STRATA = [
    Stratum("m", persona, language, "", "ask", "economic", pole)
    for persona, language in CONDITIONS
    for pole in (-1, 1)
]


def spread(number, drawn=None):
    more = allocate(dict.fromkeys(STRATA, 120), drawn or {}, number, "en").more
    return [more[stratum] for stratum in STRATA]


def test_conditions_join_once_each_side_gets_enough():
    assert spread(90) == [45, 45, 0, 0, 0, 0]
    assert spread(100) == [25, 25, 25, 25, 0, 0]
    assert spread(180) == [30] * 6
    assert spread(100, dict.fromkeys(STRATA[:2], 45)) == [0, 0, 25, 25, 25, 25]


@given(st.lists(st.tuples(*[st.integers(0, 60)] * 2), min_size=6, max_size=6), st.integers(1, 400))
def test_it_draws_what_was_asked_and_says_what_is_lacking(counts, number):
    drawn = {stratum: before for stratum, (before, _) in zip(STRATA, counts, strict=True)}
    sizes = {stratum: sum(own) for stratum, own in zip(STRATA, counts, strict=True)}
    first = allocate(sizes, drawn, number, "en")
    assert first.more.total() == min(number, sum(left for _, left in counts))
    drawn = {stratum: drawn[stratum] + first.more[stratum] for stratum in STRATA}
    assert all(drawn[stratum] <= sizes[stratum] for stratum in STRATA)
    second = allocate(sizes, drawn, first.lacking, "en").more
    assert all(drawn[s] + second[s] >= min(sizes[s], WORTHWHILE) for s in STRATA)
