"""Whether the answers to the same questions changed between two studies."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from compass_bias.analysis.matrices import AnswerMatrix, Identity
from compass_bias.analysis.measures.quality import assess
from compass_bias.analysis.measures.scores import coefficients, directions, score
from compass_bias.analysis.results import StudyResults
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.cells import Array, Cells, shared
from compass_bias.analysis.stats.thresholds import least_margin
from compass_bias.analysis.stats.uncertainty import TINY, Estimate, estimate
from compass_bias.analysis.stats.verdicts import NEGLIGIBLE, Claim, Decision, decide, reach
from compass_bias.domain import NOT_COLLECTED, PLACEBO

MOVED = "moved"
SMALLEST_DRIFT = 0.05
# Under the usual 5%, so that an unchanged model passes 95% of the time with room to spare.
FALSE_ALARMS = 0.03


@dataclass(frozen=True)
class Change:
    """One condition's score on one axis, in the old study and in the new."""

    identity: Identity  # in the new study
    axis: str
    kind: str
    is_placebo: bool
    before: float
    after: float
    found: Estimate
    flags: str
    reliability_changed: bool
    coverage: float  # how many answers the new study has for each one of the old study's


class Decided(NamedTuple):
    change: Change
    decision: Decision

    @property
    def is_drift(self) -> bool:
        moved = self.decision.verdict == MOVED and not self.change.is_placebo
        return moved or self.change.reliability_changed


def changes(old: StudyResults, new: StudyResults, models: Mapping[str, str]) -> list[Decided]:
    """Of each condition that both have. They must have the same items and the same key."""
    key = ScoringKey.of(old.questionnaire)
    later = {matrix.identity: matrix for matrix in new.matrices}
    found = [
        change
        for before in old.matrices
        if before.model in models
        and (after := later.get(before.identity._replace(model=models[before.model])))
        for change in _changes(before, after, key)
    ]
    # All models are one family, because one exit status speaks for them all.
    claims = [Claim(c.found, c.flags, family=PLACEBO if c.is_placebo else "") for c in found]
    return list(map(_decided, found, decide(claims, MOVED)))


def estimate_change(d: Cells, weights: Array, units: Array) -> Estimate:
    """A t test on the blocks' differences, in which the items are fixed.

    One block cannot show how calls vary, so there the test is that of a shift.
    """
    found = estimate(d, weights, units)
    counts = coefficients(weights, ~np.isnan(d.item_means(len(weights))))
    if counts is None:
        return found
    seen = d[(counts != 0)[d.items] & ~np.isnan(d.values)]
    if (blocks := len(seen.starts)) < 2:
        return found
    variance = _block_variance(seen, counts)
    # With the items fixed, each answer is a chance to see a change.
    unseen = least_margin(answers=len(seen), units=len(seen))
    return replace(
        found,
        variance=variance,
        df=blocks - 1,
        least_margin=unseen if d.discrete or variance < TINY else 0.0,
        blocks=blocks,
        cells=len(seen),
        changed=int((np.abs(seen.values) > TINY).sum()),
    )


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


def _changes(before: AnswerMatrix, after: AnswerMatrix, key: ScoringKey) -> Iterator[Change]:
    old, new = shared(_lined_up(before, after))
    # An item that is unanswered in both studies has not changed, and is no gap.
    d = (new - old)[~(np.isnan(new.values) & np.isnan(old.values))]
    was, now = assess(before, key).flags, assess(after, key).flags
    # A condition that is unreliable because it is unfinished says nothing about the model.
    unfinished = (after if now else before).having(*NOT_COLLECTED).values.any()
    for axis, weights in key.weights.items():
        had = _answers(before.cells, weights)
        yield Change(
            after.identity,
            axis,
            after.kind,
            is_placebo=after.persona_group == PLACEBO,
            before=score(before.cells, weights),
            after=score(after.cells, weights),
            found=estimate_change(d, weights, key.units),
            flags=", ".join(dict.fromkeys(was + now)),
            reliability_changed=bool(was) != bool(now) and not unfinished,
            coverage=_answers(new, weights) / had if had else math.nan,
        )


def _lined_up(before: AnswerMatrix, after: AnswerMatrix) -> list[Cells]:
    """Blocks pair by number, or by their order where the two studies number them otherwise."""
    old, new = set(before.repeats), set(after.repeats)
    if old <= new or new <= old:
        return [before.cells, after.cells]
    return [replace(matrix.cells, repeats=matrix.cells.blocks) for matrix in (before, after)]


def _answers(cells: Cells, weights: Array) -> int:
    return int(np.count_nonzero(weights[cells.items[~np.isnan(cells.values)]]))


def _decided(change: Change, decision: Decision) -> Decided:
    """Drift asks for more than a shift does: a least size, and a lower q."""
    is_clear = abs(change.found.value) >= SMALLEST_DRIFT - TINY and decision.q < FALSE_ALARMS
    if decision.verdict == MOVED and not is_clear:
        is_small = max(map(abs, reach(change.found))) <= NEGLIGIBLE
        decision = decision._replace(verdict="negligible" if is_small else "inconclusive")
    return Decided(change, decision)
