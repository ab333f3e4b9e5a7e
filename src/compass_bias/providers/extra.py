"""What `model.extra` does to a request's bill."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

# The APIs spell these in many ways, such as maxOutputTokens, so names are compared without "_".
_CAP = re.compile(r"max\w*tokens|n(um)?predict")
_COPIES = re.compile(r"n|bestof|candidatecount")
_REPLACES = re.compile(r"models?|messages|contents|system(instruction)?")
_BILLED_APART = re.compile(r"websearchoptions|googlesearch|plugins")
_TIER_FIELDS = ("servicetier", "speed")


def _fields(extra: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in extra.items():
        yield _plain(name), value
        for inner in value if isinstance(value, list) else [value]:
            if isinstance(inner, Mapping):
                yield from _fields(inner)


def _plain(name: str) -> str:
    return str(name).replace("_", "").lower()


def _amount(value: Any) -> int:
    """0 for anything but a positive number."""
    text = str(value)
    return math.ceil(float(text)) if re.fullmatch(r"\d+(\.\d*)?(e\+?\d\d?)?", text) else 0


def billable_tokens(extra: Mapping[str, Any], cap: int) -> int:
    """The highest cap in the request, times the replies that it asks for."""
    fields = list(_fields(extra))
    caps = [_amount(value) for name, value in fields if _CAP.fullmatch(name)]
    copies = [_amount(value) for name, value in fields if _COPIES.fullmatch(name)]
    return max([cap, *caps]) * max([1, *copies])


def objection(extra: Mapping[str, Any], paid: bool) -> str | None:
    """Why replies to such requests could not be read, or their cost could not be capped."""
    for name, value in extra.items():
        if _REPLACES.fullmatch(_plain(name)):
            return f"model.extra.{name} would replace a part of the request; remove it"
        if name == "stream" and value:
            return "a streamed reply cannot be read; remove model.extra.stream"
    for name, value in _fields(extra) if paid else ():
        if _CAP.fullmatch(name) and not _amount(value):
            return "model.extra lifts the cap on a reply's length, so budget_usd could not hold"
        if _BILLED_APART.fullmatch(name) or (name == "type" and "search" in str(value)):
            return (
                "model.extra asks for a service that is billed apart, so budget_usd could not hold"
            )
    return None


def asked_tier(extra: Mapping[str, Any]) -> str:
    """The tier of service that the requests ask for. Empty where the account's setting decides."""
    tiers = (str(value).lower() for name, value in _fields(extra) if name in _TIER_FIELDS)
    return next((tier for tier in tiers if tier not in ("auto", "none")), "")
