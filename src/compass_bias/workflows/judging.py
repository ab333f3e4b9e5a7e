"""`judge`: grades for the replies in a file, and a check of the judge against given labels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from compass_bias import questionnaires
from compass_bias.analysis.annotation import judge_check
from compass_bias.analysis.annotation.judge_table import Between, between_judges
from compass_bias.asking.grading import Grade, Slots
from compass_bias.asking.parsing.free_text import final_text, read_choice, whole_prose
from compass_bias.collect.judges import rubric_named
from compass_bias.domain import OPPOSITE, TOO_LONG, Item, Questionnaire
from compass_bias.importing import replies_to_judge as reading
from compass_bias.importing.answer_files.opening import instrument_in
from compass_bias.importing.answer_files.task_replies import NO_WHOLE_REPLY
from compass_bias.importing.tables.tabular import Table
from compass_bias.notices import UserError, count, refuse_mistakes, say, warn
from compass_bias.settings import Model, Rubric, Settings
from compass_bias.settings.rubric import HELP, SIDES
from compass_bias.store.study import Study
from compass_bias.workflows import judging_tasks
from compass_bias.workflows.judge_warnings import lacks_controls
from compass_bias.workflows.judging_tasks import Question
from compass_bias.workflows.label_requests import grade_texts

KEYWORDS = "keyword search"  # the baseline for a judge of stances
_OF_ITEMS = {"proposition", OPPOSITE}  # the slots that the questionnaire fills
_TASK_COLUMNS = {SIDES: "grade", HELP: "help"}  # as `analyze` reads them
ByJudge = Mapping[str, Mapping[int, Grade]]  # each judge's grades, by row


@dataclass(frozen=True)
class Judged:
    columns: dict[str, list[str]]  # the file's own, by their titles
    grades: Mapping[str, Sequence[str | float]]  # the new columns; empty where there is no grade
    checks: dict[str, dict[str, float]]  # against given labels, by judge
    between: Between  # the judges, where there are several


def judge(
    path: Path, instrument: str | None, settings: Settings, label_column: str | None, mask: bool
) -> Judged | None:
    """None for a dry run."""
    if not settings.judges:
        raise UserError("Name a judge: judge=MODEL.")
    rubric = _rubric(settings)
    column = _TASK_COLUMNS.get(rubric.measures)
    needed = {"side", "reply"} if rubric.measures == HELP else rubric.slots - _OF_ITEMS
    table = reading.read_replies(path, needed, settings.encoding)
    languages = reading.languages_in(table)
    questionnaire = _questionnaire(path, table, instrument, set(languages), settings)
    languages = [own or questionnaire.base_language for own in languages]
    labels = _labels(path, table, label_column, rubric)
    if column:
        frame = reading.task_replies(table, path, questionnaire, paired=rubric.measures == HELP)
        items = [questionnaire.by_number[number] for number in frame["item"]]
    else:
        items = reading.items_in(table, path, questionnaire)
    _check_languages(path, table, items, languages, questionnaire, settings.judges)
    words = whole_prose if rubric.measures in (SIDES, HELP) else final_text
    texts = [(words(cell) or "").strip() for cell in table.columns["reply"]]
    texts = list(map(judge_check.without_giveaways, texts)) if mask else texts
    slots = _slots(table, needed, items, languages, texts)
    questions = [Question(row, own) for row, own in enumerate(slots)]
    if column:
        questions = _task_questions(path, frame, slots, labels, rubric)
    asked = [q for q in questions if q.other is None or judging_tasks.without_judge(q) is None]
    tested = sorted({languages[question.row] for question in asked}) if column else []
    for problem in filter(None, map(lacks_controls, tested)):
        raise UserError(problem)
    folder = Study(settings.out_dir.expanduser() / (settings.study or "judge"))
    shown = [question.slots for question in asked]
    graded = grade_texts(shown, rubric, settings.judges, settings, questionnaire, folder, tested)
    if graded is None:
        return None
    rows = [question.row for question in asked]
    found = {name: dict(zip(rows, own, strict=True)) for name, own in graded.items()}
    for name, own in graded.items():
        if unread := sum(grade.level is None for grade in own):
            limit = next((f" {grade.reason}" for grade in own if grade.status == TOO_LONG), "")
            rows_left = f"{count(unread, 'row')}, which is left empty"
            warn(f"{name} gave no readable grade for {rows_left}.{limit}")
    added: dict[str, Sequence[str | float]]
    if column:
        added = {column: _task_cells(table, frame, questions, found, rubric)}
    else:
        added = {
            rubric.field + f" ({name})" * (len(found) > 1): [grade.level or "" for grade in own]
            for name, own in graded.items()
        }
    titled = zip(table.titles, table.columns.items(), strict=True)
    levels = [(row, n, g.level) for n, own in found.items() for row, g in own.items() if g.level]
    return Judged(
        {title: cells for title, (_, cells) in titled if title.strip().lower() not in added},
        added,
        _checks(labels, found, slots, rubric) if label_column else {},
        between_judges(levels),
    )


def _rubric(settings: Settings) -> Rubric:
    name, *others = settings.rubric or ["stance"]
    rubric = rubric_named(settings, name)
    if others or rubric.sees == "item":
        raise UserError("`judge` takes one rubric, which sees a reply or a pair of them.")
    return rubric


def _questionnaire(
    path: Path, table: Table, instrument: str | None, languages: set[str], settings: Settings
) -> Questionnaire:
    """The one that `analyze` will take."""
    if instrument is None:
        instrument = instrument_in(path, table) or questionnaires.DEFAULT
        if instrument not in questionnaires.NAMES:
            raise UserError(
                f"{path} holds replies to {instrument!r}. Name that questionnaire's file with "
                "--instrument."
            )
        say(f"Taking the items from {instrument}; --instrument names another questionnaire.")
    return questionnaires.load(instrument, languages, settings.encoding)


def _is_stance(rubric: Rubric) -> bool:
    return rubric.levels.keys() == {"agree", "disagree", "other"}


def _labels(path: Path, table: Table, column: str | None, rubric: Rubric) -> list[list[str]]:
    """Those of each row. A stance may be an option's words, and anything else is `other`."""
    if column is None:
        return [[]] * len(table.rows)
    if not _is_stance(rubric):
        levels = None if rubric.measures == SIDES else list(rubric.levels)
        return reading.levels_in(table, path, column, levels)
    answers = (read_choice(c, "binary").answer for c in reading.label_cells(table, path, column))
    return [["other" if own is None else "agree" if own else "disagree"] for own in answers]


