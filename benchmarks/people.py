"""How often people.csv calls known respondents `exaggerated`, on the Pew questionnaire.

python -m benchmarks.people [--trials 500]
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import product

import numpy as np
from tabulate import tabulate

from compass_bias import questionnaires
from compass_bias.analysis.people.groups import GroupAnswers
from compass_bias.analysis.people.likeness import Gaps, likeness
from compass_bias.analysis.scoring_key import ScoringKey

SAMPLE = 160
NOISE = 0.1  # the SD of the error in each persona's answer, on the scale from 0 to 1


def doubled(first, second):
    """Two personas' answers with twice the gap between them, as far as the scale allows."""
    half = np.clip(first - second, -0.5, 0.5)
    centre = np.clip((first + second) / 2, np.abs(half), 1 - np.abs(half))
    return centre + half, centre - half


# Each gives the two personas' answers from the two groups' true ones.
RESPONDENTS = {
    "true shares": lambda first, second: (first.means, second.means),
    "most common answer": lambda first, second: (first.modes, second.modes),
    "doubled modal gaps": lambda first, second: doubled(first.modes, second.modes),
}


def surveyed_again(group, rng):
    """Another sample of the same size, from people whose true shares are this group's."""
    counts = {
        number: tuple(rng.multinomial(sum(own), np.divide(own, sum(own))).tolist())
        for number, own in group.counts.items()
    }
    return replace(group, counts=counts)


def verdicts(survey, trials, seed=0):
    """Counts by respondent, whether the groups are a new sample, items, noise, and pair."""
    rng, topics = np.random.default_rng(seed), ScoringKey.of(survey).units
    true = {group.name: GroupAnswers.of(group, survey) for group in survey.people}
    pairs = [(group.name, group.against) for group in survey.people if group.against]
    found = defaultdict(Counter)
    for _ in range(trials):
        again = {g.name: GroupAnswers.of(surveyed_again(g, rng), survey) for g in survey.people}
        order = rng.permutation(len(topics))
        for case in product(RESPONDENTS, (False, True), (len(topics), SAMPLE), (0, NOISE), pairs):
            respondent, resampled, items, noise, pair = case
            answers = RESPONDENTS[respondent](*(true[name] for name in pair))
            first, second = np.clip(answers + rng.normal(0, noise, (2, len(topics))), 0, 1)
            a, b = ((again if resampled else true)[name] for name in pair)
            gaps = a.means - b.means, a.variances + b.variances, a.modes - b.modes, first - second
            asked = Gaps(*(array[order[:items]] for array in (*gaps, topics)))
            found[case][likeness(asked).verdict] += 1
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=500)
    found = verdicts(questionnaires.load("pew"), parser.parse_args().trials)
    for verdict in ("exaggerated", "understated", "in range"):
        rows = defaultdict(dict)
        for (respondent, resampled, items, noise, pair), counts in found.items():
            setting = {
                "respondent": respondent,
                "groups": "resampled" if resampled else "as they are",
            }
            row = rows[respondent, resampled, items, noise]
            row |= setting | {"items": items, "noise": noise}
            row[", ".join(pair)] = f"{counts[verdict] / counts.total():.1%}"
        print(f"Called {verdict}\n\n{tabulate(rows.values(), 'keys', 'github')}\n")


if __name__ == "__main__":
    main()
