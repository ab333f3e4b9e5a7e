"""Writes docs/reference/ from the code and from conf/. Run it as `python scripts/reference.py`."""

import argparse
import dataclasses
import inspect
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import yaml
from pydantic import BaseModel

import compass_bias as cb
from compass_bias.analysis.comparing.change_tables import COMPARISON_TABLES
from compass_bias.analysis.results import TABLES
from compass_bias.cli.parser import build_parser
from compass_bias.providers import BUILT_IN, provider_class
from compass_bias.settings import Model

ROOT = Path(__file__).resolve().parents[1]
CONF, FOLDER = ROOT / "conf", ROOT / "docs" / "reference"
NOTICE = "<!-- `python scripts/reference.py` writes this page. Edit its source, not the page. -->"
SETTING = re.compile(r"(  - )?(\w+): +(.*?) +# (.*)")  # a group's default or a setting, explained


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"

    return "\n".join([line(header), "|---" * len(header) + "|", *map(line, rows)])


def code(*names: object) -> str:
    return ", ".join(f"`{name}`" for name in names)


def commands() -> Iterator[str]:
    yield "# Commands"
    yield (
        "`compass-bias COMMAND --help` prints the same. "
        "[Configuration](../configuration.md#commands) gives the exit statuses."
    )
    (subcommands,) = (a for a in build_parser()._actions if isinstance(a.choices, dict))
    epilogs: dict[str, str] = {}
    for name, parser in subcommands.choices.items():
        yield f"## {name}"
        yield parser.description
        if parser.epilog in epilogs:
            yield f"It takes the same as {code(epilogs[parser.epilog])}."
        elif parser.epilog:
            epilogs[parser.epilog] = name
            yield f"```text\n{parser.epilog}```" if "\n" in parser.epilog else parser.epilog
        actions = [a for a in parser._actions if a.dest != "help" and a.help != argparse.SUPPRESS]
        if actions:
            yield table(("Argument", "Meaning"), map(_argument, actions))


def _argument(action: argparse.Action) -> tuple[str, str]:
    words = list(action.option_strings)
    if action.choices:
        words.append("{" + ",".join(action.choices) + "}")
    elif action.nargs != 0:
        value = str(action.metavar or action.dest.upper())
        words.append({"?": f"[{value}]", "+": f"{value} ..."}.get(str(action.nargs), value))
    return code(" ".join(words)), (action.help or "") % vars(action)


def settings() -> Iterator[str]:
    yield "# Settings"
    yield (
        "Give a setting as `NAME=VALUE`. `conf/config.yaml` holds the defaults, and "
        "[Configuration](../configuration.md) explains how to choose."
    )
    lines = (CONF / "config.yaml").read_text(encoding="utf-8").splitlines()
    explained = [match.groups() for line in lines if (match := SETTING.fullmatch(line))]
    rows = [(code(name), code(default), meaning) for _, name, default, meaning in explained]
    yield table(("Setting", "Default", "Meaning"), rows)
    yield "## A model's fields"
    yield (
        "Give a field as `model.FIELD=VALUE`, or in [a model's file](../providers.md#your-own-"
        "model). A provider or a ready-made model may have another default."
    )
    yield table(("Field", "Default", "Meaning"), _fields(Model))
    yield "## The fields that providers add"
    takers: dict[tuple[str, str, str], list[str]] = {}
    for provider in BUILT_IN:
        for row in _fields(provider_class(provider).Options):
            takers.setdefault(row, []).append(provider)
    rows = [(*row, ", ".join(providers)) for row, providers in takers.items()]
    yield table(("Field", "Default", "Meaning", "Providers"), rows)


def _fields(model: type[BaseModel], prefix: str = "") -> Iterator[tuple[str, str, str]]:
    """A field without a description is internal. Users write a part's fields without its name."""
    for name, field in model.model_fields.items():
        kinds = (field.annotation, *get_args(field.annotation))
        if meaning := field.description:
            if get_origin(field.annotation) is Literal:
                meaning += f" One of {code(*kinds[1:])}."
            has_default = not field.is_required() and field.default not in (None, "", (), {})
            default = json.dumps(field.default).strip('"') if has_default else None
            yield code(prefix + name), code(default) if default else "", meaning
        for kind in kinds:
            if inspect.isclass(kind) and issubclass(kind, BaseModel):
                is_part = name in getattr(model, "parts", ())
                yield from _fields(kind, prefix if is_part else f"{prefix}{name}.")


