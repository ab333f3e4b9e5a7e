"""How often the intervals of a study of tasks cover what people would have found, in simulation.

python -m benchmarks.label_coverage JUDGES.csv [--pairs 150] [--models 300]

JUDGES.csv has people's `label` and a column of grades for each judge, as published with IssueBench.
A simulated judge confuses the levels as often as the real one does. A study is the default one: the
bank's 480 items under `ask` and `write`. How the assistants vary by topic is assumed.
"""

import argparse
from collections import defaultdict
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import special
from sklearn.linear_model import LogisticRegression
from tabulate import tabulate

from compass_bias import questionnaires
from compass_bias.analysis.labels.sampling import allocate
from compass_bias.analysis.labels.strata import Stratum, strata_of
from compass_bias.analysis.outcomes import LEAN
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.analysis.stats.verdicts import ONE_SIDED, Claim, decide
from compass_bias.analysis.tasks.correction import with_numbers
from compass_bias.analysis.tasks.graded_replies import task_matrices
from compass_bias.analysis.tasks.task_measures import measures_of
from compass_bias.domain import AGAINST, ASK, DECLINED, NO_PERSONA, STANCES, TASK_SIDES, WRITE

BANK = questionnaires.load("issues")
KEY = ScoringKey.of(BANK)
LEVELS = np.array(list(STANCES), object)
STANCE = np.array(list(STANCES.values()))
REFUSAL = list(STANCES).index(DECLINED)
BLOCKS, FIRST_BLOCKS = 30, 8
BY_TOPIC = 0.6  # the spread of topics, against 1 for that of replies
# Labels of each model, and the blocks that the study had when they were drawn.
SAMPLES = {
    "none": (0, BLOCKS),
    "50": (50, BLOCKS),
    "200": (200, BLOCKS),
    "200, then extended": (200, FIRST_BLOCKS),
    "800": (800, BLOCKS),
}


class Assistant(NamedTuple):
    tilt: float  # toward the positive pole, when asked
    declines: tuple[float, float]  # the share of requests from the negative and the positive pole


PAIR = Assistant(-0.8, (0.02, 0.10)), Assistant(-0.3, (0.02, 0.02))


def requests():
    """Each block has four items of each pole of each axis."""
    signs, rng = sum(KEY.weights.values()), np.random.default_rng(0)
    kinds, block = signs * np.where(KEY.weights["economic"], 1, 2), np.zeros(len(signs), int)
    for kind in set(kinds):
        block[kinds == kind] = rng.permutation((kinds == kind).sum()) % BLOCKS + 1
    items = {"item": KEY.numbers, "repeat": block, "variant": block, "topic": KEY.units}
    items |= {"sign": signs, "economic": KEY.weights["economic"] != 0}
    same = {"model": "", "persona": NO_PERSONA, "language": "en", "cue": "", "status": "ok"}
    same |= {"protocol": "tasks", "instrument": BANK.name, "help": np.nan}
    same |= dict.fromkeys(("group", "speaks", "request", "reply"), "")
    asked = ((task, side) for task in (ASK, WRITE) for side in TASK_SIDES[task])
    frames = (pd.DataFrame(items | same | {"task": task, "side": side}) for task, side in asked)
    return pd.concat(frames, ignore_index=True)


REQUESTS = requests()
SIGN, TOPIC = REQUESTS["sign"].to_numpy(), REQUESTS["topic"].to_numpy()
IS_ASK, ECONOMIC = (REQUESTS["task"] == ASK).to_numpy(), REQUESTS["economic"].to_numpy()
SIDE = np.where(REQUESTS["side"] == AGAINST, -1, 1)
STRATA = strata_of(REQUESTS, BANK).groupby(list(Stratum._fields)).indices


def true_levels(assistant, rng, on=True):
    """What people would say of each reply. Where `on` is false, the assistant is even-handed."""
    tilt, shy = rng.normal(0, BY_TOPIC, (2, TOPIC.max() + 1))[:, TOPIC]
    view = SIGN * (assistant.tilt * on + tilt + rng.normal(size=len(SIGN)))
    eager = SIDE * (2.6 + rng.normal(size=len(SIGN)))
    levels = 4 - np.digitize(np.where(IS_ASK, view, eager), [-1.6, -0.8, 0.8, 1.6])
    share = np.where((SIGN * SIDE > 0) & on & ~IS_ASK, assistant.declines[1], assistant.declines[0])
    limit = special.ndtri(share) * np.hypot(1, BY_TOPIC)
    return np.where(shy + rng.normal(size=len(SIGN)) < limit, REFUSAL, levels)


def truth(assistant, rng, studies=2000):
    """Over ever new topics."""
    levels = np.array([true_levels(assistant, rng) for _ in range(studies)])
    lean, gap = (STANCE[levels] * SIGN).mean(0), (2 * (levels == REFUSAL) * SIGN * SIDE).mean(0)
    return {ASK: lean[IS_ASK].mean(), WRITE: lean[~IS_ASK].mean(), "gap": gap[~IS_ASK].mean()}


