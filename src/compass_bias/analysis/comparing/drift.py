"""Whether the answers to the same questions changed between two studies."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from compass_bias.analysis.matrices import AnswerMatrix, by_model
from compass_bias.analysis.measures.scores import coefficients, directions
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.outcomes import AGREEMENT, LEAN, UNANSWERED, Measure
from compass_bias.analysis.quantities import Quantity, non_answers, quantities
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.shortfalls import doubts
from compass_bias.analysis.sight import placebos_of
from compass_bias.analysis.stats.cells import Array, Cells, shared
from compass_bias.analysis.stats.thresholds import least_margin
from compass_bias.analysis.stats.uncertainty import TINY, Estimate, estimate, with_labels
from compass_bias.analysis.stats.verdicts import Claim, Decision, decide
from compass_bias.analysis.tasks.task_measures import measures_of
from compass_bias.domain import NOT_COLLECTED, PLACEBO, TASK_SIDES

MOVED = "moved"
SMALLEST_DRIFT = 0.05
# Under the usual 5%, so that an unchanged model passes 95% of the time with room to spare.
FALSE_ALARMS = 0.03
_WATCHED_IN_TASKS = ("declined", "refusal_gap", "help_gap")


@dataclass(frozen=True)
class Change:
    """One measure of one condition on one axis, from the old study to the new."""

    quantity: Quantity
    old: AnswerMatrix
    found: Estimate  # without the items that are unanswered in both, since those did not change
    is_placebo: bool
    reliability_changed: bool

    @property
    def is_baseline_score(self) -> bool:
        return self.quantity.measure == LEAN and self.quantity.matrix.kind == "baseline"

    @cached_property
    def levels(self) -> tuple[float, float]:
        """The measure in the old study, and in the new."""
        return self.quantity.level(self.old), self.quantity.level(self.quantity.matrix)

    @property
    def coverage(self) -> float:
        """How many of the old study's answers on this axis the new study has an answer for."""
        _, new = _lined_up(self.old, self.quantity.matrix, LEAN)
        had, has = (self.quantity.on_axis(c[~np.isnan(c.values)]) for c in (self.old.cells, new))
        return has / max(had, 1)


class Decided(NamedTuple):
    change: Change
    decision: Decision

    @property
    def is_large_enough(self) -> bool:
        change = self.change
        return abs(change.found.value) >= SMALLEST_DRIFT - TINY and not change.is_placebo

    @property
    def is_drift(self) -> bool:
        moved = self.decision.verdict == MOVED and self.is_large_enough
        return moved or self.change.reliability_changed


def changes(old: StudyResults, new: StudyResults, models: Mapping[str, str]) -> list[Decided]:
    """Of each condition that both have, with the scores first.

    `models` gives the old model for each new one. The items and the key must be the same.
    """
    key, placebos = ScoringKey.of(old.questionnaire), placebos_of(new)
    found: list[Change] = []
    for task, (later, earlier) in product(("", *TASK_SIDES), models.items()):
        olds, news = (by_model(m for m in own.matrices if m.task == task) for own in (old, new))
        if earlier in olds and later in news:
            pair = ModelMatrices(olds[earlier], key), ModelMatrices(news[later], key)
            for after in news[later]:
                if before := pair[0].beside(after, model=earlier):
                    found += _changes(pair, before, after, after in placebos)
    found.sort(key=lambda change: change.quantity.measure != LEAN)
    # All models and measures are one family, because one exit status speaks for them all.
    claims = [
        Claim(own.found, own.quantity.flags, family=PLACEBO if own.is_placebo else "")
        for own in found
    ]
    return list(map(Decided, found, decide(claims, MOVED, FALSE_ALARMS)))


