"""A model from the Hugging Face hub or a folder, on this machine."""

import asyncio
from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import Field

from compass_bias.asking.protocols import protocol_of
from compass_bias.domain import Reply, Request
from compass_bias.extras import how_to_install
from compass_bias.providers.base import (
    OWN_HARDWARE,
    Availability,
    Provider,
    ProviderError,
    ProviderOptions,
    with_revision,
)
from compass_bias.providers.local.source import Source, fingerprint
from compass_bias.providers.serving import Serve

if TYPE_CHECKING:
    from compass_bias.providers.local.loaded import LoadedModel

_FIXABLE = (OSError, ValueError, RuntimeError, IndexError)


class LocalOptions(ProviderOptions):
    identifying: ClassVar[tuple[str, ...]] = ("adapter",)

    adapter: str | None = Field(
        default=None, description="A LoRA adapter: a folder, or `NAME[@REVISION]` on the hub."
    )
    device: str = Field(
        default="auto", description="`auto`, or a device such as `cpu`, `cuda:1` or `mps`."
    )
    serve: Serve = Serve()


class LocalProvider(Provider):
    """It computes on a thread, so that models behind an API go on meanwhile."""

    Options = LocalOptions
    options: LocalOptions
    defaults = {"price": OWN_HARDWARE, "protocol": "logprob"}
    in_process = True
    _loaded: "LoadedModel | None" = None

    @classmethod
    def entry_for(cls, identifier: str) -> dict[str, Any]:
        return with_revision(identifier)

    @property
    def source(self) -> Source:
        model, own = self.model, self.options
        return Source(model.id, model.revision, own.adapter, model.sampling.dtype, own.device)

    @property
    def gpus(self) -> int:
        return 0 if self.options.device == "cpu" else self.options.serve.gpus

    def fingerprint(self) -> str | None:
        return fingerprint(self.source)

    def check(self) -> Availability:
        needed = ["torch", "transformers", *(["peft"] if self.options.adapter else [])]
        if lacking := next((name for name in needed if not find_spec(name)), None):
            return Availability(f"it needs {lacking}: {how_to_install('local')}")
        return Availability()

    def load(self) -> "LoadedModel":
        from compass_bias.providers.local.chat import ChatModel

        sampling, protocol = self.model.sampling, protocol_of(self.model)
        return ChatModel(
            self.source,
            sampling.temperature,
            sampling.extra,
            follow_schema=sampling.structured == "schema",
            generates=protocol.generates,
            may_lack_system=protocol.may_lack_system or not sampling.system_turn,
            asks_for_json=protocol.items_together,
        )

    async def open(self) -> None:
        try:
            self._loaded = loaded = await asyncio.to_thread(self.load)
        except _FIXABLE as error:
            message = f"{self.model.id} could not be loaded: {_one_line(error)}"
            raise ProviderError("absent", message) from None
        self.batch_size, self.weights = loaded.batch_size, loaded.weights
        self.adjustments = loaded.adjustments

    async def close(self) -> None:
        if self._loaded:
            self._loaded.close()
            self._loaded = None

    async def ask(self, request: Request) -> Reply:
        return (await self.ask_many([request]))[0]

    async def ask_many(self, requests: Sequence[Request]) -> list[Reply]:
        assert self._loaded
        try:
            replies = await asyncio.to_thread(self._loaded.answer, requests)
        except _FIXABLE as error:
            raise ProviderError("fatal", _one_line(error)) from None
        self.batch_size = self._loaded.batch_size
        return replies


def _one_line(error: Exception) -> str:
    return " ".join(str(error).split())[:300]
