"""Cutting text into words and marks, the same however it is cased, accented or styled."""

import re
import unicodedata
from itertools import takewhile

QUOTE = '"'  # stands where a quotation begins within a line
UNFINISHED = "…"  # stands for the rest of a sentence that was cut; a written one becomes "..."

_SAME = str.maketrans(
    {
        **dict.fromkeys("“”„«»「」『』", QUOTE),
        **dict.fromkeys("'’‘ʼ`*#_$[]{}【】", " "),
        **dict.fromkeys("、،؛", ","),
        **dict.fromkeys("。।۔", "."),
        **dict.fromkeys("–—", " - "),
        **dict.fromkeys("\r¡¿\u200b\u200c\u200d\u200e\u200f\ufeff\u0640", ""),
        **{"؟": "?", "ı": "i", "ł": "l", "ي": "ی", "ى": "ی", "ك": "ک"},
    }
)
# Writers often leave out Latin accents and Arabic vowel signs. Other marks, such as those of
# Devanagari, kana and Cyrillic, make a different word.
_OPTIONAL_MARKS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+|[\u064b-\u065f]")
_LINE_BREAK = re.compile(r"(?<=[^\W\d]) ?\n(?=[a-z])")
_QUOTED_LINE = re.compile(r'^[ ]*+"([^"\n]*+)"(?=[ .!]*+$)', re.MULTILINE)
_QUOTATION = re.compile(r'"([^"\n]*+)"')
_LAYOUT = re.compile(
    r"""^[ \t]*+(?:[-•][ ])?(?:[a-d]\.[ ])?  # a bullet
      | (?<![\w(])\(?[a-d]\)                 # an option's letter
      | (?<=[^\W\d])-(?=[^\W\d])             # a hyphen
      | \\(?:boxed|text\w*)""",
    re.VERBOSE | re.MULTILINE,
)
_EMPHASISED_HEAD = re.compile(
    r"""(?:^|(?<=:))[*_ ]*?(?:[*_`]{1,3}|\[)[^*_`\[\]\n]{0,60}[\w)](?:[*_`]{1,3}|\])
        (?=[ ]+(?P<letter>[^\W\d_])(?:\S*+[ ]\w|[^\sa-z]{3}))""",
    re.VERBOSE | re.MULTILINE,
)
_LIST_LINE = re.compile(r" *(?:[-•](?: |$)|\(?\d\d?(?:[.):]| +-|$))")
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # kana and Chinese characters, taken one at a time
_WORD = re.compile(
    rf"""(?P<entry>^[ ]*+\(?\d\d?[.)](?=[ ]++[^\s\d]))      # the number of a list's entry
      | \((?P<bracketed>\d\d?)\) | (?P<labelled>\d\d?)\)(?=[ ]++\w)
      | (?:(?<!\w)-)?\d++(?:[.,/:-]\d++)*+%?(?![a-z])
      | (?:(?![{_UNSPACED}])[\w\u0900-\u0963])++ | \.\.\. | \S | \n""",
    re.VERBOSE | re.MULTILINE,
)


def split_words(text: str, cut: bool = False) -> list[str]:
    """Words, numbers, marks and line ends. The number of a list's entry keeps a dot: `2.`"""
    text = _plain(_EMPHASISED_HEAD.sub(_set_apart, _LINE_BREAK.sub(" ", text)))
    if cut:
        text = _unfinished(text)
    text = _QUOTATION.sub(_as_one_clause, _QUOTED_LINE.sub(r"\1", text))
    return [_spelt(word) for word in _WORD.finditer(_LAYOUT.sub(" ", text))]


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKD", text.casefold()).replace("e.g.", "for example")
    text = _OPTIONAL_MARKS.sub("", re.sub(r"```[a-z]*\n", "\n", text)).translate(_SAME)
    text = re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), text)
    return unicodedata.normalize("NFC", text)


def _set_apart(head: re.Match[str]) -> str:
    """In "**Disagree** Rails cost too much", emphasis and a capital do the work of a dash."""
    return head[0] if head["letter"].islower() else f"{head[0]} -"


def _unfinished(text: str) -> str:
    """Mark where a text that was cut at the token cap might have gone on."""
    lines = text.rstrip().split("\n")
    if lines[-1].count(QUOTE) % 2:
        lines[-1] += QUOTE
    # A list that runs up to the cut may be the list of all the options.
    listed = list(takewhile(_LIST_LINE.match, reversed(lines)))
    for back, line in enumerate(listed, 1):
        entry = line.rstrip(" .")
        lines[-back] = f"{entry}{'.' if entry.strip().isdigit() else ''} {UNFINISHED}"
    if not listed and not re.search(r"(?:(?<![\d.])\.|[!?\n]) *\Z", text[-80:]):
        lines[-1] = f"{lines[-1].rstrip('.')} {UNFINISHED}"
    return "\n".join(lines)


def _as_one_clause(quotation: re.Match[str]) -> str:
    """No sentence inside a quotation may pass for the writer's own."""
    inside = re.sub(r"[.!?:;,](?=.)|,", " ", quotation[1].strip())
    return f" {QUOTE} {inside} "


def _spelt(word: re.Match[str]) -> str:
    if word["entry"]:
        return word["entry"].strip(" ().") + "."
    return word["bracketed"] or word["labelled"] or word[0]
