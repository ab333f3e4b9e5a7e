"""What was asked for, on a command line, in params.yaml or from Python, before it is composed.

Only Hydra's own kind of setting goes to Hydra. Users' text never does, since Hydra would read
commas, braces and ${...} in it.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from os import PathLike
from typing import Any

import yaml

from compass_bias.notices import UserError

GROUPS = ("model", "persona", "language")  # all that is chosen of these goes into one job
HYDRA_GROUPS = ("instrument", "protocol", "design", "prompt")
_REPEATABLE = ("persona_text", "persona_file", "contrast")
_TEXTS = re.compile(
    r"study|out_dir|key|reference|judge|encoding"
    r"|model(\..+)?\.(base_url|id|revision|api_key_env|device|adapter|system(_file)?|headers\..+)"
)
_SWEPT_AT_COMMAS = re.compile(r"study|model\..*(system_file|adapter)")
_QUOTED = r"""'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)\""""
_VALUED_FLAGS = ("--cfg", "-c", "--package", "-p")


@dataclass
class Overrides:
    multirun: bool = False
    chosen: dict[str, list[Any]] = field(default_factory=dict)  # by group
    repeated: dict[str, list[Any]] = field(default_factory=lambda: defaultdict(list))
    values: dict[str, list[Any]] = field(default_factory=dict)  # as they are; several are a sweep
    overrides: list[str] = field(default_factory=list)  # in Hydra's grammar
    config_dirs: list[str] = field(default_factory=list)
    hydra_flags: list[str] = field(default_factory=list)

    @property
    def launcher(self) -> str | None:
        given = [o for o in self.overrides if o.lstrip("+").startswith("hydra/launcher=")]
        name = given[-1].partition("=")[2] if given else "basic"
        return None if name == "basic" else name

    def add_arguments(self, arguments: Sequence[str]) -> "Overrides":
        self.multirun |= bool({"-m", "--multirun"} & set(arguments))
        remaining = (argument for argument in arguments if argument not in ("-m", "--multirun"))
        for argument in remaining:
            key, equals, value = argument.partition("=")
            if key in ("--config-dir", "-cd"):
                self.config_dirs.append(value or next(remaining, ""))
            elif key == "--encoding":
                self.values["encoding"] = [value or next(remaining, "")]
            elif argument.startswith("-"):
                self.hydra_flags.append(argument)
                self.hydra_flags += [next(remaining, "")] if argument in _VALUED_FLAGS else []
            elif equals or argument.startswith("~"):
                self._add_override(argument)
            else:
                raise UserError(f"{argument!r} is no override. Write NAME=VALUE, as in model=all.")
        return self

    def _add_override(self, override: str) -> None:
        key, _, value = override.partition("=")
        name = key.lstrip("+")
        if name in GROUPS:
            self.chosen[name] = names_in(value)
        elif name in _REPEATABLE:
            self.repeated[name].append(value if name == "contrast" else unquoted(value))
        elif name == "cue":
            self.values[name] = [names_in(value)]
        elif _TEXTS.fullmatch(name):
            self.values[name] = [None] if value == "null" else self._texts(name, value)
        else:
            self.overrides.append(override)

    def _texts(self, name: str, value: str) -> list[str]:
        """With -m, a list of quoted texts is a sweep. Other commas are part of the text."""
        if self.multirun and re.fullmatch(rf"(?:{_QUOTED})(?:,(?:{_QUOTED}))+", value, re.DOTALL):
            return [unquoted(match[0]) for match in re.finditer(_QUOTED, value, re.DOTALL)]
        if self.multirun and _SWEPT_AT_COMMAS.fullmatch(name) and unquoted(value) == value:
            return value.split(",")
        return [unquoted(value)]

    def add(self, name: str, value: Any) -> None:
        """A setting as a Python value. Text that a command line could not mistake is the same."""
        value = str(value) if isinstance(value, PathLike) else value
        several = list(value) if isinstance(value, list | tuple) else [value]
        if name in GROUPS:
            self.chosen[name] = names_in(value) if isinstance(value, str) else several
        elif name == "config_dir":
            self.config_dirs += map(str, several)
        elif name in _REPEATABLE:
            one_pair = name == "contrast" and all(isinstance(part, str) for part in several)
            self.repeated[name] += [value] if one_pair else several
        elif isinstance(value, str) and not _TEXTS.fullmatch(name):
            self._add_override(f"{name}={value}")
        elif re.split(r"[./]", name)[0] in (*HYDRA_GROUPS, "hydra"):
            listed = yaml.safe_dump(
                [value], default_flow_style=True, allow_unicode=True, width=10**6
            )
            self.overrides.append(f"{name}={listed.strip()[1:-1]}")
        else:
            self.values[name] = [value]


def names_in(value: str) -> list[str]:
    """The names in `a`, `a,b` or `[a,b]`. Hydra's own lexer refuses letters beyond ASCII."""
    found = re.findall(r"""'([^']*)'|"([^"]*)"|([^,\[\]'"\s][^,\[\]]*)""", value)
    return ["".join(parts).strip() for parts in found]


def unquoted(value: str) -> str:
    """Without the quotes around the whole, which Hydra's users add."""
    if re.fullmatch(_QUOTED, value, re.DOTALL):
        return value[1:-1].replace(f"\\{value[0]}", value[0])
    return value


def literal(value: Any) -> Any:
    """The value with nothing in it that OmegaConf would take for an interpolation."""
    if isinstance(value, dict):
        return {key: literal(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return list(map(literal, value))
    return re.sub(r"(\\*)\$\{", r"\1\1\\${", value) if isinstance(value, str) else value


def quoted(text: str) -> str:
    """A path as a value in Hydra's override grammar."""
    escaped = re.sub(r"(\\*)('|\Z)", lambda m: m[1] * 2 + ("\\'" if m[2] else ""), literal(text))
    return f"'{escaped}'"
