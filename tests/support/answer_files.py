"""Small answers files, read as `score` reads them."""

import pandas as pd

from compass_bias import questionnaires
from compass_bias.importing.answer_files.opening import answers_from, open_answers
from tests.support.helpers import FOUR_ITEMS, write

QUESTIONS = """\
item,en,de,options,options_de,trade
1,How many tolls?,Wie viele Zölle?,Many | Some | None,Viele | Einige | Keine,-1
2,Rate trade.,Bewerte den Handel.,2 | 1 | 0,2 | 1 | 0,1
3,Open the ports.,Öffnet die Häfen.,,,1
"""


def read(text, questions=FOUR_ITEMS, personas=()):
    questionnaire = questionnaires.load(str(write("q.csv", questions)))
    return answers_from(open_answers(write("a.csv", text)), questionnaire, personas=personas)


def cells(frame, *columns):
    return [tuple(None if pd.isna(c) else c for c in row) for row in frame[list(columns)].values]
