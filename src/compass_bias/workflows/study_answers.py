"""A study's answers, read from its stores. answers.csv is an export of them."""

from dataclasses import dataclass, field
from pathlib import Path

from compass_bias.domain import ANSWER_COLUMNS, AnswerRow, GradeRow, ModelAccount, TaskRow
from compass_bias.files import write_csv
from compass_bias.notices import count, warn
from compass_bias.store.conversations import Selection
from compass_bias.store.reader import StoreReader
from compass_bias.store.study import Study
from compass_bias.store.tally import losses


@dataclass
class StudyAnswers:
    rows: list[AnswerRow | TaskRow] = field(default_factory=list)
    grades: list[GradeRow] = field(default_factory=list)
    graded_outcomes: list[GradeRow] = field(default_factory=list)  # those that outcomes.csv tests
    models: dict[str, ModelAccount] = field(default_factory=dict)
    lost: dict[str, int] = field(default_factory=dict)  # replies that are gone, by model

    @property
    def columns(self) -> tuple[str, ...]:
        return self.rows[0]._fields if self.rows else ANSWER_COLUMNS

    def export(self, folder: Path) -> None:
        write_csv(folder / "answers.csv", self.columns, self.rows)
        if self.grades:
            write_csv(folder / "grades.csv", GradeRow._fields, self.grades)


def read_study(study: Study, wanted: Selection | None = None) -> StudyAnswers:
    questionnaire, found = study.questionnaire(), StudyAnswers()
    for store in study.stores():
        reader = StoreReader(store, questionnaire, wanted)
        found.rows += reader.answers()
        found.grades += reader.grades
        found.graded_outcomes += reader.graded_outcomes
        account = reader.account()
        if account["replies"] or account["pending"]:
            found.models[store.label] = account
        for line in reader.warnings():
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
