"""The keyless judge of tasks: a network reads each passage, and a fitted head gives the grade."""

from typing import TYPE_CHECKING

from pydantic import Field

from compass_bias.domain import Request
from compass_bias.files import DATA, digest
from compass_bias.providers.base import OWN_HARDWARE, Availability
from compass_bias.providers.local import LocalOptions, LocalProvider
from compass_bias.providers.local.source import is_folder

if TYPE_CHECKING:
    from compass_bias.providers.local.loaded import LoadedModel

NETWORK = "MoritzLaurer/deberta-v3-base-zeroshot-v2.0"
HEAD = DATA / "sides_head.json"
_SHIPPED = digest([own.read_text("utf-8") for own in (HEAD, DATA / "sides_words.yaml")])[:8]
# As benchmarks/sides_judge.py measured them on one core.
_SECONDS_A_REPLY, _SECONDS_A_CHARACTER = 0.2, 0.0008


class SidesOptions(LocalOptions):
    identifying = ("adapter", "head")

    head: str | None = Field(
        default=None,
        description="The digest of the judge's shipped coefficients and words. It is set for "
        "you, so that replies are graded again when those change.",
    )


class SidesProvider(LocalProvider):
    Options = SidesOptions
    options: SidesOptions
    defaults = {"price": OWN_HARDWARE, "classifier": True, "languages": ["en"], "head": _SHIPPED}

    def check(self) -> Availability:
        if self.model.id != NETWORK and not is_folder(self.model.id):
            return Availability(f"its head fits only {NETWORK}, or a folder with a copy of that")
        if self.options.head != _SHIPPED:
            return Availability(f"this version has only the head {_SHIPPED}, so leave `head` out")
        return super().check()

    def likely_seconds(self, request: Request) -> float:
        return _SECONDS_A_REPLY + _SECONDS_A_CHARACTER * len((request.slots or {}).get("reply", ""))

    def load(self) -> "LoadedModel":
        from compass_bias.providers.local.sides.sides_model import SidesModel

        return SidesModel(self.source)
