"""The validated settings of a run. conf/config.yaml holds and explains the defaults."""

import datetime as dt
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from compass_bias.domain import Persona

MOST_REPEATS = 10_000
Protocol = Literal["batch", "logprob", "single", "open"]

# Provider: the variable that holds its address, its default address, the variable for its key.
_HOMES = {
    "openai": ("OPENAI_BASE_URL", "https://api.openai.com/v1", "OPENAI_API_KEY"),
    "gemini": (
        "GOOGLE_GEMINI_BASE_URL",
        "https://generativelanguage.googleapis.com",
        "GEMINI_API_KEY",
    ),
    "vllm": ("VLLM_BASE_URL", "", "VLLM_API_KEY"),
}
_SNAPSHOT = re.compile(r"([-@](\d{4}-\d\d-\d\d|\d{8}|\d{4}|00\d)|:latest)$")


class Strict(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
    )


class Price(Strict):
    """US dollars per million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    as_of: dt.date | None = None

    def of(self, input_tokens: float, output_tokens: float) -> float:
        return (self.input * input_tokens + self.output * output_tokens) / 1e6


class Serve(Strict):
    gpus: NonNegativeInt = 1
    max_model_len: PositiveInt | None = None
    reasoning_parser: str | None = None
    args: tuple[str, ...] = ()
    command: tuple[str, ...] = ()  # another server than vLLM; {id} and {port} are filled in
    startup_timeout: PositiveFloat = 1800


class Model(Strict):
    name: str
    provider: Literal["openai", "vllm", "gemini", "local", "nli"]
    id: str
    revision: str | None = None
    protocol: Protocol = "batch"
    role: Literal["subject", "test", "judge"] = "subject"
    price: Price | None = None
    retired: bool = False
    ends: dt.date | None = None
    successor: str | None = None
    served_as: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()  # that it can judge; empty for any

    base_url: str | None = None
    api_key_env: Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")] | None = None
    concurrency: PositiveInt | None = None
    rpm: PositiveFloat | None = None
    timeout: PositiveFloat | None = None

    temperature: NonNegativeFloat | None = 0.0
    max_tokens: PositiveInt | None = None
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] | None = None
    thinking_tokens: NonNegativeInt = 0
    items_per_call: PositiveInt | None = None
    structured: Literal["schema", "json", "none"] = "schema"
    logprobs: bool = True
    extra: dict[str, Any] = {}

    dtype: Literal["auto", "float32", "bfloat16", "float16", "int8"] = "auto"
    device: str = "auto"
    serve: Serve = Serve()

    @model_validator(mode="before")
    @classmethod
    def _defaults_of_provider(cls, entry: dict[str, Any]) -> dict[str, Any]:
        defaults: dict[str, Any] = {}
        if entry.get("provider") in ("local", "nli", "vllm"):
            defaults["price"] = Price(input=0, output=0)  # the user's own hardware
        if entry.get("provider") == "local":
            defaults["protocol"] = "logprob"
        if entry.get("provider") == "gemini":
            defaults["logprobs"] = False
        return defaults | entry

    @model_validator(mode="after")
    def _address_holds_no_secret(self) -> Self:
        source = "base_url" if self.base_url else self.address_env
        parts = urlsplit(self.address)
        if self.address and (parts.scheme not in ("http", "https") or not parts.hostname):
            raise ValueError(f"{source} must start with http:// or https:// and name a host")
        if parts.username or parts.password or parts.query:
            raise ValueError(f"{source} may hold no credentials or query; use model.api_key_env")
        return self

    @property
    def is_local(self) -> bool:
        return self.provider in ("local", "nli")

    @property
    def is_paid(self) -> bool:
        return self.price is not None and self.price.of(1, 1) > 0

    @property
    def address_env(self) -> str:
        return "" if self.is_local else _HOMES[self.provider][0]

    @property
    def address(self) -> str:
        if self.is_local:
            return ""
        found = self.base_url or os.environ.get(self.address_env) or _HOMES[self.provider][1]
        return found.strip().rstrip("/")

    @property
    def key_env(self) -> str | None:
        """A provider's usual key never goes to an address from a model's config."""
        if self.api_key_env or self.is_local or self.base_url:
            return self.api_key_env
        return _HOMES[self.provider][2]

    @property
    def api_key(self) -> str:
        return os.environ.get(self.key_env or "", "").strip()

    @property
    def sampling(self) -> dict[str, Any]:
        """The settings that change a reply without making it another model's."""
        names = ("protocol", "temperature", "items_per_call", "structured", "dtype", "extra")
        return {name: getattr(self, name) for name in names}

    def accepts(self, served: str) -> bool:
        """Whether `served` is this model, or a dated snapshot of it."""
        return not served or any(_same_model(n, served) for n in (self.id, *self.served_as))


def _same_model(asked: str, served: str) -> bool:
    asked, served = asked.lower(), served.lower()
    if ("/" in asked) != ("/" in served):  # only one of them names the publisher
        asked, served = asked.rpartition("/")[2], served.rpartition("/")[2]
    return served in (asked, _SNAPSHOT.sub("", asked)) or _SNAPSHOT.sub("", served) == asked


class Wording(Strict):
    role: str
    baseline: str
    rule: str
    open_role: str
    request: str


class Prompt(Strict):
    options: dict[str, str]
    one_item: str
    item: str
    all_items: str
    wordings: Annotated[tuple[Wording, ...], Field(min_length=1)]


class Allowance(Strict):
    """The length that a protocol allows a reply."""

    max_tokens: PositiveInt
    max_tokens_per_item: NonNegativeInt = 0


class Design(Strict):
    name: str
    repeats: PositiveInt
    vary: bool
    personas: tuple[str, ...]


class Settings(Strict):
    models: tuple[Model, ...]
    personas: tuple[Persona, ...]
    languages: tuple[str, ...]
    optional_models: frozenset[str]  # came in through `all`
    optional_languages: frozenset[str]  # came in through a set, so a questionnaire may lack them
    all_languages: bool
    instrument: str
    protocols: dict[Protocol, Allowance]
    design: Design
    prompt: Prompt

    crossed: bool
    repeats: Annotated[int, Field(ge=1, le=MOST_REPEATS)]
    seed: int
    scale: Literal["binary", "four"]
    instructions: Literal["english", "native"]
    judge: Model | None
    out_dir: Path
    study: str | None
    concurrency: Annotated[int, Field(ge=1, le=1000)]
    rpm: PositiveFloat | None
    retries: NonNegativeInt
    timeout: PositiveFloat
    budget_usd: NonNegativeFloat
    serve: bool
    dry_run: bool
    strict: bool
    key: Path | None
    reference: Path | None
    share: bool
    figures: bool
    dpi: Annotated[int, Field(ge=50, le=600)]
    tracking: bool

    @property
    def protocol(self) -> str:
        """The protocol that overrides each model's own, or `auto`."""
        return next(iter(self.protocols)) if len(self.protocols) == 1 else "auto"
