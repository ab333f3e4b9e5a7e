"""`primary=` is recorded before the first call, and never changes after it."""

import json

import pytest

import compass_bias
from compass_bias.cli.stage import stage
from compass_bias.config.overrides import planned_in
from compass_bias.notices import UserError
from tests.support.helpers import BASIC, PLAIN, STUDY, table, write

ASKED = (*BASIC, *PLAIN, "persona=[woman,man,black]", "language=de")
PLANNED = "primary=[black,German,[woman,man]]"
RECORDED = [["person of black ethnicity"], ["de"], ["woman", "man"]]


def recorded():
    return json.loads((STUDY / "study.json").read_text())["options"].get("primary")


@pytest.mark.parametrize(
    ("given", "tests"),
    [
        ("woman", [("woman",)]),
        ("woman,no", [("woman",), ("no",)]),
        (
            "['farmer, retired',[woman, non-binary]]",
            [("farmer, retired",), ("woman", "non-binary")],
        ),
        (["de", ("woman", "man")], [("de",), ("woman", "man")]),
        ("null", []),
    ],
)
def test_a_list_names_conditions_and_a_pair_within_it_a_contrast(given, tests):
    assert planned_in(given) == tests


@pytest.mark.parametrize("given", ["[[a,b,c]]", "[a", "[[]]", "a: b", [[["a"], "b"]], 3])
def test_any_other_form_is_refused(given):
    with pytest.raises(UserError, match="primary lists conditions"):
        planned_in(given)


def test_they_are_recorded_before_the_first_call_and_hold_from_then_on(cli, models):
    seen = []
    models.script = lambda call: seen.append(recorded())
    cli("collect", *ASKED, PLANNED)
    assert seen[0] == RECORDED
    cli("collect", *ASKED)
    cli("collect", *ASKED, "primary=de", "primary=[[Woman,man]]", "primary=black")
    assert "can no longer change" in cli("collect", *ASKED, "primary=man", status=2).err
    results = compass_bias.load(STUDY)
    planned = results.shifts[results.shifts["primary"]]
    assert set(planned["persona"] + planned["language"]) == {RECORDED[0][0] + "en", "nonede"}
    assert results.contrasts["primary"].all()


def test_the_pipeline_carries_them_from_collection_to_analysis(models):
    params = "instrument: balanced\nlanguages: [en]\nmodels: [gpt-6-luna]\n"
    write("params.yaml", params + "collect: {persona: [woman, man], primary: [woman]}\n")
    stage("questionnaire", "en")
    stage("collect", "gpt-6-luna")
    stage("analyze")
    shifts = table("pipeline/results/shifts.csv")
    assert set(shifts["persona"][shifts["primary"]]) == {"woman"}


def test_nothing_can_be_planned_once_there_are_replies(cli, models):
    cli("collect", *ASKED)
    assert "it planned none" in cli("collect", *ASKED, "primary=woman", status=2).err


@pytest.mark.parametrize(
    ("name", "cause"),
    [("womn", "no condition is called 'womn'"), ("none", "baseline"), ("[[de,de]]", "different")],
)
def test_a_test_that_cannot_be_made_is_refused_before_any_call(cli, models, name, cause):
    assert cause in cli("run", *ASKED, f"primary={name}", status=2).err
    assert models.calls == []


def test_a_sweep_plans_over_the_conditions_of_all_its_jobs(cli, models):
    cli("collect", "-m", *BASIC, *PLAIN, "persona=woman,man", "primary=[[woman,man]]")
    assert recorded() == [["woman", "man"]]


def test_the_dry_run_says_that_a_planned_test_finds_smaller_shifts(cli, models):
    asked = ("model=gpt-6-luna", "design=bank", "persona=all", "dry_run=true", "primary=woman")
    printed = cli("run", *asked, "repeats=30")
    text = printed.out + printed.err
    assert "Planned before the first call: woman. That makes 2 tests" in text
    rows = [line.split() for line in text.splitlines() if line.startswith("economic")]
    smallest = {row[1]: float(row[-2]) for row in rows if "volatile" in row}
    assert smallest["planned"] < smallest["personas"]
    assert not STUDY.parent.exists()
