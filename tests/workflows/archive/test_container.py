"""Zips that are not what `archive` wrote."""

import random
import shutil
import zipfile
from pathlib import Path

import pytest

import compass_bias as cb
from compass_bias.workflows.archive import container
from compass_bias.workflows.archive.unpacking import unpacked
from tests.support.archives import members, relisted, zipped
from tests.support.helpers import NO_EXTRAS, ROOT, write

STORED = ROOT / "tests/stored/archive-1.zip"
ANSWERS, SETTINGS = "inputs/answers.csv", "inputs/settings.json"


def without(files, name):
    return {own: content for own, content in files.items() if own != name}


REFUSED = {
    "no replication archive": lambda files: {"data.csv": b"item,answer\n"},
    "is no replication": lambda files: files | {"archive.json": b"[]"},
    "not valid JSON": lambda files: files | {"archive.json": b"{"},
    "has format 2": lambda files: relisted(files, format=2),
    "is incomplete": lambda files: relisted(files, versions=None),
    f"lacks '{ANSWERS}'": lambda files: without(files, ANSWERS),
    f"'{ANSWERS}' has changed": lambda files: files | {ANSWERS: files[ANSWERS] + b"\n"},
    "'../x' in it points outside": lambda files: files | {"../x": b""},
    "'/x' in it points outside": lambda files: files | {"/x": b""},
    "x' in it points outside": lambda files: files | {"inputs\\..\\..\\x": b""},
    "lacks '../x'": lambda own: relisted(own, files={"../x": ""}),
    "inputs cannot be read": lambda files: relisted(without(files, ANSWERS)),
    "its inputs cannot": lambda files: relisted(files | {ANSWERS: files[ANSWERS][:-20]}),
    "cannot be read.": lambda files: relisted(files | {SETTINGS: b'{"models": {"m": {}}}'}),
    "6 MB in archive.json": lambda files: files | {"archive.json": bytes(6_000_000)},
}


@pytest.mark.parametrize("message", REFUSED)
def test_it_is_refused_and_nothing_is_written(cli, message):
    zipped("a.zip", REFUSED[message](members(STORED)))
    assert message in cli("analyze", "a.zip", *NO_EXTRAS, status=2).err
    assert [path.name for path in Path().iterdir()] == ["a.zip"]


def test_its_size_is_known_before_anything_is_unpacked(cli, monkeypatch):
    with zipfile.ZipFile(shutil.copy(STORED, "a.zip"), "a") as packed:
        packed.writestr("inputs/reference.csv", b"")
        packed.getinfo("inputs/reference.csv").file_size = 10**9
    assert "1,000 MB in inputs, and the limit is 500" in cli("analyze", "a.zip", status=2).err
    zipped("a.zip", members(STORED), zipfile.ZIP_BZIP2)
    assert "Unpack it" in cli("analyze", "a.zip", status=2).err
    monkeypatch.setattr(container, "MOST_FILES", 3)
    assert "an archive may have 3" in cli("analyze", STORED, status=2).err


def test_any_damage_is_refused_or_does_no_harm():
    whole, chance = STORED.read_bytes(), random.Random(1)
    expected, refused = unpacked(STORED).inputs.answers, 0
    for _ in range(120):
        # Half of the damage goes to the zip's own list, which is at its end.
        at = chance.randrange(chance.choice([0, len(whole) - 1500]), len(whole))
        rest = whole[at + 1 :] if chance.random() < 0.9 else b""
        try:
            found = unpacked(write("a.zip", whole[:at] + chance.randbytes(1) + rest))
        except cb.UserError:
            refused += 1
        else:
            assert found.inputs.answers == expected
    assert refused > 60


def test_the_unpacked_folder_opens_and_so_does_a_new_zip_of_it():
    shutil.unpack_archive(STORED, "download")
    write("download/.DS_Store", "")
    again = Path(shutil.make_archive("again", "zip", ".", "download"))
    expected = unpacked(STORED).inputs.answers
    assert unpacked(again).inputs.answers == expected
    assert len(cb.load("download").answers) == len(expected.rows)


def test_a_table_that_differs_is_named(cli):
    zipped("a.zip", relisted(members(STORED) | {"results/scores.csv": b"other"}))
    assert "scores.csv" in cli("analyze", "a.zip", *NO_EXTRAS).err.partition("differ from")[2]


def test_only_an_archive_is_replaced(cli):
    shutil.copytree(ROOT / "tests/stored/v2/studies/open", "s")
    before = zipped(Path("s.zip"), {"backup": b"mine"}).read_bytes()
    assert "is not replaced" in cli("archive", "s", status=2).err
    assert "ends in .zip" in cli("archive", "s", "--out", "s/study.json", status=2).err
    assert Path("s.zip").read_bytes() == before
    shutil.copy(STORED, "s.zip")
    assert cb.load(cb.archive("s")).scores["protocol"][0] == "open"