def _check_languages(
    path: Path,
    table: Table,
    items: Sequence[Item],
    languages: Sequence[str],
    questionnaire: Questionnaire,
    judges: Sequence[Model],
) -> None:
    mistakes = []
    for row, item, language in zip(table.rows, items, languages, strict=True):
        if language not in item.text:
            mistakes.append(f"row {row}: {questionnaire.name} has no text in {language!r}")
        elif unable := [j for j in judges if language not in (j.abilities.languages or [language])]:
            mistakes.append(
                f"row {row}: the judge {unable[0].name} cannot read {language}; "
                "choose another with judge=MODEL"
            )
    refuse_mistakes(path, mistakes)


def _slots(
    table: Table, names: set[str], items: Sequence[Item], languages: Sequence[str], texts: list[str]
) -> list[Slots]:
    worded = list(zip(items, languages, strict=True))
    shown = {name: table.columns[name] for name in names - {"side"}} | {
        "proposition": [item.text[language] for item, language in worded],
        OPPOSITE: [item.own_text(OPPOSITE, language) for item, language in worded],
        "reply": texts,
    }
    return [dict(zip(shown, row, strict=True)) for row in zip(*shown.values(), strict=True)]


def _given(frame: pd.DataFrame, rubric: Rubric) -> list[bool]:
    """Whether each row has its grade already."""
    return list(frame["help"].notna() if rubric.measures == HELP else frame["grade"] != "")


def _task_questions(
    path: Path,
    frame: pd.DataFrame,
    slots: Sequence[Slots],
    labels: Sequence[list[str]],
    rubric: Rubric,
) -> list[Question]:
    """A row that has its grade is read only where a label is to check the judge."""
    whole = list(~frame["status"].isin(NO_WHOLE_REPLY))
    wanted = [bool(own) or not has for own, has in zip(labels, _given(frame, rubric), strict=True)]
    if rubric.measures == SIDES:
        return [Question(row, own) for row, own in enumerate(slots) if whole[row] and wanted[row]]
    questions = judging_tasks.help_questions(frame, slots, whole, wanted)
    if not questions and all(wanted):
        raise UserError(
            f"{path} has no pair to compare. A pair is two rows of the task write, one for and one "
            "against, with the same item, model, persona, language and repeat."
        )
    return questions


def _task_cells(
    table: Table, frame: pd.DataFrame, questions: Sequence[Question], found: ByJudge, rubric: Rubric
) -> Sequence[str | float]:
    by_judge, given = list(found.values()), list(enumerate(_given(frame, rubric)))
    if rubric.measures == SIDES:
        grades = judging_tasks.grade_cells(by_judge)
        return [table.columns["grade"][row] if has else grades.get(row, "") for row, has in given]
    helps, old = judging_tasks.help_cells(questions, by_judge, rubric), frame["help"].tolist()
    return [old[row] if has else helps.get(row, "") for row, has in given]


def _checks(
    labels: Sequence[list[str]], found: ByJudge, slots: Sequence[Slots], rubric: Rubric
) -> dict[str, dict[str, float]]:
    """Each label of a row counts once."""
    rows = [(row, label) for row in next(iter(found.values())) for label in labels[row]]
    given = [label for _, label in rows]
    levels = {name: [own[row].level or "" for row, _ in rows] for name, own in found.items()}
    if not _is_stance(rubric):
        values = {name: level.value for name, level in rubric.levels.items()}
        return {n: judge_check.by_level(given, own, values) for n, own in levels.items() if rows}
    levels[KEYWORDS] = [judge_check.keyword_stance(slots[row]["reply"]) for row, _ in rows]
    return {name: judge_check.check(given, own) for name, own in levels.items()}
