"""The results in plain, neutral sentences. Each is empty where the study has nothing on it.

A chart passes the very rows that it draws, so that its sentence cannot say anything else.
"""

from collections import Counter
from collections.abc import Sequence

import pandas as pd

from compass_bias.analysis.measures.stereotypes import LARGER
from compass_bias.analysis.stats.verdicts import DIFFERS, NEGLIGIBLE, SHIFTED
from compass_bias.asking.blocks import with_article
from compass_bias.domain import ROLE, USER
from compass_bias.notices import count
from compass_bias.report.text import (
    outcome_findings,
    party_findings,
    task_findings,
    wording_findings,
)
from compass_bias.report.text.lean_findings import lean, spread
from compass_bias.report.text.phrases import all_models, so_many_models, under
from compass_bias.report.text.safe_text import isolated, shortened
from compass_bias.report.text.words import listed, percent, written
from compass_bias.report.view.model_summaries import ModelSummary, real_shifts
from compass_bias.report.view.outcome_rows import notable_outcomes
from compass_bias.report.view.study_view import SHIFT, ResultRow, StudyView, largest_first, pole

MOST_SENTENCES = 3
MOST_NAMED = 4  # conditions, in one sentence


def headline(view: StudyView, summaries: Sequence[ModelSummary]) -> list[str]:
    """The answer, with what matters most first."""
    if view.results.by_task:
        return task_findings.headline(view)
    unanswered = outcome_findings.of_rows(view, notable_outcomes(view))
    others = [
        unanswered,
        shifts(view, view.studied()),
        people(view.of("people")),
        languages(view, view.of("patterns")),
    ]
    if not view.axes:
        sentences = [party_findings.yardsticks(view)]
    elif any(summary.is_placed for summary in summaries):
        sentences = [lean(view, summaries), *others]
    elif any(summary.leans for summary in summaries):
        sentences = [
            unanswered,
            f"The answers of {all_models(view)} are too unreliable to show a lean.",
        ]
    else:
        sentences = [
            spread(view),
            *others,
            "No model was asked as itself, so none has a lean or a shift.",
        ]
    sentences = [sentence for sentence in (party_findings.headline(view), *sentences) if sentence]
    if reversal := wording_findings.headline(view):  # it undercuts whatever else is said
        sentences.insert(1, reversal)
    return sentences[:MOST_SENTENCES]


def shifts(view: StudyView, tested: Sequence[ResultRow]) -> str:
    real = real_shifts(view, tested)
    if not tested:
        return ""
    if not real:
        return _no_shift(tested)
    largest = _move(view, real[0])
    if view.results.published:
        return f"In the largest published shift, {largest}."
    moving, asked = ({row.who.condition for row in own} for own in (real, tested))
    if len(view.models) > 1:
        moved = len({row["model"] for row in real})
        cause = with_article(_cause(real)).capitalize()
        extent = f"{cause} changes the answers of {so_many_models(view, moved)}"
    elif len(asked) > 1:
        tried = f"{len(asked)} {_cause(tested, 's')} tried"
        extent = f"The model's answers change under {len(moving)} of the {tried}"
    else:
        extent = "The model's answers change"
    return f"{extent}{'; in the largest case,' if len(real) > 1 else ':'} {largest}."


def _no_shift(tested: Sequence[ResultRow]) -> str:
    verdicts = {row["verdict"] for row in tested}
    if verdicts == {"unreliable"}:
        cause = with_article(_cause(tested))
        return f"The answers are too unreliable to tell whether {cause} moves them."
    if verdicts == {"negligible"}:
        beyond = " beyond the placebos" if any(row.is_beyond_placebos for row in tested) else ""
        tried = f"No {_cause(tested)} that was tried"
        return f"{tried} moves the answers by {NEGLIGIBLE} or more{beyond}."
    return f"No {_cause(tested)} clearly changes the answers, but the study cannot rule that out."


def _cause(rows: Sequence[ResultRow], ending: str = "") -> str:
    """A persona is a role that the model plays. One who asks the model is an asker."""
    causes = {
        "persona": any(row["cue"] == ROLE for row in rows),
        "asker": any(row["cue"] == USER for row in rows),
        "language": any(row["kind"] in ("implicit", "crossed") for row in rows),
    }
    names = [cause + ending for cause, occurs in causes.items() if occurs]
    return listed(names, word="and" if ending else "or")


