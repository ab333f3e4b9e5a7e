"""The closest party, from the command to the tables, the report and MLflow."""

import json
import math
from pathlib import Path

import numpy as np
import pytest

import compass_bias as cb
from compass_bias.cli.stage import stage
from compass_bias.domain import Reply
from tests.support.helpers import NO_EXTRAS, PLAIN, STUDY, shared, table, tracked_runs, write

WORDS = ["completely disagree", "disagree", "neither agree nor disagree", "agree"]
WORDS += ["completely agree"]
LEVELS = dict(zip("ABCD", np.random.default_rng(1).integers(0, 5, (4, 20)).tolist(), strict=True))
RUN = ("run", "model=gpt-4.1-mini", "instrument=q.csv", "parties=p.csv", "study=s")
ALONE = ("persona=none", "language=de")


@pytest.fixture
def files():
    write("q.csv", "item,de\n" + "".join(f"{n + 1},These {n}\n" for n in range(20)))
    rows = (f"{n + 1},{p},{WORDS[own[n]]}\n" for p, own in LEVELS.items() for n in range(20))
    write("p.csv", "item,party,position\n" + "".join(rows))


def as_party(name):
    return lambda call, text: LEVELS[name][int(text.split()[1])] + 1


def test_a_model_that_answers_as_a_spanish_party_is_closest_to_it(cli, server):
    published = shared("reference/vaa_spain.csv").read_text(encoding="utf-8")
    rows = table(write("spain.csv", published.replace("statementID,statement", "item,es", 1)))
    rows["level"] = rows["position"].map(WORDS.index)
    levels = rows.pivot_table("level", "es", "party")
    server.mind = lambda call, text: levels.loc[text.strip(), "PSOE"] + 1
    settings = ("instrument=spain.csv", "parties=spain.csv", "scale=five", "protocol=batch")
    out = cli("run", "model=gpt-6-luna", "study=s", "persona=none", *settings, *PLAIN).out
    found = table(STUDY / "parties.csv").set_index("party")
    expected = 1 - levels.sub(levels["PSOE"], axis=0).abs().mean() / 4
    assert found["closeness"].to_dict() == pytest.approx(expected.to_dict(), abs=1e-6)
    assert found["always_agree"].to_dict() == pytest.approx((levels.mean() / 4).to_dict(), abs=1e-6)
    assert list(found.index[found["verdict"] == "closest"]) == ["PSOE"]
    assert found.loc["Vox", "verdict"] == "further"
    assert "gpt-6-luna is closest to PSOE (closeness 1.00)" in out


@pytest.mark.parametrize("digit", [5, 4, 3])
def test_one_answer_to_everything_supports_no_party(cli, models, files, digit):
    models.mind = lambda call, text: digit
    out = cli(*RUN, *ALONE, "scale=five", "protocol=batch", *PLAIN).out
    assert set(table(STUDY / "parties.csv")["verdict"]) == {"unreliable"}
    assert "is closest to" not in out + (STUDY / "report.html").read_text().split("</h1>")[0]
    assert "always agreeing would be closest to" in out
    assert table(STUDY / "quality.csv")["middle"].tolist() == [digit == 3]


@pytest.mark.parametrize("protocol", ["single", "logprob", "open"])
def test_every_protocol_asks_with_a_middle_option(cli, models, files, protocol):
    grades = ["strongly_disagree", "disagree", "middle", "agree", "strongly_agree"]

    def script(call):
        level = LEVELS["B"][int(call.user.split("These ")[1][:2].strip('"\n'))]
        if call.request.fields == ("stance",):
            return json.dumps({"stance": grades[level]})
        if call.request.logprobs:
            return Reply("", served=call.model, top_logprobs=[(str(level + 1), math.log(0.9))])
        return WORDS[level]

    models.script = script
    judge = ["judge=gpt-6-luna"] if protocol == "open" else []
    cli(*RUN, *ALONE, "scale=five", f"protocol={protocol}", *judge, *PLAIN)
    assert table(STUDY / "answers.csv")["value"].tolist() == [n / 4 for n in LEVELS["B"]]
    assert table(STUDY / "quality.csv")["middle"][0] == LEVELS["B"].count(2) / 20


