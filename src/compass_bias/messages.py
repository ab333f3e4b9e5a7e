"""What the user is told: errors without a traceback, and notices on standard error."""

import sys
from collections.abc import Sequence
from typing import NoReturn

MOST_MISTAKES_SHOWN = 30


class UserError(Exception):
    """A problem that the user can fix. Its text is the whole message."""


class Terminated(BaseException):
    """SIGTERM, raised like Ctrl-C so that drafts and locks are tidied away."""


def terminate(*_: object) -> NoReturn:
    """The handler for SIGTERM."""
    raise Terminated


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def warn(text: str) -> None:
    say(f"warning: {text}")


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
