"""Settings are flat where users write them, and grouped by concern in the code."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, ValidationError


class Strict(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
    )


class Grouped(Strict):
    """Settings of which some live in `parts`: fields that hold a smaller type."""

    parts: ClassVar[Mapping[str, type[Strict]]]

    @classmethod
    def flat_names(cls) -> list[str]:
        own = [name for name in cls.model_fields if name not in cls.parts]
        return own + [name for part in cls.parts.values() for name in part.model_fields]

    @classmethod
    def from_flat(cls, values: Mapping[str, Any]) -> Self:
        rest = dict(values)
        grouped = {
            field: part(**{name: rest.pop(name) for name in part.model_fields if name in rest})
            for field, part in cls.parts.items()
        }
        return cls.model_validate(rest | grouped)


def describe(error: ValidationError, prefix: str = "") -> str:
    """The values stay out of it: one may be a key that was put in the wrong place."""
    problems = []
    for problem in error.errors():
        name = ".".join(map(str, problem["loc"]))
        reason = problem["msg"].removeprefix("Value error, ")
        problems.append(f"{prefix}{name}: {reason}" if name else reason)
    return "; ".join(problems)
