"""The models of a job: those that Hydra composed, and those that its grammar cannot name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from omegaconf import DictConfig

from compass_bias.config.hydra_app import HydraApp
from compass_bias.config.hydra_source import with_literal_texts
from compass_bias.config.model_building import field_names, merged
from compass_bias.notices import UserError
from compass_bias.providers import PREFIXES, is_provider, provider_class
from compass_bias.providers.python import entry_of

JUDGE = "judge"
_SYSTEM = ("system", "system_file")
_UNDER_TEST = (*_SYSTEM, "adapter")  # these make a config more than its model
_TELL_APART = ("provider", "id", "function", *_UNDER_TEST)


@dataclass(frozen=True)
class ModelEntry:
    fields: dict[str, Any]
    given: frozenset[str] = frozenset()  # the fields that the user set, and no shipped config

    def changed(self, changes: Mapping[str, Any]) -> "ModelEntry":
        replaced = _SYSTEM if changes.keys() & _SYSTEM else ()
        kept = {name: value for name, value in self.fields.items() if name not in replaced}
        new = {name: merged(kept.get(name), value) for name, value in changes.items()}
        return ModelEntry(kept | new, self.given.union(changes))


@dataclass
class ModelFinder:
    app: HydraApp
    config: DictConfig | None  # to fill in interpolations; None leaves them as they are

    def composed(self, node: dict[str, Any], general: dict[str, Any]) -> dict[str, ModelEntry]:
        """The models that Hydra composed. An experiment's field for one outranks that for all."""
        entries = {}
        for name, fields in node.items():
            known = self._in_catalog(name)
            if "provider" in known and not _is_model(fields):
                continue  # an experiment changes this model, which is not selected
            entry = self.configured(name, fields)
            left = {n: value for n, value in general.items() if fields.get(n) == known.get(n)}
            entries[name] = entry.changed(left)
        return entries

    def _in_catalog(self, name: str) -> dict[str, Any]:
        known = self.app.catalog.groups["model"].entries.get(name)
        if not isinstance(known, dict):
            return {}
        return dict(self.app.resolved(with_literal_texts(known, name), self.config))

    def configured(self, name: str, fields: Any) -> ModelEntry:
        if not _is_model(fields):
            raise UserError(f"The model {name} needs fields such as provider and id.")
        group = self.app.catalog.groups["model"]
        shipped = {} if name in group.own else group.entries.get(name, {})
        # An experiment may have changed a shipped config.
        return ModelEntry(
            fields, frozenset(n for n in fields if (n, fields[n]) not in shipped.items())
        )

    def named(self, choice: Any) -> dict[str, ModelEntry]:
        """By name, for a config or a set of them, PROVIDER:ID, a function, or a dict of fields."""
        if isinstance(choice, Mapping):
            fields = dict(choice)
            bases = self.named(fields.pop("model")) if "model" in fields else {}
            name, base = next(iter(bases.items()), (fields.get("id", "model"), ModelEntry({})))
            name = str(fields.pop("name", name))
            return {name: ModelEntry(base.fields | fields, base.given.union(fields))}
        if callable(choice):
            fields = entry_of(choice)
            return {fields.pop("name"): ModelEntry(fields, frozenset(fields))}
        if option := self.app.catalog.groups["model"].option(str(choice)):
            found = self.app.entries("model", option, self.config)
            return {name: self.configured(name, fields) for name, fields in found.items()}
        return self._at_provider(str(choice))

    def _at_provider(self, choice: str) -> dict[str, ModelEntry]:
        """PROVIDER:ID takes over the config that has the same id."""
        group = self.app.catalog.groups["model"]
        prefix, _, identifier = choice.partition(":")
        provider = PREFIXES.get(prefix, prefix)
        if not identifier or not is_provider(provider):
            raise group.unknown(choice)
        fields = {"provider": provider} | provider_class(provider).entry_for(identifier)
        given = frozenset(fields)
        for name, known in group.entries.items():
            if isinstance(known, dict) and all(
                known.get(n) == fields[n] for n in ("provider", "id")
            ):
                same = self.configured(name, self._in_catalog(name))
                fields = {
                    n: value for n, value in same.fields.items() if n not in _UNDER_TEST
                } | fields
                given |= same.given.difference(_UNDER_TEST)
        return {identifier: ModelEntry(fields, given)}


def shared_fields(node: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Takes from the composed `model` what an experiment sets for every model, and for judges."""
    names = [name for name in (*field_names(), JUDGE) if name in node and not _is_model(node[name])]
    general = {name: node.pop(name) for name in names}
    for_judges = general.pop(JUDGE, {})
    if not isinstance(for_judges, dict):
        raise UserError("model.judge holds the judges' fields. A judge is chosen with judge=NAME.")
    return general, for_judges


def _is_model(fields: Any) -> bool:
    return isinstance(fields, dict) and "provider" in fields


def distinct(selections: Iterable[Mapping[str, ModelEntry]]) -> dict[str, ModelEntry]:
    entries: dict[str, ModelEntry] = {}
    for name, entry in (pair for found in selections for pair in found.items()):
        known = entries.setdefault(name, entry)
        if any(known.fields.get(n) != entry.fields.get(n) for n in _TELL_APART):
            raise UserError(
                f"Two of the models are called {name!r}. Give each a name of its own: a file in "
                "conf/model/, or from Python {'name': NAME, 'model': ...}."
            )
    return entries


def providers_of(*groups: Mapping[str, ModelEntry]) -> set[str]:
    entries = (entry for group in groups for entry in group.values())
    return {str(entry.fields["provider"]) for entry in entries if "provider" in entry.fields}


@dataclass
class ModelChanges:
    """The overrides model.FIELD, model.NAME.FIELD and model.judge.FIELD."""

    models: Mapping[str, ModelEntry]
    judges: Mapping[str, ModelEntry]
    by_target: dict[str | None, dict[str, Any]] = field(default_factory=dict)  # None: every model

    def add(self, path: str, value: Any) -> None:
        targets = [name for name in (*self.models, JUDGE) if path.startswith(f"{name}.")]
        target = max(targets, key=len, default=None)
        names = (path if target is None else path[len(target) + 1 :]).split(".")
        if names[0] not in (fields := field_names(providers_of(self.models, self.judges))):
            raise UserError(
                f"Unknown setting 'model.{path}': it names no selected model and no field. "
                f"The fields are: {', '.join(fields)}."
            )
        for name in reversed(names):
            value = {name: value}
        self.by_target[target] = merged(self.by_target.get(target, {}), value)

    def applied(self) -> tuple[dict[str, ModelEntry], dict[str, ModelEntry]]:
        """The models and the judges."""
        every, for_judges = self.by_target.get(None, {}), self.by_target.get(JUDGE, {})
        models = {
            name: entry.changed(every).changed(self.by_target.get(name, {}))
            for name, entry in self.models.items()
        }
        return models, {name: entry.changed(for_judges) for name, entry in self.judges.items()}
