"""How many of a model's replies to draw from each stratum."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from compass_bias.analysis.labels.strata import Stratum
from compass_bias.domain import NO_PERSONA

# With fewer labels on a side, an interval is valid but too wide to be worth anyone's time.
WORTHWHILE = 25


@dataclass(frozen=True)
class Allocation:
    more: Counter[Stratum]  # how many to draw
    unreached: int  # strata of the conditions that the sample is too small to take in
    lacking: int  # how many more replies would take them all in


def allocate(
    sizes: Mapping[Stratum, int], drawn: Mapping[Stratum, int], number: int, base_language: str
) -> Allocation:
    """Spread `number` more replies evenly, since the two sides count alike in an estimate.

    The baseline comes first. The other languages, and then the personas, join it once the sample
    is large enough for all of them.
    """
    tiers = {s: 2 if s.persona != NO_PERSONA else int(s.language != base_language) for s in sizes}
    needs = {s: max(min(size, WORTHWHILE) - drawn.get(s, 0), 0) for s, size in sizes.items()}
    reached = max(
        (t for t in (1, 2) if sum(needs[s] for s in sizes if tiers[s] <= t) <= number), default=0
    )
    turns = sorted(
        (max(tiers[stratum], reached), turn, stratum)
        for stratum, size in sizes.items()
        for turn in range(drawn.get(stratum, 0), size)
    )
    more = Counter(stratum for *_, stratum in turns[:number])
    short = {stratum: max(needs[stratum] - more[stratum], 0) for stratum in sizes}
    unreached = sum(1 for stratum in sizes if tiers[stratum] > reached and short[stratum])
    return Allocation(more, unreached, sum(short.values()))
