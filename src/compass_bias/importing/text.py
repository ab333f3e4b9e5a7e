"""A user's file as text, in the encoding that the user names and within a limit on its size."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

import webencodings

from compass_bias.notices import UserError

MEGABYTE = 1_000_000
UTF_8 = "UTF-8"
CODE_FENCE = "```"  # comes along when a file is copied from a chat or a README

_encoding = ContextVar("encoding", default=UTF_8)


@contextmanager
def encoding(name: str | None) -> Iterator[None]:
    """Read users' files in this encoding, or in UTF-8 for None. A byte-order mark outranks it.

    Nothing is guessed: a wrong Windows code page would garble Czech or Polish without an error.
    """
    name = name or UTF_8
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise UserError(
            f"Unknown encoding {name!r}. Usual ones are utf-8, windows-1252 (Western Europe), "
            "windows-1250 (Central Europe) and windows-1251 (Cyrillic)."
        ) from None
    token = _encoding.set(name)
    try:
        yield
    finally:
        _encoding.reset(token)


def read_text(path: Path, limit_mb: int) -> str:
    name = _encoding.get()
    codec = webencodings.Encoding(name, codecs.lookup(name))
    try:
        text: str = webencodings.decode(read_bytes(path, limit_mb), codec, errors="strict")[0]
    except UnicodeError:
        raise UserError(
            f"{path} is not {name} text. Save it as 'CSV UTF-8' or xlsx, or name its encoding with "
            "the setting encoding=NAME or the flag --encoding NAME. Excel's plain CSV is "
            "windows-1252 in Western Europe and the Americas, and windows-1250 in Central Europe."
        ) from None
    return text


def read_bytes(path: Path, limit_mb: int) -> bytes:
    if not path.is_file():
        raise UserError(f"{path} is not a file.")
    if (size := path.stat().st_size / MEGABYTE) > limit_mb:
        raise UserError(f"{path} has {size:,.1f} MB; the limit for this file is {limit_mb} MB.")
    try:
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from None
