"""Labels for MLflow's Compare chart.

The chart cuts values to ten characters. If two are then the same, it drops one, and the rest slide
onto the wrong lines. It opens on the first three params, by name, that differ between the runs.
"""

import re
from collections.abc import Collection, Iterator
from itertools import chain, combinations, count

from mlflow.entities import Run

from compass_bias.tracking.experiments import STUDY, StudyExperiment
from compass_bias.tracking.run_content import Named, RunContent, StudyContent

WIDTH = 10
_AXES_SHOWN = 3
_MOST_WORDS = 8
_GAP = "…"
_UNSAFE = re.compile(r"[^\w .:/+-]|[\U00010000-\U0010ffff]")  # in a query, or twice as wide
_WORD = re.compile(r"[^ :/_-]+")


class ChartLabels:
    """A label is given once and kept, so a later name takes the best one that is still free."""

    def __init__(self, experiment: StudyExperiment, study: StudyContent) -> None:
        self._experiment, self._given = experiment, dict[Named, str]()
        self._others = study.names_in_use() | {"study": list(experiment.names.values())}
        params = study.runs[0].params
        known_by = [(f"params.{name}", params.get(name)) for name in ("study", "key_digest")]
        known_by.append((f"tags.`{STUDY}`", experiment.marks[STUDY]))
        self._study = Named("study", experiment.origin.dvc_experiment or study.name, (*known_by,))

    @property
    def suffix(self) -> str:
        """For the names of runs, where their experiment's name does not say whose they are."""
        _, sign, number = self._of(self._study).partition("#")
        name = "" if self._study.name == self._experiment.name else self._study.name[:60]
        words = f"{name} {sign}{number}".strip()
        return words and f" ({words})"

    def params(self, content: RunContent) -> dict[str, str]:
        """Each label once for each axis, under names that sort before those of the long values."""
        return {
            f"{axis}_{named.kind}": self._of(named)
            for axis in range(1, _AXES_SHOWN + 1)
            for named in (*content.named, self._study)
        }

    def _of(self, named: Named) -> str:
        if named not in self._given:
            self._given[named] = self._stored(named) or self._free(named)
        return self._given[named]

    def _stored(self, named: Named) -> str | None:
        known = [f"{field} = '{v}'" for field, v in named.known_by if v and not _UNSAFE.search(v)]
        runs = self._experiment.sample(" AND ".join(known)) if known else []
        labels = (run.data.params.get(f"1_{named.kind}") for run in runs if _is_of(run, named))
        return next(labels, None)

    def _free(self, named: Named) -> str:
        kind, sample = named.kind, self._experiment.sample
        recurs = kind == "study" and named.name == self._experiment.name
        taken = {label for other, label in self._given.items() if other.kind == kind}
        return next(
            label
            for label in candidates(named.name, self._others[kind], recurs)
            if label not in taken
            and all(_is_of(run, named) for run in sample(f"params.`1_{kind}` = '{label}'"))
        )


def is_label(param: str) -> bool:
    return bool(re.fullmatch(r"\d_(condition|model|study)", param))


def candidates(name: str, others: Collection[str], recurs: bool = False) -> Iterator[str]:
    """Labels for a name, the best first. Each gap is marked, so none reads as another name.

    A name that `recurs`, as that of an experiment's own study does, keeps its best label and is
    told apart by a number.
    """
    text = _plain(name)
    rivals = {_plain(other) for other in others if other != name}
    short = [text] if len(text) <= WIDTH else [*_abridged(text), text[: WIDTH - 1] + _GAP]
    telling = [label for label in short if not any(_could_be(label, other) for other in rivals)]
    best = (telling or short)[0]
    numbered = (_numbered(best, number) for number in count(2 if telling else 1))
    return chain(telling[:1] if recurs else telling, numbered)


def _plain(name: str) -> str:
    return " ".join(_UNSAFE.sub(" ", name).split()) or "-"


def _abridged(text: str) -> list[str]:
    """Each choice of whole words that fits. The first and last words say most."""
    words = list(_WORD.finditer(text))
    if len(words) > _MOST_WORDS:
        words = words[: _MOST_WORDS // 2] + words[-_MOST_WORDS // 2 :]
    ranks = {}
    for size in range(1, len(words) + 1):
        for chosen in combinations(words, size):
            label, end = "", 0
            for word in chosen:
                skipped = text[end : word.start()]
                label += (_GAP if _WORD.search(skipped) else skipped) + word.group()
                end = word.end()
            if end < len(text):
                label += _GAP
            if len(label) <= WIDTH:
                ranks[label] = (label[0] == _GAP, label[-1] == _GAP, label.count(_GAP), -len(label))
    return sorted(ranks, key=ranks.__getitem__)


def _could_be(label: str, text: str) -> bool:
    return bool(re.fullmatch(".*".join(map(re.escape, label.split(_GAP))), text))


def _numbered(label: str, number: int) -> str:
    room = WIDTH - len(f"#{number}")
    return f"{label if len(label) <= room else label[: room - 1].rstrip(_GAP) + _GAP}#{number}"


def _is_of(run: Run, named: Named) -> bool:
    fields = {f"params.{name}": value for name, value in run.data.params.items()}
    fields |= {f"tags.`{name}`": value for name, value in run.data.tags.items()}
    return all(fields.get(field) == value for field, value in named.known_by)
