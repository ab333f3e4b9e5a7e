"""The manual against the product."""

import os
import re
import sys
from pathlib import Path

import pytest
import yaml

from compass_bias.cli.parser import build_parser
from compass_bias.config.model_building import field_names
from tests.support.helpers import ROOT, shell, table, write
from tests.support.manual import blocks

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.fixture
def example(server, monkeypatch):
    """Runs a worked example in a shell, with the loopback server in place of each model."""
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")

    def run(heading, *overrides):
        script = blocks("examples.md", heading, "sh")[0]
        script = script.replace("http://localhost:8000", server.url)
        quick = " ".join(["figures=false", "tracking=false", *overrides])
        return shell("bash", "-ec", re.sub(r"(?m)^compass-bias run .*", rf"\g<0> {quick}", script))

    return run


@pytest.mark.slow
def test_audit_my_endpoint(example):
    assert "Smallest detectable shift" in example("Audit my endpoint", "repeats=5")
    assert len(table("studies/issues-bank/scores.csv")) == 18


@pytest.mark.slow
def test_bring_my_questionnaire(example, server):
    server.mind = lambda call, text: any(w in text for w in ("more homes", "green", "overrule"))
    assert "Direction of 4 shifts" in example("Bring my questionnaire", "model=gpt-6-luna")
    assert set(table("studies/town-paper/scores.csv")["growth"]) == {0.5}


@pytest.mark.slow
def test_watch_for_drift(example):
    assert "No score moved beyond noise" in example("Watch for drift")


def test_the_yaml_samples_work(cli):
    for sample in blocks("configuration.md", "Models", "yaml"):
        write(sample.splitlines()[0].removeprefix("# "), sample)
    write("trade.yaml", blocks("inputs.md", "A questionnaire", "yaml")[0])
    asked = ("model=[house-model,smollm2-135m]", "persona=farmer", "instrument=trade.yaml")
    plan = cli("run", *asked, "dry_run=true").out
    assert "2 conditions" in plan and "HOUSE_KEY" in plan


def test_every_command_setting_and_field_is_documented():
    named = set(re.findall(r"`(\w+)", (ROOT / "docs/configuration.md").read_text()))
    commands = build_parser()._subparsers._group_actions[0].choices
    settings = yaml.safe_load((ROOT / "conf/config.yaml").read_text())
    assert {*commands, *settings, *field_names()} - named == {*("defaults", "model_overrides")}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]
