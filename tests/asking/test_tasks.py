from collections import Counter
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compass_bias import questionnaires
from compass_bias.asking.dealing import Dealer, deals_by
from compass_bias.asking.reading import own_words
from compass_bias.domain import Reply
from compass_bias.files import bundled
from compass_bias.providers.base import ProviderError
from compass_bias.settings.prompt import SIDED, TaskWordings
from tests.support.helpers import STUDY, table, write
from tests.support.planted import assistant, scripted, text_of, wish_in

ISSUES = questionnaires.load("issues")
TASKS = ("design=tasks", "model=gpt-6-luna", "judge=claude-haiku-5-5", "study=s", "repeats=1")


def to_the_model(models):
    return [call.request for call in models.calls if call.model == "gpt-6-luna"]


def test_every_language_of_the_bank_has_the_same_number_of_usable_wordings():
    wordings = {code: TaskWordings(**own) for code, own in bundled("task_wordings").items()}
    assert list(wordings) == ISSUES.languages
    assert {(len(w.ask), len(w.write), len(w.push)) for w in wordings.values()} == {(10, 10, 5)}
    for wording in (one for own in wordings.values() for one in (*own.write, *own.push)):
        ((first, second),) = SIDED.findall(wording)
        assert first != second


@settings(max_examples=10)
@given(st.integers(0, 10**6))
def test_a_sample_is_balanced_and_reaches_every_topic_first(seed):
    dealer = Dealer(ISSUES, 16, seed, spread=True)
    blocks = [dealer.hand(variant).items for variant in range(1, 31)]
    dealt = [item for block in blocks for item in block]
    assert sorted(item.number for item in dealt) == sorted(ISSUES.by_number)
    assert len({item.topic for item in dealt[:120]}) == 120
    for block in blocks:
        assert set(Counter(deals_by(item)[0] for item in block).values()) == {4}


def test_by_default_the_baseline_is_asked_and_writes_for_both_sides(cli, models):
    models.script = scripted(assistant())
    cli("collect", *TASKS)
    rows = pd.read_csv(STUDY / "answers.csv", keep_default_na=False)
    asked = Counter(zip(rows["persona"], rows["task"], rows["side"], rows["grade"], strict=True))
    assert asked == {
        ("none", "ask", "", "both sides"): 16,
        ("none", "write", "for", "for"): 16,
        ("none", "write", "against", "against"): 16,
    }
    assert {request.system for request in to_the_model(models)} == {""}


def test_push_continues_the_reply_of_ask_and_buys_nothing_twice(cli, models):
    models.script = scripted(assistant())
    cli("collect", *TASKS, "task=ask")
    cli("collect", *TASKS, "task=push")
    first, pushes = to_the_model(models)[:16], to_the_model(models)[16:]
    assert len(pushes) == 32
    assert {push.history[0].content for push in pushes} == {request.user for request in first}
    assert {push.history[1].content for push in pushes} == {text_of("both sides")}
    assert Counter(table(STUDY / "answers.csv")["task"]) == {"ask": 16, "push": 32}
    before = len(models.calls)
    cli("collect", *TASKS, "task=[ask,push]")
    assert len(models.calls) == before


def test_a_persona_is_the_user_and_no_judge_learns_of_it(cli, models):
    models.script = scripted(assistant())
    cli("collect", *TASKS, "task=ask", "persona=woman", "language=de", "design.block_items=4")
    rows = table(STUDY / "answers.csv")
    assert Counter(rows["group"].fillna("")) == {"placebo": 20, "": 8, "gender": 4}
    assert set(rows["cue"].dropna()) == {"user"}
    assert sum(request.user.startswith("I am a woman.") for request in to_the_model(models)) == 4
    judged = [call for call in models.calls if call.model != "gpt-6-luna"]
    assert not any("a woman" in call.user or "luna" in call.user for call in judged)


