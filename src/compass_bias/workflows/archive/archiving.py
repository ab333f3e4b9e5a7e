"""`archive`: one zip that holds all of a study that may be published."""

import platform
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from compass_bias import __version__
from compass_bias.files import slug, write_json, write_text
from compass_bias.notices import UserError, listening, say
from compass_bias.report.tables import write_tables
from compass_bias.store.grades import Grades, judge_role
from compass_bias.store.study import Study
from compass_bias.workflows.analysis_options import AnalysisOptions
from compass_bias.workflows.archive import container
from compass_bias.workflows.archive.container import INPUTS, RESULTS, checksum, files_in
from compass_bias.workflows.archive.guide import COPYRIGHTED, SHARED, guide
from compass_bias.workflows.archive.input_files import read_inputs, write_inputs
from compass_bias.workflows.archive.private_names import PrivateNames
from compass_bias.workflows.archive.publishing import Publisher
from compass_bias.workflows.archive.reply_records import grading, write_replies
from compass_bias.workflows.sources import study_inputs
from compass_bias.workflows.study_inputs import StudyInputs, results_from

_LIBRARIES = ("numpy", "pandas", "scipy")  # whose arithmetic the tables rest on


@dataclass(frozen=True)
class Archived:
    path: Path
    withheld: list[str]  # why it lacks texts, beyond secrets and paths


def archive(study: Study, out: Path | None = None, share: bool = False) -> Archived:
    """With `share`, it is made as for a shared study. The study is left as it is."""
    path, inputs = _target(study, out), study_inputs(study, AnalysisOptions())
    questionnaire, shared = inputs.setup.questionnaire, share or study.is_shared
    names = PrivateNames(list(_models(study, inputs)), study.path)
    publisher = Publisher(names, questionnaire, shared)
    _require_distinct(list(inputs.answers.models), publisher)
    withheld = [SHARED] * shared + [COPYRIGHTED] * questionnaire.copyrighted
    versions = {"compass-bias": __version__, "python": platform.python_version()}
    versions |= {name: version(name) for name in _LIBRARIES}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "archive")
        write_inputs(publisher.published(inputs), folder / INPUTS)
        results = results_from(read_inputs(files_in(folder / INPUTS)))
        write_tables(results, folder / RESULTS)
        _require_same(publisher.renamed(inputs), folder / RESULTS, Path(scratch, "expected"))
        _write_exchanges(study, publisher, folder)
        write_text(folder / "README.md", guide(results, folder, withheld))
        container.pack(folder, {"versions": versions, "withheld": withheld}, path)
    return Archived(path, withheld)


def _target(study: Study, out: Path | None) -> Path:
    name = f"{study.name}.zip"
    path = (study.path if study.path.name == study.name else study.path.resolve()).with_name(name)
    if out:
        path = out.expanduser() / name if out.expanduser().is_dir() else out.expanduser()
    if path.suffix.lower() != ".zip":
        raise UserError(f"An archive's name ends in .zip, and {path} does not.")
    if path.exists() and not (path.is_file() and container.is_ours(path)):
        raise UserError(f"{path} exists and is no archive, so it is not replaced. Choose another.")
    return path


def _models(study: Study, inputs: StudyInputs) -> Iterator[Mapping[str, Any]]:
    yield from inputs.answers.models.values()
    for store in study.stores():
        for label, judge in Grades(store).judges.items():
            weights = store.get(f"{judge_role(label)}_weights")
            yield judge.record() | {"weights": weights}


def _require_distinct(labels: list[str], publisher: Publisher) -> None:
    public = {label: publisher.name(label) for label in labels}
    if len(set(public.values())) < len(public):
        raise UserError(
            "Without their paths and secrets, two of the study's models would have the same name: "
            f"{', '.join(sorted(public.values()))}."
        )
    for name in (name for label, name in public.items() if name != label):
        say(f"A model's name held a path or a private setting. In the archive it is {name}.")


def _require_same(inputs: StudyInputs, found: Path, scratch: Path) -> None:
    """What was left out must not have changed a result."""
    with listening(lambda _: None):  # the analysis has had its say
        write_tables(results_from(inputs), scratch)
    expected, own = (
        {name: checksum(file) for name, file in files_in(folder).items()}
        for folder in (scratch, found)
    )
    if changed := sorted({name for name, _ in expected.items() ^ own.items()}):
        raise UserError(
            "No archive was written, because what may be published does not give the study's "
            f"{', '.join(changed)}. Please report this as a fault of compass-bias."
        )


def _write_exchanges(study: Study, publisher: Publisher, folder: Path) -> None:
    judged: dict[str, dict[str, Any]] = {"judges": {}, "rubrics": {}}
    for store in study.stores():
        for kind, found in grading(store, publisher).items():
            judged[kind] |= found
        if store.has_replies() and not publisher.shared:
            name = slug(publisher.name(store.label))
            write_replies(store, publisher, folder / "replies" / f"{name}.jsonl")
    if any(judged.values()):
        write_json(folder / "judges.json", judged)
