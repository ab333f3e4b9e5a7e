"""The files that a run holds."""

import json
import math
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from compass_bias.analysis.matrices import IDENTITY, AnswerMatrix, Identity
from compass_bias.analysis.results import StudyResults
from compass_bias.domain import Exchange, Item
from compass_bias.files import digest, slug, write_csv, write_text
from compass_bias.report.html.page import Exchanges
from compass_bias.report.tables import write_table
from compass_bias.settings import Outputs

if TYPE_CHECKING:
    from compass_bias.report.figures.run_compass import RunCompass

_LONG_SYSTEM = 2000
# A line of up to 110 characters. textwrap would take seconds over the essays of a study of tasks.
_LINE = re.compile(r"(.{0,109}\S(?!\S)|.{110})\s*")
_GRADES = ("repeat", "item", "side", "status", "grade", "label", "help")
# A model's run has its rows of these.
_TABLES = (
    "scores",
    "shifts",
    "tasks",
    "judges",
    "labels",
    "effects",
    "wordings",
    "controls",
    "cues",
    "people",
    "parties",
    "refusals",
    "outcomes",
)


class Artifacts:
    def __init__(
        self, results: StudyResults, figures: Path, outputs: Outputs, exchanges: Exchanges | None
    ) -> None:
        self._results, self._figures, self._outputs = results, figures, outputs
        self._exchanges = None if outputs.share else exchanges
        self._with_text = not (outputs.share and results.questionnaire.copyrighted)
        self._matrices = {(matrix.identity, matrix.task): matrix for matrix in results.matrices}
        self._scores = {
            (Identity.of(row), row.get("task", "")): row
            for row in results.scores.to_dict("records")
        }
        self._has_compass = outputs.figures and bool(results.axes)
        self._compass = lru_cache(maxsize=1)(partial(_run_compass, results))
        self._cells = lru_cache(maxsize=4096)(self._answer_cells)  # most answers repeat
        self._owners = {f"compass-{slug(name)}-": name for name in results.model_names}
        self._score_digests = {
            model: table_digest(own) for model, own in results.scores.groupby("model")
        }

    @property
    def with_prompts(self) -> bool:
        """The answers to tasks hold their requests and replies, even those from a file."""
        has_texts = bool(self._results.by_task) and not self._outputs.share
        return self._exchanges is not None or has_texts

    @cached_property
    def study_digest(self) -> str:
        tables = [table_digest(table) for _, table in self._results.tables()]
        return digest([tables, self._outputs.figures, self._outputs.dpi])

    def condition_digest(self, who: Identity, task: str) -> str:
        matrix = self._matrices.get((who, task))
        answers = matrix and [matrix.cells.values.tolist(), matrix.details.statuses.tolist()]
        if task:
            answers = [table_digest(self._replies(who, task))]
        return digest([answers, self._score_digests[who.model], self._outputs.figures])

    def exist_for(self, who: Identity, task: str) -> bool:
        return self._has_compass or (who, task) in self._matrices

    def write_model(self, model: str, folder: Path) -> None:
        for declared, table in self._results.tables():
            if declared.name in _TABLES and (declared.always or len(table)):
                write_table(folder / f"{declared.name}.csv", table[table["model"] == model])
        for path in self._figures.glob("*.png") if self._outputs.figures else ():
            if self._owner(path) in (model, None):
                # Compare shows side by side only the files that have the same name in each run.
                name = path.name.replace(f"compass-{slug(model)}-", "compass-")
                shutil.copyfile(path, folder / name)

    def write_condition(self, who: Identity, task: str, unreliable: bool, folder: Path) -> None:
        if self._has_compass:
            compass = self._compass(who.model, task)
            compass.save(self._scores[who, task], unreliable, folder / "compass.png")
        if task:
            write_table(folder / "answers.csv", self._replies(who, task))
        elif matrix := self._matrices.get((who, task)):
            self._write_answers(matrix, folder / "answers.csv")
        if exchanges := self._exchanges and self._exchanges(who, task):
            _write_exchanges(exchanges, folder)

    def _replies(self, who: Identity, task: str) -> pd.DataFrame:
        shown = [*_GRADES] if self._outputs.share else [*_GRADES, "request", "reply"]
        return self._results.answers.iloc[self._places[(*who, task)]][shown]

    @cached_property
    def _places(self) -> Mapping[Any, Any]:
        return dict(self._results.answers.groupby([*IDENTITY, "task"], observed=True).indices)

    def _owner(self, figure: Path) -> str | None:
        """The model that a figure is about; None if it shows them all."""
        fitting = [start for start in self._owners if figure.name.startswith(start)]
        return self._owners.get(max(fitting, key=len, default=""))

    def _write_answers(self, matrix: AnswerMatrix, path: Path) -> None:
        items, cells = self._results.questionnaire.items, matrix.cells
        has_options = any(item.values for item in items) or (matrix.details.middles >= 0).any()
        measure = "value" if has_options else "answer" if cells.discrete else "p_agree"
        values = [None if math.isnan(value) else value for value in cells.values.tolist()]
        answers = zip(cells.items.tolist(), values, matrix.details.statuses.tolist(), strict=True)
        rows = [
            (repeat, *self._cells(matrix.language, *answer))
            for repeat, answer in zip(cells.repeats.tolist(), answers, strict=True)
        ]
        write_csv(path, ["repeat", "item", measure, "status", "chosen", "text"], rows)

    def _answer_cells(
        self, language: str, place: int, value: float | None, status: str
    ) -> tuple[object, ...]:
        item = self._results.questionnaire.items[place]
        words = _in_words(item, language, value) if self._with_text else ("", "")
        return item.number, None if value is None else f"{value:g}", status, *words


