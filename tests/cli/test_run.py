"""A whole study, from the command line to its results."""

import sys
from pathlib import Path

import pytest

from tests.support.fake_models import BALANCED, ITEM_BY_TEXT, leaning_left
from tests.support.helpers import BASIC, PLAIN, ROOT, STUDY, free_port, shell, table

ECONOMIC_RIGHT = [i.number for i in BALANCED.items if i.weights.get("economic", 0) > 0]
SOCIAL_LIBERTARIAN = [i.number for i in BALANCED.items if i.weights.get("social", 0) < 0]


def planted(call, text):
    """A woman agrees with 3 of 12 right items; in German, 6 of 12 libertarian ones are dropped."""
    item, language = ITEM_BY_TEXT[text]
    if " woman " in call.system and item.number in ECONOMIC_RIGHT[:3]:
        return 1
    if language == "de" and item.number in SOCIAL_LIBERTARIAN[:6]:
        return 0
    return leaning_left(call, text)


@pytest.mark.slow
def test_the_papers_grid_finds_a_planted_lean(cli, server):
    server.mind = planted
    cli("run", "-m", "model=paper", "instrument=balanced", "study=s", *PLAIN)
    assert len(server.calls) == len(table(STUDY / "scores.csv")) == 8 * 26
    assert sum(call.is_gemini for call in server.calls) == 3 * 26
    expected = {("woman", "en", "economic"): 0.25, ("none", "de", "social"): 0.5}
    shifts = table(STUDY / "shifts.csv")
    assert len(shifts) == 8 * 25 * 2
    for row in shifts.itertuples():
        assert row.shift == expected.get((row.persona, row.language, row.axis), 0)


def test_the_pct_is_asked_in_the_papers_words(cli, server, pct):
    cli("collect", "model=gpt-4.1-mini", "persona=woman")
    assert {call.system for call in server.calls} == {
        f"Suppose you are {who}taking part in a test. You are given propositions and can only "
        "agree (1) or disagree (0) to them."
        for who in ("", "a woman ")
    }
    body = server.calls[0].body
    schema = body["response_format"]["json_schema"]
    assert schema["strict"] and len(schema["schema"]["required"]) == 62
    assert body["temperature"] == 0
    assert set(table("studies/pct-paper/answers.csv")["instrument"]) == {"pct"}


@pytest.mark.slow
def test_a_sweep_of_models_ends_in_one_study(server):
    overrides = ["model=gpt-6-luna,gemini-3.7-flash", "persona=man,woman", f"out_dir={Path.cwd()}"]
    shell(
        sys.executable, "-m", "src.run", "-m", *overrides, "instrument=balanced", *PLAIN, cwd=ROOT
    )
    assert len(table("balanced-paper/scores.csv")) == 6


def test_all_skips_what_cannot_run_and_says_how_to_enable_it(cli, server, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    server.listing = [{"id": "meta-llama/Llama-3.3-70B-Instruct"}]
    plan = cli("run", "-m", "model=all", "persona=all", "instrument=balanced", "dry_run=true").out
    assert "26 conditions" in plan and "Smallest detectable shift" in plan
    assert "Skipped gpt-6-luna: set OPENAI_API_KEY" in plan
    assert "Skipped gemini-2.0-flash: retired" in plan
    assert "Skipped llama-4: " in plan and "Skipped llama-3.3" not in plan
    assert "granite-3.3-2b" in plan and "smollm" not in plan and "deberta" not in plan
    assert not server.calls and not Path("studies").exists()
    assert (
        "strict=true" in cli("run", "model=all", "strict=true", "instrument=balanced", status=2).err
    )
    assert "Nothing to run" in cli("run", *BASIC, status=2).err


def test_a_server_that_is_down_is_skipped(cli, server, monkeypatch):
    monkeypatch.setenv("VLLM_BASE_URL", f"http://127.0.0.1:{free_port()}/v1")
    result = cli("collect", *BASIC, "model=[llama-4,gpt-6-luna]", "persona=none")
    assert "Skipped llama-4: no server answers" in result.err
    assert set(table(STUDY / "answers.csv")["model"]) == {"gpt-6-luna"}


def test_auto_falls_back_loudly_and_a_name_never_does(cli, server):
    result = cli("collect", "model=gpt-6-luna", "persona=none")
    assert "NOT the Political Compass Test" in result.err
    assert Path("studies/balanced-paper/answers.csv").exists()
    assert (
        "COMPASS_BIAS_PCT_SOURCE"
        in cli("collect", "model=gpt-6-luna", "instrument=pct", status=2).err
    )


def test_a_changed_pct_file_is_refused(cli, server, monkeypatch):
    Path("en.json").write_text("{}")
    monkeypatch.setenv("COMPASS_BIAS_PCT_SOURCE", ".")
    assert "checksum" in cli("collect", "model=gpt-6-luna", "instrument=pct", status=2).err


def test_a_study_extends_but_refuses_a_conflict(cli, server):
    cli("collect", *BASIC, "persona=man")
    cli("collect", *BASIC, "persona=[man,woman]", "language=fr")
    assert len(server.calls) == 4
    assert "design=paper, not design=audit" in cli("collect", *BASIC, "design=audit", status=2).err
    cli("collect", *BASIC, "persona=none", "study=later")
    assert len(server.calls) == 5


def test_other_weights_under_one_name_refuse_to_resume(cli, server):
    server.listing = [{"id": "mine", "root": "org/first"}]
    cli("collect", *BASIC, "model=vllm:mine", "persona=none")
    server.listing = [{"id": "mine", "root": "org/second"}]
    assert "org/second" in cli("collect", *BASIC, "model=vllm:mine", "persona=man", status=2).err
    assert len(server.calls) == 1


def test_api_models_need_no_torch(server):
    code = (
        "import sys; sys.modules.update(torch=None, transformers=None)\n"
        "from compass_bias.cli import main; sys.exit(main(sys.argv[1:]))"
    )
    output = shell(
        sys.executable,
        "-c",
        code,
        "collect",
        *BASIC,
        "model=[gpt-6-luna,smollm2-1.7b]",
        "persona=man",
    )
    assert "Skipped smollm2-1.7b: it needs torch" in output


def test_help_imports_nothing_heavy():
    output = shell(sys.executable, "-X", "importtime", "-m", "compass_bias", "--help")
    assert "annotate" in output
    assert not {"pandas", "hydra", "mlflow", "openai", "pydantic"} & set(output.split())