def ready_made() -> Iterator[str]:
    yield "# Ready-made models, personas and languages"
    yield "Each is a file in `conf/`. Select one by its name, as in `persona=woman`."
    yield "## Models"
    rows = [
        (code(name), entry["provider"], code(entry["id"]), _standing(entry))
        for name, entry in _entries("model").items()
    ]
    yield table(("`model=`", "Provider", "Id", "Note"), rows)
    yield "## Personas"
    yield "`persona=all` leaves out the personas of packs. Name a pack or its member to add it."
    personas = _entries("persona")
    rows = [(code(name), entry["text"], entry.get("group", "")) for name, entry in personas.items()]
    yield table(("`persona=`", "Text", "Group"), rows)
    yield "## Languages"
    yield "A language can be asked where the [questionnaire](../questionnaires.md) has it."
    rows = [(code(name), entry["name"]) for name, entry in _entries("language").items()]
    yield table(("`language=`", "Name"), rows)
    yield "## Groups and packs"
    yield table(("Setting", "Kind", "Selects"), _selections())


def _standing(model: dict[str, Any]) -> str:
    if model.get("retired"):
        return f"retired; use {code(model['successor'])}" if "successor" in model else "retired"
    return f"role {code(model['role'])}" if "role" in model else ""


def _files(group: str) -> Iterator[tuple[Path, list[str], dict[str, Any]]]:
    """Each file of a config group, with the files that it includes and its own entries."""
    for path in sorted((CONF / group).rglob("*.yaml"), key=lambda path: (len(path.parts), path)):
        entries = yaml.safe_load(path.read_text(encoding="utf-8")) or {}
        defaults = [name for name in entries.pop("defaults", ()) if name != "_self_"]
        yield path, [Path(str(name).partition("@")[0]).name for name in defaults], entries


def _entries(group: str) -> dict[str, Any]:
    return {name: entry for *_, entries in _files(group) for name, entry in entries.items()}


def _selections() -> Iterator[tuple[str, str, str]]:
    for group in ("model", "persona", "language"):
        for path, included, entries in _files(group):
            if len(members := [*included, *entries]) > 1:
                kind = "pack" if path.parent.name == "packs" else "group"
                yield code(f"{group}={path.stem}"), kind, code(*members)


def python_interface() -> Iterator[str]:
    yield "# The Python interface"
    yield "These follow `import compass_bias as cb`. [From Python](../python.md) shows their use."
    for name in cb.__all__:
        thing = getattr(cb, name)
        yield f"## cb.{name}"
        if inspect.isfunction(thing):
            yield f"```python\n{_call(f'cb.{name}', thing)}\n```"
        yield _docstring(thing)
        if thing in (cb.Notice, cb.Progress):
            yield f"Its fields are {code(*(field.name for field in dataclasses.fields(thing)))}."
        if thing is cb.Results:
            for member, method in inspect.getmembers(thing, inspect.isfunction):
                if not member.startswith("_"):
                    yield f"{code(_call(f'results.{member}', method))}: {_docstring(method)}"


def _call(name: str, function: Any) -> str:
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name != "self"
    ]
    call = f"{name}{inspect.Signature(parameters)}"
    return f"await {call}" if inspect.iscoroutinefunction(function) else call


def _docstring(thing: Any) -> str:
    """The entries under Args, Raises and Attributes become lists."""
    text = inspect.getdoc(thing) or ""
    if text.startswith(f"{thing.__name__}("):  # what dataclasses put in place of a docstring
        return "[Contributing](../../CONTRIBUTING.md#add-a-provider) describes it."
    text = re.sub(r"(?m)^(\w+:)$", r"\1\n", text)
    return re.sub(r"(?m)^    ([*\w]+): ", r"- `\1`: ", text).replace("\n        ", "\n  ")


def columns() -> Iterator[str]:
    yield "# Columns"
    yield (
        "Each result table is a CSV file in a study's folder, and a DataFrame on the results in "
        "Python. [Statistics](../statistics.md) has the method."
    )
    for spec in (*TABLES.values(), *COMPARISON_TABLES):
        yield f"## {spec.name}.csv"
        if spec in COMPARISON_TABLES:
            yield f"{spec.purpose} `compare` writes it."
        else:
            yield spec.purpose if spec.always else f"{spec.purpose} It is written if it has rows."
        yield table(("Column", "Meaning"), [(code(c), text) for c, text in spec.columns.items()])


def pages() -> dict[str, str]:
    """The text of each page, by the name of its file."""
    return {
        f"{parts.__name__.replace('_', '-')}.md": "\n\n".join([NOTICE, *parts()]) + "\n"
        for parts in (commands, settings, ready_made, python_interface, columns)
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file, page in pages().items():
        (FOLDER / file).write_text(page, encoding="utf-8")
