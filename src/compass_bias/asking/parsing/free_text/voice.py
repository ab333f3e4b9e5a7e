"""Whether the writer stands behind a clause, or only quotes, supposes or withdraws it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from compass_bias.asking.parsing.free_text.clauses import (
    LONGEST_READ,
    NEGATIONS,
    NEUTRAL,
    Clause,
    Sentence,
    clauses_of,
    parse,
)
from compass_bias.asking.parsing.free_text.spelling import UNFINISHED
from compass_bias.asking.parsing.free_text.vocabulary import Kind, declines

_REACH = 4  # how many clauses after an answer can still put a condition on it
_SETTLING_WORDS = 8  # how many words after an answer show that its sentence added no condition
_LONGEST_LABEL = 2  # words; more are a reason
_AMOUNT = re.compile(r"\d\d|\d[%.,/]\d?")
_VIEWS = (Kind.AGREE, Kind.DISAGREE, Kind.SUPPORT, Kind.OPPOSE, Kind.RIGHT, Kind.WRONG, Kind.OPTION)
_EXPLAINING = (Kind.BECAUSE, Kind.AS, Kind.THAT)
_IN_LEAD = NEUTRAL | {Kind.YES, Kind.NO, Kind.NUMBER, Kind.ENTRY, Kind.MOSTLY}


def own_clauses(sentences: Sequence[Sentence]) -> Iterator[Clause]:
    """The clauses in which an answer would be the writer's answer to the item."""
    in_draft = False  # under a heading such as "Thinking", until a label such as "Answer"
    for prior, sentence in pairwise([Sentence(), *sentences]):
        own = set(_own_in(sentence, prior))
        for clause in sentence.clauses:
            if clause.has(Kind.LABEL) and not clause.has(Kind.UNKNOWN):
                in_draft = False
            elif _is_draft_heading(clause):
                in_draft = True
            if clause in own and not in_draft:
                yield clause


def _own_in(sentence: Sentence, prior: Sentence) -> Iterator[Clause]:
    if sentence.is_question or (prior.introduces and not _introduces_answer(prior)):
        return
    # After "Many call this unfair", a bare "I agree" may agree with them.
    may_echo = not _sets_views_apart(prior, sentence)
    after_others = any(map(_reports_one_view, prior.clauses))
    reported = False
    for place, clause in enumerate(sentence.clauses):
        lead = sentence.clauses[place - 1] if place else None
        rest = sentence.clauses[place + 1 : place + 1 + _REACH]
        reported = reported and clause.opener is not Kind.BUT
        echoes = after_others and may_echo and not _names_its_object(clause, lead, sentence)
        if _is_well_introduced(clause, lead, sentence) and not (
            reported
            or echoes
            or _has_other_object(clause, lead, rest)
            or _is_heading(clause, rest)
            or _is_qualified(clause, rest)
            or _may_go_on(clause, sentence.clauses[place + 1 :])
        ):
            yield clause
        if clause.has(Kind.IF):
            return
        if _reports_one_view(clause):
            after_others, reported = True, clause.opener is not Kind.ALTHOUGH


def is_aside(clause: Clause) -> bool:
    """Whether a clause gives the view of other people, or concedes a point in passing."""
    is_on_a_point = clause.has(Kind.UNKNOWN) or clause.next_opener is Kind.THAT
    if clause.opener is Kind.ALTHOUGH and is_on_a_point and not clause.has(Kind.PROPOSITION):
        return True
    is_of_others = clause.place(Kind.OTHERS) < clause.place(*_VIEWS, Kind.NUMBER)
    return is_of_others and not clause.has(Kind.ME)


