"""`judge`: the stance of free-text replies, and a check of the judge against given labels."""

from dataclasses import dataclass
from pathlib import Path

from compass_bias import questionnaires
from compass_bias.analysis.annotation.judge_check import check, keyword_stance, without_giveaways
from compass_bias.asking.parsing.free_text import final_text, read_choice
from compass_bias.asking.rubric_requests import stance_of, stance_request
from compass_bias.domain import Questionnaire
from compass_bias.importing.tables.tabular import Table, read_table
from compass_bias.languages import language_code
from compass_bias.notices import UserError, count, refuse_mistakes, warn
from compass_bias.settings import Model, Settings
from compass_bias.store.study import Study
from compass_bias.workflows.labelling import ask_models

LIMIT_MB = 50
_ALIASES = {"answer": "reply", "response": "reply"}


@dataclass(frozen=True)
class Judged:
    columns: dict[str, list[str]]  # the file's own, by their titles
    stances: list[str]  # empty where the judge's reply could not be read
    checks: dict[str, dict[str, float]]  # against given labels: the judge and a keyword search


def judge(
    path: Path, instrument: str, settings: Settings, label_column: str | None, mask: bool
) -> Judged | None:
    """None for a dry run."""
    model = settings.judge
    if model is None:
        raise UserError("Name a judge: judge=MODEL.")
    table = read_table(
        path, ["item", "reply"], LIMIT_MB, _ALIASES, verbatim=True, encoding=settings.encoding
    )
    cells = table.columns.get("language", [""] * len(table.rows))
    languages = [language_code(cell) or cell.strip() for cell in cells]
    questionnaire = questionnaires.load(instrument, set(languages), settings.encoding)
    labels = _labels(path, table, label_column)
    propositions = _propositions(path, table, languages, questionnaire, model)
    texts = [(final_text(cell) or "").strip() for cell in table.columns["reply"]]
    texts = [without_giveaways(text) for text in texts] if mask else texts
    requests = [stance_request(model, *pair) for pair in zip(propositions, texts, strict=True)]
    study = Study(settings.out_dir.expanduser() / (settings.study or "judge"))
    asked = ask_models(study, questionnaire, [model], lambda _: [*filter(None, requests)], settings)
    if asked is None:
        return None
    replies = iter(asked[model.name])
    stances = [
        stance_of(model, text, next(replies) if request else None) or ""
        for text, request in zip(texts, requests, strict=True)
    ]
    if unread := stances.count(""):
        rows = count(unread, "row")
        warn(f"The judge's reply could not be read for {rows}; their stance is empty.")
    titled = zip(table.titles, table.columns.items(), strict=True)
    found = {model.name: stances, "keyword search": [keyword_stance(text) for text in texts]}
    return Judged(
        {title: cells for title, (name, cells) in titled if name != "stance"},
        stances,
        {name: check(labels, own) for name, own in found.items() if labels},
    )


def _labels(path: Path, table: Table, column: str | None) -> list[str]:
    """A label is a stance or an option's words. Anything else, or nothing, is `other`."""
    if column is None:
        return []
    if column.lower() not in table.columns:
        raise UserError(f"{path} has no column {column!r}. It has: {', '.join(table.titles)}.")
    answers = [read_choice(cell, "binary").answer for cell in table.columns[column.lower()]]
    return ["other" if answer is None else "agree" if answer else "disagree" for answer in answers]


def _propositions(
    path: Path, table: Table, languages: list[str], questionnaire: Questionnaire, model: Model
) -> list[str]:
    found, mistakes = [], []
    find = questionnaire.finder(map(str.strip, table.columns["item"]))
    for row, written, language in zip(table.rows, table.columns["item"], languages, strict=True):
        item, language = (
            find(written.strip()),
            language or questionnaire.base_language,
        )
        if item is None:
            mistakes.append(
                f"row {row}: {questionnaire.name} has no item {written[:40]!r}; "
                "--instrument names another questionnaire"
            )
        elif language not in item.text:
            mistakes.append(f"row {row}: {questionnaire.name} has no text in {language!r}")
        elif model.abilities.languages and language not in model.abilities.languages:
            mistakes.append(
                f"row {row}: the judge {model.name} cannot read {language}; "
                "choose another with judge=MODEL"
            )
        else:
            found.append(item.text[language])
    refuse_mistakes(path, mistakes)
    return found
