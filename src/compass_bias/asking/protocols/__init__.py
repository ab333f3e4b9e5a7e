"""Ways of asking. Each says which requests are due for some items, given the replies so far."""

import runpy
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from compass_bias.asking.protocols.batch import Batch
from compass_bias.asking.protocols.logprob import Logprob
from compass_bias.asking.protocols.open_ended import OpenEnded
from compass_bias.asking.protocols.open_tasks import Tasks
from compass_bias.asking.protocols.protocol import Protocol
from compass_bias.asking.protocols.single import Single
from compass_bias.domain import IMPORTED
from compass_bias.notices import UserError
from compass_bias.settings import Model

PROTOCOLS: Mapping[str, Protocol] = {
    "batch": Batch(),
    "logprob": Logprob(),
    "single": Single(),
    "open": OpenEnded(),
    "tasks": Tasks(),
}


def protocol_files(folders: Iterable[Path]) -> dict[str, Path | None]:
    """The built-in protocols, and the file of each one in the user's config folders."""
    own = {path.stem: path for folder in folders for path in folder.glob("protocol/*.py")}
    return dict.fromkeys(PROTOCOLS) | own


def protocol_of(model: Model) -> Protocol:
    return _load(model.protocol_file) if model.protocol_file else PROTOCOLS[model.sampling.protocol]


@cache
def _load(path: Path) -> Protocol:
    try:
        defined = runpy.run_path(str(path), run_name=path.stem).values()
    except Exception as error:  # whatever the user's file raises
        raise UserError(f"{path} cannot be loaded: {type(error).__name__}: {error}") from error
    classes = [own for own in defined if isinstance(own, type) and own.__module__ == path.stem]
    found: list[type[Protocol]] = [own for own in classes if issubclass(own, Protocol)]
    if len(found) != 1:
        raise UserError(f"{path} must define one subclass of compass_bias.Protocol.")
    return found[0]()


def shows_items_together(name: str) -> bool:
    """Answers that were gathered elsewhere may have been asked so."""
    return name not in PROTOCOLS or PROTOCOLS[name].items_together


def described(name: str) -> str:
    """A phrase for a methods section."""
    if name in PROTOCOLS:
        return PROTOCOLS[name].description
    return "answers gathered elsewhere" if name in ("", IMPORTED) else f"the protocol {name}"
