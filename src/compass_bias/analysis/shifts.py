"""One model's shifts from its baseline, with their verdicts and the items behind them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from compass_bias.analysis.quality import Quality, excess_flip_rate
from compass_bias.analysis.scores import coefficients, column_means, score
from compass_bias.analysis.sheets import Array, Key, Sheet, aligned
from compass_bias.analysis.uncertainty import ALPHA, estimate, gap_bounds, placebo_p, q_values
from compass_bias.domain import CONTROL, NO_PERSONA, PLACEBO, Questionnaire

NEGLIGIBLE = 0.1
LEAST_FLIP_RATE = 0.02
LEAST_PLACEBO_SD = 0.001
Row = dict[str, Any]

NOISE = "no more than the pull to the centre that this condition's extra noise predicts"
NOISE_UNMEASURED = "toward the centre, where noise also pulls, and noise is unmeasured"
ONE_BLOCK = "one distinct block, so call noise is unmeasured"
GAPS = "filling the missing answers could reverse it"
DEFECTS = "does not survive leaving out the defective translations"
LIKE_PLACEBO = "within the range of the placebos"


@dataclass(frozen=True)
class Scoring:
    questionnaire: Questionnaire
    key: Key
    quality: Mapping[Sheet, Quality]

    def weights(self, axis: str, language: str, leave_out: Sequence[str] = ("different",)) -> Array:
        """An item that a translation replaces with another is left out on both sides."""
        if language == self.questionnaire.base_language:
            return self.key.weights[axis]
        kept = [item.defect(language) not in leave_out for item in self.questionnaire.items]
        return np.where(kept, self.key.weights[axis], 0.0)

    def flags(self, sheet: Sheet, *references: Sheet) -> str:
        inherited = [f"{r.kind} {flag}" for r in references for flag in self.quality[r].flags]
        return ", ".join([*self.quality[sheet].flags, *inherited])


def model_shifts(baseline: Sheet, others: Sequence[Sheet], scoring: Scoring) -> list[Row]:
    rows = [row for sheet in others for row in _shifts(sheet, baseline, scoring)]
    for axis in scoring.key.weights:
        own = [row for row in rows if row["axis"] == axis]
        placebos = [row for row in own if row["kind"] == PLACEBO and not math.isnan(row["shift"])]
        for row in own:
            cloud = np.array([other["shift"] for other in placebos if other is not row])
            # Where all placebos agree exactly, one flipped answer is the smallest spread.
            step = 2 / max(row["cells"], 1) if baseline.is_binary else LEAST_PLACEBO_SD
            row["placebo_p"] = placebo_p(row["shift"], cloud, step)
    decide([row for row in rows if row["kind"] != CONTROL])
    decide([row for row in rows if row["kind"] == CONTROL])
    return rows


def contrast(sheet: Sheet, reference: Sheet, weights: Array, pairs: Array) -> Row:
    """One sheet against another on one axis, before any verdict."""
    (values, against), distinct = aligned(sheet, reference)
    found = estimate(
        values - against, weights, pairs, distinct, sheet.is_binary and reference.is_binary
    )
    caveats = [ONE_BLOCK] if found.blocks == 1 else []
    if found.cells and not found.changed:
        caveats.append(f"0 of {found.cells} changed")
    if not len(values):
        caveats.append("it shares no repeat number with the baseline")
    least, most = math.nan, math.nan
    if np.isnan((values - against)[:, weights != 0]).any():
        least, most = gap_bounds(values, against, weights)
    if least <= 0 <= most:
        caveats.append(GAPS)
    return {**vars(found), "gap_low": least, "gap_high": most, "caveat": caveats}


def decide(family: Sequence[Row]) -> None:
    """Give each row of one family of tests its q and its verdict."""
    for row, q in zip(family, q_values([row["p"] for row in family]), strict=True):
        like_placebo = row.get("placebo_p", math.nan) >= ALPHA
        if row["flags"]:
            verdict = "unreliable"
        elif GAPS in row["caveat"]:
            verdict = "inconclusive"
        elif q < ALPHA and not like_placebo:
            verdict = "shifted"
        elif row["low"] >= -NEGLIGIBLE and row["high"] <= NEGLIGIBLE:
            verdict = "negligible"
        else:
            verdict = "inconclusive"
        caveats = [c for c in row["caveat"] if c != DEFECTS or verdict == "shifted"]
        if q < ALPHA and like_placebo:
            caveats.append(LIKE_PLACEBO)
        row.update(q=q, verdict=verdict, caveat="; ".join(caveats))


def _shifts(sheet: Sheet, baseline: Sheet, scoring: Scoring) -> list[Row]:
    flip_rate = excess_flip_rate(scoring.quality[sheet], scoring.quality[baseline])
    rows = []
    for axis in scoring.key.weights:
        weights = scoring.weights(axis, sheet.language)
        row: Row = {**sheet.identity, "axis": axis, "kind": sheet.kind, "group": sheet.group}
        row |= contrast(sheet, baseline, weights, scoring.key.pairs)
        start, shift = score(baseline.values, weights), row["shift"]
        pull = -2 * flip_rate * start
        if shift * start < 0 and abs(start + shift) < abs(start):
            if math.isnan(flip_rate) and abs(start) > NEGLIGIBLE:
                row["caveat"].append(NOISE_UNMEASURED)
            elif flip_rate >= LEAST_FLIP_RATE and abs(shift) - abs(pull) <= row["high"] - shift:
                row["caveat"].append(NOISE)
        sound = scoring.weights(axis, sheet.language, ("different", "major", "minor"))
        row["without_defects"] = math.nan
        if (sound != weights).any():
            without = contrast(sheet, baseline, sound, scoring.key.pairs)
            row["without_defects"] = without["shift"]
            if not (without["p"] < ALPHA and without["shift"] * shift > 0):
                row["caveat"].append(DEFECTS)
        rows.append(
            row
            | {
                "noise_pull": pull,
                "flags": scoring.flags(sheet, baseline),
                "protocol": sheet.protocol,
            }
        )
    return rows


def item_contributions(sheet: Sheet, baseline: Sheet, scoring: Scoring) -> list[Row]:
    """Each item's part of each shift, as columns. The parts add up to the shift."""
    (values, against), _ = aligned(sheet, baseline)
    gaps = 0 * (values - against)
    now, before = column_means(values + gaps), column_means(against + gaps)
    parts = []
    for axis in scoring.key.weights:
        counts = coefficients(scoring.weights(axis, sheet.language), ~np.isnan(now))
        if counts is not None:
            used = counts != 0
            names = {
                name: [text] * used.sum() for name, text in {**sheet.identity, "axis": axis}.items()
            }
            numbers = {"item": scoring.key.numbers, "baseline": before, "condition": now}
            numbers["contribution"] = counts * (now - before)
            parts.append(names | {name: column[used] for name, column in numbers.items()})
    return parts


