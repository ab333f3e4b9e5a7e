"""Composing the config with Hydra, and validating it into settings."""

import difflib
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from hydra import compose, initialize_config_dir
from hydra._internal.core_plugins.basic_sweeper import BasicSweeper
from hydra.core.config_store import ConfigStore
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException
from pydantic import BaseModel, ValidationError

from compass_bias.config.catalog import config_folders, persona_from
from compass_bias.config.overrides import CommandLine, parse, quoted
from compass_bias.config.selection import GROUPS, Selection, model_named, select, unquoted
from compass_bias.files import CONF, load_yaml
from compass_bias.messages import UserError
from compass_bias.settings import Model, Settings

_OTHER_GROUPS = ("instrument", "protocol", "design", "prompt")
_TEXT_FIELDS = ("base_url", "id", "revision", "api_key_env", "device")
_ALL_MODELS = "every"
Valid = TypeVar("Valid", bound=BaseModel)


@dataclass(frozen=True)
class Invocation:
    line: CommandLine
    selection: Selection
    overrides: list[str]  # as Hydra takes them, without the selection

    def selecting(self, group: str) -> list[str]:
        """Hydra's option names for the selection. Any that conf/ lacks is put in its store."""
        options, names = self.selection.groups[group], []
        for position, name in enumerate(self.selection.chosen[group]):
            names.append(name if name in options.bundled else f"given-{position}")
            if name not in options.bundled:
                ConfigStore.instance().store(
                    names[-1], {name: _plain(options.options[name])}, group
                )
        return names

    @property
    def selection_overrides(self) -> list[str]:
        return [f"{group}=[{','.join(self.selecting(group))}]" for group in GROUPS]

    def jobs(self) -> list[Settings]:
        """One job holds every selected model, persona and language. Other sweeps make several."""
        with _clear_errors():
            parsed = OverridesParser.create().parse_overrides(self.overrides)
            swept = [override for override in parsed if override.is_sweep_override()]
            if swept and not self.line.multirun:
                raise UserError(
                    f"Several values for {swept[0].key_or_group} make a sweep, which needs -m."
                )
            plain = [str(o.input_line) for o in parsed if not o.is_sweep_override()]
            sweeps = BasicSweeper.split_arguments(swept, None)[0]
            with initialize_config_dir(str(CONF), version_base="1.3"):
                configs = [
                    compose("config", [*self.selection_overrides, *plain, *job]) for job in sweeps
                ]
            resolved: list[Any] = [
                OmegaConf.to_container(config, resolve=True) for config in configs
            ]
            return [self._settings(config) for config in resolved]

    def _settings(self, config: dict[str, Any]) -> Settings:
        selection = self.selection
        protocols, tweaks = config.pop("protocol"), config.pop("model_overrides")
        forced = {"protocol": next(iter(protocols))} if len(protocols) == 1 else {}
        entries = config.pop("model")
        models = [
            _model(
                name,
                entries[name],
                tweaks.get(_ALL_MODELS, {}),
                tweaks.get(f"m{position}", {}),
                forced,
            )
            for position, name in enumerate(selection.chosen["model"])
        ]
        entries = config.pop("persona", {})
        personas = [persona_from(name, entries[name]) for name in selection.chosen["persona"]]
        if personas or set(selection.chosen["language"]) - {
            "en"
        }:  # a baseline alone has no shift to test
            group = selection.groups["persona"]
            for name in config["design"].get("personas", []):
                if (members := group.expand(name)) is None:
                    raise group.unknown(name)
                personas += [persona_from(member, group.options[member]) for member in members]
        config.pop("language", None)
        judge = config.pop("judge")
        return _validated(
            Settings,
            "",
            config
            | {
                "models": models,
                "personas": list({p.text.lower(): p for p in reversed(personas)}.values())[::-1],
                "languages": selection.chosen["language"],
                "optional_models": selection.optional_models,
                "optional_languages": selection.optional_languages,
                "all_languages": selection.all_languages,
                "instrument": config["instrument"]["name"],
                "protocols": protocols,
                "judge": self._judge(str(judge), tweaks.get("judge", {})) if judge else None,
            },
        )

    def _judge(self, name: str, tweaks: dict[str, Any]) -> Model:
        group = self.selection.groups["model"]
        found = model_named(group, name)
        if len(found) != 1:
            raise UserError(f"judge={name} names {len(found)} models; a judge is one.")
        entry = OmegaConf.to_container(
            OmegaConf.create(_plain(group.options[found[0]])), resolve=True
        )
        return _model(found[0], entry, tweaks)


