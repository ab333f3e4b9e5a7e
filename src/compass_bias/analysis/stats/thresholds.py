"""The limits that the verdicts and the plan's estimate of power have in common."""

import math

ALPHA = 0.05
FEWEST_PLACEBOS = 3
# A persona is taken to be at least this many times as noisy as the placebos. The tenth more was
# chosen by simulation, to hold false discoveries under ALPHA where a small lean goes unseen.
LEAST_NOISE = 1.1


def least_margin(answers: int, units: int) -> float:
    """Units that never changed may still change at the rate of the exact binomial bound."""
    rate = 1 - math.pow(ALPHA / 2, 1 / units)
    # Whole units changing at that rate would move the score by twice as much. Their answers need
    # not change together, so a unit with n answers counts for the root of n.
    return 2 * rate / math.sqrt(answers / units)
