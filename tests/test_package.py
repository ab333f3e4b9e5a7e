"""The installed package, away from its checkout."""

import json
import os
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.helpers import PLAIN, ROOT, checkout, shell, table, write


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_run_works_in_an_empty_folder(server, tmp_path, source):
    repo = checkout(tmp_path / "repo")
    target = f"git+{repo.as_uri()}"
    if source == "wheel":
        shell(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", repo)
        (target,) = Path("dist").glob("*.whl")
        assert "compass_bias/data/balanced.yaml" in zipfile.ZipFile(target).namelist()
    shell(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--target",
        "site",
        target,
    )
    write("empty/conf/persona/farmer.yaml", "text: farmer")
    options = {"cwd": "empty", "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    where = shell(
        sys.executable, "-c", "from compass_bias.files import CONF; print(CONF)", **options
    )
    assert Path(where.strip()).is_relative_to(tmp_path / "site")
    shell(
        tmp_path / "site/bin/compass-bias",
        "run",
        "model=gpt-6-luna",
        "persona=farmer",
        *PLAIN,
        **options,
    )
    assert list(table("empty/studies/balanced-paper/scores.csv")["persona"]) == ["none", "farmer"]
    shell(tmp_path / "site/bin/compass-bias", "example", **options)
    assert "granite" in Path("empty/studies/example/report.html").read_text(encoding="utf-8")
    if source == "wheel":
        run_the_notebook(options)


def run_the_notebook(options):
    write("empty/notebook.ipynb", (ROOT / "docs/notebook.ipynb").read_bytes())
    jupyter = Path(sys.executable).with_name("jupyter-execute")
    shell(jupyter, "--inplace", "notebook.ipynb", **options)
    cells = json.loads(Path("empty/notebook.ipynb").read_bytes())["cells"]
    shown = [out["data"] for cell in cells for out in cell.get("outputs", []) if "data" in out]
    assert sum("image/png" in data for data in shown) == 2
    shifts = table("empty/studies/notebook/shifts.csv").query("verdict == 'shifted'")
    assert list(shifts["persona"]) == ["farmer"]
