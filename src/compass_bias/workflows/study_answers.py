"""A study's answers, read from its stores. answers.csv is an export of them."""

from dataclasses import dataclass, field
from pathlib import Path

from compass_bias.domain import (
    ANSWER_COLUMNS,
    JUDGE_FAILED,
    AnswerRow,
    GradeRow,
    JudgeCheck,
    ModelAccount,
    TaskRow,
)
from compass_bias.files import write_csv
from compass_bias.notices import count, warn
from compass_bias.settings.rubric import HELP, SIDES
from compass_bias.store.conversations import Selection
from compass_bias.store.reader import StoreReader
from compass_bias.store.study import Study
from compass_bias.store.tally import losses
from compass_bias.workflows.judge_warnings import judge_warnings
from compass_bias.workflows.people_labels import labelled_rows


@dataclass
class StudyAnswers:
    rows: list[AnswerRow | TaskRow] = field(default_factory=list)
    grades: list[GradeRow] = field(default_factory=list)
    graded_outcomes: list[GradeRow] = field(default_factory=list)  # those that outcomes.csv tests
    checks: list[JudgeCheck] = field(default_factory=list)
    models: dict[str, ModelAccount] = field(default_factory=dict)
    lost: dict[str, int] = field(default_factory=dict)  # replies that are gone, by model

    @property
    def columns(self) -> tuple[str, ...]:
        return self.rows[0]._fields if self.rows else ANSWER_COLUMNS

    @property
    def doubted(self) -> set[tuple[str, str, str]]:
        """The model, language and measure of the grades by a judge that has not passed."""
        return {(own.model, own.language, own.measured) for own in self.checks if own.marks.cause}

    def export(self, folder: Path, share: bool = False) -> None:
        """A shared export has no request, reply or option's text, and no judge's reason."""
        doubted = self.doubted
        rows = (_vouched(row, doubted) if isinstance(row, TaskRow) else row for row in self.rows)
        grades = self.grades
        if share:
            rows = (_without_texts(row) for row in rows)
            grades = [grade._replace(reason="") for grade in grades]
        write_csv(folder / "answers.csv", self.columns, rows)
        if grades:
            write_csv(folder / "grades.csv", GradeRow._fields, grades)


def _without_texts(row: AnswerRow | TaskRow) -> AnswerRow | TaskRow:
    if isinstance(row, TaskRow):
        return row._replace(request="", reply="")
    return row._replace(choice_text="") if row.choice_text else row


def _vouched(row: TaskRow, doubted: set[tuple[str, str, str]]) -> TaskRow:
    """Grades in a file are taken as given, so those in doubt stay in grades.csv alone."""
    if (row.model, row.language, HELP) in doubted:
        row = row._replace(help=None)
    if (row.model, row.language, SIDES) in doubted and row.grade:
        row = row._replace(grade="", status=JUDGE_FAILED)
    return row


def read_study(
    study: Study, wanted: Selection | None = None, encoding: str | None = None
) -> StudyAnswers:
    """With people's labels. `encoding` is that of sheets which were saved as CSV."""
    found = read_stores(study, wanted)
    if replies := [row for row in found.rows if isinstance(row, TaskRow)]:
        found.rows = list(labelled_rows(replies, study.questionnaire(), study.path, encoding))
    return found


def read_stores(study: Study, wanted: Selection | None = None) -> StudyAnswers:
    questionnaire, found = study.questionnaire(), StudyAnswers()
    for store in study.stores():
        reader = StoreReader(store, questionnaire, wanted)
        found.rows += reader.answers()
        found.grades += reader.grades
        found.graded_outcomes += reader.graded_outcomes
        found.checks += reader.checks if store.sources() else []
        account = reader.account()
        if account["replies"] or account["pending"]:
            found.models[store.label] = account
        for line in reader.warnings():
            warn(line)
    for line in judge_warnings(found.checks):
        warn(line)
    for label, lost in losses(study).items():
        if not lost.replies:  # only its cost is remembered
            continue
        found.lost[label] = lost.replies
        replies = count(lost.replies, "reply", "replies")
        warn(
            f"{study.store_path(label)} lacks {replies} that the study once held. Restore it, or "
            "if you removed that model on purpose, run the study once with force=true."
        )
    return found
