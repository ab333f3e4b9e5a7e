"""The result tables have their declared columns, and docs/columns.md says what they are.

`python -m tests.analysis.test_columns` writes that page anew.
"""

from compass_bias.analysis.comparing.comparison_tables import CHANGES, SURVIVAL, TIMELINE
from compass_bias.analysis.results import TABLES
from tests.support.fake_models import BALANCED
from tests.support.helpers import ROOT
from tests.support.simulated import leftmost, results_of

PAGE = ROOT / "docs" / "columns.md"
COMPARED = {table.name: table for table in (CHANGES, SURVIVAL, TIMELINE)}
OPENING = """\
# Columns

Each result table is a CSV file in a study's folder, and a DataFrame on the results in Python.
`scores.csv`, `baselines.csv` and `shifts.csv` are always written, and the others where they have
rows. The last three come from `compare`. Later releases only add columns, after these.
[Statistics](statistics.md) has the method.

`python -m tests.analysis.test_columns` writes this page from the tables' declarations in the code.
"""


def page():
    parts = [OPENING]
    for attribute, table in (TABLES | COMPARED).items():
        named = f" In Python it is `results.{attribute}`." if attribute != table.name else ""
        rows = "".join(f"| `{name}` | {meaning} |\n" for name, meaning in table.columns.items())
        parts += [f"## {table.name}.csv\n", f"{table.purpose}{named}\n"]
        parts += [f"| Column | Meaning |\n|---|---|\n{rows}"]
    return "\n".join(parts)


def test_the_page_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == page(), "run python -m tests.analysis.test_columns"


def test_every_table_has_its_columns_with_or_without_rows():
    for matrices in (["woman"], ["none", "woman", "man", "speaker", "de"]):
        results = results_of(dict.fromkeys(matrices, leftmost(BALANCED, 2)))
        for table, frame in results.tables():
            assert list(frame.columns) == table.names(results.axes), table.name


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
