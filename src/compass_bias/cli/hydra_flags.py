"""Hydra's flags that print something and run nothing."""

from argparse import Namespace
from typing import Any

import yaml
from omegaconf import OmegaConf

from compass_bias.config.composed_job import ComposedJob
from compass_bias.config.composition import Invocation
from compass_bias.config.overrides import flag_parser
from compass_bias.config.selection import ModelEntry
from compass_bias.notices import UserError

HIDDEN = "***"


def print_asked(invocation: Invocation) -> None:
    job = invocation.composed[0]
    flags, hydra = job.given.flags, job.app.hydra
    if flags.hydra_help:
        parser = flag_parser()
        parser.add_argument("overrides", help="NAME=VALUE; `run --help` lists the main ones")
        hydra.hydra_help(None, parser, Namespace(overrides=[]))
    elif flags.info:
        hydra.show_info(flags.info, job.given.config_name, job.overrides)
    else:
        print("---\n".join(map(_config_text, invocation.composed)), end="")


def _config_text(job: ComposedJob) -> str:
    flags = job.given.flags
    shown: Any = {}
    if flags.cfg != "job":
        shown["hydra"] = yaml.safe_load(OmegaConf.to_yaml(job.config.hydra))
    if flags.cfg != "hydra":
        contents = job.contents(flags.resolve)
        shown["model"] = {name: _fields(entry) for name, entry in contents.models.items()}
        shown["judge"] = {name: _fields(entry) for name, entry in contents.judges.items()}
        shown |= contents.settings
    if flags.package in (None, "_global_"):
        return _as_yaml(shown)
    path = flags.package
    while path:  # the name of a model may hold dots
        within = shown if isinstance(shown, dict) else {}
        names = [name for name in within if f"{path}.".startswith(f"{name}.")]
        if not names:
            raise UserError(f"The config has no part {flags.package!r}.")
        name = max(names, key=len)
        shown, path = shown[name], path[len(name) + 1 :]
    return _as_yaml(shown).removesuffix("...\n")


def _fields(entry: ModelEntry) -> dict[str, Any]:
    """A header may be a secret, unless it only names the variable that holds one."""
    fields = dict(entry.fields)
    if isinstance(headers := fields.get("headers"), dict):
        fields["headers"] = {
            n: text if "${" in str(text) else HIDDEN for n, text in headers.items()
        }
    return fields


def _as_yaml(value: Any) -> str:
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False)
