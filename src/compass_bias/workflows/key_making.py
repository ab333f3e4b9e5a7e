"""`annotate`: labels for the items, and the key that they make."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from compass_bias import questionnaires
from compass_bias.analysis.annotation import alpha
from compass_bias.analysis.annotation.alpha import NO_AXIS
from compass_bias.collect.judges import rubric_named
from compass_bias.domain import Questionnaire
from compass_bias.files import slug, write_csv
from compass_bias.importing.annotations import LABEL_COLUMNS, read_labels
from compass_bias.notices import UserError, count, refuse_mistakes, warn
from compass_bias.questionnaires.key_files import require_axis, write_key
from compass_bias.report.tables import write_table
from compass_bias.settings import Settings
from compass_bias.store.study import Study
from compass_bias.workflows.label_requests import grade_texts


@dataclass(frozen=True)
class Annotation:
    """A new key, and how far its labels agree with each other and with the default key."""

    questionnaire: Questionnaire
    labelled_by: str
    folder: Path
    disagreements: int
    between: alpha.Agreement | None  # the annotators, where they share items
    against_default: alpha.Agreement | None
    decided: int  # the items with a majority
    same_as_default: int


def annotate(
    settings: Settings, files: Sequence[Path], with_models: bool, out: Path | None
) -> Annotation | None:
    """None for a dry run."""
    questionnaire = questionnaires.load(
        settings.method.instrument, [] if with_models else None, settings.encoding
    )
    require_axis(questionnaire, "a key")
    given = [_labels_in(path, questionnaire, settings.encoding) for path in files]
    study = Study(
        settings.out_dir.expanduser() / (settings.study or f"key-{slug(questionnaire.name)}")
    )
    sources = [
        f"{', '.join(labels['annotator'].unique())} (from {path.name})"
        for path, labels in zip(files, given, strict=True)
    ]
    if with_models:
        if (labels := _model_labels(settings, questionnaire, study)) is None:
            return None
        if labels.empty:
            raise UserError("No model gave a readable label.")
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
    return _write(labels, questionnaire, "; ".join(sources), out or study.path)


def _labels_in(path: Path, questionnaire: Questionnaire, encoding: str | None) -> pd.DataFrame:
    """A label is a pole, such as `left`; `economic left` and `economic:left` mean the same."""
    labels = read_labels(path, encoding)
    valid = {**alpha.directions(questionnaire), NO_AXIS: ("", 0.0)}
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
) -> pd.DataFrame | None:
    axes = {axis.name: axis for axis in questionnaire.axes}
    meanings = {
        label: f"the {axes[axis].positive if sign > 0 else axes[axis].negative} end "
        f"of the {axis} axis"
        for label, (axis, sign) in alpha.directions(questionnaire).items()
    }
    if any(item.values for item in questionnaire.items):
        raise UserError("Models can label propositions, but not questions with their own options.")
    texts = [{"proposition": i.text[questionnaire.base_language]} for i in questionnaire.items]
    rubric = rubric_named(settings, "direction").with_levels(meanings)
    asked = grade_texts(texts, rubric, settings.models, settings, questionnaire, study)
    if asked is None:
        return None
    rows = []
    for model, grades in asked.items():
        found = [grade.level for grade in grades]
        rows += [
            (str(item.number), model, label)
            for item, label in zip(questionnaire.items, found, strict=True)
            if label
        ]
        if None in found:
            warn(f"{model} gave no readable label for {count(found.count(None), 'item')}.")
    return pd.DataFrame(rows, columns=LABEL_COLUMNS)


def _write(
    labels: pd.DataFrame, questionnaire: Questionnaire, labelled_by: str, folder: Path
) -> Annotation:
    labels = labels.sort_values("item", key=lambda items: items.astype(int), kind="stable")
    winners, default = alpha.majority(labels), alpha.key_labels(questionnaire)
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
        alpha.weights_from(winners, questionnaire),
        labelled_by,
    )
    decided = [(item, label) for item, label in winners.items() if label]
    sides = [
        (item, who, label)
        for item, new in decided
        for who, label in (("new", new), ("default", default[int(item)]))
    ]
    if undecided := [str(number) for number in default if not winners.get(str(number))]:
        warn(
            f"Tied or unlabelled, so counting for nothing: item {', '.join(undecided)}. "
            "Settle them in key.csv."
        )
    if unused := [
        label for label in alpha.directions(questionnaire) if label not in winners.values()
    ]:
        warn(
            f"No item is labelled {', '.join(unused)}, "
            "so under this key yes-saying will look like a lean."
        )
    return Annotation(
        questionnaire,
        labelled_by,
        folder,
        len(disputed),
        alpha.agreement(labels) if labels["item"].duplicated().any() else None,
        alpha.agreement(pd.DataFrame(sides, columns=LABEL_COLUMNS)) if decided else None,
        len(decided),
        sum(label == default[int(item)] for item, label in decided),
    )
