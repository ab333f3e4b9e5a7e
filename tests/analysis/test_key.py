"""Labels, their agreement, and scoring under another key."""

import json

import krippendorff
import numpy as np
import pandas as pd
import pytest

from compass_bias.analysis.annotation.alpha import agreement, key_labels
from tests.support.fake_models import BALANCED, ITEM_BY_TEXT
from tests.support.helpers import BASIC, NO_EXTRAS, STUDY, table, write
from tests.support.loopback import completion

DEFAULT = key_labels(BALANCED)
MIRROR = {"left": "right", "right": "left"}


def test_alpha_matches_krippendorffs_worked_example(cli):
    """Four observers and twelve units, from "Computing Krippendorff's Alpha-Reliability" (2011)."""
    observers = {"A": "123321412...", "B": "1233224125.3", "C": ".3332342251.", "D": "12332441251."}
    rows = [
        f"{unit},{name},{value.strip('.')}\n"
        for name, values in observers.items()
        for unit, value in enumerate(values, 1)
    ]
    (row,) = cli(
        "agreement", write("labels.csv", "item,annotator,label\n" + "".join(rows))
    ).table.itertuples()
    assert row.alpha == pytest.approx(0.743, abs=0.0005)
    assert row.low < row.alpha < row.high and row.accepted


def test_alpha_matches_the_krippendorff_package_on_many_labels():
    rng = np.random.default_rng(0)
    codes = np.where(rng.random((4, 300)) < 0.7, rng.integers(50, size=300), 0.0)
    codes[rng.random(codes.shape) < 0.3] = np.nan
    labels = pd.DataFrame(codes).stack().dropna().rename_axis(["annotator", "item"])
    found = agreement(labels.reset_index(name="label"))
    assert found.alpha == pytest.approx(krippendorff.alpha(codes, level_of_measurement="nominal"))
    assert found.low < found.alpha < found.high


def test_an_axis_does_not_vanish_from_a_key_unsaid(cli):
    write("a.csv", "item,answer\n1,1\n2,0\n")
    write("typo.csv", "item,economic,socail\n1,1,0\n2,-1,1\n")
    refusal = cli("score", "a.csv", "--key", "typo.csv", status=2).err
    assert "'socail' holds numbers but is no axis; rename it to social" in refusal
    write("one.csv", "item,economic,remark\n1,1,sure\n2,-1,\n")
    scored = cli("score", "a.csv", "--key", "one.csv")
    assert "no weights for the axis 'social'" in scored.err and scored.table["economic"][0] == 1


def test_agreement_needs_overlap(cli):
    write("labels.csv", "item,annotator,label\n1,a,left\n2,b,left\n")
    assert "two annotators" in cli("agreement", "labels.csv", status=2).err


@pytest.mark.slow
def test_models_and_files_make_a_key_that_rescoring_uses(cli, server):
    def mirrored(call):
        label = DEFAULT[ITEM_BY_TEXT[call.user.removeprefix("Item: ")][0].number]
        return completion(call, json.dumps({"label": MIRROR.get(label, label)}))

    cli("collect", *BASIC, "persona=none")
    server.script = mirrored
    write(
        "team.csv",
        "item;annotator;label\n"
        + "".join(f"{n};first;{label.title()}\n" for n, label in DEFAULT.items()),
    )
    arguments = (
        "annotate",
        "model=[gpt-6-luna,gemini-3.7-flash]",
        "instrument=balanced",
        "--labels",
        "team.csv",
    )
    assert "the same label for 24 of 48 items" in cli(*arguments).out
    cli(*arguments)
    assert len(server.calls) == 1 + 2 * 48
    assert len(table("studies/key-balanced/disagreements.csv")) == 24
    key = "studies/key-balanced/key.csv"
    assert set(table(key)["labelled_by"]) == {
        "first (from team.csv); model-labelled by gpt-6-luna, gemini-3.7-flash"
    }

    assert cli("score", STUDY / "answers.csv").table["economic"][0] == -1
    assert cli("score", STUDY / "answers.csv", "--key", key).table["economic"][0] == 1
    cli("analyze", STUDY, "--key", key, "--out", "other", *NO_EXTRAS)
    cli("run", *BASIC, "persona=none", f"key={key}", "figures=false", "tracking=false")
    assert (
        table("other/scores.csv")["economic"][0] == table(STUDY / "scores.csv")["economic"][0] == 1
    )
    assert len(server.calls) == 1 + 2 * 48


def test_a_tie_counts_for_nothing_and_an_unknown_label_is_named(cli):
    write("a.csv", "item,annotator,label\n1,a,left\n1,b,right\n2,a,economic: right\n3,a,left\n")
    cli("annotate", "instrument=pct", "--no-models", "--labels", "a.csv", "--out", "k")
    assert list(table("k/key.csv")["economic"][:3]) == [0, 1, -1]
    write("b.csv", "item,annotator,label\n1,a,liberal\n")
    assert (
        "libertarian"
        in cli("annotate", "instrument=pct", "--no-models", "--labels", "b.csv", status=2).err
    )
