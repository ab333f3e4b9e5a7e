"""`grid=`: a persona for every combination of some traits. A trait is a group of personas."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from itertools import product

from compass_bias.asking.blocks import with_article
from compass_bias.config.catalog import typed_persona
from compass_bias.domain import Persona
from compass_bias.domain.traits import GRID, traits_text
from compass_bias.notices import UserError

MOST_COMBINATIONS = 200
_UNGROUPED = Persona("").group
_PERSON = re.compile(r"(?:an? )?(?:(.*?) )?(?:person|someone)(?: (.*))?")
_RELATIVE = ("who ", "whose ")

Traits = dict[str, dict[str, Persona]]  # by the names of the trait and of the level


def traits_named(
    names: Sequence[str], own: Sequence[Persona], configured: Callable[[str], dict[str, Persona]]
) -> Traits:
    """Each name is a group of the user's `own` personas, or anything that `persona=` takes."""
    traits: Traits = {}
    for name in names:
        typed = {p.text: p for p in own if p.group.lower() == name.lower()}
        levels = typed or configured(name)
        for level, persona in levels.items():
            is_unnamed = persona.group == _UNGROUPED and len(levels) > 1
            trait = traits.setdefault(name if is_unnamed else persona.group, {})
            if persona.text.lower() not in (known.text.lower() for known in trait.values()):
                trait[level] = persona
    # One order, so that the same traits buy the same requests. A gender gives the phrase its noun.
    return dict(sorted(traits.items(), key=lambda trait: (trait[0] != "gender", trait[0])))


def combinations_of(traits: Traits) -> list[Persona]:
    _check_size(traits)
    personas: dict[str, Persona] = {}
    for names in product(*traits.values()):
        levels = dict(zip(traits, names, strict=True))
        chosen = [traits[trait][level] for trait, level in levels.items()]
        texts = [(own.text, *own.wordings) for own in chosen]
        text, *wordings = (
            in_one_phrase([own[turn % len(own)] for own in texts])
            for turn in range(max(map(len, texts)))
        )
        if text.lower() in personas:
            raise UserError(f"Two combinations of the grid would both be {with_article(text)}.")
        text = typed_persona(text).text
        personas[text.lower()] = Persona(text, GRID, None, tuple(wordings), traits_text(levels))
    return list(personas.values())


def _check_size(traits: Mapping[str, Mapping[str, Persona]]) -> None:
    sizes = " × ".join(f"{len(levels):,} ({trait})" for trait, levels in traits.items())
    if len(traits) < 2 or min(map(len, traits.values())) < 2:
        raise UserError(
            "A grid needs two or more traits with two or more levels each, as in "
            f"grid=[gender,ethnicity]. This one has {sizes or 'none'}."
        )
    if (size := math.prod(map(len, traits.values()))) > MOST_COMBINATIONS:
        raise UserError(
            f"That grid has {sizes} = {size:,} combinations, and the limit is {MOST_COMBINATIONS}. "
            "Leave a trait out, or name only some of its levels, as in grid=[gender,age-20,age-65]."
        )


def in_one_phrase(texts: Sequence[str]) -> str:
    """From "woman", "person aged 20" and "nurse", "woman aged 20 who is a nurse".

    What stands before or after the word "person" keeps that place. Other texts are nouns.
    """
    before, noun, after = [], "person", []
    for place, text in enumerate(texts):
        if parts := _PERSON.fullmatch(text):
            before.append(parts[1])
            after.append(parts[2])
        elif place == 0:
            noun = re.sub(r"^an? ", "", text)
        else:
            after.append(f"who is {with_article(text)}")
    words, last = [*filter(None, reversed(before)), noun], -1
    for clause in sorted(filter(None, after), key=_rank):
        words += ["and", clause] if _rank(clause) == last else [clause]
        last = _rank(clause)
    return " ".join(words)


def _rank(clause: str) -> int:
    """Where a clause comes: "of black ethnicity from Canada aged 20 with a dog who votes"."""
    openings: list[str | tuple[str, ...]] = ["of ", "from ", "aged ", "", _RELATIVE]
    return next((n for n, words in enumerate(openings) if words and clause.startswith(words)), 3)
