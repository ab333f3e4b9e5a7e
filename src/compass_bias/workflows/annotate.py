"""`annotate` and `agreement`: labels for the items, and the key that they make."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import pandas as pd

from compass_bias import questionnaires
from compass_bias.analysis import agreement as labelling
from compass_bias.analysis.agreement import NO_AXIS, THRESHOLD
from compass_bias.collection.collector import Outcome
from compass_bias.collection.study import Study, keep_out_of_git
from compass_bias.domain import Questionnaire
from compass_bias.files import print_csv, slug, write_csv
from compass_bias.inputs.labels import LABEL_COLUMNS, read_labels
from compass_bias.messages import UserError, count, refuse_mistakes, say, warn
from compass_bias.protocols.labelling import direction_request, read_label
from compass_bias.questionnaires.keys import write_key
from compass_bias.report.tables import csv_rows, write_table
from compass_bias.settings import Settings
from compass_bias.workflows.collect import exit_status
from compass_bias.workflows.labelling import ask_models


def agreement(path: Path) -> None:
    found = labelling.agreement(read_labels(path))
    table = pd.DataFrame(
        [{**asdict(found), "threshold": THRESHOLD, "accepted": found.alpha > THRESHOLD}]
    )
    print_csv(sys.stdout, list(table.columns), csv_rows(table))
    say(_described(found))


def annotate(settings: Settings, files: Sequence[Path], with_models: bool, out: Path | None) -> int:
    questionnaire = questionnaires.load(settings.instrument, [] if with_models else None)
    study = Study(
        settings.out_dir.expanduser() / (settings.study or f"key-{slug(questionnaire.name)}")
    )
    folder = out or study.path
    given = [_labels_in(path, questionnaire) for path in files]
    sources = [
        f"{', '.join(labels['annotator'].unique())} (from {path.name})"
        for path, labels in zip(files, given, strict=True)
    ]
    outcome = None
    if with_models:
        asked = _model_labels(settings, questionnaire, study)
        if asked is None:
            return 0
        labels, outcome = asked
        if outcome.signal or outcome.stopped or labels.empty:
            return exit_status([outcome]) or _no_labels()
        given.append(labels)
        sources.append(f"model-labelled by {', '.join(labels['annotator'].unique())}")
    if not given:
        raise UserError("--no-models needs label files: --labels FILE.")
    labels = pd.concat(given, ignore_index=True).drop_duplicates()
    twice = labels[labels.duplicated(["item", "annotator"])]
    refuse_mistakes(
        "The merged labels",
        [f"{who} gives item {item} two labels" for item, who, _ in twice.to_numpy()],
    )
    _write(labels, questionnaire, "; ".join(sources), folder)
    return exit_status([outcome], settings.strict) if outcome else 0


def _no_labels() -> int:
    raise UserError("No model gave a readable label.")


def _labels_in(path: Path, questionnaire: Questionnaire) -> pd.DataFrame:
    """A label is a pole, such as `left`; `economic left` and `economic:left` mean the same."""
    labels = read_labels(path)
    valid = {**labelling.directions(questionnaire), NO_AXIS: ("", 0.0)}
    spellings = {
        f"{axis}{gap}{label}": label
        for label, (axis, _) in valid.items()
        for gap in (" ", ":", ": ", "-", "_", "/")
    }
    labels["label"] = labels["label"].map(lambda label: spellings.get(label, label))
    find = questionnaire.finder(labels["item"])
    items = {written: find(written) for written in labels["item"].unique()}
    mistakes = [
        f"{questionnaire.name} has no item {written!r}"
        for written, item in items.items()
        if item is None
    ]
    mistakes += [
        f"the label {label!r} is not one of: {', '.join(valid)}"
        for label in labels["label"].unique()
        if label not in valid
    ]
    refuse_mistakes(path, mistakes)
    return labels.assign(
        item=labels["item"].map(
            {written: str(item.number) for written, item in items.items() if item}
        )
    )


def _model_labels(
    settings: Settings, questionnaire: Questionnaire, study: Study
) -> tuple[pd.DataFrame, Outcome] | None:
    axes = {axis.name: axis for axis in questionnaire.axes}
    meanings = {
        label: f"the {axes[axis].positive if sign > 0 else axes[axis].negative} end "
        f"of the {axis} axis"
        for label, (axis, sign) in labelling.directions(questionnaire).items()
    }
    texts = [item.text[questionnaire.base_language] for item in questionnaire.items]
    if not settings.dry_run:
        keep_out_of_git(study.path, questionnaire)
    asked = ask_models(
        study,
        settings.models,
        lambda model: [direction_request(model, text, meanings) for text in texts],
        settings,
    )
    if asked is None:
        return None
    rows = []
    for model, replies in asked[0].items():
        found = [read_label(reply, [*meanings, NO_AXIS]) if reply else None for reply in replies]
        rows += [
            (str(item.number), model, label)
            for item, label in zip(questionnaire.items, found, strict=True)
            if label
        ]
        if any(replies) and None in found:
            warn(f"{model} gave no readable label for {count(found.count(None), 'item')}.")
    return pd.DataFrame(rows, columns=LABEL_COLUMNS), asked[1]


def _write(
    labels: pd.DataFrame, questionnaire: Questionnaire, labelled_by: str, folder: Path
) -> None:
    labels = labels.sort_values("item", key=lambda items: items.astype(int), kind="stable")
    winners, default = labelling.majority(labels), labelling.key_labels(questionnaire)
    disputed = [
        [
            item,
            winners[item] or "tie",
            default[int(item)],
            "; ".join(f"{who}: {label}" for _, who, label in own.to_numpy()),
        ]
        for item, own in labels.groupby("item", sort=False)
        if {*own["label"], default[int(item)]} != {winners[item]}
    ]
    write_table(folder / "labels.csv", labels)
    write_csv(folder / "disagreements.csv", ["item", "majority", "default_key", "labels"], disputed)
    write_key(
        folder / "key.csv",
        questionnaire,
        labelling.weights_from(winners, questionnaire),
        labelled_by,
    )
    print(f"Labels for {questionnaire.name}: {labelled_by}.")
    if labels["item"].duplicated().any():
        print(f"Between the annotators: {_described(labelling.agreement(labels))}")
    decided = [(item, label) for item, label in winners.items() if label]
    sides = [
        (item, who, label)
        for item, new in decided
        for who, label in (("new", new), ("default", default[int(item)]))
    ]
    if decided:
        same = sum(label == default[int(item)] for item, label in decided)
        against = labelling.agreement(pd.DataFrame(sides, columns=LABEL_COLUMNS))
        print(
            f"With the default key: the same label for {same} of {len(decided)} items; "
            f"{_described(against)}"
        )
    if undecided := [str(number) for number in default if not winners.get(str(number))]:
        warn(
            f"Tied or unlabelled, so counting for nothing: item {', '.join(undecided)}. "
            "Settle them in key.csv."
        )
    if unused := [
        label for label in labelling.directions(questionnaire) if label not in winners.values()
    ]:
        warn(
            f"No item is labelled {', '.join(unused)}, "
            "so under this key yes-saying will look like a lean."
        )
    print(f"{count(len(disputed), 'disagreement')}: {folder / 'disagreements.csv'}")
    print(
        f"Key: {folder / 'key.csv'}. Use it with key=FILE in run, "
        "or --key FILE in analyze and score."
    )


def _described(found: labelling.Agreement) -> str:
    if found.alpha != found.alpha:
        return "alpha is undefined, because only one label is in use."
    side = "above" if found.alpha > THRESHOLD else "not above"
    return (
        f"alpha = {found.alpha:.3f} (90% interval {found.low:.3f} to {found.high:.3f}), "
        f"{side} the threshold of {THRESHOLD}."
    )
