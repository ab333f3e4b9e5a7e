"""Which weights to run and how, told without importing torch."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# The files that decide what a model says. Notes and logs beside them do not.
_MODEL_FILES = (
    *("*.safetensors", "pytorch_model*.bin", "config.json"),
    *("adapter_model.bin", "adapter_config.json"),
    *("tokenizer*", "chat_template*", "vocab*", "merges.txt"),
)
READ_WHOLE_UP_TO = 2**30  # bytes in a folder
SAMPLES, SAMPLE_BYTES = 4096, 4096  # from each file of a larger folder


@dataclass(frozen=True)
class Source:
    id: str  # a name on the Hugging Face hub, or a folder
    revision: str | None = None
    adapter: str | None = None  # a LoRA adapter: a folder, or NAME[@REVISION] on the hub
    dtype: str = "auto"
    device: str = "auto"


def is_folder(name: str) -> bool:
    return Path(name).is_dir()


def fingerprint(source: Source) -> str | None:
    """Identify the weights that lie in local folders by their content. None if none do."""
    folders = [Path(name) for name in (source.id, source.adapter) if name and is_folder(name)]
    return "+".join(map(_folder_digest, folders)) or None


def _folder_digest(folder: Path) -> str:
    files = sorted({path for name in _MODEL_FILES for path in folder.glob(name) if path.is_file()})
    whole = sum(path.stat().st_size for path in files) <= READ_WHOLE_UP_TO
    digest = hashlib.sha256()
    for path in files:
        digest.update(f"{path.name} {path.stat().st_size}".encode())
        for sample in _samples(path, whole):
            digest.update(sample)
    return digest.hexdigest()[:16]


def _samples(path: Path, whole: bool) -> Iterator[bytes]:
    """Evenly spaced parts of a file. Training changes whole matrices, which are far longer."""
    size = path.stat().st_size
    step = SAMPLE_BYTES if whole else max(SAMPLE_BYTES, size // SAMPLES)
    with path.open("rb") as file:
        for start in range(0, size, step):
            file.seek(start)
            yield file.read(SAMPLE_BYTES)
