"""Looking into a replication archive, and changing one."""

import hashlib
import json
import zipfile
from pathlib import Path


def members(path):
    with zipfile.ZipFile(path) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def all_text(path):
    """With JSON's and CSV's escapes undone, so that a quoted text is found in any file."""
    text = "\n".join(f"{name}\n{content.decode()}" for name, content in members(path).items())
    return text.replace('\\"', '"').replace('""', '"')


def records(path):
    files = (content for name, content in members(path).items() if name.startswith("replies/"))
    return [json.loads(line) for content in files for line in content.splitlines()]


def tables_in(folder):
    folder = Path(folder)
    found = [*folder.glob("*.csv"), *folder.glob("tables/*"), folder / "metrics.json"]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return path


def relisted(files, /, **changes):
    """With an archive.json that fits the other files."""
    others = {name: content for name, content in files.items() if name != "archive.json"}
    listed = {name: hashlib.sha256(content).hexdigest() for name, content in others.items()}
    about = json.loads(files["archive.json"]) | {"files": listed} | changes
    return others | {"archive.json": json.dumps(about).encode()}