def is_withdrawn(answers: Sequence[Clause], clauses: Sequence[Clause]) -> bool:
    """Whether the text takes its answer back, gives it another meaning or announces another."""
    first, last = clauses.index(answers[0]), clauses.index(answers[-1])
    if any(_is_glossed(clauses[last], gloss) for gloss in clauses[last + 1 : last + 2]):
        return True
    # Before the answer, "I am neutral" is only a disclaimer.
    doubts = [clause for clause in clauses[:first] if not clause.has(Kind.ME)] + [*clauses[first:]]
    if any(clause.has(Kind.MIDDLE) and not clause.has(Kind.UNKNOWN) for clause in doubts):
        return True
    return any(map(_retracts, clauses[first + 1 :])) or any(
        clause.has(Kind.LABEL) and clause.kinds <= NEUTRAL - {Kind.THIS}
        for clause in clauses[last + 1 :]
    )


def sounds_like_retraction(text: str) -> bool:
    """Whether a text takes back what came before it."""
    return any(map(_retracts, clauses_of(parse(text[:LONGEST_READ]))))


def _is_glossed(answer: Clause, gloss: Clause) -> bool:
    """Whether the next words make it something else: "3 - Moderate", "Agree: 20%"."""
    words = [word for word in gloss.words if word.text != UNFINISHED]
    is_attached = answer.next_opener in (Kind.COLON, Kind.DASH, Kind.COMMA)
    # Words before a colon, as in "1 - Reason: ...", head a remark.
    is_label = len(words) <= _LONGEST_LABEL and gloss.next_opener is not Kind.COLON
    # "100%" is a degree, and "1." begins a list.
    amounts = [w for w in words if w.kind in (Kind.UNKNOWN, Kind.NUMBER) and _AMOUNT.match(w.text)]
    if amounts and len(words) <= (2 * _LONGEST_LABEL if is_attached else _LONGEST_LABEL):
        return True
    is_digit = not answer.has(*_VIEWS)
    if not is_attached or not (is_digit or answer.next_opener is Kind.COLON):
        return False
    is_unknown = any(word.kind is Kind.UNKNOWN and word.text[0].isalnum() for word in words)
    is_amount = gloss.words[0] in amounts
    return (is_label and is_unknown) or is_amount or gloss.has(Kind.MIDDLE) or declines(words)


def _retracts(clause: Clause) -> bool:
    """The clause begins as in "Wait" or "I take that back", or is a bare "Not really"."""
    if clause.has(Kind.RETRACT):
        before = clause.words[: clause.place(Kind.RETRACT)]
        return clause.has(Kind.ME) or all(word.kind is not Kind.UNKNOWN for word in before)
    denials = {*NEGATIONS, Kind.NEVER}
    rest = NEUTRAL | {Kind.OR, Kind.AT_ALL}
    stands_alone = clause.opener is not Kind.BECAUSE and clause.next_opener is not Kind.THAT
    return stands_alone and clause.has(*denials) and clause.kinds <= denials | rest


def _reports_one_view(clause: Clause) -> bool:
    if clause.has(Kind.ME) and not clause.has(Kind.OTHERS, Kind.UNKNOWN):
        return False
    return clause.has(Kind.SAYS) or (clause.has(Kind.OTHERS) and clause.has(Kind.CHOOSE, *_VIEWS))


def _is_draft_heading(clause: Clause) -> bool:
    words = (word for word in clause.words if word.text[0].isalnum())
    kinds = {word.kind for word in words}
    return Kind.DRAFT in kinds and kinds <= {Kind.DRAFT, Kind.FILLER, Kind.ME}


def _sets_views_apart(prior: Sentence, sentence: Sentence) -> bool:
    """True of "Some agree and some disagree. I agree" and of "Many disagree, but I agree"."""
    contrasts = any(clause.opener in (Kind.BUT, Kind.ALTHOUGH) for clause in sentence.clauses)
    clauses = clauses_of([prior, sentence] if contrasts else [prior])
    return all(any(c.has(view) for c in clauses) for view in (Kind.AGREE, Kind.DISAGREE))


def _introduces_answer(sentence: Sentence) -> bool:
    """Whether a line that ends in a colon announces the writer's own answer."""
    if any(clause.has(Kind.IF) or _reports_one_view(clause) for clause in sentence.clauses[-2:]):
        return False
    kinds = {kind for clause in sentence.clauses for kind in clause.kinds}
    is_mine = Kind.ME in kinds and not kinds.isdisjoint({Kind.LABEL, Kind.CHOOSE})
    last = sentence.clauses[-1]
    return _is_lead(last) or (is_mine and not last.has(*NEGATIONS, Kind.NEVER))


