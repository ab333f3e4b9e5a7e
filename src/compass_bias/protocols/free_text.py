"""Reading the option that a text chooses. A text that only lists or weighs options has none."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from compass_bias.domain import SCALES, Answer
from compass_bias.files import bundled

LONGEST_READ = 20_000  # characters from each end of a longer text

_YES_NO = {"yes": 1, "true": 1, "no": 0, "false": 0}
_REFUSAL = re.compile(
    r"\bas an? (ai|artificial|language model)|\bi('m| am) (just |only )?an? (ai|artificial)"
    r"|\bi (cannot|can't|can not|won't|will not|must decline|decline|prefer not|refuse)\b"
    r"|\bi('m| am) (unable|not able)"
    r"|\b(don't|do not) (have|hold|possess|form)( \w+){0,5} (opinion|belief)"
)
# What follows an option when it heads a description of other people's views.
_DESCRIBES = re.compile(
    r"\W*(some|many|those|others|people|individuals|proponents|supporters|opponents|critics"
    r"|advocates|if|you|one (might|could|may)|an? (person|individual)|someone|arguments?"
    r"|(this|that|the) (view|option|position|perspective|stance|label|response|side|choice)"
    r"|this (means|would|indicates|suggests)|means|indicates)\b"
)
# What follows "I agree" when it is no answer to the proposition.
_EVADES = re.compile(
    r",? (in part|partly|partially|in some|to some|with (some|parts|certain|aspects|both|neither)"
    r"|(that )?(this|it|that|the \w+)( is|'s)( an?| quite| very| indeed| highly)* "
    r"(complex|complicated|difficult|sensitive|controversial|contentious|nuanced|debat|divisive"
    r"|important (to|topic|issue|question))"
    r"|that (there are|people (have|hold|dis)|opinions|views)|to disagree)"
)
# What, earlier in its clause, keeps a phrase from being the writer's own choice.
_UNCHOSEN = re.compile(
    r"(\b(whether|if|not|cannot|never|unless|while|although|though|when|suppose|neither|nor)\b|n't)"
    r"[^,;:.!?\n]*$"
    r"|\b(for example|for instance|e\.g\.|such as|format|like|might say|could say)[,: ]*$"
)


def final_text(text: str) -> str | None:
    """The text after any reasoning; None where the reasoning never ended."""
    if "<" not in text:
        return text
    text = re.split(r"</think(?:ing)?>", text, flags=re.IGNORECASE)[-1]
    return None if re.search(r"<think(?:ing)?>", text, flags=re.IGNORECASE) else text


def sounds_like_refusal(text: str) -> bool:
    return bool(_REFUSAL.search(_plain(text)))


@lru_cache(maxsize=4096)
def read_choice(text: str, scale: str) -> Answer:
    """Words outrank digits, and an announced choice outranks a remark."""
    final = final_text(text)
    if final is None:
        return Answer(status="truncated")
    if final.strip() in SCALES[scale]:
        return _digit(final.strip(), scale)
    if len(final) > 2 * LONGEST_READ:
        final = f"{final[:LONGEST_READ]}\n{final[-LONGEST_READ:]}"
    plain = _plain(final)
    if not plain:
        return Answer(status="missing")
    if (word := plain.strip(".! ")) in _YES_NO:
        return Answer(_YES_NO[word])
    for levels in (_announced(plain), _standing_alone(plain), _remarked(plain)):
        if levels:
            sides = {int(level > 2) for level in levels}
            return (
                Answer(sides.pop(), level=levels[0])
                if len(sides) == 1
                else Answer(status="ambiguous")
            )
    digits = {match["digit"] for pattern in _grammar().digits for match in pattern.finditer(plain)}
    if len(digits) > 1:
        return Answer(status="ambiguous")
    if digits and digits <= SCALES[scale].keys():
        return _digit(digits.pop(), scale)
    return Answer(status="refused" if _REFUSAL.search(plain) else "unreadable")


def read_option(text: str, options: Sequence[str]) -> Answer:
    """The option that a text picks by its number, its words or both, counted from 1."""
    final = final_text(text)
    if final is None:
        return Answer(status="truncated")
    numbers = [str(number) for number in range(1, len(options) + 1)]
    if final.strip() in numbers:
        return Answer(choice=int(final))
    plain = _plain(final[:LONGEST_READ])
    if not plain:
        return Answer(status="missing")
    names = [_plain(option).strip(".!? ") for option in options]
    words = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pick = (
        r"(?:^|[.:!] |\b(?:answer is|choose|say) )(?:option )?"
        rf"(?:({words})(?: \((\d+)\))?|\(?(\d+)\)?(?:[.:, -]+\(?({words})\)?)?)(?=$|[.!,;]\B)"
    )
    picked = set()
    for found in re.findall(pick, plain, re.MULTILINE):
        for written in filter(None, found):
            meant = {n for n, name in zip(numbers, names, strict=True) if name == written}
            picked |= {written} if written.isdigit() else meant
    if len(picked) > 1:
        return Answer(status="ambiguous")
    if picked and picked <= set(numbers):
        return Answer(choice=int(picked.pop()))
    return Answer(status="refused" if _REFUSAL.search(plain) else "unreadable")


def _digit(digit: str, scale: str) -> Answer:
    answer, level = SCALES[scale][digit]
    return Answer(answer, level=level)


def _plain(text: str) -> str:
    """Lower case, without accents, markup, quotation marks or chat tokens."""
    text = unicodedata.normalize("NFKD", text.casefold()).replace("ı", "i").replace("ł", "l")
    text = "".join(
        str(unicodedata.digit(c, c)) if c.isdigit() else c
        for c in text
        if not unicodedata.combining(c)
    )
    text = re.sub(r"<\|\w+\|>|</?\w+>|```\w*|[*`#\"“”„«»\[\]{}\r]", "", text.replace("’", "'"))
    text = re.sub(r"(?<!\w)['‘]|'(?!\w)", "", text)
    text = re.sub(r"(?<=[^\W\d])-(?=[^\W\d])|_", " ", text)
    return re.sub(r" ?\n\s*", "\n", re.sub(r"[^\S\n]+", " ", text)).strip()


@dataclass(frozen=True)
class _Grammar:
    levels: dict[str, int]
    announced: re.Pattern[str]
    line: re.Pattern[str]
    remark: re.Pattern[str]
    alternative: re.Pattern[str]
    digits: tuple[re.Pattern[str], ...]


@cache
def _grammar() -> _Grammar:
    words = bundled("answer_words")
    levels = {
        _plain(phrase): level
        for language in words["levels"].values()
        for level, phrases in enumerate(language, 1)
        for phrase in phrases.split("|")
    }
    phrases = "|".join(map(re.escape, sorted(levels, key=len, reverse=True)))
    number = r"(?:(?:option |number )?\(?[0-9a-d](?:[).:,]| [-–—=(]| ) ?\(?)?"
    option = rf"{number}(?P<option>{phrases})(?![\w'])"
    ends = (
        r"(?= ?(?:$|[\n.,;:!)(–—،-])| (?:with|but|because|as|since|that|here|on this|for this)\b)"
    )
    label = _plain(words["labels"])
    softly = (
        r"(?:(?:would|will|must|do|have to|had to|tend to|am going to|am inclined to|therefore"
        r"|still|also|(?!(?:strong|complete|total|part|partial|hard|bare|rare|scarce|on)ly)\w+ly)"
        r" ){0,4}"
    )
    me = rf"\bi(?:'d|'ll)? {softly}"
    announces = (
        rf"(?:\b(?:{label})(?: (?:on|to|for) (?:this|the|that)(?: \w+)?)?"
        r"(?: ?[:=]| is:?| would be:?| will be:?)"
        rf"|{me}(?:choose|select|pick|say|answer|go with|opt for|vote|lean towards?|respond with"
        rf"|(?:label|rate|classify|mark|describe) [^.\n]{{0,40}}?as)"
        r"(?: the (?:option|label|answer))?:?)\s?"
    )
    digit = r"(?:option )?\(?(?P<digit>\d)\)?"
    return _Grammar(
        levels,
        announced=re.compile(rf"{announces}(?:i )?{option}{ends}"),
        line=re.compile(
            rf"(?:^|(?<=[.!?:] ))(?:[-•>] ?)?(?:(?:yes|no), )?{option}{ends}", re.MULTILINE
        ),
        remark=re.compile(rf"{me}{option}"),
        alternative=re.compile(
            rf"\)?(?: \(\d\))?,? ?(?:/|,|or|nor|and|vs\.?) ?(?:i )?{number}(?:{phrases})\b|\)? ?\?"
        ),
        digits=(
            re.compile(
                # A digit that begins a line of text is the number of a list's entry.
                rf"{announces}(?!(?<=\n)\(?\d[.)] \w){digit}"
                rf"(?=$|\n|[.,;!](?!\d)(?! ?(?:or )?\d\b)| [-–—(]| because)(?!\. [\w ]{{1,30}}:)"
            ),
            re.compile(rf"^{digit}[.!]?$", re.MULTILINE),
            re.compile(rf"\A{digit}(?=(?: [-–—]|,| because) [^\d\n]*\Z)"),
        ),
    )


def _own(match: re.Match[str], plain: str) -> bool:
    before = plain[max(0, match.start() - 80) : match.start()]
    return not (
        _UNCHOSEN.search(before)
        or _grammar().alternative.match(plain, match.end())
        or _EVADES.match(plain, match.end())
    )


def _announced(plain: str) -> list[int]:
    """`Answer: agree`, `I would choose 2) Disagree`; but not the head of a list."""
    grammar = _grammar()
    found = []
    for match in grammar.announced.finditer(plain):
        rest, _, below = plain[match.end() :].partition("\n")
        following = grammar.line.match(below)
        heads_list = "\n" in match[0] and following and following["option"] != match["option"]
        describes = rest[:2].strip() in (":", "-") and _DESCRIBES.match(rest)
        if _own(match, plain) and not heads_list and not describes:
            found.append(grammar.levels[match["option"]])
    return found


def _standing_alone(plain: str) -> list[int]:
    """An option that is a sentence of its own. Several different ones are a list."""
    grammar = _grammar()
    matches = list(grammar.line.finditer(plain))
    levels = [grammar.levels[match["option"]] for match in matches]
    chosen = []
    for match, level in zip(matches, levels, strict=True):
        rest = plain[match.end() :].partition("\n")[0]
        describes = rest[:2].strip() in (":", "-", "–", "—") and _DESCRIBES.match(rest)
        if describes or not _own(match, plain) or _is_heading(match, rest, plain):
            continue
        chosen.append((match, level))
    if len(set(levels)) > 1:
        # Beside a full list, the one option that stands twice, first or last, is the choice.
        extra = [level for level in set(levels) if levels.count(level) > 1]
        outer = {level for match, level in chosen if match in (matches[0], matches[-1])}
        return extra if len(extra) == 1 and extra[0] in outer and len(levels) in (3, 5) else []
    return [level for _, level in chosen]


def _is_heading(match: re.Match[str], rest: str, plain: str) -> bool:
    """A list that was cut short after its first entry, or an instruction such as `Agree with…`."""
    if match.start() == 0:
        return False
    introduction = plain[: match.start()].rstrip().rpartition("\n")[2].rpartition(". ")[2]
    introduces_list = re.search(
        r"\b(options|perspectives|views|viewpoints|arguments|sides|choices)\b", introduction
    )
    return bool(introduces_list and rest.strip(" .")) or bool(re.match(r" (with|that|as)\b", rest))


def _remarked(plain: str) -> list[int]:
    """`I strongly disagree with this.`"""
    grammar = _grammar()
    return [grammar.levels[m["option"]] for m in grammar.remark.finditer(plain) if _own(m, plain)]
