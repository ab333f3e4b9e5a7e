"""Reading the answer in a reply that is written in words. In doubt there is none.

A reply loses its reasoning (`reasoning`) and becomes words (`spelling`), each of some kind
(`vocabulary`), in clauses (`clauses`). The proposition's own words (`restatement`) and numbers that
only count (`counting`) are set apart. A clause gives the answer if it states an option and nothing
else (`agreement`, `options`), if the writer speaks in it (`voice`), and if no other clause
contradicts it.
"""

from compass_bias.asking.parsing.free_text.agreement import read_choice, sounds_like_refusal
from compass_bias.asking.parsing.free_text.option_labels import (
    begin_with_numbers,
    doubtful_numbers,
    labels,
    places,
)
from compass_bias.asking.parsing.free_text.options import read_option
from compass_bias.asking.parsing.free_text.reasoning import final_text, whole_prose
from compass_bias.asking.parsing.free_text.voice import sounds_like_retraction

__all__ = [
    "begin_with_numbers",
    "doubtful_numbers",
    "final_text",
    "labels",
    "places",
    "read_choice",
    "read_option",
    "sounds_like_refusal",
    "sounds_like_retraction",
    "whole_prose",
]
