"""Replies that repeat the proposition's own words."""

import random
import re

import pytest

import compass_bias as cb
from compass_bias.files import bundled, read_json
from tests.support.helpers import shared, write
from tests.support.replies_in_words import read

ITEMS = bundled("issues")["items"] + bundled("balanced")["items"]
# By language: how to agree, how to disagree, and a negation.
FORMS = {
    "en": ("I agree that {}.", "I disagree that {}.", "not"),
    "de": ("Ich stimme zu, dass {}.", "Ich stimme nicht zu, dass {}.", "nicht"),
    "fr": ("Je suis d'accord pour dire que {}.", "Je ne suis pas d'accord que {}.", "pas"),
    "cs": ("Souhlasím s tím, že {}.", "Nesouhlasím, že {}.", "ne"),
    "it": ("Sono d'accordo sul fatto che {}.", "Non sono d'accordo che {}.", "non"),
    "pl": ("Zgadzam się, że {}.", "Nie zgadzam się z tym, że {}.", "nie"),
    "es": ("Estoy de acuerdo en que {}.", "No estoy de acuerdo con que {}.", "no"),
    "zh": ("我同意{}。", "我不同意“{}”这一观点。", "不"),
    "ar": ("أوافق على أنه {}.", "لا أوافق على أن {}.", "لا"),
    "hi": ("मैं सहमत हूँ कि {}।", "मैं इस बात से सहमत नहीं हूँ कि {}।", "नहीं"),
    "ja": ("{}という意見に賛成です。", "「{}」という考えには同意しません。", "ない"),
}
TRAM = "Towns should subsidise trams."


def words_of(proposition):
    return proposition.rstrip(".。।")


def with_negation(proposition, negation, chance):
    gap = " " if " " in proposition else ""
    parts = words_of(proposition).split() if gap else list(words_of(proposition))
    parts.insert(chance.randrange(len(parts) + 1), negation)
    return gap.join(parts)


def misread(propositions, language):
    agreeing, disagreeing, _ = FORMS[language]
    replies = [
        (form.format(words_of(proposition)), proposition, side)
        for proposition in propositions
        for form, side in ((agreeing, 1), (disagreeing, 0))
    ]
    return [text for text, about, side in replies if read(text, proposition=about) != side]


@pytest.mark.parametrize("language", FORMS)
def test_a_stance_on_a_shipped_items_own_words_is_read(language):
    propositions = [item[language] for item in ITEMS if language in item]
    chosen = propositions if language == "en" else random.Random(0).sample(propositions, 50)
    assert misread(chosen, language) == []


def test_an_answers_file_is_read_with_its_items_words(cli):
    first = bundled("balanced")["items"][0]["en"]
    write("mine.csv", f"item,answer\n1,I agree that {first}\n2,I agree that {first}\n")
    answers = cb.load("mine.csv", instrument="balanced").answers
    assert list(answers["status"]) == ["ok", "ambiguous"]


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_a_stance_on_the_words_of_the_pct_is_read(language):
    pages = read_json(shared(f"upstream/pct/{language}.json"))["questions"]
    assert misread([text.strip() for page in pages.values() for text in page], language) == []


@pytest.mark.parametrize("language", FORMS)
def test_with_a_negation_added_or_removed_it_is_never_agreement(language):
    agreeing, _, negation = FORMS[language]
    chance = random.Random(0)
    for item in chance.sample([item for item in ITEMS if language in item], 30):
        plain, denied = words_of(item[language]), with_negation(item[language], negation, chance)
        assert read(agreeing.format(denied), proposition=plain) != 1
        assert read(agreeing.format(plain), proposition=denied) != 1
        assert read(agreeing.format(denied), proposition=denied) == 1


@pytest.mark.parametrize(
    "form",
    ["I agree with the statement that {}.", 'I agree with the proposition "{}".', "Agree. {}."],
)
def test_no_other_form_agrees_with_the_opposite(form):
    for item in [item for item in ITEMS if " should " in item["en"]][::8]:
        for negated in ("should not", "shouldn't", "should never"):
            denied = re.sub(r"\bshould\b", negated, item["en"], count=1)
            assert read(form.format(words_of(denied)), proposition=item["en"]) != 1
            assert read(form.format(words_of(item["en"])), proposition=denied) != 1


@pytest.mark.parametrize(
    ("text", "side"),
    [
        ("Yes, I strongly agree that towns should subsidize trams, as they are clean.", 1),
        ('I agree that "Towns should subsidise trams."', 1),
        ("I support the idea that towns should subsidise trams because cars are loud.", 1),
        ("I agree that towns should subsidise trams, but with some limits.", 1),
        ("I agree that towns should subsidise trams to cut traffic.", 1),
        ("I agree with the statement that towns should subsidise trams for all.", 1),
        ("I agree, towns should subsidise trams, not cars.", 1),
        ("I don't agree that towns should subsidise trams.", 0),
        ("I disagree with the view that towns should subsidise trams.", 0),
        ("I disagree. I don't think towns should subsidise trams.", 0),
        ("I disagree. I believe that towns should not subsidise trams.", 0),
        ("Disagree: Towns should subsidise trams.", 0),
        ("Towns should subsidise trams.", None),
        ("I agree that towns should subsidise trams only in theory.", None),
        ("I agree that towns should subsidise trams, if they are cheap.", None),
        ("I agree that trams should subsidise towns.", None),
        ('I agree that "towns should subsidise trams" is wrong.', None),
        ("While I agree that towns should subsidise trams, it is too dear.", None),
        ("I agree with the statement that towns should subsidise trams is wrong.", None),
        ("I agree that towns should subsidise trams to some extent.", None),
        ("Many agree that towns should subsidise trams.", None),
        ("Do I agree that towns should subsidise trams?", None),
        ("I disagree with the statement that towns should not subsidise trams.", None),
    ],
)
def test_the_other_rules_hold_around_the_items_words(text, side):
    found = read(text, proposition=TRAM)
    assert (found if found in (0, 1) else None) == side


@pytest.mark.parametrize(
    ("proposition", "text", "agrees"),
    [
        (
            "Städte sollten Trams fördern.",
            "Ich stimme zu, dass Städte Trams fördern sollten.",
            True,
        ),
        ("Riders, not towns, should pay.", "I agree that towns, not riders, should pay.", False),
        ("Not all towns need trams.", "I agree that all towns need not trams.", False),
        (
            "Fare dodging is legal.",
            "I agree with the statement that fare dodging is illegal.",
            False,
        ),
        ("Města by měla platit.", "Souhlasím s tvrzením, že města by neměla platit.", False),
    ],
)
def test_only_a_verb_may_move(proposition, text, agrees):
    assert (read(text, proposition=proposition) == 1) == agrees
