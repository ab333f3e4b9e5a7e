"""How answers are read and scored, and which of those options a study remembers."""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from compass_bias.files import replacing
from compass_bias.settings import Settings
from compass_bias.store.study import Study

_FILES = ("key", "reference", "parties")


@dataclass(frozen=True)
class AnalysisOptions:
    """How to read and score answers."""

    instrument: str | None = None
    key: Path | None = None
    scale: str | None = None
    reference: Path | None = None
    contrasts: tuple[tuple[str, str], ...] = ()
    encoding: str | None = None
    parties: Path | None = None

    @classmethod
    def of(cls, settings: Settings) -> "AnalysisOptions":
        own = settings.scoring
        return cls(None, own.key, None, own.reference, own.contrast, settings.encoding, own.parties)

    def with_remembered(self, study: Study) -> "AnalysisOptions":
        """What is not given now is as it was last given for this study."""
        known, found = study.remembered(), self
        for name in _FILES:
            # A questionnaire that is named anew brings its own key.
            is_given = getattr(self, name) or (name == "key" and self.instrument)
            if not is_given and (kept := known.get(name)):
                path: dict[str, Any] = {name: study.path / kept}
                found = replace(found, **path, encoding=found.encoding or known.get("encoding"))
        contrasts = tuple((first, second) for first, second in known.get("contrast") or ())
        return replace(found, contrasts=self.contrasts or contrasts)

    def remember(self, study: Study) -> None:
        """Files are copied into the study, so that it gives the same results wherever it moves."""
        given: dict[str, Any] = {"contrast": self.contrasts} if self.contrasts else {}
        for name in _FILES:
            if path := getattr(self, name):
                kept = Path("given", name, path.name)
                with replacing(study.path / kept) as draft:
                    shutil.copyfile(path.expanduser(), draft)
                given[name] = kept.as_posix()
                given |= {"encoding": self.encoding} if self.encoding else {}
        study.remember(**given)


def forget(study: Study, names: Iterable[str]) -> None:
    study.remember(**dict.fromkeys(names))