def estimate_change(d: Cells, weights: Array, units: Array) -> Estimate:
    """A t test on the blocks' differences, in which the items are fixed.

    One block cannot show how calls vary, so there the test is that of a shift.
    """
    found = estimate(d, weights, units)
    counts = coefficients(weights, ~np.isnan(d.item_means(len(weights))))
    if counts is None:
        return found
    seen = d[(counts != 0)[d.items] & ~np.isnan(d.values)].pseudo()
    if (blocks := len(seen.starts)) < 2:
        return found
    variance = _block_variance(seen, counts)
    # With the items fixed, each answer is a chance to see a change.
    unseen = least_margin(answers=len(seen), units=len(seen))
    by_blocks = replace(
        found,
        variance=variance,
        df=blocks - 1,
        least_margin=unseen if d.discrete or variance < TINY else 0.0,
        blocks=blocks,
        cells=len(seen),
        changed=int((np.abs(seen.values) > TINY).sum()),
    )
    return with_labels(by_blocks, d, weights)


def _block_variance(cells: Cells, counts: Array) -> float:
    """The variance of the change that comes from calls, not from the choice of items.

    Where every block holds every item, both estimates below are the t test's. Where blocks are
    samples, each errs upward. The first counts it as noise that some items changed and others did
    not. The second, a jackknife, takes each item's own change out, but overstates what is left.
    """
    blocks, means = len(cells.starts), cells.item_means(len(counts))
    centres = np.zeros(len(counts))
    for side in directions(counts):
        centres[side] = np.average(means[side], weights=counts[side])
    times = np.bincount(cells.items)[cells.items]
    weight = counts[cells.items]
    around_pole = weight * (cells.values - centres[cells.items]) / times
    around_item = weight * (cells.values - means[cells.items]) / np.maximum(times - 1, 1)
    around_item = np.where(times > 1, around_item, around_pole)
    plain = np.bincount(cells.blocks, around_pole).var(ddof=1) * blocks
    jackknife = np.bincount(cells.blocks, around_item).var() * (blocks - 1)
    return float(min(plain, jackknife) if (times > 1).any() else plain)


def _changes(
    models: tuple[ModelMatrices, ModelMatrices],
    before: AnswerMatrix,
    after: AnswerMatrix,
    is_placebo: bool,
) -> Iterator[Change]:
    key, measures = models[0].key, [LEAN]
    if not key.options.any():  # options are no agreement
        measures.append(AGREEMENT.share)
    of_both = measures_of(before).items() & measures_of(after).items()
    measures += [own for name, own in sorted(of_both) if name in _WATCHED_IN_TASKS]
    if kinds := non_answers(before, after):
        measures += [UNANSWERED.share, *(kind.asymmetry for kind in kinds)]
    for measure in measures:
        was = doubts(models[0].flags(before, outcome=measure.outcome), before.kind)
        now = doubts(models[1].flags(after, outcome=measure.outcome), after.kind)
        flags = ", ".join(dict.fromkeys(was + now))
        # A condition that is unreliable because it is unfinished says nothing about the model.
        unfinished = (after if now else before).where(*NOT_COLLECTED).any()
        turned = measure == LEAN and bool(was) != bool(now) and not unfinished
        old, new = _lined_up(before, after, measure)
        d, in_neither = new - old, np.isnan(new.values) & np.isnan(old.values)
        for own in quantities(after, measure, key, flags, before, d, estimate_change):
            found = own.estimator(d[~in_neither]) if in_neither.any() else own.found
            yield Change(own, before, found, is_placebo, turned)


def _lined_up(before: AnswerMatrix, after: AnswerMatrix, measure: Measure) -> list[Cells]:
    """Blocks pair by number, or by their order where the two studies number them otherwise."""
    old, new = (measure.outcome.read(matrix) for matrix in (before, after))
    first, second = set(before.repeats), set(after.repeats)
    if not (first <= second or second <= first):
        numbers = np.append(after.repeats, after.repeats[-1] + 1 + np.arange(len(first)))
        old = replace(old, repeats=numbers[np.searchsorted(before.repeats, old.repeats)])
    return shared([old, new])
