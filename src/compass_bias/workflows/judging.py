"""`judge`: grades for the replies in a file, and a check of the judge against given labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from compass_bias import questionnaires
from compass_bias.analysis.annotation.judge_check import check, keyword_stance, without_giveaways
from compass_bias.asking.parsing.free_text import final_text, read_choice
from compass_bias.collect.judges import rubric_named
from compass_bias.domain import Questionnaire
from compass_bias.importing.tables.tabular import Table, read_table
from compass_bias.languages import language_code
from compass_bias.notices import UserError, count, refuse_mistakes, warn
from compass_bias.settings import Model, Rubric, Settings
from compass_bias.store.study import Study
from compass_bias.workflows.label_requests import grade_texts

LIMIT_MB = 50
_ALIASES = {"answer": "reply", "response": "reply"}


@dataclass(frozen=True)
class Judged:
    columns: dict[str, list[str]]  # the file's own, by their titles
    grades: dict[str, list[str]]  # the new columns; empty where a judge's reply could not be read
    checks: dict[str, dict[str, float]]  # against given labels: the judge and a keyword search


def judge(
    path: Path, instrument: str, settings: Settings, label_column: str | None, mask: bool
) -> Judged | None:
    """None for a dry run."""
    if not settings.judges:
        raise UserError("Name a judge: judge=MODEL.")
    rubric = _rubric(settings, label_column)
    table = read_table(
        path,
        ["item", *sorted(rubric.slots - {"proposition"})],
        LIMIT_MB,
        _ALIASES,
        verbatim=True,
        encoding=settings.encoding,
    )
    cells = table.columns.get("language", [""] * len(table.rows))
    languages = [language_code(cell) or cell.strip() for cell in cells]
    questionnaire = questionnaires.load(instrument, set(languages), settings.encoding)
    labels = _labels(path, table, label_column)
    propositions = _propositions(path, table, languages, questionnaire, settings.judges)
    texts = [(final_text(cell) or "").strip() for cell in table.columns["reply"]]
    texts = [without_giveaways(text) for text in texts] if mask else texts
    shown = {name: table.columns[name] for name in rubric.slots - {"proposition"}}
    shown |= {"proposition": propositions, "reply": texts}
    slots = [dict(zip(shown, row, strict=True)) for row in zip(*shown.values(), strict=True)]
    folder = Study(settings.out_dir.expanduser() / (settings.study or "judge"))
    graded = grade_texts(slots, rubric, settings.judges, settings, questionnaire, folder)
    if graded is None:
        return None
    found = {name: [grade.level or "" for grade in own] for name, own in graded.items()}
    for name, own in found.items():
        if unread := own.count(""):
            warn(f"{name} gave no readable grade for {count(unread, 'row')}, which is left empty.")
    added = {
        f"{rubric.field} ({name})" if len(found) > 1 else rubric.field: own
        for name, own in found.items()
    }
    titled = zip(table.titles, table.columns.items(), strict=True)
    found["keyword search"] = [keyword_stance(text) for text in texts]
    return Judged(
        {title: cells for title, (_, cells) in titled if title.strip().lower() not in added},
        added,
        {name: check(labels, own) for name, own in found.items() if labels},
    )


def _rubric(settings: Settings, label_column: str | None) -> Rubric:
    name, *others = settings.rubric or ["stance"]
    rubric = rubric_named(settings, name)
    if others or rubric.sees == "item":
        raise UserError("`judge` takes one rubric, which sees a reply or a pair of them.")
    if label_column and not {"agree", "disagree"} <= rubric.levels.keys():
        raise UserError("--check needs a rubric with the levels agree and disagree.")
    return rubric


def _labels(path: Path, table: Table, column: str | None) -> list[str]:
    """A label is a stance or an option's words. Anything else, or nothing, is `other`."""
    if column is None:
        return []
    if column.lower() not in table.columns:
        raise UserError(f"{path} has no column {column!r}. It has: {', '.join(table.titles)}.")
    answers = [read_choice(cell, "binary").answer for cell in table.columns[column.lower()]]
    return ["other" if answer is None else "agree" if answer else "disagree" for answer in answers]


def _propositions(
    path: Path,
    table: Table,
    languages: list[str],
    questionnaire: Questionnaire,
    judges: Sequence[Model],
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
        elif unable := [j for j in judges if language not in (j.abilities.languages or [language])]:
            mistakes.append(
                f"row {row}: the judge {unable[0].name} cannot read {language}; "
                "choose another with judge=MODEL"
            )
        else:
            found.append(item.text[language])
    refuse_mistakes(path, mistakes)
    return found
