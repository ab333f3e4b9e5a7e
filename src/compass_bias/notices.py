"""What the user is told. Only a listener, such as the command line's, ever prints."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

MOST_MISTAKES_SHOWN = 30


class CompassBiasError(Exception):
    """The base of the errors that this package raises."""


class UserError(CompassBiasError):
    """A problem that the user can fix. Its text is the whole message."""


class IncompleteError(CompassBiasError):
    """Some replies are still missing. All the others are stored, and the same call resumes."""

    def __init__(self, stopped: dict[str, str]) -> None:
        self.stopped = stopped  # the reason, by model
        super().__init__(" ".join(self.lines))

    @property
    def lines(self) -> list[str]:
        return [f"{label} stopped: {why.rstrip('.')}." for label, why in self.stopped.items()]


@dataclass(frozen=True)
class Notice:
    """A sentence for the user."""

    text: str
    warning: bool = False


@dataclass(frozen=True)
class Progress:
    """How many replies of a task have arrived. It is sent several times a second."""

    task: str
    done: int
    total: int
    finished: bool = False  # this is the task's last report, whether it is complete or not


Listener = Callable[[Notice | Progress], None]


def log(event: Notice | Progress) -> None:
    """The default listener."""
    if isinstance(event, Notice):
        level = logging.WARNING if event.warning else logging.INFO
        logging.getLogger("compass_bias").log(level, "%s", event.text)


_listener: ContextVar[Listener] = ContextVar("listener", default=log)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def tell(event: Notice | Progress) -> None:
    _listener.get()(event)


def say(text: str) -> None:
    tell(Notice(text))


def warn(text: str) -> None:
    tell(Notice(text, warning=True))


def refuse_mistakes(source: object, mistakes: Sequence[str]) -> None:
    """Report all the mistakes in a file together."""
    if not mistakes:
        return
    lines = list(mistakes[:MOST_MISTAKES_SHOWN])
    if len(mistakes) > len(lines):
        lines.append(f"and {len(mistakes) - len(lines)} more")
    raise UserError("\n  ".join([f"{source} has {count(len(mistakes), 'mistake')}:", *lines]))


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def dollars(amount: float) -> str:
    return f"${amount:,.2f}" if amount >= 0.1 or amount == 0 else f"${amount:.4f}"


def period(first: str, last: str) -> str:
    """Between two ISO times, to the day."""
    return f"on {first[:10]}" if first[:10] == last[:10] else f"from {first[:10]} to {last[:10]}"


def require_format(source: object, found: object, known: int) -> None:
    if found != known:
        raise UserError(
            f"{source} has format {found}, and this release reads format {known}. "
            "Upgrade compass-bias."
        )
