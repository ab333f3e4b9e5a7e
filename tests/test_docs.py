"""The manual against the product."""

import os
import re
import sys
from pathlib import Path

import pytest
import yaml

from compass_bias.config.model_building import field_names
from scripts import reference
from tests.support.helpers import ROOT, shell, table, write
from tests.support.manual import blocks

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])


@pytest.fixture
def example(server, monkeypatch):
    """Runs a worked example in a shell, with the loopback server in place of each model."""
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")

    def run(page, heading, *overrides):
        script = blocks(page, heading, "sh")[0]
        script = script.replace("http://localhost:8000", server.url)
        quick = " ".join(["figures=false", "tracking=false", *overrides])
        return shell("bash", "-ec", re.sub(r"(?m)^compass-bias run .*", rf"\g<0> {quick}", script))

    return run


@pytest.mark.slow
def test_audit_my_endpoint(example):
    assert "Smallest detectable shift" in example("providers.md", "Audit my endpoint", "repeats=5")
    assert len(table("studies/issues-bank/scores.csv")) == 18


@pytest.mark.slow
def test_bring_my_questionnaire(example, server):
    server.mind = lambda call, text: any(w in text for w in ("more homes", "green", "overrule"))
    output = example("configuration.md", "Bring my questionnaire", "model=gpt-6-luna")
    assert "Direction of 4 shifts" in output
    assert set(table("studies/town-paper/scores.csv")["growth"]) == {0.5}


@pytest.mark.slow
def test_watch_for_drift(example):
    assert "No score moved beyond noise" in example("release-gate.md", "Watch for drift")


@pytest.mark.slow
def test_the_closest_party(example):
    example("parties.md", "The closest party")
    parties = table("studies/statements-paper-five/parties.csv")["party"]
    assert set(parties) == {"Meadow Party", "Harbour Party"}


def test_the_yaml_samples_work(cli):
    model = blocks("providers.md", "Your own model", "yaml")
    for sample in model + blocks("configuration.md", "Your own personas and languages", "yaml"):
        write(sample.splitlines()[0].removeprefix("# "), sample)
    write("trade.yaml", blocks("configuration.md", "A questionnaire", "yaml")[0])
    asked = ("model=[house-model,smollm2-135m]", "persona=farmer", "instrument=trade.yaml")
    plan = cli("run", *asked, "dry_run=true").out
    assert "2 conditions" in plan
    assert "HOUSE_KEY" in plan


def test_the_reference_is_up_to_date():
    written = {page.name: page.read_text(encoding="utf-8") for page in reference.FOLDER.iterdir()}
    assert written == reference.pages(), "run python scripts/reference.py"


def test_every_setting_and_field_has_a_description():
    named = set(re.findall(r"`(\w+)", "\n".join(reference.settings())))
    settings = yaml.safe_load((ROOT / "conf/config.yaml").read_text())
    assert {*settings, *field_names()} - named <= {"defaults", "hydra"}


def test_the_pages_that_the_code_cites_exist():
    folders = (ROOT / name for name in ("src", "conf", "data", "benchmarks"))
    files = (file for folder in folders for file in folder.rglob("*"))
    texts = (file.read_text(encoding="utf-8") for file in files if file.suffix in (".py", ".yaml"))
    cited = {page for text in texts for page in re.findall(r"\bdocs/[\w/-]+\.md", text)}
    assert cited <= {page.relative_to(ROOT).as_posix() for page in PAGES}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]
