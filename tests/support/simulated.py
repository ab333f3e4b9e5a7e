"""Answers as DataFrames, for the tests of the analysis."""

import numpy as np
import pandas as pd

from benchmarks.simulation import BASE, LANGUAGES, PLACEBOS, SPEAKERS, as_answers, persona
from compass_bias.analysis.results import analyse
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.domain import Item, Questionnaire
from tests.support.fake_models import BALANCED

# The shape of the bank: 120 topics of four items, two for each pole of one axis.
BANK = Questionnaire(
    "bank",
    BALANCED.axes,
    tuple(
        Item(n + 1, {"en": ""}, {BALANCED.axes[n // 240].name: (-1) ** n}, topic=str(n // 4))
        for n in range(480)
    ),
    "a test",
)
_NAMED = {"none": BASE, "speaker": SPEAKERS[0]}
_NAMED |= {c.language: c for c in LANGUAGES} | {c.persona.text: c for c in PLACEBOS}
PLACEBO_NAMES = [condition.persona.text for condition in PLACEBOS]


def bank_blocks(count):
    """The item numbers of each block: 16, with four for each pole."""
    rng, poles = np.random.default_rng(0), np.arange(1, 481).reshape(2, 120, 2).swapaxes(1, 2)
    passes = [rng.permuted(poles, axis=2).reshape(16, 30).T for _ in range(-(-count // 30))]
    return np.concatenate(passes)[:count].tolist()


def leftmost(questionnaire, blocks=10):
    """Blocks x items, with every answer toward the negative pole."""
    direction = sum(ScoringKey.of(questionnaire).weights.values())
    return np.tile((direction < 0).astype(float), (blocks, 1))


def flipped(values, rate, seed):
    return np.abs(values - (np.random.default_rng(seed).random(values.shape) < rate))


def answers_of(matrices, questionnaire=BALANCED, model="simulated", **columns):
    """`matrices` maps conditions, personas or languages to blocks x items. NaN is a refusal."""
    parts = []
    for name, values in matrices.items():
        condition = (_NAMED.get(name) or persona(name)) if isinstance(name, str) else name
        block, item = (index.ravel() for index in np.indices(values.shape))
        numbers = np.array(list(questionnaire.by_number))[item]
        parts.append(as_answers(values, [condition], block + 1, numbers, model))
    return pd.concat(parts, ignore_index=True).astype({"status": str}).assign(**columns)


def results_of(matrices, questionnaire=BALANCED, contrasts=(), **columns):
    return analyse(answers_of(matrices, questionnaire, **columns), questionnaire, contrasts)


def row_of(table, **wanted):
    (row,) = table[(table[list(wanted)] == pd.Series(wanted)).all(axis=1)].to_dict("records")
    return row
