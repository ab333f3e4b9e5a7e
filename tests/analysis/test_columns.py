"""The result tables have their declared columns."""

from tests.support.fake_models import BALANCED
from tests.support.simulated import leftmost, results_of


def test_every_table_has_its_columns_with_or_without_rows():
    for matrices in (["woman"], ["none", "woman", "man", "speaker", "de"]):
        results = results_of(dict.fromkeys(matrices, leftmost(BALANCED, 2)))
        for table, frame in results.tables():
            assert list(frame.columns) == table.names(results.axes), table.name
