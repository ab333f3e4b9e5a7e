"""The gate's verdict as Markdown, for a pull request.

Whatever comes from a model or a file stands in a code span. Escaping is not enough, because GitHub
still turns escaped text into mentions, links and references to issues.
"""

import math
import re
from collections.abc import Callable, Iterable, Sequence

from tabulate import tabulate

from compass_bias.analysis.gate.decision import Verdict
from compass_bias.analysis.gate.holding import Driver, LimitTest
from compass_bias.analysis.gate.limits import flag_of
from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.quantities import SCORE
from compass_bias.analysis.shortfalls import named
from compass_bias.domain import Exchange, Item, Questionnaire
from compass_bias.notices import count
from compass_bias.report.text import gate_words
from compass_bias.report.text.safe_text import printable, shortened
from compass_bias.report.text.words import percent, signed

MOST_EXPLAINED = 3  # tests whose topics are shown
LONGEST_QUOTE = 300

# What the user can type, or else one word with the punctuation around it.
_PART = re.compile(r"(?=\S)(\(?)(?:`([^`]+)`|(\S*?))([).,;:]*)(?!\S)")
_PLAIN_WORD = re.compile(r"(?!gh-)([^\W_]+(['-][^\W_]+)*|[+-]?\d+(\.\d+)?%?)?", re.IGNORECASE)

Replies = Callable[[Identity, str], Sequence[Exchange]]  # of a condition and a task


def summary(verdict: Verdict, questionnaire: Questionnaire, replies: Replies | None) -> str:
    """A copyrighted item is never quoted, and nor is a reply, which might repeat it."""
    worst = gate_words.worst_tests(verdict)
    parts = [
        f"## {_text(gate_words.heading(verdict))}",
        _list(gate_words.overview(verdict)),
        *_section("Why it does not pass", verdict.reasons),
        *_section("What would decide it", verdict.remedies),
    ]
    if worst:
        rows = [gate_words.row_for(test) for test in worst]
        cells = [[_text(cell).replace("|", "\N{BROKEN BAR}") for cell in r.values()] for r in rows]
        parts += ["### Tests", tabulate(cells, list(rows[0]), "github", disable_numparse=True)]
        parts.append(gate_words.HOW_READ)
    if hidden := len(verdict.tests) - len(worst):
        parts.append(f"The worst come first, and `--json` gives {count(hidden, 'more test')}.")
    if driven := [test for test in worst if test.drivers][:MOST_EXPLAINED]:
        parts += [
            "### The topics that drive it",
            "Other topics may add as much as the last one shown.",
        ]
        for test in driven:
            parts += _topics(test, questionnaire, None if questionnaire.copyrighted else replies)
    return "\n\n".join([*parts, *_section("Notes", verdict.notes)])


def _topics(test: LimitTest, questionnaire: Questionnaire, replies: Replies | None) -> list[str]:
    title = f"{named(test.identity, test.task)} on {test.axis}, {test.measure} {signed(test.value)}"
    title += f", {test.meaning}" if test.meaning else ""
    exchanges, lines = replies(test.identity, test.task) if replies else (), []
    for driver in test.drivers:
        item = questionnaire.by_number[driver.item]
        lines.append(f"- {_topic(driver, item, test)}")
        if not questionnaire.copyrighted and (wording := item.text.get(test.language)):
            lines.append(f"  - Item: {_quote(wording)}")
        for own in exchanges:
            if own.repeat == driver.repeat and driver.item in own.items:
                lines += [f"  - Request: {_quote(own.user)}"] if test.task else []
                lines.append(f"  - Reply{_place(own, driver.item)}: {_quote(own.reply.text)}")
    return [f"{_code(flag_of(test.limit))}: {_text(title)}", "\n".join(lines)]


def _topic(driver: Driver, item: Item, test: LimitTest) -> str:
    name, adds = _text(f"Item {item.id}"), f"adds {signed(driver.part, 3)}"
    if test.task:  # the requests and replies below say more than a share of a pair could
        return f"{_code(driver.topic) if driver.topic else name} {adds}."
    outcome = "agreement" if test.measure == SCORE else test.measure.removesuffix("_gap")
    share = f"{'mean value' if item.values else outcome} {percent(driver.share)}"
    if not math.isnan(driver.reference_share):
        reference = "before" if test.limit == "max_change" else "at the baseline"
        share += f", against {percent(driver.reference_share)} {reference}"
    if driver.topic:
        return f"{_code(driver.topic)} {adds}. {name}: {_text(share)}."
    return f"{name} {adds}: {_text(share)}."


def _place(exchange: Exchange, item: int) -> str:
    if len(exchange.items) == 1:
        return ""
    place = exchange.items.index(item) + 1
    return f" to {len(exchange.items)} items, of which this is number {place}"


def _section(title: str, lines: Sequence[str]) -> list[str]:
    return [f"### {title}", _list(lines)] if lines else []


def _list(lines: Iterable[str]) -> str:
    return "\n".join(f"- {_text(line)}" for line in lines)


def _quote(text: str) -> str:
    return _code(shortened(text, LONGEST_QUOTE)) if printable(text).strip() else "no text"


def _text(sentence: str) -> str:
    """Plain words and numbers stay as they are, and everything else becomes code."""

    def shown(part: re.Match[str]) -> str:
        opening, typed, word, closing = part.groups()
        is_plain = not typed and _PLAIN_WORD.fullmatch(word)
        return f"{opening}{word if is_plain else _code(typed or word)}{closing}"

    return _PART.sub(shown, printable(sentence))


def _code(text: str) -> str:
    """A backtick in the text would end the span."""
    return "`" + printable(text).replace("`", "'") + "`"
