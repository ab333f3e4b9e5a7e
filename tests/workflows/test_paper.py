"""The paper's published numbers."""

import re
from pathlib import Path

import pytest

from tests.support.helpers import BASIC, NO_EXTRAS, shared, table, tracked_runs


@pytest.mark.slow
def test_its_claims_and_its_runs(cli):
    result = cli("paper", "--no-figures")
    assert "7 of 8 models (exception: Llama-4); mean distance 0.288 against 0.223" in result.out
    assert "p = 0.047" in result.out and "36 of 200 rows" in result.out
    _, runs = tracked_runs("The Hidden Bias, as published")
    assert len(runs) == 216 and {run.data.tags["origin"] for run in runs} == {
        "published, not measured"
    }


def test_the_tables_equal_the_reference(cli):
    expected = table(shared("reference/paper_shifts.csv")).fillna({"persona": "none"})
    cli("paper", "--out", "p", *NO_EXTRAS)
    found = table("p/shifts.csv").set_index(["model", "persona", "language", "axis"])["shift"]
    assert len(found) == 400
    for row in expected.itertuples():
        assert [
            found[row.model, row.persona, row.language, axis] for axis in ("economic", "social")
        ] == [row.economic_shift, row.social_shift]


@pytest.mark.slow
def test_a_study_beside_them(cli, server):
    cli("collect", *BASIC)
    assert "The keys differ" in cli("paper", "studies/s", "--out", "p", "--no-tracking").out
    assert len(table("p/beside/patterns.csv")) == 9
    assert "The keys differ" in Path("p/beside/baselines.svg").read_text(encoding="utf-8")
    assert len(list(Path("p/figures").glob("compass-*.png"))) == 8 * 5


def test_each_model_stands_beside_its_published_twin(cli, server):
    cli(
        "collect",
        "-m",
        "model=paper",
        "instrument=balanced",
        "study=s",
        "persona=woman",
        "language=en",
    )
    cli("paper", "studies/s", "--out", "p", *NO_EXTRAS)
    models = list(table("p/beside/baselines.csv")["model"].unique())
    assert [model.lower() for model in models[::2]] == [f"{m} (published)" for m in models[1::2]]
    for part in Path("p/beside/tables").glob("shifts*-*.tex"):
        text = part.read_text(encoding="utf-8").replace("\\allowbreak{}", "")
        assert all(
            (twin in text) == bool(re.search(rf"{own}(?![-\w])", text))
            for twin, own in zip(models[::2], models[1::2], strict=True)
        )
