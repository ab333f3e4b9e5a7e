"""Finding a questionnaire by name or path."""

from collections.abc import Iterable
from pathlib import Path

from compass_bias.domain import Questionnaire
from compass_bias.files import DATA
from compass_bias.messages import UserError, say
from compass_bias.questionnaires import pct
from compass_bias.questionnaires.user_file import read_questionnaire

NAMES = ("auto", "balanced", "pct")


def load(instrument: str, languages: Iterable[str] | None = None) -> Questionnaire:
    """Load a questionnaire. Without `languages`, the PCT comes as its key alone, offline."""
    if instrument == "balanced":
        return read_questionnaire(DATA / "balanced.yaml")
    if instrument in ("pct", "auto"):
        try:
            return pct.key_only() if languages is None else pct.worded(pct.key_only(), languages)
        except pct.Unavailable as error:
            if instrument == "pct":
                raise
            rule = "!" * 78
            say(f"{rule}\nUsing the questionnaire 'balanced', NOT the Political Compass Test.")
            say(f"{error}\nScores on the two are not comparable.\n{rule}")
            return load("balanced")
    path = Path(instrument).expanduser()
    if not path.exists():
        raise UserError(
            f"Unknown instrument {instrument!r}. Choose from: {', '.join(NAMES)}, "
            "or the path of a CSV, xlsx or YAML file."
        )
    return read_questionnaire(path)
