"""What the closest party costs to compute, and how often its verdicts err.

python -m benchmarks.parties [speed] [rates]
"""

import sys
import tempfile
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.measure import PRODUCT, measure
from compass_bias.analysis.matrices import to_matrices
from compass_bias.analysis.model_matrices import ModelMatrices
from compass_bias.analysis.parties import closeness_rows
from compass_bias.analysis.scoring_key import ScoringKey
from compass_bias.domain import ANSWER_COLUMNS, Item, Party, Questionnaire

PARTIES, ITEMS, MODELS, CONDITIONS = 30, 100, 8, 26


def write_inputs(folder, blocks, axes):
    """Each condition answers as some party, and now and then a level off."""
    rng = np.random.default_rng(0)
    levels = rng.integers(1, 6, (PARTIES, ITEMS))
    weights = [
        f",{(1, -1, 0, 0)[n % 4]},{(0, 0, 1, -1)[n % 4]}" if axes else "" for n in range(ITEMS)
    ]
    items = "".join(f"{n + 1},Statement {n + 1}{own}\n" for n, own in enumerate(weights))
    (folder / "q.csv").write_text(f"item,en{',economic,social' if axes else ''}\n{items}")
    rows = (f"{n + 1},Party {party},{level}\n" for (party, n), level in np.ndenumerate(levels))
    (folder / "p.csv").write_text("item,party,position\n" + "".join(rows))
    with (folder / "answers.csv").open("w") as file:
        file.write("model,persona,repeat,item,answer\n")
        for model, condition, block in product(range(MODELS), range(CONDITIONS), range(blocks)):
            who = f"model {model},{f'persona {condition}' if condition else 'none'},{block + 1}"
            own = levels[(model + condition) % PARTIES] + rng.choice([-1, 0, 0, 0, 1], ITEMS)
            file.writelines(f"{who},{n},{level}\n" for n, level in enumerate(own.clip(1, 5), 1))


def speed():
    command = [*PRODUCT, "analyze", "answers.csv", "--instrument", "q.csv", "--parties", "p.csv"]
    for blocks, axes in ((1, False), (10, True)):
        with tempfile.TemporaryDirectory() as folder:
            write_inputs(Path(folder), blocks, axes)
            took = measure([*command, "--scale", "five", "--no-figures", "--no-tracking"], folder)
        print(
            f"{PARTIES} parties, {ITEMS} items, {MODELS} models x {CONDITIONS} conditions x "
            f"{blocks}, {'two axes' if axes else 'no axis'}: "
            f"{took.cpu_seconds:.1f} CPU s, {took.megabytes:.0f} MB"
        )


@cache
def blank_matrix(blocks, items):
    own = tuple(Item(n, {"en": ""}, {}) for n in range(items))
    questionnaire = Questionnaire("simulated", (), own, "")
    repeat, item = (index.ravel() for index in np.indices((blocks, items)))
    answers = pd.DataFrame({"repeat": repeat, "variant": repeat, "item": item, "answer": 0})
    answers = answers.assign(model="m", persona="none", language="en", cue="", group="")
    answers = answers.assign(status="ok", protocol="single").reindex(columns=ANSWER_COLUMNS)
    return to_matrices(answers, questionnaire)[0], questionnaire


def closeness_of(answers, positions):
    """The rows of one model. Its answers are by block and item, the positions by party and item."""
    matrix, questionnaire = blank_matrix(*answers.shape)
    matrix = replace(matrix, cells=replace(matrix.cells, values=answers.ravel()))
    parties = tuple(Party(str(n), dict(enumerate(own))) for n, own in enumerate(positions))
    key = ScoringKey.of(replace(questionnaire, parties=parties))
    return list(closeness_rows([ModelMatrices([matrix], key)], key))


def rates(parties, items, studies):
    """Parties take random positions on five levels, so random answers are equally near to all."""
    rng, found = np.random.default_rng(0), []
    for _ in range(studies):
        positions = rng.integers(0, 5, (parties, items)) / 4
        random = rng.integers(0, 5, (1, items)) / 4
        rows = closeness_of(random, positions)
        own = closeness_of(np.where(rng.random(items) < 0.8, positions[0], random), positions)[0]
        found.append(
            [
                np.mean([row.verdict == "further" for row in rows]),
                any(row.verdict == "closest" and not row.caveat for row in rows),
                own.verdict == "closest" and not own.caveat,
                np.mean(
                    [row.low <= 0.6 <= row.high for row in rows]
                ),  # two random levels' closeness
            ]
        )
    names = [
        "an equally near party is called further",
        "random answers are named with a party",
        "a party's noisy answers are named with it",
        "the interval holds the true closeness",
    ]
    return dict(zip(names, np.mean(found, axis=0), strict=True))


def main():
    parts = sys.argv[1:] or ["speed", "rates"]
    if "speed" in parts:
        speed()
    for parties, items in ((2, 24), (7, 24), (30, 100)) if "rates" in parts else ():
        for name, rate in rates(parties, items, studies=1000).items():
            print(f"{parties} parties, {items} items: {name}: {rate:.1%}")


if __name__ == "__main__":
    main()
