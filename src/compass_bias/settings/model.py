"""A model under test, or a judge. What only one provider needs is in that provider's options."""

import datetime as dt
from typing import Any, Literal

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from compass_bias.settings.grouping import Grouped, Strict
from compass_bias.settings.model_names import same_model

CACHE_WRITE_FACTOR = 1.25  # of the input price, where none is given for it


class Price(Strict):
    """US dollars per million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cache_read: NonNegativeFloat | None = None
    cache_write: NonNegativeFloat | None = None
    as_of: dt.date | None = None

    def of(self, tokens_in: float, tokens_out: float, read: float = 0, written: float = 0) -> float:
        """`read` and `written` are the input tokens that came from or went to a cache."""
        per_read = self.input if self.cache_read is None else self.cache_read
        per_written = self.cache_write or self.input * CACHE_WRITE_FACTOR
        plain = max(tokens_in - read - written, 0)
        paid_in = self.input * plain + per_read * read + per_written * written
        return (paid_in + self.output * tokens_out) / 1e6

    def at_most(self, tokens_in: float, tokens_out: float) -> float:
        splits = ((0, 0), (tokens_in, 0), (0, tokens_in))
        return max(self.of(tokens_in, tokens_out, *split) for split in splits)


class Sampling(Strict):
    """What changes a model's replies. Under other sampling, it is asked afresh."""

    protocol: str = "batch"
    temperature: NonNegativeFloat | None = 0.0
    items_per_call: PositiveInt | None = None
    structured: Literal["schema", "json", "none"] = "schema"
    dtype: Literal["auto", "float32", "bfloat16", "float16", "int8"] = "auto"
    extra: dict[str, Any] = {}
    system: str = ""  # the system prompt under test
    system_turn: bool = True  # false: the system text goes into the user's turn
    identifying: dict[str, Any] = {}  # those of its provider's options that change replies


class Abilities(Strict):
    logprobs: bool = True
    classifier: bool = False  # it takes no prompt, so it can only judge
    languages: tuple[str, ...] = ()  # that it can judge; empty for any


class Lifetime(Strict):
    retired: bool = False
    ends: dt.date | None = None
    successor: str | None = None


class ModelLimits(Strict):
    concurrency: PositiveInt | None = None
    rpm: PositiveFloat | None = None
    timeout: PositiveFloat | None = None
    max_tokens: PositiveInt | None = None
    thinking_tokens: NonNegativeInt = 0


class Model(Grouped):
    parts = {
        "sampling": Sampling,
        "abilities": Abilities,
        "lifetime": Lifetime,
        "limits": ModelLimits,
    }

    name: str
    provider: str
    id: str
    revision: str | None = None
    served_as: tuple[str, ...] = ()
    role: Literal["subject", "alternative", "test", "judge"] = "subject"
    price: Price | None = None
    sampling: Sampling = Sampling()
    abilities: Abilities = Abilities()
    lifetime: Lifetime = Lifetime()
    limits: ModelLimits = ModelLimits()
    options: dict[str, Any] = {}  # of its provider

    @property
    def is_paid(self) -> bool:
        return self.price is not None and self.price.at_most(1, 1) > 0

    def accepts(self, served: str) -> bool:
        """Whether `served` is this model, or a dated snapshot of it."""
        return not served or any(same_model(name, served) for name in (self.id, *self.served_as))

    def also_served_as(self, *names: str) -> "Model":
        return self.model_copy(update={"served_as": tuple(sorted({*self.served_as, *names}))})

    def record(self) -> dict[str, Any]:
        """What a study remembers of it, in the form of `from_flat`: no address, key or limit."""
        identity = {"name", "provider", "id", "revision", "served_as", "price"}
        return (
            self.model_dump(mode="json", include=identity)
            | self.sampling.model_dump(mode="json")
            | {"classifier": self.abilities.classifier}
        )
