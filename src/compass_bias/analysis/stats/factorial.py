"""Effects in a grid of crossed traits, each as a weight for every combination."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy import special

from compass_bias.analysis.stats.cells import Array, Cells, shared

Level = tuple[str, str]  # a trait, and one of its levels
_FARTHEST = 3.5  # on the probit scale, where a share of 0 or 1 has no place


class Factorial:
    """The least-squares model in which traits add. Some combinations may be lacking."""

    def __init__(self, combinations: Sequence[Mapping[str, str]], levels: Sequence[Level]) -> None:
        self._levels = levels
        has = [[own[trait] == level for trait, level in levels] for own in combinations]
        self._design = np.array(has, float).reshape(-1, len(levels))
        self._inverse = np.linalg.pinv(self._design, 1e-9)

    def having(self, *levels: Level) -> Array:
        return np.asarray(self._design[:, list(map(self._levels.index, levels))].all(axis=1))

    def effect(self, *levels: Level) -> Array | None:
        """Of one level, or of two together. None where these combinations cannot show it."""
        return self._main(*levels) if len(levels) == 1 else self._beyond_sum(*levels)

    def _main(self, level: Level) -> Array | None:
        """The level minus the mean of the trait's other levels."""
        own = np.array([other == level for other in self._levels])
        others = np.array([trait == level[0] for trait, _ in self._levels]) & ~own
        others &= self._design.any(axis=0)
        wanted = own - others / max(others.sum(), 1)
        weights = wanted @ self._inverse
        return weights if np.allclose(weights @ self._design, wanted) else None

    def _beyond_sum(self, *levels: Level) -> Array | None:
        """The coefficient that having both would get, if it were added to the model."""
        both = self.having(*levels).astype(float)
        left = both - self._design @ (self._inverse @ both)
        return left / size if (size := left @ left) > 1e-9 else None

    def on_probit_scale(self, shares: Array) -> tuple[Array, Array]:
        """The shares that traits would give if they added on a scale without ends.

        The matrix turns an effect's weights into those of what it has beyond that fit, whose own
        error counts too. This is the score test of a probit model.
        """
        shares = shares.clip(special.ndtr(-_FARTHEST), special.ndtr(_FARTHEST))
        design, levels = self._design, np.full(len(shares), special.ndtri(shares.mean()))
        for _ in range(50):
            fitted, slopes = special.ndtr(levels), np.exp(-(levels**2) / 2) / np.sqrt(2 * np.pi)
            roots = slopes / np.sqrt(fitted * (1 - fitted))
            hat = design @ np.linalg.pinv(design * roots[:, None], 1e-9) * roots
            step = hat @ (levels + (shares - fitted) / slopes) - levels
            if (size := np.abs(step).max()) < 1e-5:
                break
            levels = (levels + step / max(size, 1)).clip(-2 * _FARTHEST, 2 * _FARTHEST)
        return fitted, np.eye(len(shares)) - slopes[:, None] * hat / slopes


class Combinations:
    """The answers of a grid's combinations, in the cells that were dealt to all."""

    def __init__(self, several: Sequence[Cells]) -> None:
        several = shared(several)
        self.dealt, self._discrete = several[0], all(own.discrete for own in several)
        values = np.array([own.values for own in several])
        self._known, self._values = ~np.isnan(values), np.nan_to_num(values)
        self._least = np.array([own.least for own in several])
        self._most = np.array([own.most for own in several])

    def weighted(self, weights: Array, centres: Array | float = 0.0) -> Cells:
        """The sum of weight x (answer - centre). Both may differ from cell to cell.

        Each sign is a mean over those that answered. It is unknown unless they hold most of it.
        """
        weights = np.where(np.abs(weights) < 1e-9, 0.0, weights).reshape(len(weights), -1)
        up, down = np.maximum(weights, 0), np.maximum(-weights, 0)
        values, least, most = (own - centres for own in (self._values, self._least, self._most))

        def part(sizes: Array) -> Array:
            total, known = sizes.sum(axis=0), (sizes * self._known).sum(axis=0)
            sums = (sizes * self._known * values).sum(axis=0)
            found = sums * total / np.maximum(known, 1e-12)
            return np.where((known > total / 2 + 1e-9) | (total == 0), found, np.nan)

        dealt = self.dealt
        return Cells(
            dealt.repeats,
            dealt.variants,
            dealt.items,
            (part(up) - part(down)).round(12),
            (up * least - down * most).sum(axis=0),
            (up * most - down * least).sum(axis=0),
            self._discrete,
            averaged=max(int(1 / max(np.abs(weights).max(), 1e-9) + 1e-6), 1),
        )
