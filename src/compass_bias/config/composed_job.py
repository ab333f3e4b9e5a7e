"""One job's config: what Hydra composes, with the user's free text and functions added to it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from omegaconf import OmegaConf

from compass_bias.config.catalog import ALL, ENTRY_GROUPS
from compass_bias.config.hydra_app import HydraApp, quoted
from compass_bias.config.hydra_source import literal
from compass_bias.config.model_building import merged
from compass_bias.config.overrides import Overrides
from compass_bias.config.selection import (
    JUDGE,
    ModelChanges,
    ModelEntry,
    ModelFinder,
    distinct,
    shared_fields,
)
from compass_bias.domain import NO_PERSONA
from compass_bias.notices import UserError
from compass_bias.settings.rubric import HELP, SIDES

_FACTORS = ("persona", "language")
_OWN_PERSONAS = ("persona_text", "persona_file", "grid")
_KEYLESS, _KEYLESS_FOR_TASKS = "deberta-nli", "deberta-sides"  # the default judges
_AUTO = "auto"
_WHOLE_GRID = {_AUTO, ALL, "paper"}


@dataclass(frozen=True)
class Parsed:
    """A value that was written in Hydra's grammar, and so may hold an interpolation."""

    value: Any


@dataclass(frozen=True)
class Contents:
    settings: dict[str, Any]
    models: dict[str, ModelEntry]
    judges: dict[str, ModelEntry]
    optional_models: set[str]  # came in through `all` alone


class ComposedJob:
    def __init__(self, app: HydraApp, given: Overrides) -> None:
        """`given` holds no sweep."""
        self.app, self.given = app, given
        self.values = {path: value for path, (value,) in given.values.items()}
        self.overrides = [*self._group_overrides(), *given.in_grammar.values()]
        if not (given.flags.config_name or given.sets("experiment") or given.sets("design")):
            # Only the overrides can have named any, so the job need not be composed twice.
            typed = {
                g: set(map(str, self.chosen(g))) if given.sets(g) else {_AUTO} for g in _FACTORS
            }
            self.overrides += _of_the_paper(typed, self.values)
        self.composed = app.compose(given.config_name, self.overrides)
        if "design" not in self.composed.config:
            raise UserError(
                f"The config {given.config_name} lacks most settings. To take the others from the "
                "shipped config, begin it with `defaults: [config, _self_]`."
            )
        named = {group: self.composed.named(group) for group in _FACTORS}
        asks_tasks = bool(OmegaConf.select(self.composed.config, "design.task"))
        if not asks_tasks and (more := _of_the_paper(named, self.values, self.composed.config)):
            self.overrides += more
            self.composed = app.compose(given.config_name, self.overrides)
        self.config = self.composed.config
        with app.working():
            for path, value in self.values.items():
                if type(value) in (str, int, float) and path in self.config:
                    self.config[path] = literal(value)  # so that an interpolation can refer to it

    def _group_overrides(self) -> Iterator[str]:
        for name in ENTRY_GROUPS:
            if name in self.given.chosen:
                group, options = self.app.catalog.groups[name], []
                for choice in self.chosen(name):
                    if option := self._option(name, choice):
                        options.append(quoted(option))
                    elif name != "model":  # which Hydra's grammar may be unable to name
                        raise group.unknown(str(choice))
                yield f"{name}=[{','.join(options)}]"

    def chosen(self, name: str) -> list[Any]:
        found = self.given.chosen.get(name, [])
        group = "model" if name == JUDGE else name
        return self.app.matching(group, found) if isinstance(found, str) else found

    def _option(self, group: str, choice: Any) -> str | None:
        if callable(choice) or isinstance(choice, Mapping):
            return None
        return self.app.catalog.groups[group].option(str(choice))

    def hydra_setting(self, name: str) -> Any:
        with self.app.working(f"hydra.{name}"):
            return OmegaConf.select(self.config.hydra, name)

    def contents(self, resolve: bool) -> Contents:
        settings = self.app.plain(self.config, resolve=False)
        del settings["hydra"]
        finder = ModelFinder(self.app, self.config if resolve else None)
        for name in [name for name in settings if resolve and "${" in str(settings[name])]:
            with self.app.working(name):
                own = self.config[name]
                is_tree = OmegaConf.is_config(own)
                settings[name] = OmegaConf.to_container(own, resolve=True) if is_tree else own
        for group in (*ENTRY_GROUPS, "protocol", "design", "prompt"):
            if not isinstance(settings.setdefault(group, {}), dict):
                raise UserError(
                    f"A config chooses its {group} in its defaults list, as in "
                    f"`- override /{group}: {settings[group]}`."
                )
        changes = []
        for path, value in self.values.items():
            if isinstance(value, Parsed):
                value = self.app.resolved(value.value, finder.config)
            if path.startswith("model."):
                changes.append((path.removeprefix("model."), value))
            else:
                settings = merged(settings, _nested(path, value))
        return self._with_models(settings, finder, changes)

    def _with_models(
        self, settings: dict[str, Any], finder: ModelFinder, changes: list[tuple[str, Any]]
    ) -> Contents:
        node = settings.pop("model")
        general, for_judges = shared_fields(node)
        composed = finder.composed(node, general)
        selections, added = [], set[str]()
        for choice in self.chosen("model"):
            if option := self._option("model", choice):
                selections.append({option: composed[option]} if option in composed else composed)
            else:
                found = finder.named(choice)
                selections.append({name: found[name].changed(general) for name in found})
                added |= found.keys()
        models = distinct([*selections, composed])
        if not models:
            raise self.app.catalog.groups["model"].unknown("")
        judges = distinct(map(finder.named, self._judges(settings)))
        aimed = ModelChanges(models, judges, {JUDGE: for_judges})
        for path, value in changes:
            aimed.add(path, value)
        every = f"model/{ALL}"
        through_all = self.composed.options("model", lambda parent: parent == every)
        named = added | self.composed.options("model", lambda parent: parent != every)
        return Contents(settings, *aimed.applied(), through_all - named)

    def _judges(self, settings: dict[str, Any]) -> list[Any]:
        found = settings.pop(JUDGE, None)
        if JUDGE in self.given.chosen:
            found = self.chosen(JUDGE)
        several = found if isinstance(found, list) else [found]
        judges = [judge for judge in several if judge not in (None, "", "null", NO_PERSONA)]
        rubrics = [own for own in settings["rubric"].values() if isinstance(own, dict)]
        measured = {own.get("measures") for own in rubrics}
        if settings.get("task") or measured & {SIDES, HELP}:
            return [_KEYLESS_FOR_TASKS if judge == _KEYLESS else judge for judge in judges]
        return judges


def _of_the_paper(named: Mapping[str, set[str]], *settings: Any) -> list[str]:
    """The overrides that put the paper's personas and languages in the place of `auto`.

    Whoever names some personas or languages gets only those, and pays for nothing else.
    """
    left_open = [group for group, names in named.items() if names == {_AUTO}]
    own = (*_OWN_PERSONAS, *left_open)  # an experiment can write its personas in place
    has_own = any(source.get(name) for source in settings for name in own)
    is_whole = all(names and names <= _WHOLE_GRID for names in named.values())
    return [f"{group}=paper" for group in left_open if is_whole and not has_own]


def _nested(path: str, value: Any) -> Any:
    for name in reversed(path.split(".")):
        value = {name: value}
    return value
