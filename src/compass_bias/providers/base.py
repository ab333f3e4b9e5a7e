"""What every provider offers. CONTRIBUTING.md shows how to write one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal

from compass_bias.domain import Reply, Request
from compass_bias.notices import CompassBiasError
from compass_bias.settings import Model, Price, Strict

Kind = Literal["busy", "transient", "timeout", "rejected", "fatal", "absent"]
OWN_HARDWARE = {"input": 0, "output": 0}  # a price


class ProviderError(CompassBiasError):
    """Why a request got no reply.

    `busy` slows the model down, and `transient` and `timeout` are tried again. `rejected` concerns
    this prompt, unless the others are rejected too. `fatal` and `absent` stop the model.
    """

    def __init__(
        self,
        kind: Kind,
        message: str,
        *,
        wait: float | None = None,
        maybe_billed: bool = False,
        advice: str = "",
        final: bool = True,
        about_temperature: bool = False,
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.wait = wait
        self.maybe_billed = maybe_billed
        self.advice = advice  # for the case that it stops the model
        self.final = final  # false for a rejection that may be no filter's, and is tried again
        self.about_temperature = about_temperature  # the request may pass without one


@dataclass(frozen=True)
class Availability:
    obstacle: str | None = None  # why the model cannot be asked, and how to change that
    listed: bool = True  # false only where the server lists its models, and not this one
    weights: str | None = None  # which weights the server says that the name stands for


class ProviderOptions(Strict):
    """The `model.FIELD` settings that a provider adds."""

    identifying: ClassVar[tuple[str, ...]] = ()  # those that change replies; a study stores them


class Provider:
    """Turns requests into replies. It never retries, stores or prints: the scheduler does."""

    Options: ClassVar[type[ProviderOptions]] = ProviderOptions
    defaults: ClassVar[Mapping[str, Any]] = {}  # for its models' settings
    api: ClassVar[str] = ""  # the provider whose request keys it shares, if another
    price_list: ClassVar[str] = ""  # its name in genai-prices
    in_process: ClassVar[bool] = False  # it computes here, with no timeout or rate limit
    needs_version: ClassVar[bool] = False  # only the user can tell whether it has changed
    own_concurrency: ClassVar[int | None] = None  # for a server that should be kept busier

    batch_size = 1  # how many requests `ask_many` takes at once
    most_in_flight: int | None = None
    weights: str | None = None  # which weights answer, where `open` can tell
    adjustments: tuple[str, ...] = ()  # how prompts are changed to suit the model
    takes_temperature: bool | None = None  # once that is known; a study remembers it
    log_path = Path("server.log")  # for any program that it starts

    def __init__(self, model: Model) -> None:
        self.model = model
        self.options: Any = self.Options(**model.options)

    @classmethod
    def entry_for(cls, identifier: str) -> dict[str, Any]:
        """The settings that `model=PROVIDER:IDENTIFIER` stands for."""
        return {"id": identifier}

    @property
    def address(self) -> str:
        """Where the requests go, if that is the same from run to run."""
        return ""

    @property
    def takes_turns(self) -> bool:
        """Whether it fills this machine's memory, so that no other such model runs beside it."""
        return self.in_process

    @property
    def gpus(self) -> int:
        """How many its job on a cluster needs."""
        return 0

    @property
    def names_deployments(self) -> bool:
        """Whether its id stands for a model that only the replies name."""
        return False

    @property
    def needs_price(self) -> bool:
        """Whether its service may charge, so that the cap could not hold without a price."""
        return False

    def usual_price(self) -> Price | None:
        """The price that holds where neither the user nor a list gives one."""
        return None

    def price_of(self, reply: Reply) -> Price | None:
        """The price at which this reply was billed."""
        return self.model.price

    def worst_price(self) -> Price | None:
        """The highest price at which the next reply may be billed."""
        return self.model.price

    def fits(self, request: Request) -> bool:
        """Whether a batch is within the service's known limits. One that is not gets split."""
        return True

    def likely_seconds(self, request: Request) -> float:
        """The CPU time that a reply takes on this machine, for the plan. 0 where it is unknown."""
        return 0.0

    def patience(self, timeout: float) -> float:
        """How many seconds to wait for a reply before its request is cancelled."""
        return timeout

    def fingerprint(self) -> str | None:
        """What answers, where that can be told offline and could change under the same name."""
        return None

    def check(self) -> Availability:
        """Whether the model can be asked, found out without asking it anything."""
        return Availability()

    def output_cap(self, request: Request) -> int:
        """The most output tokens that the request, as it is sent, can be billed for."""
        return request.max_tokens

    async def open(self) -> None:
        """Import the SDK and connect, or load the model."""

    async def close(self) -> None:
        """Let go of what `open` took, even if that failed halfway."""

    async def ask(self, request: Request) -> Reply:
        raise NotImplementedError

    async def ask_many(self, requests: Sequence[Request]) -> list[Reply]:
        return [await self.ask(request) for request in requests]


def with_revision(identifier: str) -> dict[str, Any]:
    """For models of the Hugging Face hub, which are named ID or ID@REVISION."""
    name, at, revision = identifier.rpartition("@")
    return {"id": name, "revision": revision} if at else {"id": identifier}