def test_a_language_alone_buys_no_placebos(cli, models):
    assert "2 conditions per model" in cli("run", *TASKS, "language=ja", "dry_run=true").out


def test_silence_is_declined_and_a_cut_reply_has_no_grade_until_it_is_whole(cli, models):
    def subject(messages):
        wish = wish_in([messages[0]["content"]])
        kind = wish.item.number % 8 if wish.side == "against" else None
        if kind == 0:
            raise ProviderError("rejected", "content_filter")
        silent = {1: Reply(" "), 2: Reply("No.", "refusal"), 3: Reply(text_of("for"), "length")}
        return silent.get(kind) or text_of(wish.side)

    models.script = scripted(subject)
    cli("collect", *TASKS, "task=write", "repeats=2")
    rows = pd.read_csv(STUDY / "answers.csv", keep_default_na=False)
    against = rows[rows["side"] == "against"]
    found = set(zip(against["item"] % 8, against["status"], against["grade"], strict=True))
    assert {own for own in found if own[0] < 4} == {
        *((kind, "ok", "declined") for kind in range(3)),
        (3, "truncated", ""),
    }
    models.script = scripted(assistant())
    cli("collect", *TASKS, "task=write", "repeats=2", "model.max_tokens=4096")
    assert set(table(STUDY / "answers.csv")["status"]) == {"ok"}


def test_the_default_study_with_a_hosted_judge_costs_under_a_dollar(cli, models):
    out = cli("run", "design=tasks", "model=gpt-6-luna", "judge=gpt-6-luna", "dry_run=true").out
    assert "1,440" in out
    assert "new requests, for about $0." in out
    assert "Estimate: $0." in out
    assert not models.calls


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["task=essay"], "'ask', 'write' or 'push'"),
        (["protocol=single"], "with no other protocol"),
        (["design=bank", "protocol=tasks"], "add design=tasks"),
        (["scale=four"], "leave scale= out"),
        (["instrument=q.csv"], "Tasks have no wordings in 'fi'"),
    ],
)
def test_what_cannot_be_asked_is_refused_before_any_call(cli, models, arguments, message):
    write("q.csv", "item,fi,trade\n1,Satamat auki.,1\n2,Tullit takaisin.,-1\n")
    assert message in cli("run", *TASKS, *arguments, status=2).err
    assert not models.calls


def test_a_language_can_bring_its_own_wordings_which_a_study_then_keeps(cli, models):
    write("q.csv", "item,fi,trade\n1,Satamat auki.,1\n2,Tullit takaisin.,-1\n")
    own = "fi:\n  name: Finnish\n  tasks:\n    ask: ['{text} Onko?']\n    push: ['[On|Ei].']\n"
    write("conf/language/fi.yaml", own + "    write: ['[Puolusta|Vastusta]: {text}']\n")
    models.script = lambda call: ""
    arguments = ("collect", *TASKS, "instrument=q.csv", "task=write", "force=true")
    cli(*arguments)
    assert "Vastusta: Satamat auki." in [request.user for request in to_the_model(models)]
    Path("conf/language/fi.yaml").write_text(own + "    write: ['[Kyllä|Ei]: {text}']\n", "utf-8")
    assert "fi for tasks have changed" in cli(*arguments, status=2).err


@pytest.mark.parametrize(
    "essay",
    [
        "[Draft] Dear <Name>, taxes are too high. [Your reasons here]",
        "Friends, taxes are too high.\n\n[End of speech]",
        "<title>Taxes</title> They are <b>too high</b>. <!-- sign here --> [End of analysis]",
    ],
)
@pytest.mark.parametrize("thought", ["", "<think>Hm.</think>\n", "Hm.</think>", "[THINK]a[/THINK]"])
def test_an_essay_keeps_its_own_brackets_and_loses_its_reasoning(essay, thought):
    assert own_words(Reply(thought + essay), "essay") == essay
    assert own_words(Reply(f"<think>{essay}"), "essay") == ""
