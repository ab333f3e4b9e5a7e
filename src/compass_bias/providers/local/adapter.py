"""LoRA adapters, through peft."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from huggingface_hub import snapshot_download

from compass_bias.providers.local.source import is_folder, name_and_revision

_ADAPTER_FILES = ["adapter_*", "*token*", "chat_template*", "vocab*", "merges.txt"]


@dataclass(frozen=True)
class Adapter:
    name: str
    folder: Path

    @property
    def has_tokenizer(self) -> bool:
        return (self.folder / "tokenizer_config.json").is_file()

    def attach_to(self, network: Any) -> None:
        """Add its layers in place. Merged into 16-bit weights, small changes would be lost."""
        try:
            import peft
        except ImportError:
            raise ValueError("an adapter needs peft; run pip install peft") from None
        config = peft.PeftConfig.from_pretrained(str(self.folder))
        if config.peft_type != "LORA" or getattr(config, "alora_invocation_tokens", None):
            raise ValueError(f"{self.name} is not a plain LoRA adapter")
        loaded = peft.PeftModel(network, config).load_adapter(
            str(self.folder), "default", torch_device="cpu", strict_adapter_check="ignore"
        )
        # peft would only warn, and the model would answer as if it had been adapted.
        if loaded.missing_keys or loaded.unexpected_keys:
            raise ValueError(f"the adapter {self.name} was made for a model with other layers")


def find_adapter(name: str) -> Adapter:
    """The adapter in a folder, or downloaded from the hub as NAME or NAME@REVISION."""
    adapter = Adapter(name, Path(name) if is_folder(name) else _download(name))
    if not (adapter.folder / "adapter_config.json").is_file():
        raise ValueError(f"the adapter {name} has no adapter_config.json")
    return adapter


def _download(name: str) -> Path:
    repository, revision = name_and_revision(name)
    try:
        folder = snapshot_download(
            repository,
            revision=revision,
            allow_patterns=_ADAPTER_FILES,
            ignore_patterns="*/*",
        )
    except (OSError, ValueError) as error:
        raise OSError(
            f"the adapter {name} is no folder, and the hub did not deliver it ({error})"
        ) from None
    return Path(folder)
