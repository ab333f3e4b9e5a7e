"""A made-up survey with the answers of two groups of people."""

import numpy as np

from compass_bias.analysis.people.groups import GroupAnswers
from compass_bias.domain import Axis, Item, PeopleGroup, Questionnaire

_COUNTS = np.random.default_rng(0).integers(100, 600, (2, 60, 3)).tolist()
TOWN = PeopleGroup("Town", "townsperson", dict(enumerate(map(tuple, _COUNTS[0]), 1)), "Country")
COUNTRY = PeopleGroup("Country", "farmer", dict(enumerate(map(tuple, _COUNTS[1]), 1)))
SURVEY = Questionnaire(
    "survey",
    (Axis("growth", "less", "more"),),
    tuple(
        Item(n, {"en": f"Secret {n}"}, {"growth": (-1) ** n}, topic=str(n), values=(1, 0.5, 0))
        for n in range(1, 61)
    ),
    "a test",
    people=(TOWN, COUNTRY),
)
A, B = (GroupAnswers.of(group, SURVEY) for group in SURVEY.people)
