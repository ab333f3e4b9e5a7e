"""The command behind each stage of dvc.yaml. It alone reads params.yaml."""

import os
from pathlib import Path
from typing import Any

from compass_bias import questionnaires
from compass_bias.config.composition import one_job
from compass_bias.config.overrides import Overrides
from compass_bias.files import load_yaml
from compass_bias.notices import UserError
from compass_bias.settings import Settings
from compass_bias.workflows.pipeline import STUDY, Pipeline

# DVC reruns a stage only for the sections and folders that it depends on.
_SECTIONS = dict.fromkeys(("key", "reference", "parties", "contrast"), "analyze")
_SECTIONS |= dict.fromkeys(("share", "figures", "dpi", "tracking"), "report")
_FOLDERS = {
    "instrument": "inputs/questionnaires",
    "persona_file": "inputs/personas",
    "model.system_file": "inputs/prompts",
    "key": "inputs/scoring",
    "reference": "inputs/scoring",
    "parties": "inputs/scoring",
}


def stage(name: str = "", argument: str = "") -> None:
    params = load_yaml(Path("params.yaml"))
    if params["instrument"] == "auto":
        raise UserError(
            "params.yaml must name its instrument: `auto` could differ between machines."
        )
    _check_file("instrument", params["instrument"])
    languages = params["languages"]
    pipeline = Pipeline(params["instrument"], languages, params["models"], params.get("encoding"))
    if name == "questionnaire":
        pipeline.translate(argument)
    elif name == "collect":
        # `dvc exp run --temp` deletes its copy, so replies belong in the real workspace.
        stores = Path(os.environ.get("DVC_ROOT", ".")) / "studies"
        fixed = {"model": argument, "language": languages, "out_dir": os.path.relpath(stores)}
        # A faulty file is refused before money is spent. A change to it still asks nothing again.
        if parties := (params.get("analyze") or {}).get("parties"):
            _check_file("parties", parties)
            fixed["parties"] = parties
        pipeline.collect(argument, _settings(params, ["collect"], fixed))
    elif name == "analyze":
        from compass_bias.cli.analyze import print_results

        print_results(pipeline.analyze(_settings(params, ["analyze"], {})))
    elif name == "report":
        pipeline.report(_settings(params, ["analyze", "report"], {}))
    elif name == "restore":
        tracked = pipeline.restore(_settings(params, ["analyze", "report"], {}), argument)
        print(f"Study: {STUDY}")
        if tracked:
            print("Runs in MLflow: compass-bias ui")
    else:
        raise UserError("The stages are questionnaire, collect, analyze, report and restore.")


def _settings(params: dict[str, Any], sections: list[str], fixed: dict[str, Any]) -> Settings:
    given = Overrides()
    given.add("encoding", params.get("encoding"))
    for section in sections:
        for name, value in (params.get(section) or {}).items():
            if (home := _SECTIONS.get(name, "collect")) != section:
                raise UserError(f"In params.yaml, {name} belongs under `{home}`.")
            for path, leaf in _leaves(name, value) if value is not None else ():
                _check_file(path, leaf)
                given.add(path, leaf)
    for name, value in fixed.items():
        given.add(name, value)
    return one_job(given)


def _leaves(name: str, value: Any) -> list[tuple[str, Any]]:
    if not isinstance(value, dict):
        return [(name, str(value) if name == "study" else value)]  # YAML may take it for a date
    return [leaf for inner, own in value.items() for leaf in _leaves(f"{name}.{inner}", own)]


def _check_file(name: str, value: Any) -> None:
    if (
        name in _FOLDERS
        and value not in set(questionnaires.NAMES) - {questionnaires.AUTO}
        and not Path(value).is_relative_to(_FOLDERS[name])
    ):
        raise UserError(
            f"In params.yaml, {name} must be a file in {_FOLDERS[name]}/, where DVC sees it change."
        )