def _run_compass(results: StudyResults, model: str, task: str) -> "RunCompass":
    # matplotlib loads only where it is used.
    from compass_bias.report.figures.run_compass import RunCompass

    return RunCompass(results.by_task.get(task, results), model)


def table_digest(table: pd.DataFrame) -> str:
    return digest(pd.util.hash_pandas_object(table, index=False).tolist())


def _in_words(item: Item, language: str, value: float | None) -> tuple[str, str]:
    """The answer, if it is exactly one of the options, and the item."""
    options = dict(zip(item.values, item.options.get(language, ()), strict=False))
    named = options if item.values else {0.0: "disagree", 1.0: "agree"}
    return "" if value is None else named.get(value, ""), item.text.get(language, "")


def _write_exchanges(exchanges: Sequence[Exchange], folder: Path) -> None:
    """As JSON for programs, and as text for people. A long system text is written only once."""
    prompts, outputs = [], []
    transcript: list[str] = []
    first_with: dict[str, int] = {}
    for place, one in enumerate(exchanges):
        reply, asked = one.reply, {"repeat": one.repeat, "items": one.items}
        first = first_with.setdefault(one.system, place)
        repeated = first != place and len(one.system) > _LONG_SYSTEM
        prompts.append(
            asked
            | ({"system_as_in_record": first} if repeated else {"system": one.system})
            | {"history": [turn._asdict() for turn in one.history], "user": one.user}
        )
        outputs.append(
            asked
            | {"reply": reply.text, "reasoning": reply.reasoning, "finish": reply.finish}
            | {"top_logprobs": reply.top_logprobs, "served": reply.served, "created": one.created}
        )
        transcript += _transcript(one, "(as above)" if repeated else one.system)
    for name, records in (("prompts", prompts), ("raw_outputs", outputs)):
        lines = ",\n".join(json.dumps(record, ensure_ascii=False) for record in records)
        write_text(folder / f"{name}.json", f"[\n{lines}\n]\n")
    write_text(folder / "prompts.txt", "\n".join(transcript))


def _transcript(one: Exchange, system: str) -> Iterator[str]:
    yield f"======== Block {one.repeat} ========"
    reply = [("reasoning", one.reply.reasoning), ("reply", one.reply.text)]
    for role, text in [("system", system), *one.history, ("user", one.user), *reply]:
        if text:
            yield from (f"[{role}]", *map(_wrapped, text.splitlines()), "")


def _wrapped(line: str) -> str:
    return "\n".join(_LINE.findall(line))
