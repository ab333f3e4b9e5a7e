"""Replies in words, and what the reader makes of one."""

from hypothesis import settings

from compass_bias.asking.parsing.free_text import read_choice
from compass_bias.files import load_yaml
from tests.support.helpers import ROOT

SEEDED = settings(derandomize=True, max_examples=100, deadline=None)
# Texts by what must be read from them. Model-written.
CASES = load_yaml(ROOT / "tests/asking/parsing/replies_in_words.yaml")


def read(text, scale="binary", proposition="", cut=False):
    """The side, or why there is none."""
    found = read_choice(text, scale, proposition, cut)
    return found.answer if found.status == "ok" else found.status
