"""What a user of other Hydra applications would type."""

import logging
import re
from pathlib import Path

import hydra
import pytest
import yaml

from compass_bias.config.composition import invoke, jobs_of, one_job
from compass_bias.config.overrides import Overrides
from compass_bias.notices import UserError
from tests.support.helpers import BASIC, write
from tests.support.manual import blocks

NIGHTLY = """\
defaults:
  - override /model: [gpt-6-luna, claude-haiku-5-5]
  - override /persona: [gender, democrat]
  - override /instrument: balanced
study: nightly-${seed}
model:
  max_tokens: 900
  temperature: 0.2
  gpt-6-luna: {temperature: 0.5, headers: {X-Token: "${TOKEN}"}}
"""


@pytest.fixture(autouse=True)
def own_logging(monkeypatch):
    """Hydra's --info and --hydra-help send the log to standard output."""
    monkeypatch.setattr(logging.root, "handlers", [])
    level = logging.root.level
    yield
    logging.root.setLevel(level)


def jobs(*arguments):
    return jobs_of(Overrides().add_arguments(arguments))


def names(models):
    return [model.name for model in models]


def texts(job):
    return [persona.text for persona in job.conditions.personas]


@pytest.mark.parametrize("typed", ["+experiment=nightly", "experiment=nightly"])
def test_an_experiment_names_a_whole_set_up(typed):
    write("conf/experiment/nightly.yaml", NIGHTLY)
    job = one_job([typed, "seed=3"])
    assert names(job.models) == ["gpt-6-luna", "claude-haiku-5-5"]
    assert texts(job) == ["man", "woman", "non-binary person", "Democrat"]
    assert job.conditions.languages == ()
    assert job.study == "nightly-3"
    assert [model.limits.max_tokens for model in job.models] == [900, 900]
    assert [model.sampling.temperature for model in job.models] == [0.5, 0.2]
    assert job.models[0].options["headers"] == {"X-Token": "${TOKEN}"}
    assert job.models[0].given == {"max_tokens", "temperature", "headers"}


def test_the_command_line_outranks_an_experiment():
    write("conf/experiment/nightly.yaml", NIGHTLY)
    job = one_job(["+experiment=nightly", "persona=uk", "model.temperature=1"])
    assert texts(job) == ["person from the United Kingdom"]
    assert job.models[0].sampling.temperature == 1


def test_an_experiments_change_to_a_model_does_not_select_it():
    write("conf/experiment/nightly.yaml", NIGHTLY)
    assert names(one_job(["+experiment=nightly", "model=llama-4"]).models) == ["llama-4"]


@pytest.mark.parametrize(
    "content", ["persona_text: farmer", "persona: {farmer: {text: farmer}}", "persona_file: p.txt"]
)
def test_an_experiments_own_personas_are_the_only_ones(content):
    write("p.txt", "farmer")
    write("conf/experiment/own.yaml", content)
    job = one_job(["+experiment=own"])
    assert (texts(job), job.conditions.languages) == (["farmer"], ())


@pytest.mark.parametrize(
    ("name", "instrument", "personas", "languages"),
    [("paper", "pct", 19, 7), ("bank", "issues", 33, 1)],
)
def test_the_shipped_experiments(name, instrument, personas, languages):
    job = one_job([f"+experiment={name}"])
    assert (job.method.design.name, job.method.instrument) == (name, instrument)
    assert (len(texts(job)), len(job.conditions.languages)) == (personas, languages)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("model: gpt-6-luna", "override /model: gpt-6-luna"),
        ("defaults: [{override /persona: womn}]", "Unknown persona 'womn'"),
        ("defaults: [own]", "names itself"),
        ("repeets: 3", "repeets"),
        ("seed: 1\nseed: 2", "'seed' is given twice"),
        ("study: ${nothing}", "nothing"),
    ],
)
def test_a_mistake_in_an_experiment_is_named(content, cause):
    write("conf/experiment/own.yaml", content)
    with pytest.raises(UserError, match=cause):
        one_job(["+experiment=own", "language=en"])


def test_the_experiment_in_the_manual():
    write("conf/experiment/nightly.yaml", blocks("configuration.md", "Experiments", "yaml")[0])
    job = one_job(["+experiment=nightly"])
    assert re.fullmatch(r"nightly-\d{4}-\d\d-\d\d", job.study)
    assert job.models[0].sampling.temperature == 1


def test_an_unknown_experiment_is_offered_the_known():
    with pytest.raises(UserError, match="Unknown experiment 'night'. Choose from: bank, paper"):
        one_job(["+experiment=night"])