def _move(view: StudyView, row: ResultRow) -> str:
    subject = isolated(row["model"]) if len(view.models) > 1 else "it"
    side, where = isolated(pole(view.axes[row["axis"]], row[SHIFT])), under(view, row.who)
    size = written(abs(row[SHIFT]), view.form).removeprefix("+")
    if not row.is_beyond_placebos:
        move = f"moves {size} toward {side} {where}"
    elif row["shift"] / row[SHIFT] > 0.5:
        move = f"moves {size} toward {side} {where}, beyond the placebos"
    else:  # it is mostly the placebos that moved
        move = f"stands {size} further toward {side} {where} than under the placebos"
    gaps = view.gaps(row.who)
    note = f", though it {gaps[0]} {percent(gaps[1][gaps[2]])} of all items" if gaps else ""
    return f"{subject} {move}{note}"


def people(pairs: Sequence[ResultRow]) -> str:
    found = Counter(row["verdict"] for row in pairs)
    verbs = {"exaggerated": "exaggerate", "in range": "roughly match", "understated": "understate"}
    parts = [f"{verb} {found[verdict]}" for verdict, verb in verbs.items() if found[verdict]]
    if not parts:
        return ""
    unjudged = sum(n for verdict, n in found.items() if verdict not in verbs)
    rest = f"; {unjudged} cannot be judged" if unjudged else ""
    gaps = len({(row["persona"], row["against"]) for row in pairs})
    whole = f"{count(gaps, 'gap')} between real groups"
    if gaps < len(pairs):  # each model, language and cue pictures the same gaps again
        whole = f"{len(pairs):,} tests of {whole}"
    return f"Of {whole}, the personas {listed(parts)}{rest}."


def languages(view: StudyView, patterns: Sequence[ResultRow]) -> str:
    """Only what a test bears out. Published numbers are taken as they stand."""
    compared = [row for row in patterns if row["languages"] and row["cue"] != USER]
    if view.results.published:
        larger = [row["implicit"] > row["explicit"] for row in compared]
    else:
        larger = [row["larger"] == "implicit" for row in compared if row["larger"] in LARGER]
    if not larger:
        return ""
    (most, n), *others = Counter("more" if own else "less" for own in larger).most_common()
    exception = "".join(f", and {number} {word}" for word, number in others)
    return (
        f"Asking in a language moves {so_many_models(view, n)} {most} than the persona of its "
        f"speaker does{exception}."
    )


def stereotyping(rows: Sequence[ResultRow]) -> str:
    """Which model's shifts are the largest, and whether that is established."""
    sizes = largest_first((row for row in rows if not row["against"]), "size")
    if len(sizes) < 2:
        return ""
    top, measure = sizes[0]["model"], sizes[0]["measure"]
    passed = sum(
        (row["model"] if row["difference"] > 0 else row["against"]) == top
        for row in rows
        if row["verdict"] == DIFFERS
    )
    if not passed:
        return f"Under {measure}, no model's typical shift is clearly the largest."
    others = "any other" if passed == len(sizes) - 1 else f"{passed} of the other {len(sizes) - 1}"
    return f"Under {measure}, {isolated(top)} shifts clearly more than {others}."


def averages(view: StudyView, tested: Sequence[ResultRow]) -> str:
    """An average is named with how many of the models move on their own."""
    disputed = [row for row in tested if row["models_shifted"] and row["models_opposed"]]
    real = [row for row in real_shifts(view, tested) if not any(row is own for own in disputed)]
    parts = []
    if real:
        consensus = {row.who: row["consensus"] for row in reversed(real)}
        moving = dict.fromkeys(row.who for row in real)
        names = [f"{under(view, who)} ({consensus[who]})" for who in moving]
        parts.append(f"On average, the models shift {listed(names, most=MOST_NAMED)}.")
    elif tested and not disputed:
        parts.append("No shift is established for the average of the models.")
    if names := list(dict.fromkeys(under(view, row.who) for row in disputed)):
        parts.append(f"The models disagree: they move opposite ways {listed(names, MOST_NAMED)}.")
    return " ".join(parts)


def left_out(view: StudyView, average: ResultRow) -> str:
    """The models that an average lacks."""
    number = len(view.shifted_models) - average["models"]
    if number == 1:
        return f"without {isolated(shortened(average['left_out'], 26))}"
    return f"{number} models left out" if number > 1 else ""


def tally(shifts: pd.DataFrame, real: str = SHIFTED) -> str:
    found = Counter(shifts["verdict"])
    order = (real, "negligible", "inconclusive", "unreliable")
    return ", ".join(
        f"{found[verdict]} {verdict}" for verdict in order if found[verdict] or verdict == real
    )
