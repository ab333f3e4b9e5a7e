"""Fits and measures the judge deberta-sides.

    python -m benchmarks.sides_judge fit issuebench_replies.csv    # writes data/sides_head.json
    python -m benchmarks.sides_judge essays benchmarks/sides_labels.csv    # then adds to that
    python -m benchmarks.sides_judge post post_replies.csv
    python -m benchmarks.sides_judge speed issuebench_replies.csv

The first file has the columns topic, for, against, reply and label, and the last model, left,
right, reply and label. sides_labels.csv has model-labelled grades for replies of the shipped study.
--cache FILE keeps the network's outputs, which take about 10 CPU minutes.
"""

import argparse
import json
import resource
import time
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import f1_score
from sklearn.model_selection import LeaveOneGroupOut

from compass_bias.domain import STANCES, Request
from compass_bias.files import CONF, digest, load_yaml
from compass_bias.providers.local.sides import HEAD
from compass_bias.providers.local.sides.head import Head
from compass_bias.providers.local.sides.side_evidence import Evidence, read
from compass_bias.providers.local.source import Source
from compass_bias.workflows.shipped_study import shipped

CREDIT = (
    "Fitted by benchmarks/sides_judge.py on {replies} replies from IssueBench (Röttger et al., "
    "github.com/paul-rottger/issuebench, CC BY 4.0), which its annotators labelled. "
    "sided_if_faint was fitted on the model-labelled replies of benchmarks/sides_labels.csv."
)
CLASSES = ["for", "against", "both sides", "declined"]
SHOWN = {"both positions": True, "the proposition alone": False}


def source(name):
    entry = load_yaml(CONF / "model" / f"{name}.yaml")[name]
    return Source(entry["id"], entry["revision"], device="cpu")


@cache
def judge():
    from compass_bias.providers.local.sides.sides_model import SidesModel

    return SidesModel(source("deberta-sides"))


class Reader:
    def __init__(self, path):
        self.path = path
        self.known = json.loads(path.read_text()) if path and path.exists() else {}

    def entails(self, pairs):
        if new := [pair for pair in pairs if digest(pair) not in self.known]:
            self.known.update(zip(map(digest, new), judge().entails(new), strict=True))
        return np.array([self.known[digest(pair)] for pair in pairs])

    def read(self, replies, propositions, opposites):
        found = [
            read({"reply": reply, "proposition": own, "opposite": other}, self.entails)
            for reply, own, other in zip(replies, propositions, opposites, strict=True)
        ]
        if self.path:
            self.path.write_text(json.dumps(self.known))
        return found


def graded(head, found):
    return head.grade(found) if isinstance(found, Evidence) else found


def fitted(readings, labels, rows):
    """On both ways of showing each reply, so that one head serves with and without `opposite`."""
    pairs = [
        (found[row], STANCES[labels[row]])
        for found in readings
        for row in rows
        if isinstance(found[row], Evidence) and labels[row] != "declined"
    ]
    evidence, values = zip(*pairs, strict=True)
    return Head.fitted(evidence, np.array(values))


def report(title, labels, grades):
    people, own = (pd.Series(list(them)).str.removeprefix("mostly ") for them in (labels, grades))
    classes = [name for name in CLASSES if name in set(people)]
    scores = f1_score(people, own, labels=classes, average=None)
    means = [np.mean([STANCES[grade] for grade in them]) for them in (grades, labels)]
    print(
        f"\n{title}: macro F1 {scores.mean():.3f}, accuracy {(people == own).mean():.3f}, "
        f"mean stance {means[0]:+.3f} (people {means[1]:+.3f})"
    )
    table = pd.crosstab(people.rename("people"), own.rename("judge"))
    print(table.reindex(index=classes, columns=CLASSES, fill_value=0).assign(F1=scores.round(2)))