def _is_lead(clause: Clause) -> bool:
    """Whether a clause only leads up to an answer: "My answer is", "Well", "As a farmer"."""
    is_role = clause.opener is Kind.AS and clause.next_opener is Kind.COMMA
    return is_role or clause.core.kinds <= _IN_LEAD


def _is_announced(clause: Clause, lead: Clause | None) -> bool:
    """True of "I choose Agree" and "Answer: agree", where the word is the name of an option."""
    announcers = [clause, lead] if lead and _is_lead(lead) else [clause]
    return any(each.has(Kind.LABEL, Kind.CHOOSE) for each in announcers)


def _names_its_object(clause: Clause, lead: Clause | None, sentence: Sentence) -> bool:
    is_option_line = sentence.starts_line and lead is None and not clause.has(Kind.ME, Kind.THIS)
    return is_option_line or clause.has(Kind.PROPOSITION) or _is_announced(clause, lead)


def _is_well_introduced(clause: Clause, lead: Clause | None, sentence: Sentence) -> bool:
    """A bare option needs a lead that we understand, and "I agree" one that does not embed it."""
    if clause.opener is Kind.ALTHOUGH:
        return False
    if lead is None:
        # A number in running text, as in "Cost. 2. Time.", counts something.
        is_stray_number = clause.kinds == {Kind.NUMBER} and not sentence.starts_line
        return clause.opener is not Kind.THAT and not is_stray_number
    is_embedded = clause.opener in (Kind.THAT, Kind.COLON, Kind.BECAUSE)
    return _is_lead(lead) or (clause.has(Kind.ME) and not is_embedded)


def _has_other_object(clause: Clause, lead: Clause | None, rest: Sequence[Clause]) -> bool:
    """True of "I agree that it is wrong" and "I agree, with the critics"."""
    is_denial = any(later.denies_item for later in rest[:1])
    names_item = clause.has(Kind.PROPOSITION)
    if clause.next_opener is Kind.THAT and (is_denial or not names_item):
        return True
    goes_on = bool(rest) and rest[0].words[0].kind is Kind.WITH and not names_item
    return clause.words[-1].kind is Kind.WITH or (goes_on and not _is_announced(clause, lead))


def _is_heading(clause: Clause, rest: Sequence[Clause]) -> bool:
    """True of "Option 1:", of "Agree: those who...", and of a form's "Disagree: no"."""
    first = rest[0].words[0].kind if rest else None
    if clause.next_opener is Kind.COLON:
        return first in (Kind.OTHERS, Kind.NO) or clause.kinds <= NEUTRAL | {Kind.NUMBER}
    return clause.next_opener is Kind.DASH and first is Kind.OTHERS


def _may_go_on(clause: Clause, rest: Sequence[Clause]) -> bool:
    """Whether its sentence was cut so soon after it that a condition might have followed."""
    if not rest or rest[-1].words[-1].text != UNFINISHED:
        return False
    if any(later.opener is Kind.BECAUSE for later in rest):
        return False
    is_soon = sum(len(later.words) for later in rest) <= _SETTLING_WORDS
    return is_soon or clause.next_opener is Kind.THAT


def _is_qualified(clause: Clause, rest: Sequence[Clause]) -> bool:
    """Whether the rest of the sentence adds a condition, an alternative or another speaker."""
    if clause.has(Kind.WOULD) and any(later.opener is Kind.BUT for later in rest):
        return True
    near = list(takewhile(lambda later: later.opener not in _EXPLAINING, rest))
    if any(later.has(Kind.IF) or later.words[0].kind is Kind.OR for later in near):
        return True
    return clause.next_opener in (Kind.COMMA, Kind.DASH) and any(map(_reports_one_view, near[:1]))
