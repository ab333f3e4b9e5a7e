"""Reading an archive, and holding new tables against those in it."""

from dataclasses import dataclass
from pathlib import Path

from compass_bias import __version__
from compass_bias.notices import UserError, say, warn
from compass_bias.workflows.archive import container
from compass_bias.workflows.archive.input_files import MALFORMED, read_inputs
from compass_bias.workflows.study_inputs import StudyInputs


@dataclass(frozen=True)
class Unpacked:
    inputs: StudyInputs
    lacks_texts: bool  # so that all that is made of it is as for sharing
    tables: dict[str, str]  # the checksum of each file of its results
    made_with: str

    def say_whether_same(self, folder: Path) -> None:
        changed = [
            name
            for name, listed in self.tables.items()
            if not (folder / name).is_file() or container.checksum(folder / name) != listed
        ]
        if not changed:
            say(f"All {len(self.tables)} result files equal the archive's, byte for byte.")
            return
        warn(
            f"These results differ from those in the archive: {', '.join(changed)}. It was made "
            f"with {self.made_with}, and this is compass-bias {__version__}."
        )


def unpacked(path: Path) -> Unpacked:
    with container.opened(path) as archive:
        try:
            inputs = read_inputs(archive.members(container.INPUTS))
        except (*MALFORMED, UserError):
            raise container.damaged(path, "its inputs cannot be read") from None
        about = archive.about
        versions = ", ".join(f"{name} {number}" for name, number in about["versions"].items())
        tables = archive.checksums(container.RESULTS)
        return Unpacked(inputs, bool(about["withheld"]), tables, versions)
