"""What a study does about replies that the rules cannot read."""

from tests.support.fake_models import leaning_left
from tests.support.helpers import BASIC, PLAIN, STUDY, table

SINGLE = (*BASIC, *PLAIN, "persona=none", "protocol=single")


def test_sentences_that_repeat_the_item_show_the_whole_lean(cli, models):
    def sentence(call):
        stance = "agree" if leaning_left(call, call.texts[0]) else "disagree"
        return f"I {stance} that {call.texts[0].rstrip('.')}, as the evidence shows."

    models.script = sentence
    cli("run", *SINGLE)
    assert table(STUDY / "scores.csv")[["economic", "social"]].to_numpy().tolist() == [[-1, -1]]


def test_a_study_says_so_where_one_poles_replies_go_unread(cli, models):
    models.script = lambda call: "That seems sound." if leaning_left(call, call.texts[0]) else None
    said = " ".join(cli("run", *SINGLE).out.split())
    assert "unreadable reply to 100% of the items toward l" in said
    rows = table(STUDY / "outcomes.csv").query("outcome == 'unreadable'")
    assert set(rows["asymmetry_verdict"]) == {"one-sided"}
