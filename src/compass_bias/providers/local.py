"""A chat model from the Hugging Face hub or a folder, on this machine."""

from compass_bias.providers.on_torch.chat import ChatModel
from compass_bias.providers.on_torch.source import Source
from compass_bias.providers.torch_provider import TorchProvider


class LocalProvider(TorchProvider):
    def load(self, source: Source) -> ChatModel:
        model = self.model
        follow_schema = model.structured == "schema"
        generates = model.protocol != "logprob"
        return ChatModel(source, model.temperature, model.extra, follow_schema, generates)
