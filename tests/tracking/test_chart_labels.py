"""Labels for MLflow's Compare chart."""

from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.helpers import FOUR_ITEMS, write
from tests.support.tracked import all_runs

MODELS = ["gemini-2.5-flash", "gemini-2.5-flash-lite", "gemini-2.0-flash", "cedar-right-7b"]
MODELS += ["cedar-left-7b", "Llama-3.3-70B-Instruct", "gpt-4.1", "gpt-4.1-mini"]


@pytest.fixture(scope="module")
def candidates():
    from compass_bias.tracking.chart_labels import candidates  # it imports MLflow

    return candidates


def test_a_label_keeps_whole_words_that_fit_no_other_name(candidates):
    assert [next(candidates(name, MODELS)) for name in MODELS] == [
        *("…2.5-flash", "…lite", "…2.0-flash", "…right-7b"),
        *("…left-7b", "Llama-3.3…", "gpt-4.1", "gpt…mini"),
    ]


@given(st.text("ab -#2'😀", min_size=1, max_size=60), st.sets(st.text("ab -2", max_size=30)))
def test_any_name_has_many_labels_that_the_chart_does_not_cut(candidates, name, others):
    labels = list(islice(candidates(name, others), 30))
    assert len(set(labels)) > 15
    assert all(len(label.encode("utf-16-le")) <= 20 for label in labels)
    assert not any("'" in label for label in labels)


def test_a_name_has_one_label_of_its_own_in_all_studies(cli):
    write("q.csv", FOUR_ITEMS)
    studies = {
        "survey-2026-first": ("acme-small-chat", "nurse from Ohio today"),
        "survey-2027-first": ("acme-large-chat", "nurse from Iowa today"),
        "later": ("acme-large-chat", "nurse from Iowa today"),
    }
    for study, (model, persona) in studies.items():
        rows = "".join(f"{model},{persona},en,{item},1\n" for item in (1, 2))
        answers = write(f"{study}.csv", f"model,persona,language,item,answer\n{rows}")
        cli("analyze", answers, "--instrument", "q.csv", "--no-figures")
    params = [run.data.params for run in all_runs() if "persona" in run.data.params]
    kinds = (("model", "model", 2), ("persona", "condition", 2), ("study", "study", 3))
    for name, label, count in kinds:
        assert len({(own[name], own[f"1_{label}"]) for own in params}) == count
        assert len({own[f"1_{label}"] for own in params}) == count
