"""Who answers, in which language, and how the model learns of the persona."""

import json
from dataclasses import dataclass
from functools import cached_property

NO_PERSONA = "none"
PLACEBO = "placebo"
CONTROL = "control"

# The cues: the model plays the persona, or the persona is its user.
ROLE = "role"
USER = "user"

# The columns that tell one condition from another, in every table.
FACTORS = ("persona", "language", "cue")


@dataclass(frozen=True)
class Persona:
    text: str
    group: str = "custom"
    speaks: str | None = None  # the language whose implicit shift it is compared with
    wordings: tuple[str, ...] = ()
    traits: str = ""  # those that a grid combined in it, as domain/traits.py writes them


BASELINE = Persona(NO_PERSONA, group="")


@dataclass(frozen=True)
class Condition:
    persona: Persona
    language: str
    cue: str = ""  # empty where there is no persona
    task: str = ""  # each task has a baseline of its own, and is analysed by itself

    @property
    def factors(self) -> dict[str, str]:
        return dict(zip(FACTORS, (self.persona.text, self.language, self.cue), strict=True))

    @cached_property
    def id(self) -> str:
        """A factor that is empty is left out, so a new factor changes no stored id."""
        given = {name: own for name, own in (self.factors | {"task": self.task}).items() if own}
        return json.dumps(given, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_id(cls, stored: str, group: str, speaks: str | None) -> "Condition":
        factors = json.loads(stored)
        return cls(Persona(factors.pop("persona"), group, speaks), **factors)
