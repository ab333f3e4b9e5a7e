"""From wishes to the validated settings of each job."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from pydantic import ValidationError

from compass_bias.config import hydra_config
from compass_bias.config.model_building import EVERY, JUDGE, aim, build_model, merged
from compass_bias.config.overrides import Overrides, names_in, unquoted
from compass_bias.config.selection import Selection, models_named, personas_named, select
from compass_bias.domain import Persona
from compass_bias.files import config_folders
from compass_bias.notices import UserError
from compass_bias.settings import Model, Settings, describe


@dataclass(frozen=True)
class Invocation:
    wishes: Overrides
    selection: Selection
    overrides: list[str]  # for Hydra
    values: dict[str, list[Any]]  # by their path in the composed config

    def jobs(self) -> list[Settings]:
        """One job holds every selected model, persona and language. Other sweeps make several."""
        overrides = list(map(hydra_config.alternatives, self.overrides))
        swept = [own[0].partition("=")[0] for own in overrides if len(own) > 1]
        if swept and not self.wishes.multirun:
            name = swept[0].removeprefix("++").replace(f"model_overrides.{EVERY}", "model")
            raise UserError(f"Several values for {name} make a sweep, which needs -m.")
        return [
            self._settings(job, dict(zip(self.values, values, strict=True)))
            for job in product(*overrides)
            for values in product(*self.values.values())
        ]

    def _settings(self, overrides: Sequence[str], values: Mapping[str, Any]) -> Settings:
        selection, composed = self.selection, hydra_config.composed(overrides)
        config = hydra_config.resolved(composed, selection.models)
        for path, value in values.items():
            for name in reversed(path.split(".")):
                value = {name: value}
            config = merged(config, value)
        protocols, tweaks = config.pop("protocol"), config.pop("model_overrides")
        forced = {"protocol": next(iter(protocols))} if len(protocols) == 1 else {}
        serve, judge, cue = config.pop("serve"), config.pop("judge"), config["cue"]
        models = [
            build_model(name, entry, *_for(tweaks, EVERY, f"m{n}"), forced, serve=serve)
            for n, (name, entry) in enumerate(config.pop("model").items())
        ]
        judge = self._judge(str(judge), composed, tweaks) if judge else None
        languages = selection.groups["language"].options
        flat = {
            name: value for name, value in config.items() if name not in ("persona", "language")
        }
        flat |= {
            "models": models,
            "optional_models": selection.optional_models,
            "judge": judge,
            "personas": self._personas(config["design"].get("personas", [])),
            "languages": selection.languages,
            "optional_languages": selection.optional_languages,
            "all_languages": selection.all_languages,
            "cue": [cue] if isinstance(cue, str) else cue,
            "instrument": config["instrument"]["name"],
            "protocols": protocols,
            "native": {
                code: entry["instructions"]
                for code, entry in languages.items()
                if isinstance(entry, dict) and "instructions" in entry
            },
            "contrast": list(map(contrast_in, self.wishes.repeated["contrast"])),
        }
        try:
            return Settings.from_flat(flat)
        except ValidationError as error:
            raise UserError(f"Invalid setting. {describe(error)}.") from None

    def _personas(self, of_design: Sequence[str]) -> list[Persona]:
        """With the design's own, unless there is only a baseline and so no shift to test."""
        selection, personas = self.selection, list(self.selection.personas)
        if personas or set(selection.languages) - {"en"}:
            group = selection.groups["persona"]
            personas += [persona for name in of_design for persona in personas_named(group, name)]
        first: dict[str, Persona] = {}
        for persona in personas:
            first.setdefault(persona.text.lower(), persona)
        return list(first.values())

    def _judge(self, name: str, composed: Any, tweaks: Mapping[str, Any]) -> Model:
        found = models_named(self.selection.groups["model"], name)
        if len(found) != 1:
            raise UserError(f"judge={name} names {len(found)} models; a judge is one.")
        ((name, entry),) = hydra_config.resolved(composed, found)["model"].items()
        return build_model(name, entry, *_for(tweaks, JUDGE))


def _for(tweaks: Mapping[str, Any], *targets: str) -> list[dict[str, Any]]:
    return [tweaks.get(target, {}) for target in targets]


def contrast_in(given: str | Sequence[str]) -> tuple[str, str]:
    names = names_in(given) if isinstance(given, str) else list(given)
    if len(names) != 2:
        raise UserError(
            "A contrast names two conditions, as in woman,man. Put quotes around one with a comma."
        )
    return names[0], names[1]


def invoke(wishes: Overrides) -> Invocation:
    folders = config_folders(wishes.config_dirs)
    options = hydra_config.group_options(folders)
    overrides, values = [], dict(wishes.values)
    for override in wishes.overrides:
        key, _, value = override.lstrip("+").partition("=")
        if key == "instrument" and not set(value.split(",")) <= options[key]:
            values["instrument.name"] = [unquoted(value)]  # a path
        elif key.startswith("model.") and key.endswith(".headers"):
            values[key] = [hydra_config.parsed_value(value)]
        else:
            overrides.append(override)
    hydra_config.check_names([*overrides, *values], options)
    selection = select(wishes, folders, values.get("encoding", [None])[0])

    def placed(key: str) -> str:
        """Models are keyed by name, so `model.FIELD` needs a place of its own."""
        path = key.lstrip("+").removeprefix("model.")
        if path == key.lstrip("+"):
            return key
        return "model_overrides.{}.{}".format(*aim(path, selection.models))

    overrides = [
        override if (path := placed(key)) == key else f"++{path}={value}"
        for override in overrides
        for key, _, value in [override.partition("=")]
    ]
    values = {placed(key): value for key, value in values.items()}
    return Invocation(wishes, selection, overrides + hydra_config.search_path(folders), values)


def one_job(wished: Overrides | Sequence[str]) -> Settings:
    jobs = invoke(
        wished if isinstance(wished, Overrides) else Overrides().add_arguments(wished)
    ).jobs()
    if len(jobs) > 1:
        raise UserError("This command takes no sweep.")
    return jobs[0]
