"""A model in memory: loading it, interrupting it and letting it go."""

import gc
import threading
from collections.abc import Sequence
from typing import Any

import torch
import transformers
from huggingface_hub.errors import StrictDataclassError
from safetensors import SafetensorError

from compass_bias.domain import Reply, Request
from compass_bias.providers.local.adapter import Adapter, find_adapter
from compass_bias.providers.local.int8 import compute_in_int8
from compass_bias.providers.local.precision import compute_in_float32, device_for, dtype_for
from compass_bias.providers.local.source import Source, identity


class LoadedModel:
    """A network and its tokenizer.

    What a user can fix is raised as a ValueError, an OSError or a RuntimeError.
    """

    batch_size = 1  # how many requests `answer` would like in its next call
    adjustments: tuple[str, ...] = ()  # where it is not run just as its files say

    def __init__(self, source: Source, auto_class: Any, *, long_passes: bool = False) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.set_tqdm_hook(_without_bar)
        self.source = source
        self.device = device_for(source)
        self.dtype = dtype_for(source, self.device)
        adapter = find_adapter(source.adapter) if source.adapter else None
        try:
            self.tokenizer = _tokenizer(source, adapter)
            self.network = self._network(auto_class, adapter, long_passes)
        except (SafetensorError, StrictDataclassError) as error:
            raise OSError(f"one of its files is damaged ({error})") from None
        self.weights = identity(source)
        self._abandoned = threading.Event()
        for module in self.network.modules():
            if isinstance(module, torch.nn.ModuleList):
                for layer in module:
                    layer.register_forward_pre_hook(self._leave_if_abandoned)

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        """One reply for each request, in their order."""
        raise NotImplementedError

    def abandon(self) -> None:
        """From any thread, make `answer` raise InterruptedError. One pass can take a minute."""
        self._abandoned.set()

    def close(self) -> None:
        self.abandon()
        self.network = None
        gc.collect()
        if self.device.type != "cpu":
            torch.get_device_module(self.device).empty_cache()

    def _leave_if_abandoned(self, *_: object) -> None:
        if self._abandoned.is_set():
            raise InterruptedError

    def _network(self, auto_class: Any, adapter: Adapter | None, long_passes: bool) -> Any:
        # Widening pays off over one long pass, not over a pass for each generated token.
        widen = long_passes and self.dtype == torch.float32 and _stored_in_bfloat16(self.source)
        rounded = self.dtype == torch.int8
        network = _pretrained(auto_class, self.source, "auto" if widen or rounded else self.dtype)
        if adapter:
            adapter.attach_to(network)
        network.to(self.device).eval()
        if widen:
            compute_in_float32(network)
        if rounded:
            compute_in_int8(network)
        return network


def _tokenizer(source: Source, adapter: Adapter | None) -> Any:
    """An adapter's own tokenizer comes first: it holds the template that it was trained with."""
    if adapter and adapter.has_tokenizer:
        return transformers.AutoTokenizer.from_pretrained(adapter.folder)
    return transformers.AutoTokenizer.from_pretrained(source.id, revision=source.revision)


def _stored_in_bfloat16(source: Source) -> bool:
    config = transformers.AutoConfig.from_pretrained(source.id, revision=source.revision)
    return bool(config.dtype == torch.bfloat16)


def _pretrained(auto_class: Any, source: Source, dtype: torch.dtype | str) -> Any:
    network, report = auto_class.from_pretrained(
        source.id, revision=source.revision, dtype=dtype, output_loading_info=True
    )
    # transformers would fill them with random numbers.
    if missing := sorted(report["missing_keys"]):
        raise ValueError(f"its files lack some of the weights, such as {missing[0]}")
    return network


def _without_bar(factory: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Hide the bar for loading weights, which would break into the run's own."""
    return factory(*args, **kwargs | {"disable": True})
