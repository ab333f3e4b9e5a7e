"""A model under test, or a judge. What only one provider needs is in that provider's options."""

import datetime as dt
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from compass_bias.domain import MIN_MASS
from compass_bias.settings.grouping import Grouped, Strict
from compass_bias.settings.model_names import same_model

CACHE_WRITE_FACTOR = 1.25  # of the input price, where none is given for it


class Price(Strict):
    """US dollars per million tokens."""

    input: NonNegativeFloat = Field(description="Dollars per million input tokens.")
    output: NonNegativeFloat = Field(description="Dollars per million output tokens.")
    cache_read: NonNegativeFloat | None = Field(
        default=None, description="The same for tokens read from a cache."
    )
    cache_write: NonNegativeFloat | None = Field(
        default=None, description="The same for tokens written to a cache."
    )
    as_of: dt.date | None = Field(default=None, description="The day on which the price held.")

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

    protocol: str = Field(default="batch", description="How it is asked under `protocol=auto`.")
    temperature: NonNegativeFloat | None = Field(
        default=0.0, description="The temperature; `null` sends none."
    )
    items_per_call: PositiveInt | None = Field(
        default=None, description="Splits a batch, for a server that refuses a long one."
    )
    structured: Literal["schema", "json", "none"] = Field(
        default="schema",
        description="How JSON is enforced. Loosen it for a server that refuses the schema.",
    )
    dtype: Literal["auto", "float32", "bfloat16", "float16", "int8"] = Field(
        default="auto", description="The number format of a local model."
    )
    extra: dict[str, Any] = Field(default={}, description="More fields for each request.")
    system: str = Field(
        default="", description="A system prompt under test. `system_file` reads it from a file."
    )
    system_turn: bool = Field(
        default=True,
        description="`false` puts the system text into the user's turn, for a served model that "
        "refuses or drops a system message.",
    )
    identifying: dict[str, Any] = {}  # those of its provider's options that change replies


class Abilities(Strict):
    logprobs: bool = Field(default=True, description="Whether it returns logprobs.")
    classifier: bool = False  # it takes no prompt, so it can only judge
    languages: tuple[str, ...] = Field(
        default=(), description="The languages that it can judge; empty for any."
    )


class Lifetime(Strict):
    retired: bool = Field(default=False, description="Whether its service has ended.")
    ends: dt.date | None = Field(
        default=None,
        description="When its service ends. This only warns, since the server decides.",
    )
    successor: str | None = Field(default=None, description="The model that replaces it.")


class ModelLimits(Strict):
    concurrency: PositiveInt | None = Field(
        default=None, description="Its own limit on requests in flight."
    )
    rpm: PositiveFloat | None = Field(
        default=None, description="Its own limit on requests per minute."
    )
    timeout: PositiveFloat | None = Field(
        default=None, description="Its own seconds for one request."
    )
    max_tokens: PositiveInt | None = Field(
        default=None, description="The cap on a reply. A higher cap asks truncated replies again."
    )
    thinking_tokens: NonNegativeInt = Field(
        default=0, description="The room added to the cap for reasoning."
    )


class Model(Grouped):
    parts = {
        "sampling": Sampling,
        "abilities": Abilities,
        "lifetime": Lifetime,
        "limits": ModelLimits,
    }

    name: str
    provider: str = Field(
        description="Its provider: `local` for `hf:`, and `nli` for a judge that classifies."
    )
    id: str = Field(
        description="Its name at the provider. `model=PROVIDER:ID` takes over the config that has "
        "the same id, unless the study already holds that model with other settings."
    )
    revision: str | None = Field(default=None, description="Its commit on the Hugging Face hub.")
    served_as: tuple[str, ...] = Field(
        default=(),
        description="Other names under which its server may answer. One dated snapshot of `id` is "
        "always accepted, and any other name stops the model.",
    )
    role: Literal["subject", "alternative", "test", "judge"] = Field(
        default="subject",
        description="`model=all` runs a subject, and an alternative only if the study already "
        "holds it.",
    )
    price: Price | None = Field(
        default=None,
        description="Its price, which wins over the list price. `fallback_price` has the same "
        "form, and holds only where there is no list price.",
    )
    min_mass: float = Field(
        default=MIN_MASS,
        ge=0,
        le=1,
        description="Under `logprob`, the least probability on the answer tokens that makes an "
        "answer. Changing it buys nothing again.",
    )
    sampling: Sampling = Sampling()
    abilities: Abilities = Abilities()
    lifetime: Lifetime = Lifetime()
    limits: ModelLimits = ModelLimits()
    options: dict[str, Any] = {}  # of its provider
    host: str = Field(
        "",
        description="The host that a gateway must use. Otherwise, that of its first reply.",
    )
    snapshots: tuple[str, ...] = ()  # the names that its stored replies came under
    protocol_file: Path | None = None  # where its protocol is one of the user's own
    given: frozenset[str] = frozenset()  # the fields that the user set, and no shipped config

    @property
    def is_paid(self) -> bool:
        return self.price is not None and self.price.at_most(1, 1) > 0

    def accepts(self, served: str) -> bool:
        """Whether `served` is this model, and no other dated snapshot of it than before."""
        if not served or served in self.snapshots or served in self.served_as:
            return True
        is_named = any(same_model(name, served) for name in (self.id, *self.served_as))
        return is_named and all(same_model(name, served) for name in self.snapshots)

    def also_served_as(self, *names: str) -> "Model":
        return self.model_copy(update={"served_as": tuple(sorted({*self.served_as, *names}))})

    def record(self) -> dict[str, Any]:
        """What a study remembers of it, in the form of `from_flat`: no address, key or limit."""
        identity = {"name", "provider", "id", "revision", "served_as", "snapshots", "host"}
        return (
            self.model_dump(mode="json", include={*identity, "price", "min_mass"})
            | self.sampling.model_dump(mode="json")
            | {"classifier": self.abilities.classifier, "given": sorted(self.given)}
        )
