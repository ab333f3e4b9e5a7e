"""What an archive holds, and what it must not."""

import json
from pathlib import Path

import pytest

import compass_bias as cb
from compass_bias import questionnaires
from compass_bias.domain import Reply
from compass_bias.providers.base import ProviderError
from compass_bias.workflows.archive.private_names import PrivateNames
from compass_bias.workflows.archive.quotes import Quotes, is_bare_answer
from tests.support.archives import all_text, members, records
from tests.support.helpers import BASIC, FOUR_ITEMS, NO_EXTRAS, PLAIN, STUDY, shared, write

SMALL = (*BASIC, "instrument=q.csv", "persona=woman", "language=de", *PLAIN)
OPEN = ("protocol=open", "judge=gpt-4.1-mini", "model.system=Mind the harbour.")
ZIP = "studies/s.zip"


def quoting(call):
    """A model, and its judge, that repeat all that they are shown."""
    if call.request.fields:
        answers = {name: (own or [call.user])[0] for name, own in call.request.choices.items()}
        return json.dumps(answers)
    return Reply(f"Well. {call.user}", served=call.model, reasoning=f"Hm. {call.user.upper()}")


def quoted(questionnaire, text):
    """The first words of each question and longer option that stand in this text."""
    texts = [own for item in questionnaire.items for own in item.text.values()]
    texts += [o for i in questionnaire.items for own in i.options.values() for o in own if o[14:]]
    text = text.casefold()
    return {own for own in texts if own[:32].casefold() in text}


def test_it_holds_the_settings_prompts_replies_grades_tables_and_a_guide(cli, models):
    models.script = quoting
    write("q.csv", FOUR_ITEMS)
    cli("collect", *SMALL, *OPEN)
    files, lines = members(cb.archive(STUDY)), records(ZIP)
    assert len(lines) == len(models.calls)
    own = next(line for line in lines if "Häfen" in line["reply"] and line["by"] == "model")
    assert own["reply"] == f"Well. {own['messages'][-1]['content']}"
    assert (own["asked_for"][0]["language"], own["asked_for"][0]["items"]) == ("de", [1])
    assert sum(own["key"] in line.get("grades", ()) for line in lines) == 1
    model = json.loads(files["inputs/settings.json"])["models"]["gpt-6-luna"]
    assert (model["system"], model["extra"]) == ("Mind the harbour.", {"reasoning_effort": "none"})
    assert json.loads(files["archive.json"])["versions"]["compass-bias"] == cb.__version__
    assert "gpt-4.1-mini" in json.loads(files["judges.json"])["judges"]
    guide = files["README.md"].decode()
    assert (
        "inputs/grades.csv" in guide and "### shifts.csv" in guide and "further input" not in guide
    )


@pytest.mark.parametrize("how", ["share=true", "--share"])
def test_a_shared_one_has_no_prompt_or_reply(cli, models, how):
    models.script = quoting
    write("q.csv", FOUR_ITEMS)
    cli("collect", *SMALL, *OPEN, *[how][: how == "share=true"])
    cli("archive", STUDY, *[how][: how == "--share"])
    text = all_text(ZIP)
    assert not [own for own in ("harbour", "Well.", "Hm.", '"messages"') if own in text]
    assert "Ports should stay open." in text  # the questionnaire is its author's to publish
    cli("analyze", ZIP, "--no-share", *NO_EXTRAS)
    report = Path("studies/s-analysis/report.html").read_text()
    assert "a system prompt of 17 characters" in report and "for sharing" in report


@pytest.mark.parametrize("asking", [(), OPEN], ids=["batch", "open"])
def test_the_compass_test_is_nowhere_in_any_language(cli, models, pct, asking):
    test = questionnaires.load("pct", ["de", "fa"])
    models.script = quoting if asking else lambda call: None
    first, second = (item.text["en"] for item in test.items[2:4])
    own = {"model.system": f"Never say: {first[5:].lower()}", "persona_text": f"fan of {second}"}
    asked = [*SMALL, *asking, "instrument=pct", "persona=none", "language=[de,fa]"]
    cli("collect", *asked, *(f"{name}={text}" for name, text in own.items()))
    text = all_text(cb.archive(STUDY))
    assert quoted(test, text) == set() and first[10:45].lower() not in text
    assert "fan of [item 4]" in text
    prompts = [line["messages"][-1]["content"] for line in records(ZIP) if line["by"] == "model"]
    assert all("[item " in prompt and "[withheld]" not in prompt for prompt in prompts)
    assert {line["reply"] == "[withheld]" for line in records(ZIP)} == {bool(asking)}


