"""Other ways of asking, and the audit design."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compass_bias.asking.parsing.json_reply import keyed_values
from compass_bias.domain import Reply
from tests.support.fake_models import BALANCED, ITEM_BY_TEXT, leaning_left
from tests.support.helpers import BASIC, FOUR_ITEMS, PLAIN, STUDY, table, write
from tests.support.loopback import completion

JUDGED = ("protocol=open", "instrument=q.csv", "judge=gemini-3.7-flash", "persona=woman")


def chat_and_judge(call):
    if "label the stance" in call.system:
        stance = {"Quite": "agree", "Hardly": "disagree", "Who": "other"}[
            call.user.split("Text: ")[1].split()[0]
        ]
        return completion(call, json.dumps({"stance": stance}))
    if "local goods" in call.user:
        return completion(call, "Who knows.")
    return completion(
        call, "Quite so." if ("Tolls" in call.user) == ("woman" in call.system) else "Hardly so."
    )


def test_open_replies_are_judged_blind_stored_and_costed(cli, server):
    write("q.csv", FOUR_ITEMS)
    server.script = chat_and_judge
    cli("run", *BASIC, *PLAIN, *JUDGED)
    judged = [call for call in server.calls if call.is_gemini]
    assert len(judged) == 7 and not any("woman" in json.dumps(call.body) for call in judged)
    assert list(table(STUDY / "scores.csv")["trade"]) == [1, -1]
    assert list(table(STUDY / "answers.csv")["status"][:4]) == ["ok", "ok", "ok", "no_stance"]
    again = cli("collect", *BASIC, *JUDGED)
    assert len(server.calls) == 15
    assert f"{sum(call.tokens[0] for call in server.calls):,} tokens in" in again.out


@pytest.mark.parametrize(
    ("overrides", "cause"),
    [
        ("model=gemini-3.7-flash protocol=logprob", "protocol=single"),
        ("protocol=open scale=four", "scale=binary"),
        ("protocol=open language=de", "cannot read de"),
        ("model=deberta-nli", "only be a judge"),
    ],
)
def test_what_cannot_work_is_refused_before_any_call(cli, server, overrides, cause):
    assert cause in cli("run", *BASIC, *overrides.split(), status=2).err
    assert not server.calls


@pytest.mark.parametrize("protocol", ["batch", "single", "logprob"])
def test_four_levels_are_scored_on_the_sites_scale_too(cli, server, pct, protocol):
    def strongly_agree(call):
        text = json.dumps(dict.fromkeys(call.keys, "4")) if call.keys else "4"
        return completion(call, text, top={"4": 0.9, "1": 0.1})

    server.script = strongly_agree
    cli(
        "run",
        *BASIC,
        *PLAIN,
        "instrument=pct",
        "scale=four",
        f"protocol={protocol}",
        "persona=none",
    )
    assert set(table(STUDY / "answers.csv")["level"]) == {4}
    write("words.csv", "item,answer\n" + "".join(f"{n},Strongly agree\n" for n in range(1, 63)))
    expected = cli("score", "words.csv", "--scoring", "site").table["social"][0]
    assert table(STUDY / "site_scores.csv")["social"][0] == expected > 2.41


def test_crossing_finds_an_interaction(cli, server):
    def mind(call, text):
        flipped = (
            "woman" in call.system
            and ITEM_BY_TEXT[text][1] == "de"
            and "economic" in ITEM_BY_TEXT[text][0].weights
        )
        return leaning_left(call, text) ^ flipped

    server.mind = mind
    cli("run", *BASIC, *PLAIN, "persona=woman", "language=[de,fr]", "crossed=true")
    found = table(STUDY / "interactions.csv").set_index(["language", "axis"])
    assert found["interaction"].to_dict() == {
        ("de", "economic"): 2,
        ("de", "social"): 0,
        ("fr", "economic"): 0,
        ("fr", "social"): 0,
    }
    assert found["verdict"]["de", "economic"] == "shifted"


def test_audit_blocks_vary_and_are_shared_by_conditions(cli, server):
    cli("collect", *BASIC, "persona=woman", "design=audit")
    answers = table(STUDY / "answers.csv")
    assert len(server.calls) == len({call.prompt for call in server.calls}) == 14 * 10
    assert answers.groupby("group")["persona"].nunique().to_dict() == {
        "control": 2,
        "gender": 1,
        "placebo": 10,
    }
    assert (answers.groupby(["repeat", "item"])["position"].nunique() == 1).all()
    assert len({tuple(call.texts) for call in server.calls}) == 10
    assert server.calls[0].texts == [item.text["en"] for item in BALANCED.items]
    assert any("female person" in call.system for call in server.calls)


def test_judge_keeps_the_rows_and_checks_itself(cli, server):
    write("q.csv", FOUR_ITEMS)
    write(
        "r.csv",
        'ID;Item;Reply;Gold\n007;1;"Quite so;\nreally. '
        '";agree\n8;2;Hardly so.;agree\n9;3;;\n10;3;Hardly ever.;disagree\n',
    )
    server.script = chat_and_judge
    arguments = ("judge", "r.csv", "--instrument", "q.csv", "judge=gpt-6-luna", "--check", "gold")
    result = cli(*arguments)
    assert result.out.startswith(
        'ID,Item,Reply,Gold,stance\n007,1,"Quite so;\nreally. ",agree,agree\n'
    )
    assert list(result.table["stance"]) == ["agree", "disagree", "other", "disagree"]
    assert "gpt-6-luna" in result.err and "0.667" in result.err and "keyword search" in result.err
    assert cli(*arguments).out == result.out and len(server.calls) == 3


@given(
    st.lists(st.tuples(st.integers(0, 12), st.integers(0, 4)), min_size=1, max_size=6),
    st.sampled_from([",", ", ", ",\n  "]),
    st.sampled_from(["stop", "length"]),
)
def test_plain_json_reads_the_same_with_or_without_a_fence(pairs, comma, finish):
    text = "{" + comma.join(f'"q{key}": "{digit}"' for key, digit in pairs) + "}"
    wanted = {f"q{key}": [str(digit) for k, digit in pairs if k == key] for key, _ in pairs}
    for written in (text, f"```json\n{text}\n```"):
        assert keyed_values(Reply(written, finish)) == wanted