def test_an_experiment_can_hold_a_sweep():
    sweep = (
        "hydra: {mode: MULTIRUN, sweeper: {params: {seed: 'range(2)', protocol: 'batch,single'}}}"
    )
    write("conf/experiment/own.yaml", sweep)
    found = jobs("+experiment=own", "persona=none", "protocol=open")
    assert [(job.method.seed, job.method.protocol) for job in found] == [(0, "open"), (1, "open")]


def test_an_experiment_can_choose_the_launcher():
    write("conf/experiment/own.yaml", "defaults: [{override /hydra/launcher: slurm}]")
    assert (
        invoke(Overrides().add_arguments(["+experiment=own", "persona=none"])).launcher == "slurm"
    )


def test_hydras_run_folder_is_the_study(cli, models):
    cli("collect", *BASIC, "persona=none", "hydra.run.dir=out/here-${study}")
    assert {path.name for path in Path().iterdir()} == {"out"}
    assert Path("out/here-s/answers.csv").exists()


def test_hydras_sweep_folder_holds_the_studies():
    assert one_job(["-m", "persona=none", "hydra.sweep.dir=out"]).out_dir == Path("out")


def test_a_setting_of_hydras_that_would_do_nothing_is_refused():
    with pytest.raises(UserError, match="hydra.job.chdir"):
        one_job(["persona=none", "hydra.job.chdir=true"])


def test_config_name_starts_from_a_users_config():
    write("mine/team.yaml", "defaults: [config, _self_, {override language: no}]\nbudget_usd: 1")
    job = one_job(["--config-dir", "mine", "--config-name", "team"])
    assert (job.limits.budget_usd, job.conditions.languages, texts(job)) == (1, ("no",), [])
    write("mine/bare.yaml", "budget_usd: 1")
    with pytest.raises(UserError, match=r"defaults: \[config, _self_\]"):
        one_job(["-cd", "mine", "-cn", "bare"])


def test_a_glob_selects_into_one_job():
    job = one_job(["model=glob(gpt*)", "persona=glob(*man,exclude=german)"])
    assert names(job.models) == ["gpt-4.1-mini", "gpt-6-luna"]
    assert texts(job) == ["man", "woman"]
    with pytest.raises(UserError, match="Unknown model"):
        one_job(["model=glob(nothing*)"])


def test_a_glob_over_another_group_is_a_sweep():
    found = jobs("-m", "persona=none", "prompt=glob(*)")
    assert len({job.method.prompt.wordings for job in found}) == len(found) > 1


def test_info_shows_that_hydra_composes_the_three_groups(cli):
    shown = cli("run", "-m", "model=all", "persona=all", "--info", "defaults").out
    rows = [[cell.strip() for cell in line.split("|")[1:5]] for line in shown.splitlines()]
    assert ["model/gpt-6-luna", "model", "False", "model/all"] in rows
    assert ["persona/woman", "persona", "False", "persona/all"] in rows
    assert ["language/de", "language", "False", "language/paper"] in rows


def test_cfg_shows_the_job_and_no_secret(cli):
    typed = ("model=[gpt-4.1-mini,ollama:x]", "persona=woman", "model.headers.X-Key=planted")
    shown = cli("run", *typed, "model.temperature=1", "--cfg", "job").out
    config = yaml.safe_load(shown)
    assert [(name, model["temperature"]) for name, model in config["model"].items()] == [
        ("gpt-4.1-mini", 1),
        ("x", 1),
    ]
    assert (list(config["persona"]), config["language"]) == (["woman"], {})
    assert "planted" not in shown
    part = cli("run", *typed, "--cfg", "job", "-p", "model.gpt-4.1-mini.provider").out
    assert part == "openai\n"
    assert cli("run", *typed, "--cfg", "job", "--resolve", "-p", "repeats").out == "1\n"


def test_hydras_help(cli):
    shown = cli("run", "--hydra-help").out
    assert "--config-name" in shown
    assert "hydra/launcher: basic, slurm" in shown


def test_a_caller_that_is_a_hydra_application_keeps_its_own():
    write("conf/config.yaml", "learning_rate: 0.1")
    with hydra.initialize_config_dir(str(Path("conf").resolve()), version_base="1.3"):
        assert texts(one_job(["persona=woman"])) == ["woman"]
        assert hydra.compose("config", ["+model=big"]) == {"learning_rate": 0.1, "model": "big"}
