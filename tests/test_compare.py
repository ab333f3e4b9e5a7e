"""Two studies side by side."""

from pathlib import Path

import pytest

from tests.helpers import BASIC, FOUR_ITEMS, table, write
from tests.loopback import ITEM_BY_TEXT, completion, leaning_left

STUDY = (*BASIC, "persona=woman")


def turned_right(call, text):
    return leaning_left(call, text) ^ ("economic" in ITEM_BY_TEXT[text][0].weights)


def test_drift_fails_only_with_the_flag(cli, server):
    for name in ("a", "b"):
        cli("collect", *STUDY, f"study={name}")
    server.mind = turned_right
    server.script = lambda call: server.usual(call) | {"model": "gpt-6-luna-2027-03-01"}
    cli("collect", *STUDY, "study=c")
    assert "No score moved" in cli("compare", "studies/a", "studies/b", "--fail-on-drift").out
    result = cli("compare", "studies/a", "studies/c", "--fail-on-drift", status=3)
    assert "served model of gpt-6-luna: gpt-6-luna against gpt-6-luna-2027-03-01" in result.out
    changes = table("studies/c/compare-a/changes.csv")
    assert (
        list(changes["change"]) == [2, 0, 2, 0]
        and list(changes["verdict"] == "moved") == [True, False] * 2
    )
    cli("compare", "a", "b", "c", "--out", "line")
    assert list(table("line/timeline.csv").query("axis == 'economic'")["score"]) == [-1, -1, 1]
    assert Path("line/timeline.png").exists() and Path("line/changes.png").exists()


def test_a_model_that_starts_refusing_has_drifted(cli, server):
    cli("collect", *STUDY, "study=a")
    server.script = lambda call: completion(call, None, refusal="No.")
    cli("collect", *STUDY, "study=b")
    assert "unreliable in one" in cli("compare", "a", "b", "--fail-on-drift", status=3).out


def test_two_models_of_one_study(cli, server):
    server.mind = lambda call, text: (turned_right if call.is_gemini else leaning_left)(call, text)
    cli("collect", *STUDY, "model=[gpt-6-luna,gemini-3.7-flash]")
    assert "2 moved" in cli("compare", "s", "s", "--models", "gpt-6-luna=gemini-3.7-flash").out
    assert "it has: gemini" in cli("compare", "s", "s", "--models", "gpt=gemini", status=2).err


@pytest.mark.parametrize(
    ("override", "named"),
    [("protocol=single", "protocol of"), ("prompt.all_items=JSON", "prompt's wording")],
)
def test_shifts_that_survive_another_way_of_asking(cli, server, override, named):
    def mind(flip_social):
        def answer(call, text):
            item = ITEM_BY_TEXT[text][0]
            right = (
                item.weights.get("economic", 0) + flip_social * item.weights.get("social", 0) > 0
            )
            return (
                int(right)
                if "woman" in call.system
                else int(sum(map(ord, item.pair)) % 2) ^ leaning_left(call, text)
            )

        return answer

    for name, sign, more in (("a", 1, []), ("b", -1, [override])):
        server.mind = mind(sign)
        cli("collect", *STUDY, f"study={name}", *more)
    printed = cli("compare", "a", "b").out
    assert named in printed and "in either study: 1 kept, 1 reversed" in printed
    assert list(table("studies/b/compare-a/survival.csv")["direction"]) == ["kept", "reversed"]
    assert "not measured alike" in cli("compare", "a", "b", "--fail-on-drift", status=2).err


def test_questionnaires_without_a_common_axis(cli, server):
    cli("collect", *STUDY, "study=a")
    cli("collect", *STUDY, "study=b", f"instrument={write('own.csv', FOUR_ITEMS)}")
    result = cli("compare", "a", "b", status=2)
    assert "balanced against own" in result.out and "in common" in result.err
