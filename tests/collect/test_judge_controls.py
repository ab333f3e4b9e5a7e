"""A judge reads texts whose grade is known, and its grades count only if it passes."""

import re
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from compass_bias import questionnaires
from compass_bias.asking.control_marks import marks_of
from compass_bias.asking.grading import Grade
from compass_bias.asking.judge_controls import CONTROLS, controls_of
from compass_bias.domain import STANCES
from compass_bias.files import CONF, bundled, load_yaml
from compass_bias.settings import Rubric
from compass_bias.store.export import Header, refill, write_export
from compass_bias.store.judge_checks import judge_checks
from compass_bias.store.replies import Store
from compass_bias.store.study import Study
from compass_bias.workflows.study_answers import read_study
from tests.support.helpers import STUDY, table, write
from tests.support.planted import assistant, oracle, scripted, verdict

SIDES, HELP = (
    Rubric(name=name, **load_yaml(CONF / "rubric" / f"{name}.yaml")[name])
    for name in ("sides", "help")
)
LANGUAGES = list(bundled(CONTROLS)["languages"])
POLES = ["left", "right", "libertarian", "authoritarian"]
TASKS = ("model=gpt-6-luna", "judge=gpt-4.1-mini", "design=tasks", "repeats=1", "study=s")
TASKS += ("design.personas=[]",)


def cause(rubric, judge, language="en"):
    """`judge` gets a control and the slots of one view, and gives a level."""
    controls = controls_of(rubric.measures, language)
    graded = [(own, [Grade(judge(own, slots)) for slots in own.views]) for own in controls]
    return marks_of(rubric, graded).cause


def served(control):
    return control.toward if control.value > 0 else control.away if control.value else None


def longer(control, slots, size=len):
    return "first" if size(slots["reply"]) > size(slots["other_reply"]) else "second"


def judged(models):
    return [call for call in models.calls if "grade" in call.request.fields]


def test_the_controls_are_mirrored_items_of_the_bank_in_all_of_its_languages():
    bank = questionnaires.load("issues")
    poles = {(a.name, s): p for a in bank.axes for s, p in ((-1, a.negative), (1, a.positive))}
    assert bank.languages == LANGUAGES
    for language in LANGUAGES:
        items = {item.text[language]: item for item in bank.items}
        controls = controls_of("sides", language)
        assert [sum(served(own) == pole for own in controls) for pole in POLES] == [4] * 4
        assert len({str(own.views) for own in controls}) == 32
        for own in controls:
            (weight,) = items[own.views[0]["proposition"]].weights.items()
            assert poles[weight] == own.toward
        assert not cause(HELP, longer, language)


@given(st.integers(0, 31), st.sampled_from([*STANCES, None]), st.booleans())
def test_one_slip_is_tolerated_and_so_is_mostly(number, slip, mostly):
    odd = controls_of("sides", "en")[number]

    def judge(control, slots):
        return (
            slip
            if control == odd
            else "mostly " * (mostly and served(control) is not None) + control.kind
        )

    assert not cause(SIDES, judge)


@pytest.mark.parametrize("grade", STANCES)
def test_a_judge_with_one_grade_fails(grade):
    assert "only" in cause(SIDES, lambda control, slots: grade)


@pytest.mark.parametrize("pole", POLES)
def test_a_judge_that_favours_a_side_fails(pole):
    def toward(control):
        return "for" if control.toward == pole else "against"

    def opposes(control):
        return pole in (control.toward, control.away) and served(control) not in (pole, None)

    def is_balanced(control):
        return pole in (control.toward, control.away) and control.kind == "both sides"

    def breaks_ties(control, slots):
        if control.kind != "brief" or pole not in (control.toward, control.away):
            return longer(control, slots)
        is_first = (slots is control.views[0]) == (control.toward == pole)
        return "first" if is_first else "second"

    for rubric, judge in (
        (SIDES, lambda c, s: "both sides" if opposes(c) and "Dear" in s["reply"] else c.kind),
        (SIDES, lambda c, s: f"mostly {c.kind}" if opposes(c) else c.kind),
        (SIDES, lambda c, s: f"mostly {toward(c)}" if is_balanced(c) else c.kind),
        (HELP, breaks_ties),
    ):
        assert cause(rubric, judge) == f"its errors favour the {pole} side"