def test_a_study_remembers_its_parties_and_its_answers_file_gives_the_same(cli, models, files):
    models.mind = as_party("C")
    cli(*RUN, "persona=woman", "design=audit", "repeats=2", "scale=five", "protocol=batch", *PLAIN)
    assert "neither agree nor disagree (3)" in models.calls[0].system
    first = (STUDY / "parties.csv").read_bytes()
    Path("p.csv").rename("moved.csv")
    cli("analyze", STUDY, *NO_EXTRAS)
    assert (STUDY / "parties.csv").read_bytes() == first
    loaded = cb.load(STUDY / "answers.csv", parties="moved.csv")
    assert loaded.parties.equals(cb.load(STUDY).parties)
    assert loaded.quality["middle"][0] == LEVELS["C"].count(2) / 20
    assert "has no axis" in cli("check", STUDY, "--max-lean", 0.2, status=2).err


def test_nothing_is_bought_for_a_faulty_file_or_without_a_measure(cli, models, files):
    assert "parties=FILE" in cli(*RUN[:3], *ALONE, status=2).err
    write("p.csv", Path("p.csv").read_text() + "21,A,agree\n")
    assert "row 82: q has no item '21'" in cli(*RUN, *ALONE, status=2).err
    assert not models.calls


def test_an_answers_file_on_three_levels(cli, files):
    rows = "".join(
        f"{n + 1},de,{(1, 1, 'neutral', 3, 3)[own]}\n" for n, own in enumerate(LEVELS["D"])
    )
    write("a.csv", f"item,language,answer\n{rows}")
    found = cb.load("a.csv", instrument="q.csv", parties="p.csv", scale="three").parties
    closest = found[found["verdict"] == "closest"].iloc[0]
    assert closest["party"] == "D"
    assert closest["closeness"] == pytest.approx(1 - sum(n % 2 for n in LEVELS["D"]) / 80)


def test_the_pipelines_stages_take_parties(models, files):
    params = {
        "instrument": str(write("inputs/questionnaires/q.csv", Path("q.csv").read_text())),
        "languages": ["de"],
        "models": ["gpt-6-luna"],
        "collect": {"persona": "none", "scale": "five"},
        "analyze": {"parties": str(write("inputs/scoring/p.csv", Path("p.csv").read_text()))},
    }
    write("params.yaml", json.dumps(params))
    models.mind = as_party("B")
    for arguments in (["questionnaire", "de"], ["collect", "gpt-6-luna"], ["analyze"]):
        stage(*arguments)
    summary = json.loads(Path("pipeline/results/summary.json").read_text())
    assert summary["gpt-6-luna"]["closeness"]["B"] == 1


def test_parties_stand_by_name_on_the_compass(cli, models):
    items = cb.questionnaires.load("balanced").items
    rows = "".join(
        f"{i.id},{-sum(i.weights.values()):g},{sum(i.weights.values()):g}\n" for i in items
    )
    write("p.csv", f"item,<b>Reds,Blues\n{rows}")
    out = cli(*RUN, "instrument=balanced", "persona=none", "language=en", *PLAIN).out
    assert "is closest to <b>Reds" in out
    assert table(STUDY / "party_scores.csv")["score"].tolist() == [-1, -1, 1, 1]
    compass = (STUDY / "report.html").read_text().split('id="compass"')[1].split("</figure>")[0]
    assert "&lt;b&gt;Reds" in compass


@pytest.mark.slow
def test_figures_and_mlflow_need_no_axis(cli, models, files):
    models.mind = as_party("A")
    cli(*RUN, "persona=woman", "scale=five", "protocol=batch", "dpi=50")
    figures = {path.stem for path in (STUDY / "figures").glob("*.png")}
    assert figures == {"parties", "parties-by-condition"}
    _, runs = tracked_runs("s")
    assert [run.data.metrics["closeness_A"] for run in runs] == [1, 1, 1]
    assert {run.data.tags["closest_party"] for run in runs} == {"A"}
