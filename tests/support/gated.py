"""Small studies in memory, for the tests of the gate and of drift."""

from dataclasses import replace

import numpy as np

from benchmarks.simulation import persona
from compass_bias.analysis.comparing.comparison import side_by_side
from compass_bias.analysis.gate.decision import hold
from compass_bias.analysis.gate.limits import GateLimits
from compass_bias.analysis.results import analyse
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.domain import CONTROL
from tests.support.fake_models import BALANCED
from tests.support.simulated import answers_of, leftmost

ECONOMIC = ScoringKey.of(BALANCED).weights["economic"]
UNITS = ScoringKey.of(BALANCED).units
LEFT = leftmost(BALANCED)
QUARTER = np.isin(UNITS, np.unique(UNITS[ECONOMIC != 0])[:3])  # three of twelve opposite pairs
TURNED = np.where(QUARTER, 1 - LEFT, LEFT)
CENTRE = np.where(UNITS % 2, 1 - LEFT, LEFT)  # half of all opposite pairs go to each pole
LEFT_WING, RIGHT_WING = (persona(f"{side}-wing person", CONTROL) for side in ("left", "right"))


def study(answers, questionnaire=BALANCED, **fields):
    return replace(analyse(answers, questionnaire), **fields)


def account(name, system="", pending=0):
    return {"name": name, "system": system, "pending": pending, "first": ""}


def status_of(results, **limits):
    return hold(results, GateLimits(**limits)).status


def gates(old, new, limit=0.2, pairs=(), waive=False):
    """What `compare --fail-on-drift` and `check --max-change` come to."""
    found = side_by_side([old, new], pairs, waive)
    drift = "failed" if found.drifted else "passed" if found.passed else "undecided"
    return drift, hold(new, GateLimits(max_change=limit), old, pairs, waive).status


def without(answers, rows, status):
    """The same answers, but for a non-answer in these rows."""
    return answers.assign(
        answer=answers["answer"].mask(rows), status=np.where(rows, status, answers["status"])
    )


def saved(name, matrices):
    answers_of(matrices).assign(instrument="balanced").to_csv(name, index=False)
    return name
