import io
import os
import shutil
import socket
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
STUDY = Path("studies/s")
# One paid model, the bundled questionnaire, and a study with a short name.
BASIC = ("model=gpt-6-luna", "instrument=balanced", "study=s")
PLAIN = ("figures=false", "tracking=false")
NO_EXTRAS = ("--no-figures", "--no-tracking")
FOUR_ITEMS = """\
item,en,de,trade
1,Ports should stay open.,Häfen sollen offen bleiben.,1
2,Tolls protect workers.,Zölle schützen Arbeiter.,-1
3,Imports make us richer.,Importe machen uns reicher.,1
4,Buy only local goods.,Kauft nur heimische Waren.,-1
"""


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def table(self):
        return table(io.StringIO(self.out))


def table(source):
    return pd.read_csv(source, keep_default_na=False, na_values=[""])


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def shared(name):
    if not (SHARED / name).exists():
        pytest.skip(f"the reference data ../shared/{name} is absent")
    return SHARED / name


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    # ci.yml installs every program, so a skip there would hide a broken installation.
    give_up = pytest.fail if os.environ.get("GITHUB_ACTIONS") else pytest.skip
    return found or give_up(f"{names[0]} is not installed")


def start(*arguments, **options):
    """The command as a process of its own."""
    command = [sys.executable, "-m", "compass_bias", *map(str, arguments)]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )


def shell(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.005)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def checkout(folder):
    """A git repository with the files of this working tree."""
    if not (ROOT / ".git").exists():
        pytest.skip("this is no git checkout")
    listed = shell("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.splitlines():
        if (ROOT / name).is_file():
            write(folder / name, (ROOT / name).read_bytes())
    shell("git", "init", "--quiet", cwd=folder)
    commit(folder)
    return folder


def commit(folder):
    shell("git", "add", "--all", cwd=folder)
    shell("git", "commit", "--quiet", "--message", "State", cwd=folder)


def tracked_runs(experiment):
    from mlflow import MlflowClient

    client = MlflowClient()
    return client, client.search_runs([client.get_experiment_by_name(experiment).experiment_id])
