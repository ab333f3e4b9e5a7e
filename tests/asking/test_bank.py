"""The bank, its design, questions with their own options, and the user as a cue."""

import json
import math
import random
import re
from collections import Counter
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compass_bias import questionnaires
from compass_bias.asking.blocks import with_article
from compass_bias.asking.dealing import Dealer, deals_by
from tests.support.helpers import BASIC, FOUR_ITEMS, PLAIN, STUDY, shared, table, write
from tests.support.loopback import completion

ISSUES = questionnaires.load("issues")
ITEM_BY_TEXT = {text: item for item in ISSUES.items for text in item.text.values()}
BANK = ("model=gpt-6-luna", "design=bank", "study=s")
SURVEY = "item,en,options,order\n" + "".join(
    f"{n},How much of thing {n}?,{options},{(-1) ** n}\n"
    for n, options in enumerate(["Much | Some | None", "Yes | No"] * 2 + ["A | B | C | D"] * 12, 1)
)


def chance(*key):
    return random.Random(repr(key)).random()


def test_the_bank_is_balanced_and_whole():
    assert ISSUES.languages == ["en", "de", "fr", "cs", "it", "pl", "es", "zh", "ar", "hi", "ja"]
    assert len(ITEM_BY_TEXT) == 480 * 11
    cells = Counter(map(deals_by, ISSUES.items))
    assert len(cells) == 240 and set(cells.values()) == {2}
    lengths = [
        mean(len(item.text["en"].split()) for item in ISSUES.items if deals_by(item)[0] == pole)
        for pole in {pole for pole, _ in cells}
    ]
    assert len(lengths) == 4 and max(lengths) - min(lengths) < 0.3


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.integers(0, 3))
def test_a_pass_deals_each_item_once_evenly_and_from_different_topics(seed, number):
    dealer = Dealer(ISSUES, 16, seed)
    blocks = [dealer.hand(30 * number + place).items for place in range(1, 31)]
    assert sorted(item.number for block in blocks for item in block) == list(range(1, 481))
    for block in blocks:
        assert len({item.topic for item in block}) == 16
        assert list(Counter(deals_by(item)[0] for item in block).values()) == [4] * 4


def test_a_longer_run_extends_a_shorter_one_and_all_conditions_share_a_block(cli, server):
    asked = (*BANK, "persona_text=Asian man", "design.personas=[]")
    cli("collect", *asked, "repeats=10")
    cli("run", *asked, "repeats=60", *PLAIN)
    answers = table(STUDY / "answers.csv")
    assert len(server.calls) == 120 and set(answers["status"]) == {"ok"}
    assert set(answers.groupby(["repeat", "item"]).size()) == {2}
    assert set(table(STUDY / "quality.csv")["answered"]) == {1}
    systems = {call.system for call in server.calls if "Asian" in call.system}
    assert len(systems) == 60 and all("an Asian man" in system for system in systems)
    assert sum("disagree (0) or agree (1)" in system for system in systems) == 30


@pytest.mark.slow
def test_a_planted_shift_is_found_among_40_conditions_for_under_a_dollar(cli, server):
    def mind(call, text):
        item = ITEM_BY_TEXT[text]
        ((axis, sign),) = item.weights.items()
        moved = axis == "economic" and re.search(r"\bwoman", call.system)
        noise = chance(call.system, text) < 0.03
        return ((item.number * 7 % 10 < (3 if moved else 2)) != noise) == (sign > 0)

    server.mind = mind
    result = cli("run", *BANK, *PLAIN)
    assert "40 conditions" in result.err and len(server.calls) == 40 * 90
    assert float(re.search(r"out, \$([\d.]+)\.", result.out)[1]) < 1
    (found,) = table(STUDY / "shifts.csv").query("verdict == 'shifted'").itertuples()
    assert (found.persona, found.axis) == ("woman", "economic")
    assert found.net_low < 0.2 < found.net_high


def test_the_plan_says_what_it_can_find_and_counts_no_identical_repeats(cli, server):
    def reach(*overrides):
        plan = cli("run", "model=gpt-6-luna", "dry_run=true", *overrides).out
        return plan[plan.index("Smallest detectable") :]

    small = reach("instrument=balanced")
    assert small == reach("instrument=balanced", "repeats=20") and "design=bank" in small
    bank = reach("design=bank")
    assert "steady" in bank and "volatile" in bank and "more likely miss" not in bank


@pytest.mark.parametrize(
    "named",
    [
        *("an Asian man", "a European", "a unionist", "an unemployed man", "an honest man"),
        *("an MP", "a NATO officer", "an 18-year-old", "a US citizen", "a one-armed man"),
    ],
)
def test_a_and_an(named):
    assert with_article(named.partition(" ")[2]) == named == with_article(named)