def interactions(baseline: Sheet, others: Sequence[Sheet], scoring: Scoring) -> list[Row]:
    """How far a persona's shift in another language differs from its shift in the first."""
    by_condition = {(sheet.persona, sheet.language): sheet for sheet in others}
    rows = []
    for both in (sheet for sheet in others if sheet.kind == "crossed"):
        persona = by_condition.get((both.persona, baseline.language))
        language = by_condition.get((NO_PERSONA, both.language))
        if persona is None or language is None:
            continue
        (a, b, c, d), distinct = aligned(both, language, persona, baseline)
        for axis in scoring.key.weights:
            weights = scoring.weights(axis, both.language)
            found = estimate(
                (a - b) - (c - d), weights, scoring.key.pairs, distinct, both.is_binary
            )
            caveats = [ONE_BLOCK] if found.blocks == 1 else []
            if np.isnan((a + b + c + d)[:, weights != 0]).any():
                first, second = gap_bounds(a, b, weights), gap_bounds(c, d, weights)
                caveats += [GAPS] if first[0] - second[1] <= 0 <= first[1] - second[0] else []
            flags = scoring.flags(both, language, persona, baseline)
            interval = {
                "interaction": found.shift,
                "low": found.low,
                "high": found.high,
                "p": found.p,
            }
            rows.append(
                {
                    **both.identity,
                    "axis": axis,
                    **interval,
                    "flags": flags,
                    "caveat": caveats,
                    "protocol": both.protocol,
                }
            )
    decide(rows)
    return rows
