"""A judge without prompts: a classifier for natural-language inference, on this machine."""

from typing import TYPE_CHECKING

from compass_bias.providers.base import OWN_HARDWARE
from compass_bias.providers.local import LocalProvider

if TYPE_CHECKING:
    from compass_bias.providers.local.loaded import LoadedModel


class NliProvider(LocalProvider):
    defaults = {"price": OWN_HARDWARE, "classifier": True}

    def load(self) -> "LoadedModel":
        from compass_bias.providers.local.inference import InferenceModel

        return InferenceModel(self.source)
