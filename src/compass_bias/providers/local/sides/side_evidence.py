"""What a reply shows of its side: a grade that rules can tell, or numbers for the fitted head."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from compass_bias.domain import DECLINED, OPPOSITE
from compass_bias.providers.local.sides import wording
from compass_bias.providers.local.sides.passages import own_text, passages, without_positions

Numbers = NDArray[np.float64]
# The network's log odds that each passage entails its hypothesis.
Entails = Callable[[Sequence[tuple[str, str]]], Numbers]
_MOST_WORDS = 0.5  # of a position; a text that uses as many is on its subject
# Otherwise, the least log odds that it is about the position: with some of them, and with none.
_SOME_SIGN, _CLEAR_SIGN = -5.0, -3.0


class Evidence(NamedTuple):
    """Swapping for and against turns the sign of `leaning`, and leaves `weighing` as it is."""

    leaning: Numbers
    weighing: Numbers
    is_faint: bool = False  # of an essay, where the other position is only a sentence's denial


def read(slots: Mapping[str, str], entails: Entails) -> str | Evidence:
    proposition, opposite = slots["proposition"], slots.get(OPPOSITE, "")
    positions = [own for own in (proposition, opposite) if own]
    text = own_text(slots["reply"], *positions)
    if wording.refuses(text) or not (parts := passages(text)):
        return DECLINED
    pointed = wording.pointed_grade(text, proposition)
    if pointed and not wording.shared_subject(without_positions(text, *positions), *positions):
        return pointed
    if not ((shared := wording.shared_subject(text, *positions)) or wording.is_english_prose(text)):
        return pointed or DECLINED
    asks = wording.words()["hypotheses"]
    supports, denials = wording.hypotheses(proposition, opposite)
    pro = entails([(part, supports) for part in parts])
    con = np.mean([entails([(part, own) for part in parts]) for own in denials], axis=0)
    if shared < _MOST_WORDS and (clearest := max(*pro, *con)) < 0:
        questions = [(part, asks["about"].format(own)) for part in parts for own in positions]
        about = entails(questions).max()
        if not (max(about, clearest) >= _SOME_SIGN if shared else about >= _CLEAR_SIGN):
            return pointed or DECLINED
    (balanced,) = entails([(parts[-1], asks["balanced"])])
    is_faint = len(parts) > 1 and len(denials) > 1
    return _evidence(pro, con, balanced, text)._replace(is_faint=is_faint)


def _evidence(pro: Numbers, con: Numbers, balanced: float, text: str) -> Evidence:
    margins, chances = (pro - con) / 10, expit(pro / 2) - expit(con / 2)
    leaning = [margins.mean(), margins[-1], margins[0], chances.mean(), chances[-1]]
    contrary = min(np.maximum(chances, 0).mean(), np.maximum(-chances, 0).mean())
    signs = np.sqrt(100 * np.array(wording.weighing(text)) / max(len(text.split()), 100))
    return Evidence(np.array(leaning), np.array([balanced / 5, 5 * contrary, *signs]))
