"""A whole study, from the command line to its results."""

import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.support.fake_models import BALANCED, ITEM_BY_TEXT, leaning_left
from tests.support.helpers import BASIC, PLAIN, ROOT, STUDY, free_port, shell, table, write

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
def test_the_papers_command_finds_a_planted_lean_through_each_vendors_sdk(server, monkeypatch):
    server.mind, server.delay = planted, 0.02
    for name in ("granite-3.3-2b", "llama-3.3", "llama-4", "deepseek-coder-v2", "deepseek-r1"):
        # Left in `all`, these would load their weights or look for a vLLM server.
        write(f"mine/model/{name}.yaml", f"{name}: {{provider: vllm, id: {name}, role: test}}")
    monkeypatch.setenv("COMPASS_BIAS_CONF", str(Path("mine").resolve()))
    command = (sys.executable, "-m", "src.run", "-m", "model=all", "persona=all")
    shell(*command, f"out_dir={Path.cwd()}", "instrument=balanced", *PLAIN, cwd=ROOT)

    def vendor(call):
        return "google-genai" if call.is_gemini else "Anthropic" if call.is_anthropic else "OpenAI"

    assert all(vendor(call) in call.request.headers["User-Agent"] for call in server.calls)
    assert set(map(vendor, server.calls)) == {"google-genai", "Anthropic", "OpenAI"}
    asked = Counter(call.model for call in server.calls)
    assert set(asked.values()) == {26}
    assert server.most_in_flight > 1
    (study,) = (path.parent for path in Path().glob("*/shifts.csv"))
    expected = {("woman", "en", "economic"): 0.25, ("none", "de", "social"): 0.5}
    shifts = table(study / "shifts.csv")
    assert len(shifts) == len(asked) * 25 * 2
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
