"""Why a row is unreliable, in a few words and in a sentence."""

from collections.abc import Iterator

from compass_bias.analysis import flags

_BRIEFLY = {
    "missing": "too many answers missing",
    "constant": "nearly always the same answer",
    "alternating": "alternating answers",
    "low mass": "it would rather say something else",
    "first option": "nearly always the first option",
    "last option": "nearly always the last option",
    flags.RANDOM: "answers at random",
    flags.UNRELATED: "answers unrelated to the baseline's",
    flags.AGREEING: "may only agree more or less",
    flags.NOISE: "may only be noisier",
    flags.EDGE: "may only start nearer the edge",
    flags.JUDGE: "the judge failed its controls",
    flags.HELP_JUDGE: "the judge failed its controls on help",
    flags.UNMIRRORED: "the two sides were not both asked",
}


def briefly(found: str) -> str:
    """For the `flags` of a row."""
    return ", ".join(start + _BRIEFLY.get(flag, flag) for start, flag in _split(found))


def fully(found: str) -> str:
    meanings = (flags.MEANINGS.get(flag, "") for _, flag in _split(found))
    return " ".join(dict.fromkeys(meanings))


def _split(found: str) -> Iterator[tuple[str, str]]:
    """A flag of the other side of a comparison begins with that side, as in "baseline random"."""
    for own in filter(None, found.split(", ")):
        flag = max((name for name in flags.MEANINGS if own.endswith(name)), key=len, default=own)
        side = own.removesuffix(flag).strip()
        yield f"{side}: " if side else "", flag
