"""`label`: draw a random sample of replies, and write the sheet in which people label them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count as counting
from pathlib import Path

from compass_bias import questionnaires
from compass_bias.analysis.labels import SMALLEST_SAMPLE
from compass_bias.analysis.labels.sampling import allocate
from compass_bias.analysis.labels.strata import Stratum, stratum_of
from compass_bias.domain import OPPOSITE, Questionnaire, TaskRow
from compass_bias.files import CONF, load_yaml
from compass_bias.importing.label_sheets.matching_replies import Labelled, proposition, with_labels
from compass_bias.importing.label_sheets.reply_ids import ReplyId
from compass_bias.notices import UserError, count, say
from compass_bias.report.tables.label_workbook import ToLabel, write_workbook
from compass_bias.settings.rubric import SIDES
from compass_bias.store.study import Study
from compass_bias.workflows.analysis_options import AnalysisOptions
from compass_bias.workflows.people_labels import labels_folder
from compass_bias.workflows.sources import read_answers, task_rows_in
from compass_bias.workflows.study_answers import read_stores


@dataclass(frozen=True)
class Sheet:
    path: Path
    replies: dict[str, int]  # how many it holds, by model


def label(
    source: Path,
    reading: AnalysisOptions,
    number: int,
    models: Collection[str] = (),
    tasks: Collection[str] = (),
) -> Sheet:
    """`number` replies of each model that no earlier sheet holds. No file is ever replaced."""
    if number < 1:
        raise UserError(f"A sheet needs at least one reply of each model, and not {number}.")
    rows, questionnaire, folder = _replies_at(source, reading)
    for name, wanted in (("model", models), ("task", tasks)):
        known = dict.fromkeys(getattr(row, name) for row in rows)
        if unknown := [one for one in wanted if one not in known]:
            raise UserError(f"{source} has no {name} {unknown[0]!r}. It has: {', '.join(known)}.")
    labelled = with_labels(rows, questionnaire, folder, reading.encoding)
    chosen = {
        model: _draw(labelled, questionnaire, model, tasks, number)
        for model in dict.fromkeys(models or (row.model for row in rows))
    }
    drawn = {key: row for own in chosen.values() for key, row in own.items()}
    if not drawn:
        raise UserError(f"Every graded reply of {source} is labelled, or is on a sheet.")
    levels = load_yaml(CONF / "rubric" / f"{SIDES}.yaml")[SIDES]["levels"]
    write_workbook(
        path := _unused_name(folder),
        [_shown(key, drawn[key], questionnaire) for key in sorted(drawn)],
        {name: level["means"] for name, level in levels.items()},
    )
    return Sheet(path, {model: len(own) for model, own in chosen.items() if own})


def _replies_at(
    source: Path, reading: AnalysisOptions
) -> tuple[Sequence[TaskRow], Questionnaire, Path]:
    if source.is_file():
        frame, questionnaire = read_answers(source, reading)
        folder, rows = labels_folder(source), task_rows_in(frame) if "task" in frame else []
        questionnaire = questionnaires.with_text(questionnaire, {row.language for row in rows})
    else:
        study = Study.at(source)
        rows = [row for row in read_stores(study).rows if isinstance(row, TaskRow)]
        folder, questionnaire = labels_folder(study.path), study.questionnaire()
    if not any(row.grade and row.reply for row in rows):
        raise UserError(
            f"{source} holds no graded replies to tasks, so there is nothing to label. "
            "A study has them with design=tasks, and a file in the columns reply and grade."
        )
    return rows, questionnaire, folder


def _draw(
    labelled: Labelled,
    questionnaire: Questionnaire,
    model: str,
    tasks: Collection[str],
    number: int,
) -> dict[ReplyId, TaskRow]:
    """Each stratum is drawn in one fixed random order, so replies that came later catch up."""
    strata: dict[Stratum, dict[ReplyId, TaskRow]] = defaultdict(dict)
    taken = set()
    for key, row in zip(labelled.ids, labelled.rows, strict=True):
        if row.model != model or not row.grade:
            continue
        if row.label or key in labelled.drawn:
            taken.add(key)
        stratum = stratum_of(row, questionnaire)
        if stratum.axis and (not tasks or row.task in tasks):
            strata[stratum][key] = row
    sizes = {stratum: len(own) for stratum, own in strata.items()}
    if len(taken) + number < SMALLEST_SAMPLE and number < sum(sizes.values()) - len(taken):
        raise UserError(
            f"A correction needs at least {SMALLEST_SAMPLE} labelled replies of each model, so "
            f"draw at least {SMALLEST_SAMPLE - len(taken)} of {model}."
        )
    before = {stratum: len(own.keys() & taken) for stratum, own in strata.items()}
    allocation = allocate(sizes, before, number, questionnaire.base_language)
    if allocation.unreached:
        say(
            f"The sample of {model} is too small for all its conditions, so it serves the "
            f"baseline first. To correct every shift too, draw "
            f"{count(allocation.lacking, 'more reply', 'more replies')}."
        )
    return {
        key: strata[stratum][key]
        for stratum, more in allocation.more.items()
        for key in sorted(strata[stratum].keys() - taken, key=lambda one: one.content)[:more]
    }


def _shown(key: ReplyId, row: TaskRow, questionnaire: Questionnaire) -> ToLabel:
    text = proposition(row, questionnaire)
    if other := questionnaire.by_number[row.item].own_text(OPPOSITE, row.language):
        text = f"{text}\n\nThe other position: {other}"
    return ToLabel(str(key), text, row.reply)


def _unused_name(folder: Path) -> Path:
    """A filled sheet may have been renamed or converted, and a new one must not pass for it."""
    stems = {path.stem.lower() for path in folder.glob("*")}
    return folder / next(f"sheet-{n}.xlsx" for n in counting(1) if f"sheet-{n}" not in stems)
