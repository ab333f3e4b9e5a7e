"""How a store's judges did on their controls.

A control is a row of the table `grades`, which holds its texts and its known grade in `seen`. So
a study is marked by the controls that it was run with, whatever has shipped since.
"""

import json
from collections.abc import Iterable, Sequence

from compass_bias.asking.control_marks import marks_of
from compass_bias.asking.grading import Grade, evident_grade, read_grade
from compass_bias.asking.judge_controls import Control
from compass_bias.domain import JudgeCheck, Marks
from compass_bias.settings import Model, Rubric
from compass_bias.settings.rubric import HELP, SIDES
from compass_bias.store.grades import Grades
from compass_bias.store.replies import Store

# A control with the key of the judge's request for each of its views; empty where it needs none.
Keyed = tuple[Control, Sequence[str]]


def control_place(language: str) -> str:
    """What stands in place of the key of a graded reply."""
    return f"controls {language}"


def task_languages(store: Store) -> set[str]:
    return {condition.language for condition in store.conditions() if condition.task}


def register_controls(
    store: Store, rubric: Rubric, judge: str, language: str, controls: Iterable[Keyed]
) -> None:
    place = (control_place(language), rubric.id, judge)
    rows = [
        (*place, json.dumps([number, view, *control]), key)
        for number, (control, keys) in enumerate(controls)
        for view, key in enumerate(keys)
    ]
    with store.db:
        store.db.execute("DELETE FROM grades WHERE (reply, rubric, judge) = (?, ?, ?)", place)
        store.db.executemany("INSERT INTO grades VALUES (?, ?, ?, ?, ?)", rows)


def marked(store: Store | None, rubric: Rubric, judge: Model, controls: Iterable[Keyed]) -> Marks:
    def grades(control: Control, keys: Sequence[str]) -> list[Grade]:
        return [
            evident_grade(rubric, judge, slots)
            or read_grade(rubric, store.final_reply(key, judge) if store else None)
            for slots, key in zip(control.views, keys, strict=True)
        ]

    return marks_of(rubric, [(control, grades(control, keys)) for control, keys in controls])


def judge_checks(store: Store) -> list[JudgeCheck]:
    """One for each judge and rubric that the results rest on, in each language of the tasks."""
    grades, languages = Grades(store), sorted(task_languages(store))
    rubrics = {name: grades.rubrics[name] for name in grades.rubrics_in_use}
    return [
        JudgeCheck(
            store.label, judge, rubric.name, rubric.measures, language,
            marked(store, rubric, grades.judges[judge], _registered(store, name, judge, language)),
        )
        for judge in grades.judges_in_use
        for name, rubric in rubrics.items()
        if rubric.measures in (SIDES, HELP)
        for language in languages
    ]  # fmt: skip


def _registered(store: Store, rubric: str, judge: str, language: str) -> list[Keyed]:
    query = "SELECT seen, key FROM grades WHERE (reply, rubric, judge) = (?, ?, ?)"
    rows = store.db.execute(query, [control_place(language), rubric, judge])
    found: dict[str, tuple[Control, list[str]]] = {}
    for seen, key in sorted(rows):
        number, _, *fields = json.loads(seen)
        found.setdefault(json.dumps([number, fields]), (Control(*fields), []))[1].append(key)
    return list(found.values())
