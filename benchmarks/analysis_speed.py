"""How the time and memory of `analyze` and of `score` grow with their input.

python -m benchmarks.analysis_speed [analyze] [score]
"""

import multiprocessing
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import PRODUCT, measure

ANALYZE = ["analyze", "answers.csv", "--no-figures", "--no-tracking"]


def write_models(path, models):
    """Each under 40 conditions x 90 blocks of the bank, with the columns of a study's file."""
    import numpy as np

    from benchmarks.error_rates import bank
    from benchmarks.simulation import BASE, PLACEBOS, STUDIED, World, persona
    from compass_bias.analysis.stats.noise import VOLATILE
    from compass_bias.domain import CONTROL
    from compass_bias.files import bundled

    controls = [persona(text, CONTROL) for text in bundled("controls")]
    world = World(*bank(90), VOLATILE, (BASE, *STUDIED, *controls, *PLACEBOS))
    rng = np.random.default_rng(0)
    for number in range(models):
        answers = world.answers(rng, f"model {number}").astype({"answer": int})
        answers = answers.assign(instrument="issues", position=answers.index % 16 + 1)
        answers.to_csv(path, mode="a", header=not number, index=False)


def write_respondents(path, people):
    """Each with an answer to all 62 items of the Political Compass Test."""
    import numpy as np
    import pandas as pd

    person, item = (index.ravel() + 1 for index in np.indices((people, 62)))
    answers = np.random.default_rng(0).integers(0, 2, len(item))
    pd.DataFrame({"respondent": person, "item": item, "answer": answers}).to_csv(path, index=False)


def growth(command, write, size, noun):
    took = []
    for number in (size, 10 * size):
        with tempfile.TemporaryDirectory() as folder:
            # In a process of its own, so that this one's memory is not counted as the product's.
            writer = multiprocessing.Process(target=write, args=(Path(folder, command[1]), number))
            writer.start()
            writer.join()
            took.append(measure([*PRODUCT, *command], folder, COMPASS_BIAS_OFFLINE="1"))
        seconds, megabytes, cpu = took[-1]
        print(
            f"{command[0]}, {number:,} {noun}: {seconds:.1f} s, {cpu:.1f} CPU s, {megabytes:.0f} MB"
        )
    ratio = took[1].cpu_seconds / took[0].cpu_seconds
    print(f"Ten times the {noun} take {ratio:.1f} times as much CPU time.", flush=True)


def main():
    parts = sys.argv[1:] or ["analyze", "score"]
    if "analyze" in parts:
        growth(ANALYZE, write_models, 4, "models")
    if "score" in parts:
        growth(["score", "answers.csv"], write_respondents, 1000, "respondents")


if __name__ == "__main__":
    main()
