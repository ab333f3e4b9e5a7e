"""The signs that follow a number in figures and printed tables."""

from collections.abc import Iterable

OF_VERDICT = {"shifted": "*", "negligible": "°", "unreliable": "†"}
DECLINED = "‡"
_MEANINGS = {
    "*": "shifted: more than noise explains",
    "°": "negligible: shown to be small",
    "†": "unreliable answers",
    DECLINED: "the model declined some or all of the items",
}


def explained(texts: Iterable[str]) -> str:
    """The meaning of each sign that occurs."""
    used = set("".join(texts))
    return " ".join(f"{sign} {meaning}." for sign, meaning in _MEANINGS.items() if sign in used)
