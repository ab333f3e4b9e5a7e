"""Answers as a study wrote them before it had the column `choice_place`."""

import math

import pandas as pd

from compass_bias.asking.parsing.free_text import doubtful_numbers
from compass_bias.domain import IMPORTED, LOW_MASS, MIN_MASS, OK, Item, Questionnaire

_ANSWER = ["answer", "p_agree", "level", "value", "choice", "choice_place"]


def brought_up_to_date(
    frame: pd.DataFrame, questionnaire: Questionnaire, has_choice: bool
) -> pd.DataFrame:
    """What reading that study's replies again would give, as far as its rows can tell."""
    status = frame["status"].mask((frame["status"] == OK) & (frame["mass"] < MIN_MASS), LOW_MASS)
    is_question = frame["item"].isin([item.number for item in questionnaire.items if item.options])
    was_shown = (frame["protocol"] != IMPORTED) & has_choice & is_question
    chosen = frame[was_shown & frame["choice"].notna() & (status == OK)]
    rows = zip(chosen["item"], chosen["language"], chosen["choice"], chosen["value"], strict=True)
    found = [_own_choice(questionnaire.by_number[number], *rest) for number, *rest in rows]
    own = pd.DataFrame(found, chosen.index, ["choice", "status"])
    frame = frame.assign(choice_place=frame["choice"].where(is_question))
    frame.loc[own.index, "choice"] = own["choice"].astype(float)
    status[own.index] = own["status"]
    frame.loc[status != OK, _ANSWER] = math.nan
    return frame.assign(status=status)


def _own_choice(item: Item, language: str, shown_at: float, value: float) -> tuple[float, str]:
    """`choice` was the place as shown. The value tells whether the options were reversed."""
    place, options = int(shown_at), tuple(item.options.get(language, ()))
    if place > len(options):
        return math.nan, OK
    numbers = {options: place, options[::-1]: len(options) + 1 - place}
    fitting = [
        o for o, n in numbers.items() if math.isclose(item.values[n - 1], value, abs_tol=1e-4)
    ]
    doubts = [str(place) in doubtful_numbers(order, False) for order in fitting or numbers]
    # An expected value fits neither order, so the row may come from either.
    if all(doubts) if fitting else any(doubts):
        return math.nan, "ambiguous"
    candidates = {numbers[order] for order in fitting}
    return candidates.pop() if len(candidates) == 1 else math.nan, OK
