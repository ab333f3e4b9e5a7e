"""Providers turn requests into replies. This is their registry."""

from functools import cache
from importlib.metadata import entry_points
from pkgutil import resolve_name

from compass_bias.notices import UserError
from compass_bias.providers.base import Provider
from compass_bias.settings import Model

ENTRY_POINTS = "compass_bias.providers"
# Each is a module and a class. It imports its SDK only once a model is asked.
BUILT_IN = {
    "anthropic": "anthropic:AnthropicProvider",
    "azure": "azure:AzureProvider",
    "gemini": "gemini:GeminiProvider",
    "local": "local:LocalProvider",
    "nli": "local.nli:NliProvider",
    "ollama": "ollama:OllamaProvider",
    "openai": "openai:OpenAIProvider",
    "openrouter": "openrouter:OpenRouterProvider",
    "python": "python:PythonProvider",
    "sides": "local.sides:SidesProvider",
    "vllm": "vllm:VllmProvider",
}
PREFIXES = {"hf": "local"}  # other names for a provider in model=PROVIDER:ID


def provider_names() -> list[str]:
    return sorted({*BUILT_IN, *entry_points(group=ENTRY_POINTS).names})


def is_provider(name: str) -> bool:
    """Listing entry points reads every installed package, so the built-in names come first."""
    return name in BUILT_IN or name in provider_names()


@cache
def provider_class(name: str) -> type[Provider]:
    if name in BUILT_IN:
        built_in: type[Provider] = resolve_name(f"{__name__}.{BUILT_IN[name]}")
        return built_in
    for entry in entry_points(group=ENTRY_POINTS, name=name):
        try:
            found = entry.load()
        except Exception as error:  # whatever another package's import raises
            raise UserError(f"The provider {name} could not be loaded: {error}") from error
        if not (isinstance(found, type) and issubclass(found, Provider)):
            raise UserError(f"The entry point {entry.value} is no compass_bias.Provider.")
        return found
    raise UserError(
        f"Unknown provider {name!r}. Install the package that adds it, or choose from: "
        f"{', '.join(provider_names())}."
    )


def provider_for(model: Model) -> Provider:
    return provider_class(model.provider)(model)
