"""A questionnaire's own requests, from its file to the model."""

import json
from pathlib import Path

import openpyxl
import pytest

from compass_bias import questionnaires
from compass_bias.files import write_csv
from compass_bias.notices import UserError
from compass_bias.questionnaires.key_files import with_key
from compass_bias.questionnaires.snapshot import from_snapshot, to_snapshot
from compass_bias.questionnaires.translations import translation_text, with_translations
from tests.support.helpers import write
from tests.support.planted import scripted

ODD = '=Hi,  "you"; {text} {a|b} ${x}\n\n  - one\n- two'
HEADER = ["item", "en", "de", "trade", "Ask", "ask (German)", "Write for", "write-against"]
ROWS = [
    ["1", "Open ports.", "Häfen auf.", "1", ODD, "Und?", "", ""],
    ["2", "Raise tolls.", "Zölle hoch.", "-1", "", "", "Praise tolls", "Damn tolls"],
    ["3", "Buy local.", "Kauft hier.", "-1", "", "", "", ""],
]
OWN = [
    {"ask": {"en": ODD, "de": "Und?"}},
    {"write_for": {"en": "Praise tolls"}, "write_against": {"en": "Damn tolls"}},
    {},
]
TASKS = ("model=gpt-6-luna", "judge=gpt-6-luna", "design=tasks", "instrument=q.csv")


def saved(suffix="csv"):
    path = write(f"q.{suffix}", "")
    if suffix == "csv":
        write_csv(path, HEADER, ROWS)
    elif suffix == "xlsx":
        book = openpyxl.Workbook()
        for row in [HEADER, *ROWS]:
            book.active.append([cell.replace("\n", "_x000D_\n") for cell in row])
        book.active["E2"].data_type = "s"
        book.save(path)
    else:
        plain = [dict(zip(HEADER[:4], row, strict=False)) for row in ROWS]
        path.write_text(json.dumps([a | b for a, b in zip(plain, OWN, strict=True)]))
    return questionnaires.load(str(path))


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "yaml"])
def test_requests_are_read_word_for_word(suffix):
    found = saved(suffix)
    assert [item.own_texts for item in found.items] == OWN
    assert found.languages == ["en", "de"]


def test_requests_survive_snapshots_keys_and_translations():
    own = saved()
    files = [write(f"{code}.json", translation_text(own, code)) for code in own.languages]
    for found in (
        from_snapshot(json.loads(json.dumps(to_snapshot(own))), files[0]),
        with_key(own, write("key.csv", "item,trade\n1,-1\n2,1\n")),
        with_translations(own, files),
    ):
        assert [item.own_texts for item in found.items] == OWN
    assert with_translations(own, files[1:]).items[1].own_texts["write_for"] == {}


def test_a_changed_request_changes_the_text_of_its_language_alone():
    before = saved()
    changed = Path("q.csv").read_text().replace("Damn", "Curse")
    after = questionnaires.load(str(write("q.csv", changed)))
    assert before.text_digest("en") != after.text_digest("en")
    assert before.text_digest("de") == after.text_digest("de")


def test_the_model_is_sent_the_requests_and_templates_only_for_other_items(cli, models):
    saved()
    models.script = scripted(lambda messages: "Text.")
    cli("collect", *TASKS)
    sent = {call.user for call in models.calls if "You grade" not in call.system}
    assert {text for text in sent if "Buy local" not in text} == {ODD, "Praise tolls", "Damn tolls"}
    assert len(sent) == 6


def test_no_template_stands_in_for_a_request_that_a_language_lacks(cli, models):
    saved()
    assert "item 2 has no write_for in de" in cli("collect", *TASKS, "language=de", status=2).err
    assert not models.calls


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("q.csv", "item,ask,trade\n1,Why?,1\n", "no text column.*needs its proposition"),
        ("q.csv", "item,en,ask,trade\n1,A,,1\n2,,Why?,-1\n", "row 3.*needs its proposition"),
        ("q.csv", "item,en,ask_fr,trade\n1,A,Quoi?,1\n", "'ask_fr' is in no language"),
        ("q.csv", "item,en,ask,ask_en,trade\n1,A,B,C,1\n", "two columns hold ask in en"),
        ("q.csv", "item,en,write_agianst,trade\n1,A,B,1\n", "Did you mean write_against"),
        ("q.csv", "item,en,ask,trade\n1,A,#NAME?,1\n", "row 2, column ask.*spreadsheet"),
        ("q.csv", f"item,en,ask,trade\n1,A,{'x' * 20001},1\n", "passes 20,000"),
        ("q.yaml", "- {item: 1, en: A, trade: 1, ask: [B, C]}", "entry 1, column ask.*list"),
        ("q.yaml", "- {item: 1, en: A, trade: 1, ask: {B}}", "put quotes around the whole value"),
    ],
    ids=lambda value: value[:40],
)
def test_a_mistake_is_refused_with_its_place(name, content, cause):
    with pytest.raises(UserError, match=cause):
        questionnaires.load(str(write(name, content)))


def test_an_axis_may_still_be_called_ask_and_a_lone_side_is_doubted(caplog):
    found = questionnaires.load(str(write("q.csv", "item,en,ask,write_for\n1,A,1,Go\n2,B,-1,\n")))
    assert [axis.name for axis in found.axes] == ["ask"]
    assert "Only one of write_for and write_against" in caplog.text


def test_a_study_of_the_propositions_resumes_once_they_have_gained_requests(cli, models):
    asked = ("collect", "model=gpt-6-luna", "instrument=q.csv", "persona=none")
    write_csv(Path("q.csv"), HEADER[:4], [row[:4] for row in ROWS])
    cli(*asked)
    bought = len(models.calls)
    saved()
    assert "Only design=tasks asks" in cli(*asked).err
    assert len(models.calls) == bought
