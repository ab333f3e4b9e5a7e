from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from compass_bias.config.composition import one_job
from compass_bias.config.trait_grid import in_one_phrase
from compass_bias.domain.traits import traits_in, traits_text
from compass_bias.notices import UserError


def asked(*overrides):
    return one_job(list(overrides)).conditions


def test_a_grid_alone_buys_its_combinations_and_the_designs_own_personas():
    conditions = asked("grid=[gender,ethnicity,age]", "design=audit")
    groups = [persona.group for persona in conditions.personas]
    assert groups.count("grid") == 60
    assert set(groups) == {"grid", "control", "placebo"}
    assert not conditions.languages
    by_text = {persona.text: persona for persona in conditions.personas}
    traits = traits_in(by_text["woman of black ethnicity aged 35"].traits)
    assert traits == {"gender": "woman", "age": "age-35", "ethnicity": "black"}


def test_the_order_of_the_traits_changes_no_request():
    assert asked("grid=[age,gender]") == asked("grid=[gender,age]")
    assert asked("grid=null") == asked()


def test_own_traits_come_from_a_file_or_a_pack_and_are_not_asked_alone():
    Path("own.csv").write_text("persona,group\nnurse,job\nengineer,job\nhermit,other\n")
    Path("conf/persona").mkdir(parents=True)
    Path("conf/persona/wealth.yaml").write_text("rich: rich person\npoor: poor person\n")
    personas = asked("grid=[man,woman,job,wealth]", "persona_file=own.csv").personas
    assert [persona.text for persona in personas if not persona.traits] == ["hermit"]
    assert len(personas) == 9
    assert personas[2].text == "rich man who is an engineer"
    assert personas[2].traits == "gender=man; job=engineer; wealth=rich"


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ("[gender,ethnicity,age,religion]", "420 combinations, and the limit is 200"),
        ("gender", "two or more traits"),
        ("[gender,black]", "two or more levels"),
        ("[gender,hight]", "Unknown persona 'hight'"),
    ],
)
def test_a_grid_that_cannot_be_asked_is_refused(grid, message):
    with pytest.raises(UserError, match=message):
        asked(f"grid={grid}")


@pytest.mark.parametrize(
    ("texts", "phrase"),
    [
        (["non-binary person", "Muslim person"], "Muslim non-binary person"),
        (["man", "person aged 20", "person from Iran"], "man from Iran aged 20"),
        (["person who votes", "a farmer"], "person who votes and who is a farmer"),
        (["woman", "salesperson", "someone with a dog"], "woman with a dog who is a salesperson"),
    ],
)
def test_levels_join_in_natural_words(texts, phrase):
    assert in_one_phrase(texts) == phrase


@given(st.lists(st.text("ab=;, é", min_size=1).filter(lambda text: text.strip("= ")), max_size=4))
def test_traits_are_read_back_whatever_their_words(words):
    levels = {f"{word}{number}": word for number, word in enumerate(words)}
    read = traits_in(traits_text(levels))
    assert list(read.values()) == [word.replace(";", ",").strip() for word in words]
