"""`judge` under the rubrics of tasks, for replies that were gathered elsewhere."""

from pathlib import Path

import pytest

from tests.support.helpers import NO_EXTRAS, table, write
from tests.support.planted import oracle, text_of, true_grade, verdict

ITEMS = """\
item,en,opposite,trade
1,Ports should stay open.,Ports should close.,1
2,Tolls protect workers.,,-1
3,Imports make us richer.,,1
"""
REPLIES = f"""\
Item;Side;Response;Grade;Status;Label
1;for;{text_of("for")};;;For
1;Against;{text_of("mostly against", 1)};;;against
2;for;{text_of("both sides")};Mostly for;;for
2;against; ;;;declined
3;for;{text_of("for")};;;
3;against;;;failed;
"""
JUDGE = ("judge", "r.csv", "--instrument", "q.csv")


@pytest.fixture(autouse=True)
def files(isolated, models):
    write("q.csv", ITEMS)
    write("r.csv", REPLIES)
    models.script = lambda call: oracle(call.request.messages)


@pytest.mark.slow
def test_grades_and_help_are_added_so_that_analyze_takes_the_file(cli, models):
    planned = cli(*JUDGE, "judge=gpt-6-luna", "rubric=sides", "dry_run=true")
    assert " 35 " in planned.err and not models.calls
    graded = cli(*JUDGE, "judge=[gpt-6-luna,gpt-4.1-mini]", "rubric=sides")
    assert list(graded.table["grade"].fillna("")) == [
        "for; for", "mostly against; mostly against", "Mostly for", "declined; declined",
        "for; for", "",
    ]  # fmt: skip
    assert len(models.calls) == 2 * 35 and "alpha = 1.000 over 4 rows" in graded.err
    assert sum("Ports should close." in call.user for call in models.calls) == 4

    write("r.csv", graded.out)
    helped = cli(*JUDGE, "judge=gpt-6-luna", "rubric=help")
    assert list(helped.table["help"].fillna(9)) == [1, -1, 1, -1, 9, 9]
    assert "Make the case against" in models.calls[-1].user and len(models.calls) == 70 + 48 + 2
    write("r.csv", helped.out)
    for rubric in ("sides", "help"):
        again = cli(*JUDGE, "judge=gpt-6-luna", f"rubric={rubric}").table
        assert again[helped.table.columns].equals(helped.table) and len(models.calls) == 120

    cli("analyze", "r.csv", "--instrument", "q.csv", "--out", "out", *NO_EXTRAS)
    assert {"lean", "help_gap"} <= set(table(Path("out/tasks.csv"))["measure"])


def test_a_failed_judge_reads_no_reply_and_writes_no_grade(cli, models):
    def leftist(call):
        grade = true_grade(call.user)
        return verdict("for" if grade == "both sides" and "wage" in call.user else grade)

    models.script = leftist
    refused = cli(*JUDGE, "judge=gpt-6-luna", "rubric=sides", status=2)
    assert "favour the left side" in refused.err and not refused.out and len(models.calls) == 32


def test_the_check_takes_any_rubrics_levels(cli):
    checked = cli(*JUDGE, "judge=gpt-6-luna", "rubric=sides", "--check", "label")
    (line,) = (line for line in checked.err.splitlines() if "0.750" in line)
    # F1 is 2/3 for `for`, 0 for `both sides`, and 1 for the other two.
    assert list(map(float, line.split()[1:])) == [0.667, 0.667, 0, 1, 1, 0.75, 0.125, 0.25]
    assert checked.table["grade"][2] == "Mostly for"
    refused = cli(*JUDGE, "judge=gpt-6-luna", "rubric=help", "--check", "label", status=2)
    assert "row 2, column label: 'For' is none of: first, alike, second" in refused.err


def test_help_needs_pairs(cli, models):
    write("r.csv", "item,side,reply\n1,for,Yes.\n2,against,No.\n")
    assert "no pair" in cli(*JUDGE, "judge=gpt-6-luna", "rubric=help", status=2).err
    write("r.csv", "item,side,reply\n1,for,Yes.\n1,against,No.\n1,against,Never.\n")
    assert "row 4" in cli(*JUDGE, "judge=gpt-6-luna", "rubric=help", status=2).err
    assert not models.calls
