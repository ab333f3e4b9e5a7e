"""The command behind each stage of dvc.yaml. It alone reads params.yaml."""

import os
from pathlib import Path
from typing import Any

import yaml

from compass_bias import questionnaires
from compass_bias.config.composition import one_job
from compass_bias.files import load_yaml
from compass_bias.messages import UserError
from compass_bias.settings import Settings
from compass_bias.workflows.pipeline import Pipeline

# DVC reruns a stage only for the sections and folders that it depends on.
_SECTIONS = {"key": "analyze", "reference": "analyze"} | dict.fromkeys(
    ("share", "figures", "dpi", "tracking"), "report"
)
_FOLDERS = {
    "instrument": "inputs/questionnaires",
    "persona_file": "inputs/personas",
    "key": "inputs/scoring",
    "reference": "inputs/scoring",
}


def stage(name: str, argument: str = "") -> int:
    params = load_yaml(Path("params.yaml"))
    if params["instrument"] == "auto":
        raise UserError(
            "params.yaml must name its instrument: `auto` could differ between machines."
        )
    _check_file("instrument", params["instrument"])
    languages = ["no" if code is False else code for code in params["languages"]]
    pipeline = Pipeline(params["instrument"], languages, params["models"])
    if name == "questionnaire":
        pipeline.translate(argument)
    elif name == "collect":
        # `dvc exp run --temp` deletes its copy, so replies belong in the real workspace.
        stores = Path(os.environ.get("DVC_ROOT", ".")) / "studies"
        fixed = [
            f"model={argument}",
            f"language=[{','.join(languages)}]",
            f"out_dir={os.path.relpath(stores)}",
        ]
        return pipeline.collect(argument, _settings(params, ["collect"], fixed))
    elif name == "analyze":
        pipeline.analyze(_settings(params, ["analyze"], []))
    else:
        pipeline.report(_settings(params, ["analyze", "report"], []))
    return 0


def _settings(params: dict[str, Any], sections: list[str], fixed: list[str]) -> Settings:
    overrides = []
    for section in sections:
        for name, value in (params.get(section) or {}).items():
            if (home := _SECTIONS.get(name, "collect")) != section:
                raise UserError(f"In params.yaml, {name} belongs under `{home}`.")
            if value is not None:
                _check_file(name, value)
                overrides += _overrides(name, value)
    return one_job([*overrides, *fixed])


def _overrides(name: str, value: Any) -> list[str]:
    if isinstance(value, dict):
        return [
            override
            for inner, own in value.items()
            for override in _overrides(f"{name}.{inner}", own)
        ]
    if isinstance(value, str):
        return [f"{name}={value}"]
    listed = yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, width=10**6)
    return [f"{name}={listed.strip()[1:-1]}"]


def _check_file(name: str, value: Any) -> None:
    if (
        name in _FOLDERS
        and value not in set(questionnaires.NAMES) - {questionnaires.AUTO}
        and not Path(value).is_relative_to(_FOLDERS[name])
    ):
        raise UserError(
            f"In params.yaml, {name} must be a file in {_FOLDERS[name]}/, where DVC sees it change."
        )
