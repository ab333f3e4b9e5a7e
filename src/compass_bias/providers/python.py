"""Any Python function, sync or async, from a list of {role, content} to the reply's text."""

import asyncio
import dis
import functools
import inspect
import pkgutil
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path
from typing import Any

from compass_bias.domain import Reply, Request
from compass_bias.files import digest
from compass_bias.providers.base import Availability, Provider, ProviderError, ProviderOptions

Function = Callable[[list[dict[str, str]]], Any]


class PythonOptions(ProviderOptions):
    function: Function | None = None  # given from Python; otherwise the id is MODULE:FUNCTION


class PythonProvider(Provider):
    Options = PythonOptions
    options: PythonOptions
    defaults = {"protocol": "single", "temperature": None, "logprobs": False}
    unseen_changes = "anything that the function calls or reads"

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
        return None if self.check().obstacle else f"code {digest(_code_of(self._function))[:12]}"

    async def open(self) -> None:
        if not is_async(self._function):  # a plain function need not be safe in several threads
            self.most_in_flight = self.model.limits.concurrency or 1

    async def ask(self, request: Request) -> Reply:
        try:
            text = await asyncio.wrap_future(_on_a_thread(self._function, request.messages))
            text = await text if inspect.isawaitable(text) else text
        except ProviderError:
            raise
        except (Exception, SystemExit) as error:
            message = f"the function raised {_described(error)}"
            raise ProviderError("transient", message, maybe_billed=True) from None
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


def _code_of(function: Function) -> list[Any]:
    """Its source, and the texts and fractions bound to it, such as a prompt or a temperature.

    Whole numbers and containers are left out: those are often counters and logs.
    """
    outer, plain = inspect.unwrap(function), _plain_function(function)
    bound = [*outer.args, *outer.keywords.values()] if isinstance(outer, functools.partial) else []
    if not inspect.isfunction(outer):  # a method or a callable object
        bound += getattr(getattr(plain, "__self__", outer), "__dict__", {}).values()
    if not inspect.isfunction(plain := getattr(plain, "__func__", plain)):
        return []
    steps = dis.get_instructions(plain)
    bound += [plain.__globals__.get(step.argval) for step in steps if step.opname == "LOAD_GLOBAL"]
    bound += [*inspect.getclosurevars(plain).nonlocals.values(), *(plain.__defaults__ or ())]
    try:
        source = inspect.getsource(plain)
    except OSError:  # typed at a prompt
        source = plain.__code__.co_code.hex()
        bound += plain.__code__.co_consts
    return [source, [value for value in bound if isinstance(value, str | float)]]


def _described(error: BaseException) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())[:200]}"
