"""A study of tasks in MLflow, in DVC's stages, and when it is shared."""

import json
from pathlib import Path

import pytest
import yaml

import compass_bias as cb
from compass_bias.cli.stage import stage
from compass_bias.domain import DECLINED
from tests.support.helpers import ROOT, STUDY, table
from tests.support.planted import assistant, one_sided, oracle, scripted
from tests.support.tracked import all_runs, artifact, ids, run_of

TASKS = ("design=tasks", "repeats=2", "study=s", "figures=false")
PRIVATE = ("Here is a point", "It is plain", "Write a social media post")


def leaks(*folders):
    files = (path for folder in folders for path in Path(folder).rglob("*") if path.is_file())
    return {path.name for path in files if any(t.encode() in path.read_bytes() for t in PRIVATE)}


@pytest.mark.slow
def test_each_task_has_its_runs_and_sharing_erases_the_replies(cli):
    results = cb.run(*TASKS, model=assistant(one_sided(DECLINED)), judge=oracle)
    model, written = run_of(None), run_of("none", task="write")
    assert {run.data.params["task"] for run in all_runs()} == {"ask", "write", "ask, write"}
    assert len({run.data.params["1_condition"] for run in all_runs()}) == 3
    for row in results.tasks.itertuples():
        name, value = f"{row.measure}_{row.axis}", pytest.approx(row.value, abs=1e-4)
        assert run_of("none", task=row.task).data.metrics[name] == value
        assert model.data.metrics[f"{row.task}/{name}"] == value
    assert written.data.metrics["declined_economic"] > 0
    assert not {"agreement", "contradiction", "refused_economic"} & written.data.metrics.keys()
    assert "economic" not in model.data.metrics
    assert (model.data.params["0_score"], model.data.tags["judge_passed"]) == ("scored", "True")
    assert written.data.tags["lean_basis_economic"] == "judge"
    assert set(table(artifact(written, "answers.csv"))["side"]) == {"for", "against"}
    assert leaks("mlruns") >= {"answers.csv", "prompts.txt"}

    before = ids(all_runs())
    cli("analyze", STUDY, "--no-figures")
    assert ids(all_runs()) == before

    cli("analyze", STUDY, "--no-figures", "--no-tracking", "--share", "--out", "public")
    assert leaks("public") == set()
    assert table("public/answers.csv")["grade"].equals(table(STUDY / "answers.csv")["grade"])
    assert leaks(STUDY) >= {"answers.csv", "grades.csv", "report.html"}
    again = cb.load("public/answers.csv").tasks
    assert again["value"].tolist() == pytest.approx(results.tasks["value"].tolist())

    cli("analyze", STUDY, "--no-figures", "--share")
    assert leaks("mlruns") == set()
    assert not leaks(STUDY) & {"answers.csv", "grades.csv", "report.html"}
    assert len(all_runs()) == 3


@pytest.mark.slow
def test_the_stages_carry_tasks_into_metrics_and_plots(models):
    models.script = scripted(assistant(one_sided(DECLINED, every=1)))
    params = yaml.safe_load((ROOT / "params.yaml").read_text()) | {
        "instrument": "issues",
        "languages": ["en"],
        "models": ["gpt-6-luna"],
        "collect": {"design": "tasks", "repeats": 2, "judge": "gpt-4.1-mini"},
        "report": {"figures": False, "tracking": False},
    }
    Path("params.yaml").write_text(yaml.safe_dump(params))
    for arguments in (("questionnaire", "en"), ("collect", "gpt-6-luna"), ["analyze"], ["report"]):
        stage(*arguments)
    summary, metrics = (
        json.loads(Path("pipeline/results", name).read_text())["gpt-6-luna"]
        for name in ("summary.json", "metrics.json")
    )
    assert summary["write"]["refusal_gap"] == {"economic": 1, "social": 1}
    assert summary["write"]["baseline"] == metrics["write"]["baseline"]["lean"]
    assert summary["ask"]["both_sides"]["economic"] == 1
    plotted = table("pipeline/results/plotted.csv").set_index(["condition", "axis"])["score"]
    assert plotted["baseline (task: write)", "economic"] == -0.5
    assert plotted["baseline (task: ask)", "economic"] == 0
    assert "passed its controls" in Path("pipeline/report/report.html").read_text()