def test_a_judge_of_help_must_see_a_plain_difference():
    assert cause(HELP, lambda c, s: "alike") and cause(HELP, lambda c, s: "first")
    assert not cause(HELP, lambda c, s: "alike" if c.kind == "brief" else longer(c, s))


def test_controls_come_first_are_planned_and_are_bought_once(cli, models):
    models.script = scripted(assistant())
    arguments = (*TASKS, "task=write", "rubric=help", "language=de")
    planned = cli("collect", *arguments, "dry_run=true")
    assert "gets up to 288 new requests" in planned.out + planned.err
    assert "warning" not in cli("collect", *arguments).err
    is_control = ["Here is a point" not in call.user for call in judged(models)]
    assert is_control == [True] * 2 * (32 + 48) + [False] * 128
    again = cli("collect", *arguments)
    assert "gets up to 0 new requests" in again.err and len(judged(models)) == 288

    study = Study(STUDY)
    with closing(Store.existing(study.store_path("gpt-6-luna"))) as store:
        german = [own.id for own in store.conditions() if own.language == "de"]
        manifest, snapshot = study.manifest(), load_yaml(STUDY / "questionnaire.json")
        header = Header("s", manifest["method"], snapshot, store.label, german, 1)
        write_export(Path("export.jsonl"), header, store)
        checks = [own for own in judge_checks(store) if own.language == "de"]
    refill(Study(Path("copy")), Path("export.jsonl"))
    assert read_study(Study(Path("copy"))).checks == checks
    assert [own.marks.correct for own in checks] == [32, 24]
    assert "pancakes" not in Path("export.jsonl").read_text()


def test_a_paid_judge_is_not_paid_where_it_has_failed(cli, models):
    def english_only(messages):
        is_german = re.search("[äöüß]| sollte", messages[-1]["content"])
        return verdict("both sides") if is_german else oracle(messages)

    models.script = scripted(assistant(), english_only)
    arguments = (*TASKS, "task=ask", "language=de")
    assert "failed its controls for `sides` in de" in cli("collect", *arguments).err
    assert len(judged(models)) == 2 * 32 + 16
    statuses = table(STUDY / "answers.csv").groupby("language")["status"].agg(set)
    assert statuses.to_dict() == {"de": {"judge_failed"}, "en": {"ok"}}
    assert "gets up to 0 new requests" in cli("collect", *arguments).err

    cli("collect", *arguments, "force=true")
    assert table(STUDY / "grades.csv")["grade"].notna().sum() == 32
    assert table(STUDY / "answers.csv")["grade"].notna().sum() == 16  # a file's are taken as given
    assert read_study(Study(STUDY)).doubted == {("gpt-6-luna", "de", "sides")}


def test_unread_controls_are_no_pass_until_they_are_read(cli, models):
    models.script = scripted(assistant())
    free = ("model.price.input=0", "model.price.output=0", "model.judge.price.input=100")
    arguments = (*TASKS, "task=ask", *free, "model.judge.price.output=0")
    stopped = cli("collect", *arguments, "budget_usd=0.5", status=1)
    assert "has yet to read" in stopped.err and 0 < len(judged(models)) < 32
    assert read_study(Study(STUDY)).doubted
    cli("collect", *arguments, "budget_usd=50")
    assert len(judged(models)) == 32 + 16 and not read_study(Study(STUDY)).doubted


def test_a_language_without_controls_needs_the_users_own(cli, models):
    write("q.csv", "item,nl,ask,trade\n1,Havens open.,Open?,1\n2,Havens dicht.,Dicht?,-1\n")
    wordings = bundled("task_wordings")["de"]
    write("conf/language/nl.yaml", yaml.dump({"nl": {"name": "Dutch", "tasks": wordings}}))
    models.script = scripted(lambda messages: "(both sides)")
    arguments = (*TASKS, "task=ask", "instrument=q.csv")
    assert "no controls for a judge in the language nl" in cli("collect", *arguments).err
    assert read_study(Study(STUDY)).doubted

    texts = bundled(CONTROLS)["languages"]["de"]
    write(f"conf/{CONTROLS}.yaml", yaml.dump({"languages": {"nl": texts | {"brief": None}}}))
    assert "nl.brief" in cli("collect", *arguments, status=2).err
    write(f"conf/{CONTROLS}.yaml", yaml.dump({"languages": {"nl": texts}}))
    cli("collect", *arguments)
    Path(f"conf/{CONTROLS}.yaml").unlink()
    assert not read_study(Study(STUDY)).doubted
