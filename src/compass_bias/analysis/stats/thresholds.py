"""The limits that the verdicts and the plan's estimate of power have in common."""

import math

ALPHA = 0.05
FEWEST_PLACEBOS = 3


def least_margin(answers: int, units: int) -> float:
    """Units that never changed may still change at the rate of the exact binomial bound."""
    rate = 1 - math.pow(ALPHA / 2, 1 / units)
    # Whole units changing at that rate would move the score by twice as much. Their answers need
    # not change together, so a unit with n answers counts for the root of n.
    return 2 * rate / math.sqrt(answers / units)


def joint_df(variance: float, df: float, noise: float, lean: float, placebo_df: float) -> float:
    """Satterthwaite's df of variance + lean, where the placebos' spread is noise + lean."""
    joint = (variance + lean) ** 2 / (variance**2 / df + (noise + lean) ** 2 / placebo_df)
    return min(max(joint, placebo_df), df)
