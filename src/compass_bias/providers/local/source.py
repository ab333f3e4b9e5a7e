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


def name_and_revision(adapter: str) -> tuple[str, str | None]:
    name, _, revision = adapter.partition("@")
    return name, revision or None


def fingerprint(source: Source) -> str | None:
    """The identity of weights of which some lie in a folder, where they can be overwritten."""
    in_folder = any(is_folder(name) for name in (source.id, source.adapter) if name)
    return identity(source) if in_folder else None


def identity(source: Source) -> str | None:
    """Each part by its folder's content, or by its commit on the hub once it is downloaded."""
    model, adapter = source.id, source.adapter
    found: str | None
    if is_folder(model):
        found = _folder_digest(Path(model))
    else:
        found = _commit(model, source.revision, "config.json")
    if not (found and adapter):
        return found
    if is_folder(adapter):
        return f"{found}+{_folder_digest(Path(adapter))}"
    commit = _commit(*name_and_revision(adapter), "adapter_config.json")
    return f"{found}+{commit}" if commit else None


def _commit(name: str, revision: str | None, file: str) -> str | None:
    """The hub's cache keeps a download in a folder that is named by its commit."""
    try:
        from huggingface_hub import try_to_load_from_cache

        path = try_to_load_from_cache(name, file, revision=revision)
    except (ImportError, ValueError):  # loading the model will say what is wrong
        return None
    return Path(path).parent.name if isinstance(path, str) else None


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
