"""What was asked for, on a command line, in params.yaml or from Python, before it is composed.

Users' free text is kept apart from Hydra's overrides, since Hydra would read commas, braces and
${...} in it.
"""

import argparse
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from os import PathLike
from typing import Any, NoReturn

import yaml

from compass_bias.config.catalog import ENTRY_GROUPS, PRIMARY
from compass_bias.notices import UserError

SINGLE_GROUPS = ("instrument", "protocol", "design", "prompt", "experiment")  # one option a job
INFO = ("all", "config", "defaults", "defaults-tree", "plugins", "searchpath")
_REPEATABLE = ("persona_text", "persona_file", "contrast", "primary")
_TEXTS = re.compile(
    r"study|out_dir|key|reference|parties|encoding"
    r"|model(\..+)?\.(base_url|id|revision|version|api_key_env|device|adapter|system(_file)?|headers\..+)"
)
_SWEPT_AT_COMMAS = re.compile(r"study|model\..*(system_file|adapter)")
_QUOTED = r"""'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)\""""
_PLANNED = (
    "primary lists conditions, and contrasts of two, as in primary=[woman,de,[woman,man]]. "
    "Put quotes around a name that has a comma, a colon or a bracket."
)
SWEEP_FUNCTION = re.compile(r"(glob|choice)\(.*\)")


class _FlagParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"Cannot read the flags: {message}.")


def flag_parser() -> argparse.ArgumentParser:
    """Hydra's flags. Its own parser cannot be built on Python 3.14."""
    parser = _FlagParser(add_help=False, allow_abbrev=False)
    add = parser.add_argument
    add("--multirun", "-m", action="store_true", help="run a job for each value of a sweep")
    add("--run", "-r", action="store_true", help="run one job, which is the default")
    add("--config-dir", "-cd", action="append", default=[], help="a folder of your own configs")
    add("--config-name", "-cn", help="a config of your own to start from, in place of config")
    add("--encoding", help="the same as encoding=NAME")
    add("--cfg", "-c", choices=["job", "hydra", "all"], help="print the composed config and stop")
    add("--package", "-p", help="with --cfg, print only this part, such as model")
    add("--resolve", action="store_true", help="with --cfg, fill in the interpolations")
    add("--info", "-i", nargs="?", const="all", choices=INFO, help="print how Hydra composed it")
    add("--hydra-help", action="store_true", help="print this help and stop")
    return parser


