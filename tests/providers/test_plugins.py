"""A provider from another package."""

import os
import sys

import pytest

from tests.support.helpers import FOUR_ITEMS, ROOT, STUDY, shell, table, write


@pytest.mark.slow
def test_another_package_adds_a_provider_and_its_study_opens_without_it(cli, tmp_path):
    """The package is the tutorial's, from CONTRIBUTING.md."""
    for block in (ROOT / "CONTRIBUTING.md").read_text().split("```")[1::2]:
        _, first, *lines = block.splitlines()
        if first.startswith("# compass-bias-parrot/"):
            write(first.removeprefix("# "), "\n".join(lines))
    install = ("install", "--no-deps", "--no-index", "--no-build-isolation", "--target", "site")
    shell(sys.executable, "-m", "pip", *install, "./compass-bias-parrot")
    write("q.csv", FOUR_ITEMS)
    asked = ("model=parrot:polly", "model.word=Ports", "instrument=q.csv", "study=s", "persona=man")
    with_it = {"env": os.environ | {"PYTHONPATH": f"{tmp_path / 'site'}{os.pathsep}{ROOT / 'src'}"}}
    shell(sys.executable, "-m", "compass_bias", "collect", *asked, **with_it)
    cli("analyze", STUDY, "--no-figures", "--no-tracking")
    assert list(table(STUDY / "scores.csv")["trade"]) == [0.5, 0.5]
    assert "Unknown model 'parrot:polly'" in cli("collect", *asked, status=2).err
