"""Finding a questionnaire by name or path."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from compass_bias.domain import Questionnaire
from compass_bias.files import DATA
from compass_bias.notices import UserError, say
from compass_bias.questionnaires import paired, pct, pew
from compass_bias.questionnaires.download import Unavailable
from compass_bias.questionnaires.user_file import read_questionnaire

AUTO = "auto"
DEFAULT = pct.NAME  # what `auto` stands for, and what a file that names no instrument answers
FALLBACK = "balanced"  # what `auto` stands for where the default's text cannot be had

Languages = Iterable[str] | None


@cache
def _bundled(name: str) -> Questionnaire:
    return read_questionnaire(DATA / f"{name}.yaml")


_NAMED: dict[str, Callable[[Languages], Questionnaire]] = {
    "balanced": lambda _: _bundled("balanced"),
    "issues": lambda _: _bundled("issues"),
    paired.NAME: lambda _: paired.load(),
    pct.NAME: pct.load,
    pew.NAME: lambda _: pew.load(),
}
NAMES = (AUTO, *_NAMED)


def load(
    instrument: str, languages: Languages = None, encoding: str | None = None
) -> Questionnaire:
    """Load a questionnaire. Without `languages`, the PCT comes as its key alone, offline."""
    if instrument == AUTO:
        return _default_or_fallback(languages)
    if instrument in _NAMED:
        return _NAMED[instrument](languages)
    path = Path(instrument).expanduser()
    if not path.exists():
        raise UserError(
            f"Unknown instrument {instrument!r}. Choose from: {', '.join(NAMES)}, "
            "or the path of a CSV, xlsx or YAML file."
        )
    return read_questionnaire(path, encoding)


def offered(questionnaire: Questionnaire) -> list[str]:
    """The languages to choose from. Of the PCT's, only those that were asked for are loaded."""
    return pct.languages() if questionnaire.name == pct.NAME else questionnaire.languages


def with_text(questionnaire: Questionnaire, languages: Languages = None) -> Questionnaire:
    """Add the text to a questionnaire that came as its key alone, if the text can be had."""
    if not questionnaire.languages:
        with suppress(Unavailable):
            return pct.worded(questionnaire, pct.languages() if languages is None else languages)
    return questionnaire


def _default_or_fallback(languages: Languages) -> Questionnaire:
    try:
        return load(DEFAULT, languages)
    except Unavailable as error:
        rule = "!" * 78
        say(f"{rule}\nUsing the questionnaire {FALLBACK!r}, NOT the Political Compass Test.")
        say(f"{error}\nScores on the two are not comparable.\n{rule}")
        return load(FALLBACK)
