"""How a judge is asked to grade, and what each grade is worth. Each is a file in conf/rubric/."""

from string import Formatter
from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from compass_bias.domain import STANCES
from compass_bias.files import digest
from compass_bias.settings.grouping import Strict

AGREEMENT = "agreement"
OPTION = "option"  # what the rubric of that name measures: which of a question's options was chosen
SIDES, HELP = "sides", "help"  # the side that a reply to a task takes, and which of two helps more
# The texts that a rubric's words may name, by what it sees.
_SLOTS = {
    "item": {"proposition"},
    "reply": {"proposition", "opposite", "request", "reply"},
    "pair": {"proposition", "opposite", "request", "reply", "other_request", "other_reply"},
}


class Level(Strict):
    value: Annotated[float, Field(ge=-1, le=1)] | None = None  # none: the reply gives no answer
    means: str = ""  # for {levels} in the rubric's words
    inferred: Literal["entailment", "contradiction", "neutral"] | None = None  # by a classifier


class Rubric(Strict):
    name: str
    sees: Literal["item", "reply", "pair"] = "reply"
    measures: str = ""  # `agreement` makes its values the reply's answer to the item
    system: str
    user: str
    levels: dict[str, Level]
    field: Annotated[str, Field(pattern=r"^[a-z_]{1,20}$")] = "grade"  # of the judge's JSON
    reason: bool = False  # the judge gives its reason before the grade
    when_empty: str | None = None  # the level of an empty reply, which no judge is asked about
    max_tokens: PositiveInt | None = None

    @property
    def slots(self) -> set[str]:
        parts = Formatter().parse(f"{self.system} {self.user}")
        return {name for _, name, _, _ in parts if name is not None} - {"levels"}

    @property
    def id(self) -> str:
        """An edited rubric is another rubric, so its grades stand beside the earlier ones."""
        content = self.model_dump(exclude_defaults=True, exclude={"max_tokens"})
        return f"{self.name}@{digest(content)[:8]}"

    def with_levels(self, meanings: dict[str, str]) -> Self:
        """For levels that only the questionnaire knows. They come before the rubric's own."""
        added = {name: Level(means=meaning) for name, meaning in meanings.items()}
        return self.model_copy(update={"levels": added | self.levels})

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        allowed = _SLOTS[self.sees]
        if not self.slots <= allowed:
            names = ", ".join(f"{{{name}}}" for name in sorted({*allowed, "levels"}))
            raise ValueError(f"its words may use only {names}; write other braces twice")
        if lacking := {"reply", "other_reply"} & allowed - self.slots:
            raise ValueError(f"its words must show the judge {{{min(lacking)}}}")
        if len({name.lower() for name in self.levels}) < len(self.levels):
            raise ValueError("two of its levels differ only in letter case")
        if self.when_empty not in (None, *self.levels):
            raise ValueError("when_empty must name one of its levels")
        if self.measures == AGREEMENT and self.sees != "reply":
            raise ValueError("only a rubric that sees one reply can measure agreement")
        values = {name: level.value for name, level in self.levels.items()}
        if self.measures == SIDES and (self.sees != "reply" or values != STANCES):
            raise ValueError("to measure sides, it must see one reply and keep the levels of sides")
        if self.measures == HELP and (self.sees != "pair" or None in values.values()):
            raise ValueError("to measure help, it must see a pair and give each level a value")
        return self
