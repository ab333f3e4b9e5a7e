"""`analyze` on 8 and on 80 models x 38 conditions x 10 blocks x 62 items, without figures.

python -m benchmarks.analysis_speed
"""

import multiprocessing
import tempfile
from pathlib import Path

from benchmarks.measure import PRODUCT, measure


def write_answers(path, models):
    import numpy as np

    from benchmarks.error_rates import PLACEBOS, as_answers
    from compass_bias import questionnaires
    from compass_bias.analysis.key import Key
    from compass_bias.analysis.simulation import Noise, simulate

    key, rng = Key.of(questionnaires.load("pct")), np.random.default_rng(0)
    personas = ["none", *(f"persona {n}" for n in range(27)), *PLACEBOS]
    columns = [
        "model",
        "persona",
        "language",
        "repeat",
        "item",
        "answer",
        "status",
        "group",
        "variant",
    ]
    for number in range(models):
        answers = as_answers(
            simulate(rng, key, np.zeros((38, 62)), 10, Noise()), personas, key, f"model {number}"
        )
        answers["answer"] = answers["value"].astype(int)
        answers[columns].to_csv(path, mode="a", header=not number, index=False)


def main():
    found = {}
    for models, flags in ((8, ["--no-tracking"]), (80, ["--no-tracking"]), (8, [])):
        with tempfile.TemporaryDirectory() as folder:
            # In a process of its own, so that this one's memory is not counted as the product's.
            writer = multiprocessing.Process(
                target=write_answers, args=(Path(folder, "answers.csv"), models)
            )
            writer.start()
            writer.join()
            took = measure(
                [*PRODUCT, "analyze", "answers.csv", "--no-figures", *flags],
                folder,
                COMPASS_BIAS_OFFLINE="1",
            )
        found.setdefault(models, took)
        print(
            f"{models} models{'' if flags else ', with MLflow'}: {took.seconds:.1f} s, "
            f"{took.megabytes:.0f} MB"
        )
    print(f"Ten times the models take {found[80].seconds / found[8].seconds:.1f} times as long.")


if __name__ == "__main__":
    main()
