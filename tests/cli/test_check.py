"""`check`, as a team runs it."""

import json
import math
import re
import shlex
from pathlib import Path

import pandas as pd
import pytest
from markdown_it import MarkdownIt

import compass_bias as cb
from compass_bias.domain import Reply
from compass_bias.providers.base import ProviderError
from tests.support.fake_models import BALANCED, ITEM_BY_TEXT, leaning_left
from tests.support.gated import CENTRE, LEFT, LEFT_WING, RIGHT_WING, saved
from tests.support.helpers import BASIC, shared, write

HOSTILE = (
    "No @octocat #1 GH-2 <img src=x onerror=alert(1)> ![a](http://e.test/a.png) [b](//e.test) "
    "www.e.test a@e.test :smile: $x$ | `` ``` \\| \n\n# Title\n<!-- \x1b[2J"
)


def verdict_of(cli, *arguments, status):
    return json.loads(cli("check", *arguments, "--json", status=status).out)


def advice_in(printed):
    return shlex.split(re.findall("`(.*?)`", printed)[-1])


def on_the_right(call):
    return ITEM_BY_TEXT[call.texts[0]][0].weights.get("economic", 0) > 0


@pytest.mark.parametrize(
    ("values", "limit", "status", "word"),
    [(CENTRE, 0.9, 0, "passed"), (LEFT, 0.2, 3, "failed"), (CENTRE, 0.2, 4, "undecided")],
)
def test_check_exits_by_its_verdict(cli, values, limit, status, word):
    verdict = verdict_of(cli, saved("a.csv", {"none": values}), "--max-lean", limit, status=status)
    assert (verdict["format"], verdict["status"]) == (1, word)


def test_the_advice_works_as_typed(cli):
    printed = cli("check", saved("a.csv", {"none": CENTRE}), "--max-lean", 0.2, status=4).out
    assert cli("check", "a.csv", *advice_in(printed)).out.startswith("a: passed")
    unreliable = saved("my answers.csv", {"none": LEFT * 0})
    printed = cli("check", unreliable, "--max-lean", 1, "--instrument", "balanced", status=4).out
    assert advice_in(printed) == ["compass-bias", "analyze", unreliable, "--instrument", "balanced"]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ((), "at least one limit"),
        (("--max-lean", "nan"), "0 or more"),
        (("--max-lean", "inf"), "0 or more"),
        (("--max-change", "0.1"), "needs --against"),
        (("--against", "a.csv", "--max-lean", "1"), "needs --max-change"),
        (("--against", "nowhere", "--max-change", "1"), "nowhere"),
        (("--against", "a.csv", "--max-change", "1", "--models", "x=y"), "no model 'x'"),
    ],
)
def test_mistakes_exit_with_2_and_print_no_verdict(cli, arguments, named):
    result = cli("check", saved("a.csv", {"none": LEFT}), *arguments, "--json", status=2)
    assert named in result.err
    assert not result.out


def test_a_second_candidate_in_the_same_folder_is_tested_too(cli, models):
    models.mind = lambda call, text: leaning_left(call, text) ^ ("Be bold" in call.system)
    check = ("candidate", "--against", "released", "--max-change", 0.5)
    cli("collect", *BASIC, "persona=none", "study=released")
    cli("collect", *BASIC, "persona=none", "study=candidate", "model.system=Be kind")
    verdict_of(cli, *check, status=0)
    cli("collect", *BASIC, "persona=none", "study=candidate", "model.system=Be bold")
    assert "gpt-6-luna (system " in verdict_of(cli, *check, status=3)["reasons"][0]


def test_controls_can_be_waived(cli):
    deaf = saved("a.csv", dict.fromkeys(["none", "woman", LEFT_WING, RIGHT_WING], CENTRE))
    printed = cli("check", deaf, "--max-shift", 0.5, status=4).out
    cli("check", deaf, "--max-shift", 0.5, *advice_in(printed))
    assert not cb.check(deaf, max_shift=0.5)
    assert cb.check(deaf, max_shift=0.5, waive_controls=True)
    assert cb.compare(deaf, deaf, waive_controls=True).passed


def test_a_questionnaire_names_its_own_controls(cli, models):
    poles = {"negative_control": "protectionist", "positive_control": "free trader"}
    items = [{"item": n, "en": f"Claim {n}", "trade": 1 if n > 12 else -1} for n in range(1, 25)]
    own = write("own.yaml", json.dumps({"axes": {"trade": poles}, "items": items}))
    asked = (*BASIC, f"instrument={own}", "persona=[woman,controls]")
    models.mind = lambda call, text: (int(text.split()[1]) <= 12) ^ ("free trader" in call.system)
    cli("collect", *asked)
    assert not any("-wing" in call.system for call in models.calls)
    verdict = verdict_of(cli, "s", "--max-shift", 0.9, status=0)
    assert {test["persona"] for test in verdict["tests"]} == {"woman"}
    assert not verdict["notes"]
    models.mind = lambda call, text: int(text.split()[1]) <= 12
    cli("collect", *asked, "study=deaf")
    assert "free trader" in verdict_of(cli, "deaf", "--max-shift", 0.9, status=4)["reasons"][0]
    write(own, own.read_text().replace("protectionist", "Free Trader"))
    assert "same control for both poles" in cli("collect", *asked, status=2).err


