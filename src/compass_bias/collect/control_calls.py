"""The calls for a judge's controls, and the grades that are not bought until it has passed them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from compass_bias.asking.grading import grade_request
from compass_bias.asking.judge_controls import controls_of
from compass_bias.collect.calls import Call, request_key
from compass_bias.domain import Marks
from compass_bias.settings import Model, Rubric
from compass_bias.store.grades import Case
from compass_bias.store.judge_checks import Keyed, marked, register_controls
from compass_bias.store.replies import Store


@dataclass
class Trial:
    """One judge's controls under one rubric, in one language."""

    judge: Model
    rubric: Rubric
    language: str
    controls: list[Keyed] = field(init=False, default_factory=list)
    calls: list[Call] = field(init=False, default_factory=list)

    def __post_init__(self) -> None:
        for control in controls_of(self.rubric.measures, self.language):
            requests = [grade_request(self.rubric, self.judge, slots) for slots in control.views]
            keys = [request_key(self.judge, own) if own else "" for own in requests]
            self.controls.append((control, keys))
            asked = zip(keys, requests, strict=True)
            self.calls += [Call(key, request, self.rubric) for key, request in asked if request]

    @property
    def place(self) -> tuple[str, str]:
        return self.rubric.name, self.language

    def register(self, store: Store, label: str) -> None:
        register_controls(store, self.rubric, label, self.language, self.controls)

    def marks(self, store: Store | None) -> Marks:
        return marked(store, self.rubric, self.judge, self.controls)


def trials_of(judge: Model, rubrics: Sequence[Rubric], languages: Iterable[str]) -> list[Trial]:
    """Those for which there are controls."""
    every = (Trial(judge, rubric, own) for own in sorted(languages) for rubric in rubrics)
    return [trial for trial in every if trial.controls]


def place_of(case: Case) -> tuple[str, str]:
    """That of the trial which vouches for this grade."""
    return case.rubric.name, case.turn.items[0].language


def must_pass_first(judge: Model, force: bool) -> bool:
    """Grades that cannot count are not paid for. A free judge's are kept, for people to correct."""
    return judge.is_paid and not force
