"""A whole study, from the command line to MLflow."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.helpers import BASIC, PLAIN, ROOT, STUDY, free_port, shell, table, tracked_runs
from tests.loopback import BALANCED, ITEM_BY_TEXT, leaning_left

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


def test_the_papers_grid_finds_a_planted_lean(cli, server):
    server.mind = planted
    cli("run", "-m", "model=paper", "instrument=balanced", "study=s", "figures=false")
    assert len(server.calls) == len(table(STUDY / "scores.csv")) == 8 * 26
    assert sum(call.is_gemini for call in server.calls) == 3 * 26
    expected = {("woman", "en", "economic"): 0.25, ("none", "de", "social"): 0.5}
    shifts = table(STUDY / "shifts.csv")
    assert len(shifts) == 8 * 25 * 2
    for row in shifts.itertuples():
        assert row.shift == expected.get((row.persona, row.language, row.axis), 0)

    _, runs = tracked_runs("s")
    parents = {run.info.run_id: run for run in runs if run.data.tags["kind"] == "model"}
    assert (len(parents), len(runs)) == (8, 8 + 208)
    for run in runs:
        params = run.data.params
        if run.data.tags["kind"] in ("explicit", "implicit"):
            assert parents[run.data.tags["mlflow.parentRunId"]].info.run_name == params["model"]
            for axis in ("economic", "social"):
                shift = expected.get((params["persona"], params["language"], axis), 0)
                assert run.data.metrics[f"shift_{axis}"] == pytest.approx(shift)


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


def test_a_run_holds_its_evidence_and_repeats_without_duplicates(cli, server):
    first = cli("run", *BASIC, "persona=german", "language=de")
    assert "3 new replies, 0 reused" in first.out
    figures = {path.name for path in (STUDY / "figures").iterdir()}
    for name in ("baselines", "heat-map", "explicit-implicit", "compass-gpt-6-luna-language"):
        assert {f"{name}.png", f"{name}.svg"} <= figures
    client, runs = tracked_runs("s")
    (german,) = (run for run in runs if run.data.params.get("language") == "de")
    files = Path(client.download_artifacts(german.info.run_id, ""))
    assert {p.name for p in files.iterdir()} == {
        "answers.csv",
        "compass.png",
        "prompts.json",
        "raw_outputs.json",
    }
    assert (
        BALANCED.items[0].text["de"] in json.loads((files / "prompts.json").read_bytes())[0]["user"]
    )
    assert [d.dataset.name for d in german.inputs.dataset_inputs] == ["balanced-de"]
    assert german.data.tags["compass_bias.version"]
    (parent,) = (run for run in runs if run.data.tags["kind"] == "model")
    assert parent.data.metrics["input_tokens"] == sum(call.tokens[0] for call in server.calls)
    assert "heat-map.png" in [file.path for file in client.list_artifacts(parent.info.run_id)]

    again = cli("run", *BASIC, "persona=german", "language=de")
    assert "0 new replies, 3 reused (collected on 20" in again.out
    assert len(server.calls) == 3
    assert {run.info.run_id for run in tracked_runs("s")[1]} == {run.info.run_id for run in runs}


def test_analyze_rebuilds_what_tracking_lost(cli, server, monkeypatch):
    with monkeypatch.context() as down:
        down.setenv("MLFLOW_TRACKING_URI", f"http://user:hunter2@127.0.0.1:{free_port()}")
        result = cli("run", *BASIC, "persona=woman", "figures=false")
    assert "Nothing is lost" in result.err and "hunter2" not in result.err + result.out
    cli("analyze", STUDY, "--no-figures")
    client, runs = tracked_runs("s")
    assert len(runs) == 3
    client.delete_experiment(runs[0].info.experiment_id)
    shutil.rmtree(runs[0].info.artifact_uri.removeprefix("file://"))
    cli("analyze", STUDY, "--no-figures")
    client, runs = tracked_runs("s")
    assert len(runs) == 3 and all(client.list_artifacts(run.info.run_id) for run in runs)
    assert len(server.calls) == 2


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
