"""vLLM, or another server for open weights. A run can start and stop it."""

from typing import Any

from compass_bias.providers.base import OWN_HARDWARE, Availability, with_revision
from compass_bias.providers.chat_completions import ChatOptions, ChatProvider
from compass_bias.providers.serving import Serve, missing_program, serving


class VllmOptions(ChatOptions):
    serve: Serve = Serve()


class VllmProvider(ChatProvider):
    Options = VllmOptions
    options: VllmOptions

    address_env = "VLLM_BASE_URL"
    usual_key_env = "VLLM_API_KEY"
    needs_key = False
    api = "openai"
    defaults = {"price": OWN_HARDWARE}
    own_concurrency = 256  # with 16, a GPU idles three quarters of the time

    @classmethod
    def entry_for(cls, identifier: str) -> dict[str, Any]:
        return with_revision(identifier)

    @property
    def takes_turns(self) -> bool:
        return self.options.serve.start

    @property
    def gpus(self) -> int:
        return self.options.serve.gpus if self.options.serve.start else 0

    def check(self) -> Availability:
        if self.model.sampling.dtype == "int8" and self.options.serve.start:
            return Availability("vLLM has no dtype int8; serve a quantised model in its place")
        if self.options.serve.start:
            return Availability(missing_program(self.options.serve))
        if not self.address:
            return Availability(
                f"set {self.address_env}, or let the run start vLLM with serve=true"
            )
        return super().check()

    async def open(self) -> None:
        if self.options.serve.start:
            started = serving(self.model, self.options.serve, self.log_path)
            self.address = await self._opened.enter_async_context(started)
        await super().open()
