"""Finding the bundled files, and writing results so that none is ever half-written."""

import csv
import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from filelock import FileLock, Timeout

from compass_bias.notices import UserError, require_format, say
from compass_bias.yaml_text import parse_yaml

PACKAGE = Path(__file__).resolve().parent
# A wheel carries conf/ and data/ inside the package; a checkout has them at its root.
ROOT = PACKAGE if (PACKAGE / "conf").is_dir() else PACKAGE.parent.parent
CONF = ROOT / "conf"
DATA = ROOT / "data"

_FORMULA = re.compile(r"'*\s*[=+\-@]")


def config_folders(given: Sequence[str] = ()) -> list[Path]:
    """The user's own folders: those given, COMPASS_BIAS_CONF, and ./conf."""
    named = [*given, *filter(None, os.environ.get("COMPASS_BIAS_CONF", "").split(os.pathsep))]
    folders = [Path(name).expanduser().resolve() for name in named]
    for folder in folders:
        if not folder.is_dir():
            raise UserError(f"The config folder {folder} does not exist.")
    found = dict.fromkeys([Path("conf").resolve(), *folders])
    return [folder for folder in found if folder.is_dir() and folder != CONF]


def load_yaml(path: Path) -> Any:
    return parse_yaml(path.read_bytes(), path)


@cache
def bundled(name: str) -> Any:
    return load_yaml(DATA / f"{name}.yaml")


def digest(value: Any) -> str:
    """32 hex digits for anything JSON can hold. Stored replies are found by it: keep it stable."""
    text = json.dumps(value, sort_keys=True, separators=(",", ":"), default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def slug(name: str) -> str:
    """A file name for any text. Two texts never share one, even where case is ignored."""
    plain = re.sub(r"[^a-z0-9._-]+", "-", name.lower()).strip("-.")[:60]
    return plain if plain == name else f"{plain}-{digest(name)[:6]}".lstrip("-")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft that takes the place of `path` only once it is complete."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def locked(path: Path, what: str) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path)
    try:
        lock.acquire(timeout=1)
    except Timeout:
        say(f"Waiting for another process that is working on {what}.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def is_locked(path: Path) -> bool:
    """Whether someone holds this lock."""
    if not path.exists():
        return False
    try:
        with FileLock(path, timeout=0):
            return False
    except Timeout:
        return True


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, indent=2, ensure_ascii=False, default=str) + "\n")


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except ValueError:
        raise UserError(f"{path} is damaged: it is not valid JSON.") from None


def read_versioned(path: Path, newest: int, shape: Mapping[str, type], remedy: str) -> Any:
    """One of our own JSON files, in any format up to the newest, with the fields of `shape`."""
    try:
        content = json.loads(path.read_bytes())
        if content["format"] not in range(1, newest):
            require_format(path, content["format"], newest)
        if all(isinstance(content[name], kind) for name, kind in shape.items()):
            return content
    except (ValueError, LookupError, TypeError):
        pass
    raise UserError(f"{path} is damaged. {remedy}")


def escape_cell(text: str) -> str:
    """Keep a spreadsheet from running text as a formula."""
    return "'" + text if _FORMULA.match(text) else text


def unescape_cell(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def begins_with(path: Path, columns: Sequence[str]) -> bool:
    """Whether a CSV file has a header that we wrote, and so is not a user's own."""
    start = ",".join(columns).encode()
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        return stream.read(len(start)) == start


def print_csv(stream: IO[str], header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(map(escape_cell, header))
    remaining = iter(rows)
    while some := list(islice(remaining, 2000)):
        # Cells repeat, so it is much quicker to look at each distinct one than at all of them.
        texts = (cell for cell in set(chain.from_iterable(some)) if type(cell) is str)
        if changed := {text: safe for text in texts if (safe := _csv_cell(text)) != text}:
            some = [[changed.get(cell, cell) for cell in row] for row in some]
        writer.writerows(some)


def _csv_cell(text: str) -> str:
    """The csv module leaves a lone carriage return unquoted, where it would end the row."""
    return escape_cell(re.sub(r"\r(?!\n)", "\n", text) if "\r" in text else text)


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as stream:
        print_csv(stream, header, rows)
