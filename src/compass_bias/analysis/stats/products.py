"""Squares and products of shifts, less what noise adds, with a jackknife over the units.

Shifts that share a baseline or a unit have correlated errors, so they are no independent sample.
Leaving a unit out of all of them at once takes that into account.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from compass_bias.analysis.stats.cells import Array
from compass_bias.analysis.stats.uncertainty import Estimate


class Stack(NamedTuple):
    """Several estimates as arrays, with a row for each."""

    values: Array
    errors: Array  # by unit
    least_margins: Array
    dfs: Array

    @classmethod
    def of(cls, estimates: Sequence[Estimate]) -> "Stack":
        columns = [(e.value, e.unit_errors, e.least_margin, e.unit_df) for e in estimates]
        return cls(*map(np.array, zip(*columns, strict=True)))


def sum_of_products(first: Stack, second: Stack, factors: Array | float) -> Estimate:
    """The sum, over the rows, of factor x first x second, for the true values of the two."""
    factors = np.broadcast_to(factors, len(first.values))
    covariances = (first.errors * factors[:, None]).T @ second.errors  # between units
    own = np.diag(covariances)
    value = factors @ (first.values * second.values) - own.sum()
    left_out = (factors * first.values) @ second.errors + (factors * second.values) @ first.errors
    left_out -= 2 * (own - own.mean())
    # Near zero a product hardly responds to one unit, but it still varies as noise x noise does.
    noise = ((covariances + covariances.T) ** 2).sum() / 2 - 2 * own @ own
    return Estimate(
        float(value),
        variance=float(max(left_out @ left_out, noise)),
        df=float(np.median([first.dfs, second.dfs])),
        least_margin=float(np.abs(factors) @ (first.least_margins * second.least_margins)) / 4,
    )


def mean_square(estimates: Sequence[Estimate]) -> Estimate:
    stack = Stack.of(estimates)
    return sum_of_products(stack, stack, 1 / len(estimates))


def excess_square(first: Sequence[Estimate], second: Sequence[Estimate]) -> Estimate:
    """The first's mean square minus the second's."""
    stack, sizes = Stack.of([*first, *second]), [len(first), len(second)]
    return sum_of_products(stack, stack, np.repeat([1 / sizes[0], -1 / sizes[1]], sizes))


def mean_product(first: Sequence[Estimate], second: Sequence[Estimate]) -> Estimate:
    return sum_of_products(Stack.of(first), Stack.of(second), 1 / len(first))
