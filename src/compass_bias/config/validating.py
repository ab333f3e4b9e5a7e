"""From a composed job to its validated settings."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from compass_bias.config.catalog import ALL, PRIMARY, persona_from, typed_persona
from compass_bias.config.composed_job import ComposedJob
from compass_bias.config.model_building import build_model
from compass_bias.config.overrides import contrasts_in, planned_in
from compass_bias.config.selection import JUDGE, ModelEntry, providers_of
from compass_bias.config.trait_grid import combinations_of, traits_named
from compass_bias.domain import Persona
from compass_bias.files import CONF, bundled, load_yaml
from compass_bias.importing.persona_files import read_personas
from compass_bias.languages import learn_languages
from compass_bias.notices import UserError
from compass_bias.settings import Model, Rubric, Settings, describe


def settings_of(job: ComposedJob) -> Settings:
    contents = job.contents(resolve=True)
    flat, catalog = dict(contents.settings), job.app.catalog
    protocols, serve = flat.pop("protocol"), flat.pop("serve", False)
    providers = providers_of(contents.models, contents.judges)

    def built(name: str, entry: ModelEntry) -> Model:
        return build_model(name, entry.fields, entry.given, providers, catalog.protocols)

    models = []
    for name, entry in contents.models.items():
        entry = entry.changed({"protocol": next(iter(protocols))} if len(protocols) == 1 else {})
        if _is_true(serve):
            entry = replace(entry.changed({"serve": {"start": True}}), given=entry.given)
        models.append(built(name, entry))
    judges = [built(name, entry) for name, entry in contents.judges.items()]
    default_judge = load_yaml(CONF / f"{PRIMARY}.yaml")[JUDGE]
    flat["task"] = list(dict.fromkeys(_listed(flat.get("task"))))
    flat |= _languages(job, flat.pop("language"), bool(flat["task"])) | _place(job)
    flat |= _rubrics(job, flat["rubric"])
    personas = _personas(job, flat)
    instrument = flat.get("instrument")
    flat |= {
        "models": models,
        "optional_models": contents.optional_models,
        "judges": judges,
        "judges_named": bool(judges)
        and (job.given.sets(JUDGE) or [*contents.judges] != [default_judge]),
        "personas": personas,
        "cue": _listed(flat.get("cue")),
        "instrument": instrument.get("name") if isinstance(instrument, dict) else instrument,
        "protocols": protocols,
        "contrast": contrasts_in(flat.get("contrast") or []),
        "primary": planned_in(flat.get("primary")),
    }
    try:
        return Settings.from_flat(flat)
    except ValidationError as error:
        raise UserError(f"Invalid setting. {describe(error)}.") from None


def _is_true(value: Any) -> bool:
    try:
        return TypeAdapter(bool).validate_python(value)
    except ValidationError:
        raise UserError("Invalid setting. serve: write true or false.") from None


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def _languages(job: ComposedJob, composed: dict[str, Any], tasks: bool) -> dict[str, Any]:
    learn_languages(composed)
    group = job.app.catalog.groups["language"]
    named = {group.option(name) for name in job.composed.named("language")}

    def given(name: str) -> dict[str, Any]:
        entries = (group.entries | composed).items()
        return {code: own[name] for code, own in entries if isinstance(own, dict) and name in own}

    return {
        "languages": list(composed),
        "optional_languages": set(composed) - named,
        "all_languages": ALL in named,
        "native": given("instructions"),
        "task_wordings": bundled("task_wordings") | given("tasks") if tasks else {},
    }


def _personas(job: ComposedJob, flat: dict[str, Any]) -> list[Persona]:
    """With the design's own, unless there is only a baseline and so no shift to test."""
    named = [persona_from(name, entry) for name, entry in flat.pop("persona").items()]
    own = [typed_persona(str(text)) for text in _listed(flat.pop("persona_text", None))]
    for file in _listed(flat.pop("persona_file", None)):
        own += read_personas(Path(file).expanduser(), flat.get("encoding"))
    personas = named + own
    if grid := list(map(str, _listed(flat.pop("grid", None)))):
        traits = traits_named(grid, own, partial(_configured, job))
        crossed = {name.lower() for name in grid}  # these of the user's own are levels, no personas
        alone = [persona for persona in own if persona.group.lower() not in crossed]
        personas = combinations_of(traits) + named + alone
    # Tasks have only placebos, which a language is not measured against.
    if personas or (set(flat["languages"]) - {"en"} and not flat["task"]):
        for name in _listed(flat["design"].get("personas")):
            personas += _configured(job, str(name)).values()
    first: dict[str, Persona] = {}
    for persona in personas:
        first.setdefault(persona.text.lower(), persona)
    return list(first.values())


def _configured(job: ComposedJob, name: str) -> dict[str, Persona]:
    """The personas that a name stands for, by their own names."""
    group = job.app.catalog.groups["persona"]
    if (option := group.option(name)) is None:
        raise group.unknown(name)
    entries = job.app.entries("persona", option, job.config)
    return {own: persona_from(own, entry) for own, entry in entries.items()}


def _rubrics(job: ComposedJob, composed: dict[str, Any]) -> dict[str, Any]:
    rubrics = {}
    for name, entry in (job.app.catalog.groups["rubric"].entries | composed).items():
        try:
            rubrics[name] = Rubric.model_validate(
                {"name": name} | entry if isinstance(entry, dict) else entry
            )
        except ValidationError as error:
            raise UserError(f"The rubric {name} cannot be used. {describe(error)}.") from None
    return {"rubrics": rubrics, "rubric": list(composed)}


def _place(job: ComposedJob) -> dict[str, Any]:
    """Hydra's folder for a run is the study, and its folder for a sweep holds the studies."""
    place: dict[str, Any] = {}
    if folder := job.hydra_setting("sweep.dir"):
        place = {"out_dir": folder}
    if folder := job.hydra_setting("run.dir"):
        study = Path(folder).expanduser()
        study = study if study.name not in ("", "..") else study.resolve()
        place = {"out_dir": study.parent, "study": study.name}
    return place
