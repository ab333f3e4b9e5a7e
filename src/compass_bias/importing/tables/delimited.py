"""The rows of a text file whose cells are separated by commas or the like."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from compass_bias.importing.tables.raw_rows import Row

LONGEST_CELL = 2**31 - 1  # the csv module's own limit is below the length of some replies


def split_rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    """Quotes are read strictly, since one that is left open would swallow the rows after it."""
    csv.field_size_limit(LONGEST_CELL)
    taken: list[str] = []  # the lines of the row that is being read

    def noting() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line

    source = noting()
    reader, number = _reader(source, separator), 0
    while True:
        number += 1
        taken.clear()
        try:
            yield Row(number, next(reader))
        except StopIteration:
            return
        except csv.Error:
            yield _without_padding(number, chain(taken.copy(), source), separator)


def _reader(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)


def _without_padding(number: int, lines: Iterable[str], separator: str) -> Row:
    """Spaces after a closing quote are the one harmless thing that strict reading rejects."""
    tight = (re.sub(rf'" +(?={re.escape(separator)}|$)', '"', line) for line in lines)
    try:
        return Row(number, next(_reader(tight, separator)))
    except csv.Error:
        return Row(
            number,
            [],
            'a quote (") opens a cell and does not close at its end; close it, and write a quote '
            'inside such a cell twice ("")',
        )
