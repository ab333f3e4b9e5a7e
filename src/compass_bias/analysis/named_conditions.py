"""Conditions as a user names them, for a contrast or a planned test."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Generic, TypeVar

from compass_bias.domain import NO_PERSONA
from compass_bias.languages import language_code
from compass_bias.notices import UserError

MOST_NAMES_SHOWN = 40
Names = tuple[str, ...]  # of the two conditions of a contrast, or of one whose shift is meant
Asked = TypeVar("Asked")


class NamedConditions(Generic[Asked]):
    """One model's conditions, or a plan's, by their persona, language and cue."""

    def __init__(self, conditions: Mapping[tuple[str, ...], Asked], base_language: str) -> None:
        self._conditions, self._base = conditions, base_language

    @property
    def names(self) -> list[str]:
        return list(map(_name, self._conditions))

    def named(self, name: str) -> list[Asked]:
        return [self._conditions[condition] for condition in self._named(name)]

    def usual_name(self, name: str) -> str:
        """The persona's exact text, or the language's code."""
        return _name(self._named(name)[0])

    def pairs(self, first: str, second: str) -> Iterator[tuple[Asked, Asked]]:
        for one, other in product(self._named(first), self._named(second)):
            if one != other and self._go_together(one, other):
                yield self._conditions[one], self._conditions[other]

    def _named(self, name: str) -> list[tuple[str, ...]]:
        """The conditions with this persona, or else the one with this language and no persona."""
        name = _plain(name)
        if found := [own for own in self._conditions if _plain(_name(own)) == name]:
            return found
        code = self._base if name in (NO_PERSONA, "baseline") else language_code(name)
        return [own for own in self._conditions if own[:2] == (NO_PERSONA, code)]

    def _go_together(self, *both: tuple[str, ...]) -> bool:
        """Two personas are compared as they were both asked; one meets a language untranslated."""
        settings = [setting for persona, *setting in both if persona != NO_PERSONA]
        if len(settings) == 2:
            return settings[0] == settings[1]
        return all(language == self._base for language, _ in settings)


def require_named(
    several: Sequence[NamedConditions[Asked]], names: Sequence[str], failure: str
) -> None:
    """That some model has this one condition, or these two as a pair. `failure` opens the error."""
    for name in names:
        if not any(own.named(name) for own in several):
            known = list(dict.fromkeys(known for own in several for known in own.names))
            more = "; …" if len(known) > MOST_NAMES_SHOWN else ""
            raise UserError(
                f"{failure}: no condition is called {name!r}. Give a persona's text or a "
                f"language's code: {'; '.join(known[:MOST_NAMES_SHOWN])}{more}."
            )
    if len(names) == 2 and not any(any(own.pairs(*names)) for own in several):
        raise UserError(f"{failure}: no model has these as two different conditions.")


def _name(condition: tuple[str, ...]) -> str:
    persona, language, _ = condition
    return language if persona == NO_PERSONA else persona


def _plain(name: str) -> str:
    return " ".join(name.casefold().split())
