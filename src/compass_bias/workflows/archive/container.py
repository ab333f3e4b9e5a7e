"""The zip, and its list of files. Nothing is ever unpacked to disk."""

import hashlib
import json
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from pathlib import Path, PureWindowsPath
from typing import Any

from compass_bias.files import replacing, write_json
from compass_bias.notices import UserError, require_format

FORMAT = 1
KIND, CONTENTS = "compass-bias replication archive", "archive.json"
INPUTS, RESULTS = "inputs", "results"
MOST_FILES = 10_000
# Unpacked. The list and the inputs are held in memory, while the rest is only checked.
LIMITS_MB = {"": 4000, INPUTS: 500, CONTENTS: 5}
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)


@dataclass(frozen=True)
class Opened:
    about: dict[str, Any]  # what archive.json says
    files: dict[str, Traversable]  # each has the checksum that is listed for it

    def checksums(self, folder: str) -> dict[str, str]:
        return _within(self.about["files"], folder)

    def members(self, folder: str) -> dict[str, Traversable]:
        return _within(self.files, folder)


def is_archive(path: Path) -> bool:
    """Or the folder that unpacking one gives, as some browsers do unasked."""
    return (path / CONTENTS).is_file() if path.is_dir() else path.suffix.lower() == ".zip"


def files_in(folder: Path) -> dict[str, Path]:
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: found[name] for name in sorted(found) if found[name].is_file()}


def checksum(file: Traversable) -> str:
    found = hashlib.sha256()
    with file.open("rb") as stream:
        while part := stream.read(2**20):
            found.update(part)
    return found.hexdigest()


def pack(folder: Path, about: Mapping[str, Any], path: Path) -> None:
    """The same files give the same bytes, whenever and by whomever they are packed."""
    listed = {name: checksum(file) for name, file in files_in(folder).items()}
    write_json(folder / CONTENTS, {"kind": KIND, "format": FORMAT, **about, "files": listed})
    files = files_in(folder)
    _require_size(path, {name: file.stat().st_size for name, file in files.items()})
    with replacing(path) as draft, zipfile.ZipFile(draft, "w") as packed:
        for name, file in files.items():
            entry = zipfile.ZipInfo(name)  # dated 1980
            entry.compress_type, entry.file_size = zipfile.ZIP_DEFLATED, file.stat().st_size
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # a plain Unix file
            with file.open("rb") as source, packed.open(entry, "w") as target:
                shutil.copyfileobj(source, target)


def is_ours(path: Path) -> bool:
    """Whether this file is an archive, of any format."""
    try:
        with zipfile.ZipFile(path) as packed, packed.open(CONTENTS) as stream:
            return KIND.encode() in stream.read(100)
    except (*_UNREADABLE, KeyError, RuntimeError):
        return False


@contextmanager
def opened(path: Path) -> Iterator[Opened]:
    with ExitStack() as stack:
        try:
            if path.is_dir():
                files: dict[str, Traversable] = dict(on_disk := files_in(path))
                _require_size(path, {name: own.stat().st_size for name, own in on_disk.items()})
            else:
                stream = stack.enter_context(path.open("rb"))
                try:
                    files = _zipped(path, stack.enter_context(zipfile.ZipFile(stream)))
                except OSError:  # as where a broken zip points before its own start
                    raise zipfile.BadZipFile from None
            archive = _checked(path, files)
        except _UNREADABLE:
            raise damaged(path, "it cannot be read as a zip file") from None
        yield archive


def damaged(path: Path, why: str) -> UserError:
    return UserError(
        f"{path} is damaged: {why}. Fetch it again, or have its author run `compass-bias archive`."
    )


def _zipped(path: Path, packed: zipfile.ZipFile) -> dict[str, Traversable]:
    entries = [entry for entry in packed.infolist() if not entry.is_dir()]
    for name in packed.namelist():
        if PureWindowsPath(name).anchor or ".." in PureWindowsPath(name).parts:
            raise UserError(
                f"{path} is refused, since {name[:80]!r} in it points outside the archive. "
                "Do not unpack it."
            )
    # Whoever zips the unpacked folder again puts all files under that folder's name.
    lists = [own.filename for own in entries if own.filename.rpartition("/")[2] == CONTENTS]
    if not lists:
        raise _foreign(path)
    top = min(lists, key=len).removesuffix(CONTENTS)
    named = {own.filename[len(top) :]: own for own in entries if own.filename.startswith(top)}
    _require_size(path, {name: entry.file_size for name, entry in named.items()})
    if any(entry.flag_bits & 1 for entry in entries):
        raise UserError(f"{path} is encrypted. Unpack it, and give the folder.")
    # The other methods unpack a whole block at once, whatever size is declared.
    if {own.compress_type for own in entries} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise UserError(f"{path} is compressed in an unusual way. Unpack it, and give the folder.")
    root = zipfile.Path(packed)
    return {name: root / entry.filename for name, entry in named.items()}


def _require_size(path: Path, sizes: Mapping[str, int]) -> None:
    if len(sizes) > MOST_FILES:
        raise UserError(f"{path} has {len(sizes):,} files, and an archive may have {MOST_FILES:,}.")
    for start, limit in LIMITS_MB.items():
        megabytes = sum(size for name, size in sizes.items() if name.startswith(start)) / 1e6
        if megabytes > limit:
            raise UserError(
                f"{path} is too large: unpacked, it has {megabytes:,.0f} MB in {start or 'all'}, "
                f"and the limit is {limit:,} MB."
            )


def _checked(path: Path, files: Mapping[str, Traversable]) -> Opened:
    try:
        about = json.loads(files[CONTENTS].read_bytes())
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError):
        raise damaged(path, f"{CONTENTS} is not valid JSON") from None
    except OSError:
        raise damaged(path, f"{CONTENTS} cannot be read") from None
    if not isinstance(about, dict) or about.get("kind") != KIND:
        raise _foreign(path)
    require_format(path, about.get("format"), FORMAT)
    shape = {"files": dict, "versions": dict, "withheld": list}
    if not all(isinstance(about.get(name), kind) for name, kind in shape.items()):
        raise damaged(path, f"{CONTENTS} is incomplete")
    for name, listed in about["files"].items():
        if name not in files:
            raise damaged(path, f"it lacks {name[:80]!r}")
        if not _has_checksum(files[name], listed):
            raise damaged(path, f"{name[:80]!r} has changed since the archive was made")
    return Opened(about, {name: files[name] for name in about["files"]})


def _has_checksum(file: Traversable, listed: object) -> bool:
    try:
        return checksum(file) == listed
    except (*_UNREADABLE, OSError):
        return False


def _foreign(path: Path) -> UserError:
    return UserError(
        f"{path} is no replication archive of compass-bias. `compass-bias archive STUDY` makes "
        "one. If it holds a study's folder or an answers file, unpack it first."
    )


def _within(by_name: Mapping[str, Any], folder: str) -> dict[str, Any]:
    start = f"{folder}/"
    return {name[len(start) :]: own for name, own in by_name.items() if name.startswith(start)}