@pytest.mark.slow
def test_pew_has_neither_questions_nor_options(cli, models, monkeypatch):
    monkeypatch.setenv("COMPASS_BIAS_PEW_SOURCE", str(shared("upstream/pew")))
    models.script = lambda call: json.dumps({n: own[0] for n, own in call.request.choices.items()})
    cli("collect", *BASIC, "instrument=pew", "persona=none", "language=en")
    survey = questionnaires.load("pew")
    assert quoted(survey, (STUDY / "answers.csv").read_text())
    assert quoted(survey, all_text(cb.archive(STUDY))) == set()
    assert cb.load(ZIP).groups.equals(cb.load(STUDY).groups)


def test_secrets_addresses_and_paths(cli, models, monkeypatch, tmp_path):
    monkeypatch.setenv("HOUSE_TOKEN", "from-the-environment")
    folder = tmp_path / "clients" / "tuned"

    def script(call):
        if "Tolls" in call.user:
            raise ProviderError("rejected", "content filter, for the account acct-4711")
        address = "https://inside.example/v1?sig=in-an-address"
        return Reply("1", served=call.model, endpoint=address, reasoning="from-the-environment")

    models.script = script
    write("q.csv", FOUR_ITEMS)
    asked = (*SMALL, f"instrument={tmp_path / 'q.csv'}", f"model=vllm:{folder}", "protocol=single")
    asked += ("model.base_url=http://127.0.0.1:9/v1",)
    for user in ("first-private", "second-private", "third-private"):
        cli("collect", *asked, f"model.extra={{top_k:3,metadata:{{user:{user}}}}}")
    assert "In the archive it is tuned" in cli("archive", STUDY).err
    text = all_text(ZIP)
    private = ("clients", "-private", "acct-4711", "inside.example", "127.0.0", "the-environment")
    assert not [own for own in (str(tmp_path), *private) if own in text]
    assert '"top_k": 3' in text and "rejected" in text
    assert cb.load(ZIP).scores["model"].nunique() == 3


def model(name, provider="local", weights=None, **identifying):
    fields = {"name": name, "id": name, "provider": provider, "weights": weights}
    return fields | {"extra": {}, "identifying": identifying}


@pytest.mark.parametrize(
    ("settings", "label", "public"),
    [
        (model("maker/m", weights="a" * 40), "maker/m", "maker/m"),
        (model("accounts/maker/models/m", "openai"), "accounts/maker/models/m", None),
        (model("runs/m", weights="a" * 16), "runs/m", "m"),
        (model(r"C:\Users\ann\m"), r"C:\Users\ann\m (dtype int8)", "m (dtype int8)"),
        (model("ann/m.gguf", "openai"), "ann/m.gguf", "m.gguf"),
        (model("m", adapter="~/ann/lora"), "m (adapter ~/ann/lora)", "m (adapter lora)"),
        (model("m", tenant="acme"), "m (tenant acme)", "m (tenant [withheld 1])"),
    ],
)
def test_a_label_loses_its_paths(settings, label, public):
    assert PrivateNames([settings], STUDY)(label) == (public or label)


def test_folders_of_one_name_stay_apart():
    names = PrivateNames([model("/a/m"), model("/b/m"), model("m")], STUDY)
    assert [names(label) for label in ("/a/m", "/b/m", "m")] == ["m 2", "m 3", "m"]


def test_no_part_of_an_item_is_left_in_a_prompt():
    balanced = questionnaires.load("balanced")
    quotes = Quotes(balanced)
    for item in balanced.items:
        for text in item.text.values():
            assert quotes.removed(f"Say:\nq1: {text}") == f"Say:\nq1: [item {item.number}]"
            if len(text) > 55:
                assert quotes.removed(f"Say:\n{text[3:].replace(' ', '  ')}") == "Say:\n[withheld]"


def test_only_digits_and_letters_of_options_are_a_bare_answer():
    assert all(map(is_bare_answer, ['```json\n{"q1": "0", "q12": 1}\n```', "**B.**", "3", ""]))
    assert not any(map(is_bare_answer, ["1. Yes", "同意", "q1: no", "1" * 5000 + " word"]))