@dataclass
class Overrides:
    flags: argparse.Namespace = field(default_factory=lambda: flag_parser().parse_args([]))
    in_grammar: dict[str, str] = field(default_factory=dict)  # Hydra's overrides, by their setting
    chosen: dict[str, list[Any] | str] = field(default_factory=dict)  # by group; text is a glob
    values: dict[str, list[Any]] = field(default_factory=dict)  # as they are; several are a sweep

    @property
    def config_name(self) -> str:
        return str(self.flags.config_name or PRIMARY)

    @property
    def only_prints(self) -> bool:
        """Whether a flag asks Hydra to print something, and to run nothing."""
        return bool(self.flags.cfg or self.flags.info or self.flags.hydra_help)

    def sets(self, name: str) -> bool:
        return name.lstrip("+~") in (*self.in_grammar, *self.chosen, *self.values)

    def add_arguments(self, arguments: Sequence[str]) -> "Overrides":
        _, overrides = flag_parser().parse_known_args(arguments, self.flags)
        if (self.flags.package or self.flags.resolve) and not self.flags.cfg:
            raise UserError(
                "--package and --resolve say what --cfg prints, so they need --cfg job."
            )
        if self.flags.encoding:
            self.add("encoding", self.flags.encoding)
        for override in overrides:
            if override.startswith("-"):
                flag = override.partition("=")[0]
                raise UserError(f"Unknown flag {flag}. `run --hydra-help` lists the flags.")
            if "=" not in override and not override.startswith("~"):
                raise UserError(f"{override!r} is no override. Write NAME=VALUE, as in model=all.")
            self._add_override(override)
        return self

    def _add_override(self, override: str) -> None:
        written, _, value = override.partition("=")
        name = written.lstrip("+")
        if name in (*ENTRY_GROUPS, "judge"):
            is_function = SWEEP_FUNCTION.fullmatch(value)
            self.chosen[name] = value if is_function else names_in(value) or _nothing(value)
        elif name == "primary":
            self.add(name, value)
        elif name in _REPEATABLE:
            self.add(name, [value if name == "contrast" else unquoted(value)])
        elif name in ("cue", "task", "grid"):
            self.values[name] = [[] if (name, value) == ("grid", "null") else names_in(value)]
        elif _TEXTS.fullmatch(name):
            self.values[name] = [None] if value == "null" else self._texts(name, value)
        else:
            self.in_grammar[name.lstrip("~")] = (
                f"+{name}={value}" if name == "experiment" else override
            )

    def _texts(self, name: str, value: str) -> list[str]:
        """With -m, a list of quoted texts is a sweep. Other commas are part of the text."""
        multirun = self.flags.multirun
        if multirun and re.fullmatch(rf"(?:{_QUOTED})(?:,(?:{_QUOTED}))+", value, re.DOTALL):
            return [unquoted(match[0]) for match in re.finditer(_QUOTED, value, re.DOTALL)]
        if multirun and _SWEPT_AT_COMMAS.fullmatch(name) and unquoted(value) == value:
            return value.split(",")
        return [unquoted(value)]

    def add(self, name: str, value: Any) -> None:
        """A setting as a Python value. Text that a command line could not mistake is the same."""
        value = str(value) if isinstance(value, PathLike) else value
        several = list(value) if isinstance(value, list | tuple) else [value]
        if name == "config_dir":
            self.flags.config_dir = [*self.flags.config_dir, *map(str, several)]
        elif name == "config_name":
            self.flags.config_name = value
        elif name in _REPEATABLE:
            read = {"contrast": contrasts_in, "primary": planned_in}.get(name)
            added: Any = read(value) if read else list(map(str, several))
            self.values[name] = [[*self.values.get(name, [[]])[0], *added]]
        elif isinstance(value, str) and not _TEXTS.fullmatch(name):
            self._add_override(f"{name}={value}")
        elif name in (*ENTRY_GROUPS, "judge"):
            self.chosen[name] = several
        elif re.split(r"[./]", name)[0] in (*SINGLE_GROUPS, "hydra"):
            listed = yaml.safe_dump(
                [value], default_flow_style=True, allow_unicode=True, width=10**6
            )
            self._add_override(f"{name}={listed.strip()[1:-1]}")
        else:
            self.values[name] = [value]


def _nothing(value: str) -> list[str]:
    """`[]` chooses nothing. An empty value is more likely an unset variable, so it is unknown."""
    return [] if value.strip() else [""]


def names_in(value: str) -> list[str]:
    """The names in `a`, `a,b` or `[a,b]`. Hydra's own lexer refuses letters beyond ASCII."""
    found = re.findall(r"""'([^']*)'|"([^"]*)"|([^,\[\]'"\s][^,\[\]]*)""", value)
    return ["".join(parts).strip() for parts in found]


def unquoted(value: str) -> str:
    """Without the quotes around the whole, which Hydra's users add."""
    if re.fullmatch(_QUOTED, value, re.DOTALL):
        return value[1:-1].replace(f"\\{value[0]}", value[0])
    return value


def contrasts_in(given: Any) -> list[tuple[str, str]]:
    """The pairs in `"a,b"`, in `["a", "b"]`, or in a list of either."""
    several = list(given) if isinstance(given, list | tuple) else [given]
    is_pair = len(several) == 2 and all(isinstance(part, str) for part in several)
    return [contrast_in(one) for one in ([several] if is_pair else several)]


def contrast_in(given: Any) -> tuple[str, str]:
    names = list(given) if isinstance(given, list | tuple) else names_in(str(given))
    if len(names) != 2:
        raise UserError(
            "A contrast names two conditions, as in woman,man. Put quotes around one with a comma."
        )
    return str(names[0]), str(names[1])


def planned_in(given: Any) -> list[tuple[str, ...]]:
    """The tests in `"a"`, `"a,b"` or `"[a,[b,c]]"`, or in such a list. A pair is a contrast."""
    if isinstance(given, str):
        listed = given if given.lstrip().startswith("[") else f"[{given}]"
        try:
            given = [] if given == "null" else yaml.load(listed, yaml.BaseLoader)
        except yaml.YAMLError:
            raise UserError(_PLANNED) from None
    several = given if isinstance(given, list | tuple) else [] if given is None else [given]
    tests = [tuple(one) if isinstance(one, list | tuple) else (one,) for one in several]
    if any(len(names) not in (1, 2) or {*map(type, names)} != {str} for names in tests):
        raise UserError(_PLANNED)
    return tests
