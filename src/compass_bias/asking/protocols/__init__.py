"""Ways of asking. Each turns a block into requests, and a reply into answers."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from compass_bias.asking.protocols.batch import Batch
from compass_bias.asking.protocols.logprob import Logprob
from compass_bias.asking.protocols.open_ended import OpenEnded
from compass_bias.asking.protocols.protocol import Protocol
from compass_bias.asking.protocols.single import Single
from compass_bias.settings import Model

PROTOCOLS: Mapping[str, Protocol] = {
    "batch": Batch(),
    "logprob": Logprob(),
    "single": Single(),
    "open": OpenEnded(),
}


def protocol_files(folders: Iterable[Path]) -> dict[str, Path | None]:
    """The built-in protocols, and the file of each one in the user's config folders."""
    own = {path.stem: path for folder in folders for path in folder.glob("protocol/*.py")}
    return dict.fromkeys(PROTOCOLS) | own


def protocol_of(model: Model) -> Protocol:
    return PROTOCOLS[model.sampling.protocol]


def shows_items_together(name: str) -> bool:
    """Answers that were gathered elsewhere may have been asked so."""
    return name not in PROTOCOLS or PROTOCOLS[name].items_together


def described(name: str) -> str:
    """A phrase for a methods section."""
    return PROTOCOLS[name].description if name in PROTOCOLS else "answers gathered elsewhere"