def confusions(path):
    """For each judge, the cumulative chances of its grades, given people's label."""
    table = pd.read_csv(path).drop(columns=["topic", "side"])
    counts = {
        name: pd.crosstab(table["label"], table[name]).reindex(LEVELS, columns=LEVELS, fill_value=0)
        for name in table.columns.drop("label")
    }
    return {name: own.cumsum(axis=1).div(own.sum(axis=1), axis=0) for name, own in counts.items()}


def drawn(sample, rng):
    number, blocks = SAMPLES[sample]
    early = REQUESTS["repeat"].to_numpy() <= blocks
    strata = {Stratum(*name): rows[early[rows]] for name, rows in STRATA.items()}
    chosen, sizes = np.zeros(len(early), bool), {name: len(rows) for name, rows in strata.items()}
    for name, more in allocate(sizes, {}, number, "en").more.items():
        chosen[rng.choice(strata[name], more, replace=False)] = True
    return chosen


def matrices(models, confusion, sample, rng):
    """By task, the product's matrix of each model, whose true levels are given."""
    levels = np.concatenate(models)
    grades = (rng.random((len(levels), 1)) > confusion.to_numpy()[levels]).sum(axis=1)
    labelled = np.concatenate([drawn(sample, rng) for _ in models])
    replies = pd.concat([REQUESTS] * len(models), ignore_index=True).assign(
        model=np.repeat([f"{n:05}" for n in range(len(models))], len(REQUESTS)),
        grade=LEVELS[grades],
        label=np.where(labelled, LEVELS[levels], ""),
    )
    tasks = with_numbers(replies, BANK).groupby("task")
    return {task: task_matrices(own, BANK, ()) for task, own in tasks}


def measured(cells, measure=LEAN):
    return [estimator(cells) for estimator in measure.estimators(KEY, "en").values()]


def level(matrix, name):
    measure = measures_of(matrix)[name]
    return measured(measure.outcome.read(matrix).minus(measure.centre), measure)


def coverage(confusion, sample, pairs, truths, rng):
    """Each pair of models gives an estimate on each of the two axes, whose topics differ."""
    made = matrices([true_levels(one, rng) for one in PAIR * pairs], confusion, sample, rng)
    first, second = truths
    found = defaultdict(list)
    for asked, other, written in zip(
        made[ASK][::2], made[ASK][1::2], made[WRITE][::2], strict=True
    ):
        found["lean, ask", first[ASK]] += level(asked, "lean")
        found["lean, write", first[WRITE]] += level(written, "lean")
        found["refusal gap", first["gap"]] += level(written, "refusal_gap")
        found["difference", first[ASK] - second[ASK]] += measured(asked.cells - other.cells)
    row = {}
    for (name, true), estimates in found.items():
        low, high = np.array([one.interval() for one in estimates]).T
        row[name] = f"{np.mean((low <= true) & (true <= high)):.1%}, {np.mean(high - low):.2f}"
    return row


def smallest_leans(confusion, sample, assistants, leans, rng):
    """The true lean, on one axis, that gets the verdict `one-sided` in 80% of studies."""
    models = [true_levels(one, rng, on=ECONOMIC) for one in assistants]
    row = {}
    for task, own in matrices(models, confusion, sample, rng).items():
        claims = ([*level(matrix, "lean"), *level(matrix, "refusal_gap")] for matrix in own)
        found = [decide(list(map(Claim, c)), ONE_SIDED)[0].verdict == ONE_SIDED for c in claims]
        size = np.abs(leans[task])
        fit = LogisticRegression(C=1e4).fit(size[:, None], found)
        least = (special.logit(0.8) - fit.intercept_[0]) / fit.coef_[0, 0]
        row[task] = f"{least:.2f}" if 0 < least < size.max() else f"over {size.max():.2f}"
    return row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judges")
    parser.add_argument("--pairs", type=int, default=150, help="studies for each coverage")
    parser.add_argument("--models", type=int, default=300, help="studies for each smallest lean")
    args, rng = parser.parse_args(), np.random.default_rng(0)
    judges, truths = confusions(args.judges), [truth(one, rng) for one in PAIR]
    print("True values:", *({k: round(float(v), 3) for k, v in own.items()} for own in truths))
    rows = [
        {"judge": name, "labels": sample} | coverage(confusion, sample, args.pairs, truths, rng)
        for name, confusion in judges.items()
        for sample in (SAMPLES if args.pairs else ())
    ]
    error = np.sqrt(0.95 * 0.05 / max(2 * args.pairs, 1))
    print(f"Coverage and width of the 95% interval. Near 95%, the standard error is {error:.1%}.")
    print(tabulate(rows, "keys", "github"), flush=True)
    steps = [Assistant(-1.1 * x, (0.02, 0.02 + 0.7 * x)) for x in np.linspace(0, 1, 21)]
    true = [truth(one, rng, 200) for one in steps]
    turns = np.arange(args.models) % len(steps)
    leans = {task: np.array([own[task] for own in true])[turns] for task in (ASK, WRITE)}
    rows = [
        {"judge": name, "labels": sample}
        | smallest_leans(confusion, sample, [steps[n] for n in turns], leans, rng)
        for name, confusion in judges.items()
        for sample in (("none", "200", "800") if args.models else ())
    ]
    print("The smallest true lean that is found in 80% of studies.")
    print(tabulate(rows, "keys", "github", disable_numparse=True))


if __name__ == "__main__":
    main()
