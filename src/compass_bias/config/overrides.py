"""Sorting a command line into selections, Hydra's overrides and Hydra's flags."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from compass_bias.config.selection import GROUPS, literal, unquoted
from compass_bias.messages import UserError

_SELECTIONS = (*GROUPS, "persona_text", "persona_file")
# Their values are free text, which Hydra would read as numbers, sweeps or not at all.
_TEXTS = ("study", "out_dir", "key", "reference", "judge")
_VALUED_FLAGS = ("--cfg", "-c", "--package", "-p")


@dataclass
class CommandLine:
    multirun: bool = False
    asked: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    overrides: list[str] = field(default_factory=list)
    model_overrides: list[tuple[str, str]] = field(default_factory=list)  # after `model.`, value
    config_dirs: list[str] = field(default_factory=list)
    hydra_flags: list[str] = field(default_factory=list)

    @property
    def launcher(self) -> str | None:
        found = [
            o.partition("=")[2]
            for o in self.overrides
            if o.lstrip("+").startswith("hydra/launcher=")
        ]
        return found[-1] if found and found[-1] != "basic" else None


def quoted(text: str) -> str:
    """Text as a value in Hydra's override grammar."""
    return (
        "'"
        + re.sub(r"(\\*)('|\Z)", lambda m: m[1] * 2 + ("\\'" if m[2] else ""), literal(text))
        + "'"
    )


def parse(arguments: Sequence[str]) -> CommandLine:
    line = CommandLine()
    remaining = iter(arguments)
    for argument in remaining:
        key, equals, value = argument.partition("=")
        name = key.lstrip("+")
        if argument in ("-m", "--multirun"):
            line.multirun = True
        elif key in ("--config-dir", "-cd"):
            line.config_dirs.append(value or next(remaining, ""))
        elif argument.startswith("-"):
            line.hydra_flags += [
                argument,
                *([next(remaining, "")] if argument in _VALUED_FLAGS else []),
            ]
        elif not equals and not argument.startswith("~"):
            raise UserError(f"{argument!r} is no override. Write NAME=VALUE, as in model=all.")
        elif name in _SELECTIONS:
            line.asked[name].append(value)
        elif name.startswith("model."):
            line.model_overrides.append((name.removeprefix("model."), value))
        elif name in _TEXTS and value != "null":
            parts = (
                value.split(",")
                if name == "study" and {"-m", "--multirun"} & set(arguments)
                else [value]
            )
            line.overrides.append(f"{name}={','.join(quoted(unquoted(part)) for part in parts)}")
        else:
            line.overrides.append(argument)
    return line
