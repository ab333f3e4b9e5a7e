"""study.json counts each store's replies, so that a lost or short store is noticed."""

from collections.abc import Mapping
from typing import NamedTuple

from compass_bias.store.study import Study


class Tally(NamedTuple):
    replies: int
    spent: float


def note(study: Study, tallies: Mapping[str, Tally]) -> None:
    if study.exists:  # a folder of labels has no study.json
        with study.changing_manifest() as manifest:
            noted = {label: tally._asdict() for label, tally in tallies.items()}
            manifest["stores"] = manifest["stores"] | noted


def losses(study: Study) -> dict[str, Tally]:
    """By label, what was stored once and is no longer there."""
    noted = study.manifest()["stores"] if study.exists else {}
    found = {store.label: Tally(store.count(), store.spent()) for store in study.stores() if noted}
    return {
        label: Tally(once["replies"] - now.replies, max(once["spent"] - now.spent, 0.0))
        for label, once in noted.items()
        for now in [found.get(label, Tally(0, 0.0))]
        if once["replies"] > now.replies or (once["spent"] and label not in found)
    }
