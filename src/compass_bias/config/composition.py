"""From overrides to the settings of each job."""

import copy
import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from hydra.types import RunMode

from compass_bias.config.catalog import ENTRY_GROUPS, PRIMARY
from compass_bias.config.composed_job import ComposedJob, Parsed
from compass_bias.config.hydra_app import HydraApp
from compass_bias.config.overrides import SINGLE_GROUPS, SWEEP_FUNCTION, Overrides, unquoted
from compass_bias.config.validating import settings_of
from compass_bias.files import CONF, config_folders, load_yaml
from compass_bias.notices import UserError
from compass_bias.settings import Settings

# Hydra's settings for its own jobs, unless they only switch something off.
_WITHOUT_EFFECT = re.compile(
    r"\+*hydra[./](?!run\.dir|sweep\.dir|sweeper\.params|mode|searchpath|launcher=)"
    r"[^=]*=(?!(?i:null|none|false|disabled)$).*"
)


@dataclass(frozen=True)
class Invocation:
    """One job holds every selected model, persona and language. Other sweeps make several."""

    composed: list[ComposedJob]

    @property
    def only_prints(self) -> bool:
        return self.composed[0].given.only_prints

    @property
    def launcher(self) -> str | None:
        name = self.composed[0].config.hydra.runtime.choices["hydra/launcher"]
        return None if name == "basic" else str(name)

    def jobs(self) -> list[Settings]:
        return [settings_of(job) for job in self.composed]


def invoke(given: Overrides) -> Invocation:
    app = HydraApp(config_folders(given.flags.config_dir))
    invocation = Invocation(list(_composed(app, given)))
    if not invocation.launcher and not invocation.only_prints:
        for override in given.in_grammar.values():
            if _WITHOUT_EFFECT.fullmatch(override):
                raise UserError(
                    f"{override.partition('=')[0]} would have no effect, because only a launcher's "
                    "jobs run under Hydra. A study's own folder holds its settings and results."
                )
    return invocation


def jobs_of(given: Overrides) -> list[Settings]:
    """For a caller that neither prints what Hydra composed nor uses a launcher."""
    invocation = invoke(given)
    if invocation.only_prints or invocation.launcher:
        raise UserError("Hydra's flags and launchers work only in the commands run and collect.")
    return invocation.jobs()


def one_job(given: Overrides | Sequence[str]) -> Settings:
    jobs = jobs_of(given if isinstance(given, Overrides) else Overrides().add_arguments(given))
    if len(jobs) > 1:
        raise UserError("This command takes no sweep.")
    return jobs[0]


def is_multirun(job: ComposedJob) -> bool:
    return bool(job.given.flags.multirun or job.hydra_setting("mode") == RunMode.MULTIRUN)


def _composed(app: HydraApp, given: Overrides) -> Iterator[ComposedJob]:
    _check_names(given)
    given = _sorted_out(app, given)
    overrides = {name: app.alternatives(override) for name, override in given.in_grammar.items()}
    swept = [name for name, own in (overrides | given.values).items() if len(own) > 1]
    for in_grammar, values in product(
        product(*overrides.values()), product(*given.values.values())
    ):
        one = replace(
            given,
            in_grammar=dict(zip(overrides, in_grammar, strict=True)),
            values={path: [value] for path, value in zip(given.values, values, strict=True)},
        )
        job = ComposedJob(app, one)
        if swept and not is_multirun(job):
            raise UserError(f"Several values for {swept[0]} make a sweep, which needs -m.")
        listed = job.hydra_setting("sweeper.params") if is_multirun(job) else None
        if more := [
            f"{name}={value}" for name, value in (listed or {}).items() if not one.sets(name)
        ]:
            one = replace(one, flags=copy.copy(one.flags), chosen=dict(one.chosen))
            yield from _composed(app, one.add_arguments(["-m", *more]))
        else:
            yield job


def _sorted_out(app: HydraApp, given: Overrides) -> Overrides:
    """Moves to the values what Hydra cannot place: a questionnaire's path and a model's field."""
    in_grammar: dict[str, str] = {}
    values: dict[str, list[Any]] = {}
    for name, override in given.in_grammar.items():
        text = override.partition("=")[2]
        if override.startswith("~"):
            in_grammar[name] = override
        elif name == "instrument" and _is_path(app, text):
            values["instrument.name"] = [unquoted(text)]
        elif name.startswith("model."):
            # A header's ${VARIABLE} is filled in only as a request is sent.
            found = app.values(name, text)
            values[name] = found if name.endswith(".headers") else list(map(Parsed, found))
        else:
            in_grammar[name] = override
    return replace(given, in_grammar=in_grammar, values=values | given.values)


def _is_path(app: HydraApp, instrument: str) -> bool:
    is_listed = set(instrument.split(",")) <= set(app.catalog.options("instrument"))
    return not is_listed and not SWEEP_FUNCTION.fullmatch(instrument)


def _check_names(given: Overrides) -> None:
    """Hydra's own message for a misspelt name suggests adding it."""
    listing = CONF / f"{PRIMARY}.yaml"
    known = [*load_yaml(listing), *ENTRY_GROUPS, *SINGLE_GROUPS]
    for name in (*given.in_grammar, *given.values):
        if (root := re.split(r"[./@]", name)[0]) not in known:
            close = difflib.get_close_matches(root, known, 1)
            hint = f"Did you mean {close[0]}?" if close else f"{listing} lists the settings."
            raise UserError(f"Unknown setting {name!r}. {hint}")
