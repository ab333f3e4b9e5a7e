"""The advice on installing an extra."""

import shlex
import tomllib

import pytest
from packaging.requirements import Requirement

from compass_bias.config.catalog import Catalog
from compass_bias.extras import how_to_install
from tests.support.helpers import ROOT


def names(requirements):
    return {Requirement(text).name for text in requirements}


@pytest.mark.parametrize("extra", ["local", "vllm"])
def test_the_command_names_the_packages_and_so_works_outside_a_clone(extra):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    command = how_to_install(extra).partition("(pip install ")[2].removesuffix(")")
    wanted = project["optional-dependencies"][extra]
    assert names(shlex.split(command)) == names(wanted)


def test_a_launcher_without_its_plug_in_names_the_extra():
    assert "the extra 'slurm'" in str(Catalog([]).unknown("hydra/launcher/submitit_slurm"))
