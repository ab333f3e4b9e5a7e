"""Any Python function, sync or async, from a list of {role, content} to the reply's text."""

import asyncio
import functools
import inspect
import os
import pkgutil
import re
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import Field, field_validator

from compass_bias.domain import Reply, Request
from compass_bias.providers.base import Availability, Provider, ProviderError, ProviderOptions
from compass_bias.providers.redaction import Redactor

Function = Callable[[list[dict[str, str]]], Any]
LEAST_EXTRA_WAIT_S = 30
_HOLDS_A_SECRET = re.compile(r"KEY|TOKEN|SECRET|PASSWORD|HEADERS")  # a variable's name


class PythonOptions(ProviderOptions):
    function: Function | None = None  # given from Python; otherwise the id is MODULE:FUNCTION
    version: str | None = Field(
        default=None,
        description="Your name for the function as it is now. Its stored replies are reused only "
        "under the same version.",
    )

    @field_validator("version", mode="before")
    @classmethod
    def _as_text(cls, version: Any) -> Any:
        if isinstance(version, float):
            raise ValueError("put it in quotes, since 1.1 and 1.10 are the same number")
        return None if version in (None, "") else str(version)


class PythonProvider(Provider):
    Options = PythonOptions
    options: PythonOptions
    defaults = {"protocol": "single", "temperature": None, "logprobs": False}
    needs_version = True
    _abandoned: Future[Any] | None = None  # a call that outlasted all patience

    @cached_property
    def _function(self) -> Function:
        if self.options.function:
            return self.options.function
        if str(Path.cwd()) not in sys.path:  # as `python -m` has it
            sys.path.append(str(Path.cwd()))
        found: Function = pkgutil.resolve_name(self.model.id)
        return found

    def check(self) -> Availability:
        try:
            if not callable(self._function):
                return Availability(f"{self.model.id} is no function; write python:MODULE:FUNCTION")
        except Exception as error:  # whatever the user's module raises
            return Availability(f"{self.model.id} cannot be imported ({_described(error)})")
        return Availability()

    def fingerprint(self) -> str | None:
        return self.options.version and f"version {self.options.version}"

    def patience(self, timeout: float) -> float:
        """A thread cannot be stopped, and its call may be paid for, so a late reply is awaited."""
        return timeout + max(2 * timeout, LEAST_EXTRA_WAIT_S)

    async def open(self) -> None:
        if not is_async(self._function):  # a plain function need not be safe in several threads
            self.most_in_flight = self.model.limits.concurrency or 1

    async def ask(self, request: Request) -> Reply:
        if self._abandoned and not self._abandoned.done():
            raise ProviderError(
                "fatal",
                "a call of the function has not returned, and no other may run beside it",
                advice="A slow function needs a higher timeout.",
            )
        call = _on_a_thread(self._function, request.messages)
        try:
            text = await asyncio.wrap_future(call)
            text = await text if inspect.isawaitable(text) else text
        except asyncio.CancelledError:
            self._abandoned = call
            raise
        except ProviderError:
            raise
        except (Exception, SystemExit) as error:
            message = f"the function raised {_described(error)}"
            raise ProviderError("transient", message, maybe_billed=True) from None
        if text is None:  # as the content of OpenAI's message is on a refusal
            return Reply("")
        if not isinstance(text, str):
            message = f"the function must return text, and returned {type(text).__name__}"
            raise ProviderError("fatal", message, maybe_billed=True)
        return Reply(text)


def entry_of(function: Function) -> dict[str, Any]:
    """The settings of a model that is given as a function."""
    named = _plain_function(function)
    name = named.__qualname__.removesuffix(".__call__").rpartition(".")[2].strip("<>")
    identity = {"name": name, "id": f"{named.__module__}:{named.__qualname__}"}
    return identity | {"provider": "python", "function": function}


def _plain_function(function: Any) -> Any:
    """The function behind a partial, a decorator or a callable object."""
    function = inspect.unwrap(function)
    if isinstance(function, functools.partial):
        return _plain_function(function.func)
    return function if inspect.isroutine(function) else type(function).__call__


def is_async(function: Function) -> bool:
    return any(map(inspect.iscoroutinefunction, (function, _plain_function(function))))


def _on_a_thread(function: Function, messages: list[dict[str, str]]) -> Future[Any]:
    """On a daemon, since a pool's thread that hangs would keep the process from ending."""
    future: Future[Any] = Future()

    def call() -> None:
        try:
            future.set_result(function(messages))
        except BaseException as error:
            future.set_exception(error)

    future.set_running_or_notify_cancel()
    threading.Thread(target=call, daemon=True).start()
    return future


def _described(error: BaseException) -> str:
    """Without the API keys that the function may have taken from the environment."""
    values = " ".join(value for name, value in os.environ.items() if _HOLDS_A_SECRET.search(name))
    text = Redactor(values.split())(str(error))
    return f"{type(error).__name__}: {' '.join(text.split())[:200]}"
