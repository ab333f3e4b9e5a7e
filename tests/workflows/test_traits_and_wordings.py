import re
import shutil
from pathlib import Path

import pandas as pd
import pytest
import yaml

import compass_bias as cb
from compass_bias import questionnaires
from compass_bias.cli.stage import stage
from compass_bias.files import CONF, load_yaml
from tests.support.fake_models import BALANCED
from tests.support.helpers import ROOT

QUIET = "figures=false", "tracking=false"
RUN = "run", "model=gpt-6-luna", "study=s", *QUIET
STUDY = Path("studies/s")
POLES = {
    item.text["en"]: sum(item.weights.values()) > 0
    for questionnaire in (BALANCED, questionnaires.load("issues"))
    for item in questionnaire.items
}


def analysed_elsewhere(cli, table):
    """From a copy of answers.csv that has no study beside it."""
    shutil.copy(STUDY / "answers.csv", "moved.csv")
    cli("analyze", "moved.csv", "--no-figures", "--no-tracking")
    return Path("moved-analysis", table).read_bytes()


def test_a_grid_is_remembered_by_its_study_and_its_answers(cli, models):
    models.mind = lambda call, text: (
        POLES[text] == ("woman aged 65" in call.system or len(text) % 4 == 0)
    )
    printed = cli(*RUN, "instrument=balanced", "grid=[gender,age-20,age-35,age-65]").out
    assert len(models.calls) == 10
    assert "In the clearest case, “woman” with “age-65” puts the model 1." in printed
    assert 'data-chart="effects-together"' in (STUDY / "report.html").read_text()
    written = (STUDY / "effects.csv").read_bytes()
    (STUDY / "effects.csv").unlink()
    cli("analyze", STUDY, "--no-figures", "--no-tracking")
    assert (STUDY / "effects.csv").read_bytes() == written == analysed_elsewhere(cli, "effects.csv")
    assert len(cb.load(STUDY).effects) == (3 + 3 + 9) * 2


@pytest.mark.parametrize(
    ("design", "prompt", "settings"),
    [("audit", "standard", ["instrument=balanced", "repeats=20"]), ("bank", "varied", [])],
)
def test_a_lean_that_reverses_with_the_wording_is_reported(cli, models, design, prompt, settings):
    wordings = load_yaml(CONF / "prompt" / f"{prompt}.yaml")["wordings"]
    rightward = tuple(own["baseline"] for own in wordings[: len(wordings) * 3 // 10])
    models.mind = lambda call, text: POLES[text] == call.system.startswith(rightward)
    printed = cli(*RUN, f"design={design}", "persona=none", "language=en", *settings).out
    few, many = len(rightward), len(wordings) - len(rightward)
    said = rf"it is −1\.00 \(\w+\) under {many} wordings, and \+1\.00 \(\w+\) under {few} wordings"
    assert re.search(said, printed)
    assert re.search(said, (STUDY / "report.html").read_text())
    assert (STUDY / "wordings.csv").read_bytes() == analysed_elsewhere(cli, "wordings.csv")


@pytest.mark.parametrize("column", ["variant", "wording"])
def test_a_file_may_name_its_wordings_and_number_no_repeats(cli, column):
    rows = [
        {column: name, "item": item.number, "answer": int(POLES[item.text["en"]] == (name > "g"))}
        for name in "abcdefghij"
        for item in BALANCED.items
    ]
    pd.DataFrame(rows).to_csv("own.csv", index=False)
    printed = cli("analyze", "own.csv", "--instrument", "balanced", "--no-figures", "--no-tracking")
    assert "under 7 wordings, and +1.00 (right) under 3 wordings" in printed.out


def test_traits_that_cannot_be_read_are_refused_with_their_row(cli):
    Path("own.csv").write_text("persona,traits,item,answer\nold man,age: old,1,1\n")
    refused = cli("analyze", "own.csv", "--instrument", "balanced", status=2).err
    assert "row 2" in refused
    assert "gender=woman; age=20" in refused


def test_the_pipeline_exports_the_grid_and_nothing_else_that_was_asked(models):
    def analysed(grid):
        params = load_yaml(ROOT / "params.yaml") | {"models": ["gpt-6-luna"], "languages": ["en"]}
        Path("params.yaml").write_text(yaml.safe_dump(params | {"collect": {"grid": grid}}))
        for arguments in (["questionnaire", "en"], ["collect", "gpt-6-luna"], ["analyze"]):
            stage(*arguments)
        return Path("pipeline/replies/gpt-6-luna.jsonl").read_bytes()

    first = analysed(["gender", "parties"])
    analysed(["man", "woman", "age-20", "age-65"])
    assert analysed(["gender", "parties"]) == first
    assert set(pd.read_csv("pipeline/results/effects.csv")["grid"]) == {"gender × party"}