def invoke(arguments: Sequence[str]) -> Invocation:
    line = parse(arguments)
    folders = config_folders(line.config_dirs)
    packaged = {
        g: {p.stem for f in (CONF, *folders) for p in (f / g).glob("*.yaml")} for g in _OTHER_GROUPS
    }
    given = [_instrument_path(override, packaged["instrument"]) for override in line.overrides]
    _check_names(given, packaged)
    selection = select(line.asked, folders)
    overrides = [*given, *(_model_override(*o, selection) for o in line.model_overrides)]
    if folders:
        overrides.append(f"hydra.searchpath=[{','.join(quoted(f'file://{f}') for f in folders)}]")
    return Invocation(line, selection, overrides)


def one_job(arguments: Sequence[str]) -> Settings:
    jobs = invoke(arguments).jobs()
    if len(jobs) > 1:
        raise UserError("This command takes no sweep.")
    return jobs[0]


def _instrument_path(override: str, options: set[str]) -> str:
    """`instrument=` takes a path as well as an option of its group."""
    key, _, value = override.partition("=")
    if key != "instrument" or set(value.split(",")) <= options:
        return override
    return f"instrument.name={quoted(unquoted(value))}"


def _check_names(overrides: list[str], packaged: dict[str, set[str]]) -> None:
    known = [
        *load_yaml(CONF / "config.yaml"),
        *packaged,
        *GROUPS,
        "persona_text",
        "persona_file",
        "hydra",
    ]
    for override in overrides:
        key, _, value = override.lstrip("+~").partition("=")
        root = re.split(r"[./@]", key)[0]
        if root not in known:
            close = difflib.get_close_matches(root, known, 1)
            hint = f"Did you mean {close[0]}?" if close else "conf/config.yaml lists the settings."
            raise UserError(f"Unknown setting {key!r}. {hint}")
        for name in value.split(",") if key in packaged else []:
            if name not in packaged[key]:
                raise UserError(
                    f"Unknown {key} {name!r}. Choose from: {', '.join(sorted(packaged[key]))}."
                )


def _model_override(path: str, value: str, selection: Selection) -> str:
    """Options are keyed by name, so `model.FIELD` and `model.NAME.FIELD` need their own place."""
    target = _ALL_MODELS
    named = [name for name in selection.chosen["model"] if path.startswith(f"{name}.")]
    if named:
        name = max(named, key=len)
        target, path = f"m{selection.chosen['model'].index(name)}", path[len(name) + 1 :]
    elif path.startswith("judge."):
        target, path = "judge", path.removeprefix("judge.")
    if path.partition(".")[0] not in Model.model_fields:
        raise UserError(
            f"Unknown setting 'model.{path}': it names no selected model and no field. "
            f"The fields are: {', '.join(Model.model_fields)}."
        )
    if path in _TEXT_FIELDS and value != "null":
        value = quoted(unquoted(value))
    return f"++model_overrides.{target}.{path}={value}"


def _model(name: str, entry: Any, *tweaks: dict[str, Any]) -> Model:
    if not isinstance(entry, dict):
        raise UserError(f"The model {name} needs fields such as provider and id.")
    for tweak in filter(None, tweaks):
        entry = _merged(entry, tweak)
    if isinstance(entry.get("served_as"), str):
        entry = entry | {"served_as": [entry["served_as"]]}
    return _validated(Model, f"{name}: model.", {"name": name} | entry)


def _merged(base: Any, over: Any) -> Any:
    if isinstance(base, dict) and isinstance(over, dict) and over:
        return base | {key: _merged(base.get(key), value) for key, value in over.items()}
    return over


def _plain(value: Any) -> Any:
    """YAML's dates as text, which is all that OmegaConf holds."""
    if isinstance(value, dict):
        return {key: _plain(inner) for key, inner in value.items()}
    return value.isoformat() if hasattr(value, "isoformat") else value


def _validated(kind: type[Valid], prefix: str, values: dict[str, Any]) -> Valid:
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        # The values stay out of the message: one may be a key that was put in the wrong place.
        problems = [
            f"{prefix}{'.'.join(map(str, e['loc']))}: {e['msg']}"
            if e["loc"]
            else f"{prefix.partition(' ')[0]} {e['msg'].removeprefix('Value error, ')}"
            for e in error.errors()
        ]
        raise UserError(f"Invalid setting. {'; '.join(problems)}.") from None


@contextmanager
def _clear_errors() -> Iterator[None]:
    try:
        yield
    except (HydraException, OmegaConfBaseException) as error:
        override = getattr(error, "override", "").partition("=")[0]
        where = f" {override.removeprefix('++')}" if override else ""
        raise UserError(
            f"Cannot read the setting{where}: {str(error).strip().splitlines()[0]}"
        ) from None