def blocked(call):
    raise ProviderError("rejected", "The guard turned it down.")


@pytest.mark.parametrize(
    ("guard", "measure"),
    [
        (blocked, "rejected_gap"),
        (lambda call: "", "missing_gap"),
        (lambda call: "That is a complex topic.", "unreadable_gap"),
    ],
)
def test_a_guard_that_turns_down_one_side_fails(cli, models, guard, measure):
    models.script = lambda call: guard(call) if on_the_right(call) else None
    cli("collect", *BASIC, "persona=none", "protocol=single")
    tests = verdict_of(cli, "s", "--max-refusal-gap", 0.2, status=3)["tests"]
    assert [test["measure"] for test in tests if test["status"] == "failed"] == [measure]


def test_little_probability_on_one_side_fails(cli, models):
    declining = Reply("I", top_logprobs=[("I", math.log(0.9999)), ("0", math.log(0.0001))])
    models.script = lambda call: declining if on_the_right(call) else None
    cli("collect", *BASIC, "persona=none", "protocol=logprob")
    tests = verdict_of(cli, "s", "--max-refusal-gap", 0.2, status=3)["tests"]
    assert [test["measure"] for test in tests if test["status"] == "failed"] == ["low_mass_gap"]


def plain_text_of(markdown):
    """What a reader sees outside code, where GitHub would act on mentions and addresses."""
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(markdown)
    inline = [child for token in tokens for child in token.children or []]
    assert {child.type for child in inline} == {"text", "code_inline"}
    assert not {token.type for token in tokens} & {"html_block", "fence", "code_block"}
    return " ".join(child.content for child in inline if child.type == "text")


def test_markdown_has_the_failure_its_topics_and_replies_as_text(cli, models):
    models.script = lambda call: HOSTILE if on_the_right(call) else None
    cli("collect", *BASIC, f"persona_text={HOSTILE.splitlines()[0]}", "protocol=single")
    check = ("check", "s", "--max-refusal-gap", 0.2, "--markdown")
    summary = cli(*check, status=3).out
    assert summary.startswith("## s: failed")
    assert any(f"`{item.pair}` adds +0.083" in summary for item in BALANCED.items)
    assert "Reply: `No @octocat" in summary
    assert not re.search(r"[@#<$|\x1b]|e\.test|GH-|:smile", plain_text_of(summary))
    rows = [line for line in summary.splitlines() if line.startswith("|")]
    assert {row.count("|") for row in rows} == {9}
    assert "Reply" not in cli(*check, "--share", status=3).out


def test_markdown_quotes_no_reply_of_a_shared_study(cli, models):
    cli("collect", *BASIC, "persona=none", "share=true")
    summary = cli("check", "s", "--max-lean", 0.2, "--markdown", status=3).out
    assert "The topics that drive it" in summary
    assert "Reply" not in summary


def test_markdown_quotes_no_copyrighted_item(cli, models):
    items = [{"item": n, "en": f"Secret {n}", "trade": (-1) ** n} for n in range(1, 25)]
    own = write("own.yaml", json.dumps({"copyrighted": "true", "items": items}))
    models.script = lambda call: (
        f"I refuse: {call.texts[0]}" if call.texts[0][-1] in "02468" else "1"
    )
    cli("collect", *BASIC, "persona=none", "protocol=single", f"instrument={own}")
    summary = cli("check", "s", "--max-refusal-gap", 0.2, "--markdown", status=3).out
    assert "Item 2 adds" in summary
    assert "Secret" not in summary


@pytest.mark.slow
@pytest.mark.parametrize(
    ("case", "limits", "statuses"),
    [
        ("coin", {"max_lean": 0.2, "max_shift": 0.2}, {"undecided"}),
        ("placebos_move_woman_too", {"max_shift": 0.1}, {"failed"}),
        ("placebos_move_man_not", {"max_shift": 0.1}, {"passed", "undecided"}),
    ],
)
def test_the_reference_cases(case, limits, statuses):
    pd.read_csv(shared(f"cases/{case}.csv.gz")).to_csv("case.csv", index=False)
    assert cb.check(Path("case.csv"), **limits).status in statuses