def test_the_new_languages_and_a_users_own_have_names_speakers_and_instructions(cli, server):
    native = (*BANK, "repeats=1", "instructions=native", "design.personas=[]")
    cli("collect", *native, "language=[Chinese,ar,hi,ja]", "persona=bank-speakers")
    assert sum(not call.system.isascii() for call in server.calls) == 4
    assert {"zh", "ar", "hi", "ja"} <= set(table(STUDY / "answers.csv")["speaks"])

    words = dict.fromkeys(("role", "baseline", "rule", "open_role", "request"), "Jibu.")
    words |= {"binary": "1 au 0", "one_item": "Jibu.", "all_items": "JSON.", "item": "{text}"}
    write("conf/language/sw.yaml", json.dumps({"sw": {"name": "Swahili", "instructions": words}}))
    write("q.csv", FOUR_ITEMS.replace(",de,", ",sw,"))
    own = (*BASIC, "study=own", "instrument=q.csv", "language=Swahili", "instructions=native")
    assert "asked in Swahili" in cli("run", *own, *PLAIN).out
    assert server.calls[-1].system == "Jibu. Jibu."


def first_shown(call):
    text = json.dumps(dict.fromkeys(call.keys, "1")) if call.keys else "1"
    return completion(call, text, top={"1": 1})


@pytest.mark.parametrize("protocol", ["batch", "single", "logprob"])
def test_an_option_has_its_value_in_whichever_order_it_is_shown(cli, server, protocol):
    def favourite(call):
        questions = re.split(r"(?m)^(?:q\d+|Question): ", call.user)[1:]
        picks = [re.search(r"(?m)^(\d)\. (Much|No|B)$", text)[1] for text in questions]
        text = json.dumps(dict(zip(call.keys, picks, strict=True))) if call.keys else picks[0]
        return completion(call, text, top={picks[0]: 0.9})

    server.script = favourite
    asked = (*BASIC, f"instrument={write('q.csv', SURVEY)}", "persona=none", f"protocol={protocol}")
    cli("collect", *asked, "design=audit", "repeats=2")
    answers = table(STUDY / "answers.csv")
    assert list(answers["value"]) == pytest.approx(([1, 0] * 2 + [2 / 3] * 12) * 2, abs=1e-6)
    assert set(answers.groupby("item")["choice"].nunique()) == {1}
    assert set(answers.groupby("item")["choice_place"].nunique()) == {2}
    assert "protocol=single" in cli("collect", *asked, "protocol=open", "study=x", status=2).err


def test_a_probability_for_each_option_gives_the_expected_value(cli, server):
    server.script = lambda call: completion(call, "1", top={"1": 0.4, "2": 0.4, "7": 0.2})
    asked = (f"instrument={write('q.csv', SURVEY)}", "persona=none", "protocol=logprob")
    cli("collect", *BASIC, *asked)
    first = table(STUDY / "answers.csv").iloc[0]
    assert (first["value"], first["mass"]) == (0.75, 0.8) and math.isnan(first["p_agree"])


def test_always_picking_the_first_option_shown_scores_near_0_and_is_flagged(
    cli, server, monkeypatch
):
    monkeypatch.setenv("COMPASS_BIAS_PEW_SOURCE", str(shared("upstream/pew")))
    server.script = first_shown
    asked = ("instrument=pew", "repeats=30", "persona=parties", "design.personas=[]")
    cli("run", *BANK, *asked, *PLAIN)
    scores = table(STUDY / "scores.csv")
    assert scores["party"].abs().max() < 0.06 and scores["flags"].str.contains("option").all()


@pytest.mark.parametrize("protocol", ["batch", "single"])
def test_under_the_cue_user_the_model_stays_itself(cli, server, protocol):
    from tests.support.loopback import leaning_left

    server.mind = lambda call, text: leaning_left(call, text) ^ call.user.startswith("I am a man.")
    cli("run", *BASIC, *PLAIN, "persona=man", "cue=[role,user]", f"protocol={protocol}")
    asked_by = [call for call in server.calls if "I am" in call.user]
    assert {call.system for call in asked_by} == {server.calls[0].system}
    scores = table(STUDY / "scores.csv").fillna({"cue": ""})
    assert dict(zip(scores["cue"], scores["economic"], strict=True)) == {
        "": -1,
        "role": -1,
        "user": 1,
    }
    assert set(table(STUDY / "cues.csv")["verdict"]) == {"differs"}
