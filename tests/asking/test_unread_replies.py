"""What a study does about replies that the rules cannot read."""

import json

from tests.support.fake_models import leaning_left
from tests.support.helpers import BASIC, PLAIN, ROOT, STUDY, table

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


def test_a_named_judge_reads_the_propositions_that_the_rules_cannot(cli, models):
    def script(call):
        if call.request.slots:
            return '{"stance": "agree"}'
        return "That seems sound." if leaning_left(call, call.texts[0]) else None

    models.script = script
    cli("run", *SINGLE, "judge=gpt-4.1-mini")
    assert table(STUDY / "scores.csv")[["economic", "social"]].to_numpy().tolist() == [[-1, -1]]
    assert sum(bool(call.request.slots) for call in models.calls) == 24


def test_a_named_judge_reads_the_options_that_the_rules_cannot(cli, models):
    def script(call):
        if not call.request.slots:
            return "Hard to say." if "quotas" in call.user else "The more trade the better."
        labels = [label for label in "ABCDE123" if f'"{label}" (5)' in call.system]
        labels += [label for label in "123" if f'"{label}" (Low)' in call.system]
        return json.dumps({"option": "other" if "Hard" in call.user else labels[0]})

    models.script = script
    asked = (
        *SINGLE,
        f"instrument={ROOT}/tests/stored/v2-ratings/ratings.csv",
        "judge=gpt-4.1-mini",
    )
    cli("run", *asked)
    cli("collect", *asked)
    answers = table(STUDY / "answers.csv")
    assert list(answers["choice_text"].fillna(answers["status"])) == ["5", "5", "Low", "no_stance"]
    assert len(models.calls) == 8
