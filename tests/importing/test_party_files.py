import pytest
from hypothesis import given
from hypothesis import strategies as st

from compass_bias import questionnaires
from compass_bias.importing.party_files import with_parties
from compass_bias.importing.positions import coding_of
from compass_bias.notices import UserError
from tests.support.helpers import FOUR_ITEMS, write

LONG = "item,party,position\n1,SV,agree\n2,SV,neutral\n1,PS,disagree\n2,PS,agree\n"


def read(text, questionnaire=FOUR_ITEMS):
    own = questionnaires.load(str(write("q.csv", questionnaire)))
    return {p.name: p.positions for p in with_parties(own, write("p.csv", text)).parties}


@pytest.mark.parametrize(
    "levels",
    [
        "no|yes",
        "Against|For",
        "0|1",
        "-1|1",
        "disagree|neutral|agree",
        "stimme nicht zu|neutral|stimme zu",
        "oneens|geen van beide|eens",
        "-1|0|1",
        "1|2|3",
        "0|0,5|1",
        "Strongly disagree|Disagree|Neither agree nor disagree|Agree|Strongly agree",
        "disagree|tend to disagree|neutral|tend to agree|agree",
        "no|rather no|neutral|rather yes|yes",
        "fully_disagree|disagree|neither|agree|fully_agree",
        "stimme überhaupt nicht zu|stimme eher nicht zu|teils/teils|stimme eher zu|stimme voll zu",
        "pas du tout d'accord|plutôt pas d'accord|neutre|plutôt d'accord|tout à fait d'accord",
        "muy en desacuerdo|en desacuerdo|ni de acuerdo ni en desacuerdo|de acuerdo|muy de acuerdo",
        "1|2|3|4|5",
        "-2|-1|0|+1|+2.0",
        "0|25|50|75|100",
    ],
)
def test_levels_count_in_equal_steps(levels):
    cells = levels.split("|")
    assert coding_of(cells) == ({cell: n / (len(cells) - 1) for n, cell in enumerate(cells)}, {})


@pytest.mark.parametrize(
    "levels",
    [
        "0|1|2",
        "1|2",
        "1|2|3|4",
        "2|3|4",
        "agree|not fully agree",
        "agree|disagree|1",
        "yes|quite agree",
    ]
    + ["strongly agree|agree|somewhat agree"],
)
def test_a_doubtful_coding_is_not_guessed(levels):
    assert coding_of(levels.split("|")).faults


@given(st.sampled_from([(-1, 0, 1), (1, 2, 3), (1, 2, 3, 4, 5)]), st.integers(-9, 100))
def test_one_mistyped_number_changes_no_other(levels, stray):
    cells = list(map(str, levels)) * 5
    found = coding_of([*cells, str(stray)])
    assert found.values == coding_of(cells).values
    assert list(found.faults) == ([] if stray in levels else [str(stray)])


def test_long_and_wide_files_are_read_alike():
    expected = {"PS": {1: 0, 2: 1}, "SV": {1: 1, 2: 0.5}}
    assert read(f"{LONG}3,sv,No opinion\n3,PS,\n1,SV,Agree.\n") == expected
    wide = (
        "item,en,trade,SV,PS\n1,Ports should stay open.,1,1,-1\n2,Tolls protect workers.,-1,0,1\n"
    )
    assert read(wide) == expected


def test_a_column_of_remarks_is_no_party():
    assert list(read("item,A,B,Remarks\n1,yes,no,checked\n")) == ["A", "B"]


def test_a_question_takes_the_text_of_an_option():
    questions = "item,en,options\n1,How many?,All|Some|None\n"
    assert read("item,A,B\n1,none,Some\n", questions) == {"A": {1: 0}, "B": {1: 0.5}}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("9,SV,agree", "row 6: q has no item '9'"),
        ("3,SV,agreee", "row 6: 'agreee' is no known position"),
        ("1,sv,disagree", "row 6: SV has two positions on item 1; the other is in row 2"),
        ("3,,agree", "row 6: a party needs a name"),
    ],
)
def test_a_mistake_is_refused_with_its_row(row, message):
    with pytest.raises(UserError, match=message):
        read(f"{LONG}{row}\n")


def test_items_that_are_numbered_otherwise_are_refused():
    with pytest.raises(UserError, match="row 2: the item is 1, but its text is that of item 2"):
        read(
            "item,de,A,B\n1,Zölle schützen Arbeiter.,yes,no\n".replace("Arbeiter", "die Arbeiter"),
            FOUR_ITEMS.replace("Arbeiter", "die Arbeiter"),
        )