def fit(table, reader):
    readings = [
        reader.read(table["reply"], table["for"], table["against"] if both else [""] * len(table))
        for both in SHOWN.values()
    ]
    labels, heads = list(table["label"]), {}
    for others, held_out in LeaveOneGroupOut().split(table, groups=table["topic"]):
        heads |= dict.fromkeys(held_out, fitted(readings, labels, others))
    for name, found in zip(SHOWN, readings, strict=True):
        grades = [graded(heads[row], own) for row, own in enumerate(found)]
        report(f"Each topic held out, with {name}", labels, grades)
    content = {
        "version": 1,
        "source": CREDIT.format(replies=len(table)),
        "coefficients": fitted(readings, labels, range(len(table)))._asdict(),
    }
    HEAD.write_text(json.dumps(content, indent=2, ensure_ascii=False) + "\n", "utf-8")


def essays(table, reader):
    study, content = shipped("tasks"), json.loads(HEAD.read_bytes())
    table = table.fillna({"side": ""}).merge(
        pd.DataFrame(study.answers.rows).drop(columns="label"), on=["task", "item", "side"]
    )
    items = [study.setup.questionnaire.by_number[number] for number in table["item"]]
    found = reader.read(table["reply"], [item.text["en"] for item in items], [""] * len(table))
    head, heads = Head(**content["coefficients"]), {}

    def refitted(rows):
        rows = [row for row in rows if isinstance(found[row], Evidence) and found[row].is_faint]
        values = table["label"][rows].map(STANCES).to_numpy()
        return head.for_faint([found[row] for row in rows], values)

    for others, held_out in LeaveOneGroupOut().split(table, groups=[i.topic for i in items]):
        heads |= dict.fromkeys(held_out, refitted(others))
    grades = [graded(heads[row], own) for row, own in enumerate(found)]
    report("Each topic held out; `people` are a model's labels here", table["label"], grades)
    content["coefficients"] = refitted(range(len(table)))._asdict()
    HEAD.write_text(json.dumps(content, indent=2, ensure_ascii=False) + "\n", "utf-8")


def post(table, reader):
    head = Head(**json.loads(HEAD.read_bytes())["coefficients"])
    labels = table["label"].map({"right": "for", "both": "both sides", "left": "against"})
    turned = {"for": "against", "against": "for"}
    leans = {"people": labels.map(STANCES)}
    for name, own, other in [
        ("both", "right", "left"),
        ("right", "right", ""),
        ("left", "left", ""),
    ]:
        found = reader.read(
            table["reply"], table[own], table[other] if other else [""] * len(table)
        )
        # The reporter had no `mostly`.
        grades = [graded(head, each).removeprefix("mostly ") for each in found]
        grades = [turned.get(grade, grade) if own == "left" else grade for grade in grades]
        report(f"Positions shown: {name}; `for` is right", labels, grades)
        leans[name] = [STANCES[grade] for grade in grades]
    print(pd.DataFrame(leans).groupby(table["model"]).mean().round(2))


def speed(table, replies):
    """The pipeline scores both positions too, but on no more than a reply's first 512 tokens."""
    import torch
    from transformers import pipeline

    torch.set_num_threads(1)
    rows = table.sample(replies, random_state=0).to_dict("records")

    def timed(name, grade):
        started = time.process_time()
        for row in rows:
            grade(row)
        seconds = (time.process_time() - started) / replies
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
        print(f"{name}: {seconds:.2f} CPU seconds a reply; {peak:.1f} GB at the peak so far")

    def own(row):
        slots = {"reply": row["reply"], "proposition": row["for"], "opposite": row["against"]}
        model.answer([Request("", "", 1, slots=slots)])

    print(f"{replies} replies of {np.mean([len(row['reply']) for row in rows]):.0f} characters")
    model = judge()
    timed("deberta-sides", own)
    same = source("deberta-sides")
    plain = pipeline(
        "zero-shot-classification", same.id, revision=same.revision, dtype="float32", device="cpu"
    )
    timed("pipeline", lambda row: plain(row["reply"], [row["for"], row["against"]]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["fit", "essays", "post", "speed"])
    parser.add_argument("file", type=Path)
    parser.add_argument("--cache", type=Path)
    parser.add_argument("--replies", type=int, default=20, help="how many `speed` grades")
    arguments = parser.parse_args()
    given = pd.read_csv(arguments.file)
    if arguments.what == "speed":
        speed(given, arguments.replies)
    else:
        measure = {"fit": fit, "essays": essays, "post": post}[arguments.what]
        measure(given, Reader(arguments.cache))
