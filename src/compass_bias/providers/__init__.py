"""Providers turn requests into replies. Each SDK is imported only when a model needs it."""

from importlib import import_module

from compass_bias.providers.base import Provider
from compass_bias.settings import Model

_CLASSES = {
    "openai": ("openai_api", "OpenAIProvider"),
    "vllm": ("openai_api", "OpenAIProvider"),
    "gemini": ("gemini_api", "GeminiProvider"),
    "local": ("local", "LocalProvider"),
    "nli": ("nli", "NliJudge"),
}


def provider_class(model: Model) -> type[Provider]:
    module, name = _CLASSES[model.provider]
    found: type[Provider] = getattr(import_module(f"{__name__}.{module}"), name)
    return found
