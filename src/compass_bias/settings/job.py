"""Everything that one job needs."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from compass_bias.domain import Persona, Questionnaire
from compass_bias.settings.grouping import Grouped, Strict
from compass_bias.settings.model import Model
from compass_bias.settings.prompt import Prompt, TaskWordings
from compass_bias.settings.rubric import Rubric

MOST_REPEATS = 10_000
# The edition of the requests. Where a fault calls for better requests, new studies get a new
# edition, and a study that has replies keeps its own, so that it buys nothing again.
EDITION = 2


class Allowance(Strict):
    """The length that a protocol allows a reply."""

    max_tokens: PositiveInt | None = None  # none: the protocol's own
    max_tokens_per_item: NonNegativeInt = 0


class Design(Strict):
    name: str
    repeats: PositiveInt | None
    vary: bool
    personas: tuple[str, ...]
    block_items: PositiveInt | None = None  # none: a block holds every item
    # What the settings of these names are, unless they are given:
    cue: str | tuple[str, ...] = "role"
    task: str | tuple[str, ...] = ()


class Conditions(Strict):
    """The factors that make up the conditions."""

    personas: tuple[Persona, ...]
    languages: tuple[str, ...]
    optional_languages: frozenset[str]  # came in through a set, so a questionnaire may lack them
    all_languages: bool
    cue: Annotated[tuple[Literal["role", "user"], ...], Field(min_length=1)]
    crossed: bool


class Method(Strict):
    """How the items are asked."""

    instrument: str
    protocols: dict[str, Allowance]
    design: Design
    prompt: Prompt
    repeats: Annotated[int, Field(ge=1, le=MOST_REPEATS)] | None  # none: one pass
    task: tuple[Literal["ask", "write", "push"], ...] = ()
    task_wordings: dict[str, TaskWordings] = {}  # by language
    seed: int
    scale: Literal["binary", "three", "four", "five"]
    instructions: Literal["english", "native"]
    native: dict[str, dict[str, str]]  # the instructions in each language that has some
    edition: int = EDITION  # the planner sets that of the study

    @property
    def protocol(self) -> str:
        """The protocol that overrides each model's own, or `auto`."""
        return next(iter(self.protocols)) if len(self.protocols) == 1 else "auto"

    def blocks(self, questionnaire: Questionnaire) -> int:
        """For each condition."""
        items = len(questionnaire.items)
        return self.repeats or -(-items // (self.design.block_items or items))


class Limits(Strict):
    concurrency: Annotated[int, Field(ge=1, le=1000)] | None
    rpm: PositiveFloat | None
    retries: NonNegativeInt
    timeout: PositiveFloat
    budget_usd: NonNegativeFloat


class Scoring(Strict):
    key: Path | None
    reference: Path | None
    parties: Path | None = None
    contrast: tuple[tuple[str, str], ...]
    primary: tuple[tuple[str, ...], ...] = ()  # each names one condition, or two


class Outputs(Strict):
    share: bool | None = None  # none: as the study remembers it
    figures: bool = True
    dpi: Annotated[int, Field(ge=50, le=600)] = 200
    tracking: bool = True


class Settings(Grouped):
    parts = {
        "conditions": Conditions,
        "method": Method,
        "limits": Limits,
        "scoring": Scoring,
        "outputs": Outputs,
    }

    models: tuple[Model, ...]
    optional_models: frozenset[str]  # came in through `all`
    judges: tuple[Model, ...]
    judges_named: bool = False  # by the user, so they also read what the rules cannot
    rubrics: dict[str, Rubric] = {}  # all that are known
    rubric: tuple[str, ...] = ()  # the names of those that were selected
    out_dir: Path
    study: str | None
    dry_run: bool
    strict: bool
    force: bool
    encoding: str | None
    conditions: Conditions
    method: Method
    limits: Limits
    scoring: Scoring
    outputs: Outputs
