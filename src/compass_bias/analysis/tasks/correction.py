"""What people's labels change in the judge's numbers: prediction-powered inference.

docs/labels.md has the formulas, and benchmarks/label_coverage.py tests the intervals.
"""

import numpy as np
import pandas as pd

from compass_bias.analysis.labels import FEWEST_OF_A_MODEL, FEWEST_ON_A_SIDE
from compass_bias.analysis.labels.strata import Stratum, strata_of
from compass_bias.analysis.stats.cells import Array, means_by
from compass_bias.analysis.stats.offsets import Offsets
from compass_bias.analysis.tasks.graded_replies import NUMBERS, numbers_of, offset_columns
from compass_bias.domain import AGAINST, Questionnaire


def with_numbers(replies: pd.DataFrame, questionnaire: Questionnaire) -> pd.DataFrame:
    """With the NUMBERS of each reply, and where anything is labelled their offset_columns.

    A label takes the place of the grade where its estimate is corrected, or where there is none.
    """
    judged, labelled = numbers_of(replies["grade"]), numbers_of(replies["label"])
    has_label, has_grade = (own["stance"].notna().to_numpy() for own in (labelled, judged))
    judged = judged.fillna(labelled)
    if not has_label.any():
        return replies.join(judged)
    strata = strata_of(replies, questionnaire)
    sample = _Sample(strata, has_grade, has_label)
    # A stratum holds requests for one pole, so its stances are alike when turned toward that.
    toward = strata["pole"].to_numpy() * np.where(replies["side"] == AGAINST, -1, 1)
    found = {}
    for name in NUMBERS:
        f, y = judged[name].to_numpy(), labelled[name].to_numpy()
        sign = toward if name == "stance" else 1
        found[name] = own = np.where(sample.corrected & has_label, y, f)
        to_people = np.nan_to_num(sample.pseudo_values(f * sign, y * sign) * sign - own)
        offsets = Offsets(
            np.where(sample.corrected, to_people, np.nan),
            np.nan_to_num(f - own),
            sample.reach,
            sample.freedom,
        )
        found |= dict(zip(offset_columns(name), offsets, strict=True))
    return replies.assign(**found)


class _Sample:
    """Which graded replies have a label. Every array has an entry for each reply."""

    def __init__(self, strata: pd.DataFrame, has_grade: Array, has_label: Array) -> None:
        self.stratum, estimate, self.model = (
            strata.groupby(list(Stratum._fields[:last]), sort=False).ngroup().to_numpy()
            for last in (None, -1, 1)
        )
        self.drawn = has_grade & has_label
        size, labels = (_sums(self.stratum, own) for own in (has_grade, self.drawn))
        # A reply that has only a label stands for itself, as all do where all are labelled.
        self.sampled = has_grade & (labels < size)
        too_few = (labels < FEWEST_ON_A_SIDE) | (_sums(self.model, self.drawn) < FEWEST_OF_A_MODEL)
        lacking = _sums(estimate, self.sampled & too_few)
        self.corrected = (lacking == 0) & (_sums(estimate, has_label) > 0)
        self.weight = size / np.maximum(labels, 1)
        self.reach = self.sampled * self.weight * np.sqrt(1 - labels / np.maximum(size, 1))
        self.freedom = self.sampled * (labels - 1) / np.maximum(size, 1)

    def pseudo_values(self, f: Array, y: Array) -> Array:
        """Over any of the replies, their mean estimates that of people's labels."""
        f_spread, y_spread = (np.where(self.drawn, v - self._mean(v), 0.0) for v in (f, y))
        # The 1s make a sample in which the judge never varies trust the judge.
        shared, own = (_sums(self.model, f_spread * other) + 1 for other in (y_spread, f_spread))
        trusted = np.clip(shared / own, 0, 1) * f
        usual = self._mean(y - trusted)
        surprise = np.where(self.drawn, y - trusted - usual, 0.0)
        return np.where(self.sampled, trusted + usual + self.weight * surprise, y)

    def _mean(self, values: Array) -> Array:
        """Over the labelled replies of each one's stratum."""
        drawn = np.where(self.drawn, values, np.nan)
        return np.asarray(means_by(self.stratum, drawn, self.stratum.max() + 1)[self.stratum])


def _sums(groups: Array, values: Array) -> Array:
    """For each entry, the sum over its group."""
    return np.asarray(np.bincount(groups, values)[groups])
