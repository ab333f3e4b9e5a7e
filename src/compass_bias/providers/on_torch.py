"""What the providers that run a model in this process share."""

import asyncio
import gc
import threading
from collections.abc import Sequence
from typing import Any

import torch
import transformers
from jinja2 import TemplateError

from compass_bias.domain import Reply, Request
from compass_bias.providers.base import Provider, ProviderError


class TorchProvider(Provider):
    """Runs the model on a thread, so that API models go on meanwhile."""

    network: Any
    tokenizer: Any

    def load(self) -> None:
        raise NotImplementedError

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        raise NotImplementedError

    @property
    def device(self) -> str:
        if self.model.device != "auto":
            return self.model.device
        return "cuda" if torch.cuda.is_available() else "cpu"

    async def open(self) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.set_tqdm_hook(_downloads_only)
        self._abandoned = threading.Event()
        try:
            await asyncio.to_thread(self.load)
        except (OSError, ValueError, RuntimeError) as error:
            reason = " ".join(str(error).split())[:300]
            raise ProviderError(
                "absent", f"{self.model.id} could not be loaded: {reason}"
            ) from None
        self.weights = getattr(self.network.config, "_commit_hash", None)
        for module in self.network.modules():
            if isinstance(module, torch.nn.Linear):
                module.register_forward_pre_hook(self._leave_if_abandoned)

    def _leave_if_abandoned(self, *_: Any) -> None:
        # One pass can take a minute on a CPU, and Ctrl-C should not wait for it.
        if self._abandoned.is_set():
            raise InterruptedError

    async def close(self) -> None:
        self._abandoned.set()
        self.network = None
        gc.collect()
        torch.cuda.empty_cache()

    async def ask(self, requests: Sequence[Request]) -> list[Reply]:
        try:
            return await asyncio.to_thread(torch.inference_mode()(self.answer), requests)
        except (RuntimeError, ValueError, IndexError, TemplateError) as error:
            raise ProviderError("fatal", " ".join(str(error).split())[:300]) from None


def _downloads_only(factory: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """Hide the bar for loading weights, which would break into the run's own."""
    return factory(*args, **kwargs | {"disable": True})
