"""The plan: which requests are new, and which models are skipped."""

from dataclasses import dataclass, field

from compass_bias.asking.dealing import Hand
from compass_bias.collect.calls import Call, still_needed
from compass_bias.collect.due import Steps
from compass_bias.domain import Condition, Questionnaire
from compass_bias.settings import Method, Model, Rubric
from compass_bias.store.replies import Store
from compass_bias.store.study import Study


@dataclass
class ModelPlan:
    model: Model
    label: str  # the model's name, and its sampling where the study holds another too
    steps: Steps = field(default_factory=Steps)
    pending: list[Call] = field(default_factory=list)
    most_items: int | None = None  # in one call, where whole blocks pass its service's limits
    judges: dict[str, Model] = field(default_factory=dict)  # by their labels
    rubrics: list[Rubric] = field(default_factory=list)
    # Likenesses of the calls that cannot be worded yet, for the estimate of the cost.
    later_turns: list[Call] = field(default_factory=list)
    grades: dict[str, list[Call]] = field(default_factory=dict)  # by judge
    stored: int = 0
    skipped: str | None = None
    weights: str | None = None
    newly_priced: float = 0.0  # what its replies cost that were bought while it had no price

    @property
    def has_work(self) -> bool:
        return bool(self.pending or any(self.grades.values()))

    def find_pending(self, store: Store | None) -> None:
        self.pending = still_needed(self.steps.calls, store, self.model)
        self.stored = len({call.key for call in self.steps.calls}) - len(self.pending)

    def forget_calls(self) -> None:
        """Once they are made. A large study's answers need their memory."""
        self.steps, self.pending, self.later_turns, self.grades = Steps(), [], [], {}


@dataclass
class Plan:
    study: Study
    questionnaire: Questionnaire
    models: list[ModelPlan]
    spent: float
    # `judge` and `annotate` ask outside any condition, so their plans lack these.
    method: Method | None = None
    conditions: list[Condition] = field(default_factory=list)
    hands: dict[int, Hand] = field(default_factory=dict)  # the distinct blocks' items, by variant

    @property
    def running(self) -> list[ModelPlan]:
        return [entry for entry in self.models if not entry.skipped]
