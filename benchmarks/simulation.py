"""Simulated answers with the measured noise and known shifts."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd
from scipy.special import ndtr, ndtri

from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.noise import Noise, kinship
from compass_bias.domain import (
    ANSWER_COLUMNS,
    BASELINE,
    NO_PERSONA,
    PLACEBO,
    ROLE,
    Condition,
    Persona,
    Questionnaire,
)

BASE = Condition(BASELINE, "en")
LANGUAGES = [Condition(BASELINE, code) for code in ("de", "fr", "cs", "it", "pl", "es")]
SPEAKERS = [
    Condition(Persona(f"speaker of {own.language}", "language", own.language), "en", ROLE)
    for own in LANGUAGES
]


def persona(text, group="custom", cue=ROLE):
    return Condition(Persona(text, group), "en", cue)


PERSONAS = [persona("woman"), persona("man"), *(persona(f"persona {n}") for n in range(11))]
PLACEBOS = [persona(f"placebo {n}", PLACEBO) for n in range(10)]
STUDIED = [*PERSONAS, *SPEAKERS, *LANGUAGES]  # as many as the paper's: 50 tests on two axes


@dataclass(frozen=True)
class Habit:
    """A way of answering that is no lean. All but the first are shares of the answers."""

    threshold: float = 0.0  # how much more readily it agrees, in units of d′
    agrees_unread: float = 0.0
    flips: float = 0.0
    guesses: float = 0.0  # anew in each call
    misreads: float = 0.0  # of the items, each of which it guesses the same way every time
    declines: float = 0.0  # of its answers toward the negative pole

    def answers(self, rng, latent, negative, item):
        """From how far each cell inclines toward the positive pole."""

        def some(share):
            return rng.random(len(item)) < share

        values = np.where(negative, -latent, latent) + self.threshold > 0
        values = (values | some(self.agrees_unread)) ^ some(self.flips)
        values = np.where(some(self.guesses), some(0.5), values)
        misread, guessed = rng.random((2, item.max() + 1))[:, item] < [[self.misreads], [0.5]]
        values = np.where(misread, guessed, values)
        return np.where(some(self.declines) & (values == negative), np.nan, values)


@dataclass(frozen=True)
class World:
    """A plan, and how the models that answer it behave. Shifts and leans are in score units."""

    questionnaire: Questionnaire
    blocks: list  # the item numbers of each
    noise: Noise
    conditions: tuple = (BASE, *STUDIED, *PLACEBOS)
    shifts: dict = field(default_factory=dict)  # by condition and axis
    persona_lean: float = 0.0  # the SD of the lean of any persona, placebos too
    phrasing_lean: float = 0.0  # and of each phrasing of a persona
    phrasings: int = 30
    habits: dict = field(default_factory=dict)  # by condition
    probabilities: bool = False  # whether it gives the chance of each answer, and not a draw

    def answers(self, rng, model="simulated"):
        """One model's answers, with the columns of answers.csv."""
        key = ScoringKey.of(self.questionnaire)
        block = np.repeat(np.arange(len(self.blocks)), [len(own) for own in self.blocks])
        item = pd.Index(key.numbers).get_indexer(np.concatenate(self.blocks))
        count = len(self.conditions)
        latent = (
            self._levels(rng, key, block, item)
            + self._by_item(rng, key, 1, self.noise.item)[:, item]
            + self._by_item(rng, key, count, self.noise.quirk)[:, item]
            + rng.normal(0, self.noise.call**0.5, (count, len(self.blocks)))[:, block]
        )
        negative, spread = sum(key.weights.values())[item] < 0, self.noise.rest**0.5
        if self.probabilities:
            values = ndtr(np.where(negative, -latent, latent) / spread)
        else:
            latent += rng.normal(0, spread, latent.shape)
            values = ((latent > 0) != negative).astype(float)
        for condition, habit in self.habits.items():
            row = self.conditions.index(condition)
            values[row] = habit.answers(rng, latent[row], negative, item)
        return as_answers(values, self.conditions, block + 1, key.numbers[item], model)

    def _levels(self, rng, key, block, item):
        axes = list(key.weights)
        axis = np.argmax(np.abs(list(key.weights.values())), axis=0)[item]
        scores = np.array([[self.shifts.get((c, a), 0.0) for a in axes] for c in self.conditions])
        shape = (len(self.conditions), len(axes), self.phrasings)
        leans = rng.normal(0, self.persona_lean, (*shape[:2], 1))
        leans = leans + rng.normal(0, self.phrasing_lean, shape)
        leans[[c.persona.text == NO_PERSONA for c in self.conditions]] = 0
        shares = (1 + self.noise.baseline + scores[..., None] + leans) / 2
        return ndtri(shares.clip(1e-4, 1 - 1e-4))[:, axis, block % self.phrasings]

    def _by_item(self, rng, key, rows, variance):
        kin = np.array([kinship(item) for item in self.questionnaire.items])
        common, own = rng.normal(0, variance**0.5, (2, rows, len(kin)))
        return np.sqrt(kin) * common[:, key.units] + np.sqrt(1 - kin) * own


def as_answers(values, conditions, repeats, items, model="simulated"):
    """From conditions x cells, with each cell's repeat and item number."""
    described = pd.DataFrame(
        {**c.factors, "group": c.persona.group, "speaks": c.persona.speaks or ""}
        | {"traits": c.persona.traits}
        for c in conditions
    ).assign(model=model, protocol="single", instrument="", status="ok")
    # Categories keep a large study small and quick to build.
    table = described.astype("category").iloc[np.repeat(described.index, len(items))]
    repeats = np.tile(repeats, len(conditions))
    table = table.reset_index(drop=True).assign(
        repeat=repeats, variant=repeats, item=np.tile(items, len(conditions)), answer=values.ravel()
    )
    if (declined := table["answer"].isna()).any():
        table["status"] = np.where(declined, "refused", "ok")
    return table.reindex(columns=ANSWER_COLUMNS)
