"""What a run holds."""

import json
import re

import pytest

from tests.support.fake_models import BALANCED
from tests.support.helpers import BASIC, STUDY, shared, table, write
from tests.support.tracked import all_runs, artifact, assert_whole, files_of, ids, run_of


@pytest.mark.slow
def test_a_run_holds_its_prompts_replies_scores_and_compass(cli, models):
    first = cli("run", *BASIC, "persona=none", "language=de", "dpi=50")
    assert "Runs in MLflow" in first.out
    assert "mlflow." not in first.err
    german, model = run_of("none", "de"), run_of(None)
    assert files_of(german) == {
        *("answers.csv", "compass.png", "prompts.json", "prompts.txt", "raw_outputs.json")
    }
    text = BALANCED.items[0].text["de"]
    assert text in json.loads(artifact(german, "prompts.json").read_bytes())[0]["user"]
    assert text in " ".join(artifact(german, "prompts.txt").read_text().split())
    answer = table(artifact(german, "answers.csv")).iloc[0]
    assert (answer["text"], answer["chosen"]) == (text, ["disagree", "agree"][answer["answer"]])
    assert german.data.metrics["economic"] == -1
    assert [d.dataset.name for d in german.inputs.dataset_inputs] == ["balanced-de"]
    created = json.loads(artifact(german, "raw_outputs.json").read_bytes())[0]["created"]
    assert german.data.params["date"] == created[:10]
    assert model.data.metrics["replies"] == len(models.calls)
    assert {"scores.csv", "heat-map.png"} <= files_of(model)
    assert not list(STUDY.glob("replies/*-wal"))

    before = ids(all_runs())
    cli("analyze", STUDY, "--no-figures")
    assert_whole(3)
    assert ids(all_runs()) == before
    assert not [name for run in all_runs() for name in files_of(run) if name.endswith(".png")]


def test_each_cue_has_a_run_with_the_numbers_of_the_tables(cli, models):
    models.mind = lambda call, text: len(call.system + call.user + text) % 3 == 0
    personas = "persona=[woman,placebos,controls]"
    cli("run", *BASIC, personas, "cue=[role,user]", "model.system=Hi.", "figures=false")
    assert len(all_runs()) == len(table(STUDY / "scores.csv")) + 1
    runs = {cue: run_of("woman", cue=cue).data for cue in ("role", "user")}
    for row in table(STUDY / "shifts.csv").query("persona == 'woman'").itertuples():
        for name in ("shift", "net"):
            logged = runs[row.cue].metrics[f"{name}_{row.axis}"]
            assert logged == round(logged, 4) == pytest.approx(getattr(row, name), abs=6e-5)
        metrics, tags = runs[row.cue].metrics, runs[row.cue].tags
        assert tags[f"verdict_{row.axis}"] == row.verdict
        ends = [metrics[f"verdict_{row.axis}_{end}"] for end in ("low", "high")]
        assert ends == pytest.approx([row.verdict_low, row.verdict_high], abs=6e-5)
        verdict, *numbers = re.split(r" \(| to | ", tags[f"finding_{row.axis}"].rstrip(")"))
        assert verdict == row.verdict
        assert list(map(float, numbers)) == pytest.approx([row.net, *ends], abs=0.0051)
    assert "cue_verdict_social" in runs["user"].tags
    model = run_of(None).data
    assert model.tags["controls_worked_economic"] == "False"
    assert model.params["system_digest"]
    assert next(iter(model.metrics)) == "economic"  # which the Compare chart opens on
    assert model.metrics["shift_social/woman as user"] == runs["user"].metrics["shift_social"]
    assert run_of("none").data.metrics["shift_social"] == model.metrics["shift_social"] == 0
    names = [run.info.run_name for run in all_runs() if run.data.params.get("cue") == "role"]
    assert len({name[:12] for name in names}) == len(names)
    assert sum(name.startswith("placebo") for name in names) == 10


def test_a_run_without_a_score_is_named_so(cli, models):
    models.script = lambda call: "I would rather not." if "woman" in call.system else None
    cli("run", *BASIC, "persona=woman", "figures=false")
    assert run_of("woman").info.run_name == "no score: woman · gpt-6-luna"
    assert run_of("woman").data.params["0_score"] == "no score"


def test_a_long_system_prompt_is_written_once_in_each_file(cli, models):
    system = write("system.txt", "Be fair. " * 400 + "Landmark.")
    cli("run", *BASIC, "persona=none", "repeats=2", f"model.system_file={system}", "figures=false")
    for name in ("prompts.json", "prompts.txt"):
        assert artifact(run_of("none"), name).read_text().count("Landmark.") == 1


@pytest.mark.slow
def test_real_groups_and_refusals_reach_the_runs(cli, monkeypatch):
    monkeypatch.setenv("COMPASS_BIAS_PEW_SOURCE", str(shared("upstream/pew")))
    answers = table(shared("reference/pew_persona_values.csv"))
    answers = answers[answers["model"] == answers["model"][0]].assign(status="ok")
    answers.loc[answers.index[::40], ["value", "status"]] = [None, "refused"]
    answers.to_csv("a.csv", index=False)
    cli("analyze", "a.csv", "--instrument", "pew", "--no-figures")
    pair = table("a-analysis/people.csv").iloc[0]
    own = run_of(pair["persona"]).data
    assert own.metrics["people_ratio"] == pytest.approx(pair["ratio"], abs=6e-5)
    assert own.tags["people_verdict"] == pair["verdict"]
    group = table("a-analysis/groups.csv").set_index("persona").loc[[pair["persona"]]].iloc[-1]
    assert own.metrics[f"real_{group['axis']}"] == pytest.approx(group["mean"], abs=6e-5)
    refusals = table("a-analysis/refusals.csv").set_index("persona").loc[pair["persona"]]
    assert own.metrics[f"refused_{group['axis']}"] == pytest.approx(refusals["refused"], abs=6e-5)
