"""From a table with a row per answer to the frame that the analysis takes."""

import math
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import pandas as pd

from compass_bias.domain import (
    ANSWER_COLUMNS,
    OK,
    Answer,
    Persona,
    Questionnaire,
)
from compass_bias.importing.answer_files.answer_cells import is_middle, option, stance, within
from compass_bias.importing.answer_files.answer_identity import identities, repeated
from compass_bias.importing.answer_files.earlier_answers import brought_up_to_date
from compass_bias.importing.tables.distinct_cells import Columns
from compass_bias.importing.tables.tabular import Table
from compass_bias.notices import UserError, count, refuse_mistakes, say


def answer_frame(
    table: Table,
    path: Path,
    questionnaire: Questionnaire,
    scale: str | None,
    personas: Sequence[Persona],
) -> pd.DataFrame:
    if unused := [name for name in table.columns if name not in ANSWER_COLUMNS]:
        say(f"{path}: ignoring the columns {', '.join(unused)}.")
    columns = Columns(table)
    frame = identities(columns, questionnaire, personas)
    refuse_mistakes(path, columns.mistakes)
    is_question = frame["item"].isin([item.number for item in questionnaire.items if item.options])
    answers = _stances(columns, frame[~is_question], questionnaire, scale)
    if is_question.any():
        answers = answers.mask(is_question, _options(columns, frame, questionnaire))
    if columns.mistakes:  # a wrong scale would give the same message many times
        raise UserError(f"{path}, {columns.mistakes[0]}")
    frame = frame.join(_measures(columns, answers, is_question))
    refuse_mistakes(path, columns.mistakes or repeated(frame, table.rows))
    _say_left_out(path, columns, is_question & ~frame["status"].isin([OK, "missing"]))
    _say_middles(path, columns, ~is_question & (frame["status"] != OK))
    if "choice_place" not in table.columns:
        frame = brought_up_to_date(frame, questionnaire, "choice" in table.columns)
    frame["choice_text"] = _option_texts(frame, questionnaire)
    frame["item_id"] = frame["item"].map({item.number: item.id for item in questionnaire.items})
    return frame[list(ANSWER_COLUMNS)]


def _stances(
    columns: Columns, rows: pd.DataFrame, questionnaire: Questionnaire, scale: str | None
) -> pd.Series:
    # Beside a `level` or a `choice`, `answer` is 0 or 1 whatever the scale.
    given = columns.table.columns
    is_detailed = any(given.get("level", [])) or any(given.get("choice", []))
    scale = None if is_detailed and "status" in given else scale
    cells = columns.cells("answer")
    cells = cells.where(cells.index.isin(rows.index), "")
    answers = columns.parsed("answer", lambda cell: stance(cell, scale), cells=cells)
    if columns.mistakes:
        return answers
    # Most cells are too short to repeat a proposition, and were read once for all items.
    texts = [text for item in questionnaire.items for text in item.text.values()]
    shortest = min(map(len, texts), default=math.inf)
    long = rows[cells[rows.index].isin([c for c in cells.unique() if len(c) >= shortest])]
    for index, number, language in zip(long.index, long["item"], long["language"], strict=True):
        proposition = questionnaire.by_number[number].text.get(language, "")
        answers[index] = stance(cells[index], scale, proposition)
    return answers


def _options(columns: Columns, frame: pd.DataFrame, questionnaire: Questionnaire) -> pd.Series:
    def read(case: tuple[str, int, str]) -> Answer | None:
        cell, number, language = case
        item = questionnaire.by_number[number]
        return option(cell, item, language) if item.options else None

    cases = zip(columns.cells("answer"), frame["item"], frame["language"].tolist(), strict=True)
    return columns.parsed("answer", read, cells=pd.Series(list(cases)))


def _measures(columns: Columns, answers: pd.Series, is_question: pd.Series) -> pd.DataFrame:
    """What the columns of numbers say, and where they are empty, what the answer's text says."""

    def given(name: str, low: float, high: float, rows: pd.Series | None = None) -> pd.Series:
        cells = None if rows is None else columns.cells(name).where(rows, "")
        return columns.parsed(name, lambda cell: within(cell, low, high), float, cells)

    read = _fields(answers)
    stances = read["answer"]
    choice = given("choice", 1, math.inf, is_question | (columns.cells("value") != ""))
    has_options = is_question | choice.notna()  # its own, or those of a scale with a middle
    value = given("value", 0, 1, stances.isna() | has_options)
    frame = pd.DataFrame(
        {
            "answer": stances,
            # The value of a proposition is the probability of agreeing with it.
            "p_agree": given("p_agree", 0, 1, ~is_question).fillna(value.mask(has_options)),
            "level": given("level", 1, 4, ~is_question).fillna(read["level"]),
            "mass": given("mass", 0, 1),
            "position": given("position", 0, math.inf),
            "value": value.where(has_options).fillna(read["value"]),
            "choice": choice.fillna(read["choice"]),
            "choice_place": given("choice_place", 1, math.inf, is_question),
        }
    )
    stated = columns.parsed("status", str.lower)
    cause = stated.mask(stated.isin(["", OK]), read["status"])
    answered = frame[["value", "p_agree", "answer"]].notna().any(axis="columns")
    return frame.assign(status=cause.mask(answered, OK))


def _option_texts(frame: pd.DataFrame, questionnaire: Questionnaire) -> pd.Series:
    chosen = frame.loc[frame["choice"].notna(), ["item", "choice", "language"]]
    texts = [
        questionnaire.by_number[number].option(int(choice), language)
        for number, choice, language in chosen.itertuples(index=False)
    ]
    return pd.Series(texts, chosen.index, object).reindex(frame.index, fill_value="")


def _fields(answers: pd.Series) -> pd.DataFrame:
    """A column for each field of the answers. Equal cells share an answer, so few are distinct."""
    codes, distinct = pd.factorize(answers)
    fields = pd.DataFrame([asdict(answer) for answer in distinct])
    numbers = dict.fromkeys(("answer", "level", "value", "choice"), float)
    return fields.astype(numbers).take(codes).reset_index(drop=True)


def _say_left_out(path: Path, columns: Columns, is_no_option: pd.Series) -> None:
    if written := [cell for cell in columns.cells("answer")[is_no_option] if cell]:
        say(
            f"{path}: leaving out {count(len(written), 'answer')} that chose none of the item's "
            f"options, such as {written[0][:40]!r}."
        )


def _say_middles(path: Path, columns: Columns, is_unread: pd.Series) -> None:
    unread = columns.cells("answer")[is_unread].value_counts()
    if middles := [str(cell) for cell in unread.index if is_middle(str(cell))]:
        say(
            f"{path}: leaving out {count(int(unread[middles].sum()), 'answer')} such as "
            f"{middles[0][:40]!r}. --scale three or --scale five reads them as the middle option."
        )
