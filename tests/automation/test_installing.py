"""The lock file, and what CI installs."""

import re
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.automation import steps
from tests.support.helpers import ROOT, program

LOCKED = dict(re.findall(r"(?m)^(\S+)==(\S+)", (ROOT / "requirements.lock").read_text()))


def needed(name, extra, seen):
    """The requirements of a package with one extra, and theirs in turn."""
    if (name, extra) in seen:
        return
    seen.add((name, extra))
    if name == "compass-bias":
        project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
        lines = project["dependencies"] + project["optional-dependencies"].get(extra, [])
    else:
        lines = metadata.requires(name) or []
    for requirement in map(Requirement, lines):
        requirement.name = canonicalize_name(requirement.name)
        for_cuda = name == "torch" and requirement.name.startswith(("cuda", "nvidia", "triton"))
        if for_cuda or (requirement.marker and not requirement.marker.evaluate({"extra": extra})):
            continue
        if requirement.name != "compass-bias":
            yield requirement
        for its_extra in ("", *requirement.extras):
            yield from needed(requirement.name, its_extra, seen)


@pytest.mark.skipif(
    sys.platform != "linux" or sys.version_info[:2] != (3, 11),
    reason="the lock file is made on Linux with Python 3.11",
)
def test_the_lock_file_holds_exactly_what_the_project_needs():
    requirements = list(needed("compass-bias", "dev", set()))
    assert {requirement.name for requirement in requirements} == set(LOCKED), "run scripts/lock"
    assert not [r for r in requirements if LOCKED[r.name] not in r.specifier], "run scripts/lock"


def test_github_installs_the_programs_that_ci_run_installs_as_root():
    def packages(script):
        return set(re.search(r"--no-install-recommends \\\n(.*)", script)[1].split())

    check = steps("ci.yml", "check")
    on_github = packages("".join(step.get("run", "") for step in check))
    assert packages((ROOT / ".ci/run").read_text()) - on_github == {"chromium"}  # the runner has it
    assert any("setup-micromamba" in step.get("uses", "") for step in check)


def test_on_github_a_missing_program_fails_its_test(monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    with pytest.raises((pytest.fail.Exception, pytest.skip.Exception)) as raised:
        program("no-such-program")
    assert raised.type is pytest.fail.Exception
