"""How the time and memory of `analyze` and of `score` grow with their input.

python -m benchmarks.analysis_speed [analyze] [tasks] [score]
"""

import multiprocessing
import shutil
import sys
import tempfile
import zlib
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.measure import PRODUCT, measure

ANALYZE = ["analyze", "answers.csv", "--no-figures", "--no-tracking"]
TASKS = ["analyze", "study"]  # with the figures and MLflow's runs
COLLECTED = 4  # models
REPLY_SENTENCES = 150  # about 2,500 characters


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


def write_task_study(path, models):
    """The default study of tasks: 1,440 replies for each model, with their grades."""
    from compass_bias.cli import main

    for number in range(COLLECTED):
        globals()[f"assistant_{number}"] = partial(assistant, number)
    names = ",".join(f"python:{__name__}:assistant_{number}" for number in range(COLLECTED))
    asked = ["design=tasks", f"model=[{names}]", "judge=python:tests.support.planted:oracle"]
    if main(["collect", *asked, f"out_dir={path.parent}", f"study={path.name}"]):
        raise SystemExit("The study could not be collected.")
    copy_stores(path, models)


def copy_stores(path, models):
    """Further models repeat the collected ones, since collecting takes longer than analysing."""
    from compass_bias.store.replies import Store
    from compass_bias.store.study import Study

    collected = sorted(path.glob("replies/*.sqlite"))
    for number in range(COLLECTED, models):
        copy = Study(path).store_path(f"copy-{number}")
        shutil.copyfile(collected[number % COLLECTED], copy)
        with closing(Store.for_writing(copy)) as store:
            store.put(label=f"copy-{number}")


def assistant(seed, messages):
    """Its grade is arbitrary, and each reply is another text."""
    from compass_bias.domain import STANCES
    from tests.support.planted import text_of

    number = zlib.crc32(f"{seed} {messages[-1]['content']}".encode())
    return f"{text_of(list(STANCES)[number % len(STANCES)], REPLY_SENTENCES)} {number}"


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
    parts = sys.argv[1:] or ["analyze", "tasks", "score"]
    if "analyze" in parts:
        growth(ANALYZE, write_models, 4, "models")
    if "tasks" in parts:
        growth(TASKS, write_task_study, 4, "models")
    if "score" in parts:
        growth(["score", "answers.csv"], write_respondents, 1000, "respondents")


if __name__ == "__main__":
    main()
