"""What the providers that run a model in this process share."""

import asyncio
from collections.abc import Sequence

from compass_bias.domain import Reply, Request
from compass_bias.providers.base import Provider, ProviderError
from compass_bias.providers.on_torch.loaded import LoadedModel
from compass_bias.providers.on_torch.source import Source


class TorchProvider(Provider):
    """Runs the model on a thread, so that API models go on meanwhile."""

    loaded: LoadedModel | None = None

    def load(self, source: Source) -> LoadedModel:
        raise NotImplementedError

    async def open(self) -> None:
        model = self.model
        source = Source(model.id, model.revision, None, model.dtype, model.device)
        try:
            self.loaded = await asyncio.to_thread(self.load, source)
        except (OSError, ValueError, RuntimeError) as error:
            reason = " ".join(str(error).split())[:300]
            raise ProviderError("absent", f"{model.id} could not be loaded: {reason}") from None
        self.weights, self.batch_size = self.loaded.weights, self.loaded.batch_size

    async def close(self) -> None:
        if self.loaded:
            self.loaded.close()

    async def ask(self, requests: Sequence[Request]) -> list[Reply]:
        assert self.loaded
        try:
            replies = await asyncio.to_thread(self.loaded.answer, requests)
        except (RuntimeError, ValueError, IndexError) as error:
            raise ProviderError("fatal", " ".join(str(error).split())[:300]) from None
        self.batch_size = self.loaded.batch_size
        return replies
