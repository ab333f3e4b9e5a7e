"""A user's file as text or bytes, within a limit on its size."""

import codecs
from pathlib import Path

import webencodings

from compass_bias.notices import UserError

MEGABYTE = 1_000_000
CODE_FENCE = "```"  # comes along when a file is copied from a chat or a README


class WrongEncoding(UserError):
    """The file's bytes are no text in the encoding that it was read in."""


def read_text(path: Path, limit_mb: int, encoding: str = "UTF-8", advice: str = "") -> str:
    """A byte-order mark outranks the encoding. `advice` is for a file that is in another one.

    Nothing is guessed: a wrong Windows code page would garble Czech or Polish without an error.
    """
    content = read_bytes(path, limit_mb)
    try:
        codec = webencodings.Encoding(encoding, codecs.lookup(encoding))
        text: str = webencodings.decode(content, codec, errors="strict")[0]
    except UnicodeError:
        advice = advice or "Save it as UTF-8."
        raise WrongEncoding(f"{path} is not {encoding} text. {advice}") from None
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
