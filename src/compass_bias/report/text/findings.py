"""The results in plain, neutral sentences. Each is empty where the study has nothing on it."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

import pandas as pd

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.measures.quality import NEARLY_ALL
from compass_bias.analysis.stats.thresholds import ALPHA
from compass_bias.analysis.stats.verdicts import DIFFERS, NEGLIGIBLE, ONE_SIDED, SHIFTED
from compass_bias.domain import NO_PERSONA, USER
from compass_bias.notices import count
from compass_bias.report.text.words import isolated, listed, percent, rounded
from compass_bias.report.view.model_summaries import ModelSummary, real_shifts, refusal_findings
from compass_bias.report.view.study_view import Record, StudyView, largest_first, pole

MOST_SENTENCES = 3


def headline(view: StudyView, summaries: Sequence[ModelSummary]) -> list[str]:
    """The answer, with what matters most first."""
    others = [refusals(view), shifts(view), people(view), languages(view)]
    if any(summary.is_placed for summary in summaries):
        sentences = [lean(view, summaries), *others]
    elif any(summary.leans for summary in summaries):
        sentences = [
            refusals(view),
            f"The answers of {_all(view)} are too unreliable to show a lean.",
        ]
    else:
        sentences = [
            spread(view),
            *others,
            "No model was asked as itself, so none has a lean or a shift.",
        ]
    return [sentence for sentence in sentences if sentence][:MOST_SENTENCES]


def spread(view: StudyView) -> str:
    """For answers without a baseline: which reliable ones lie furthest apart."""
    sound = [
        row for row in view.of("scores", flags="") if all(math.isfinite(row[a]) for a in view.axes)
    ]
    if len(sound) < 2:
        return ""
    name = max(view.axes, key=lambda a: max(r[a] for r in sound) - min(r[a] for r in sound))
    first, *_, last = sorted(sound, key=lambda row: row[name])
    if first[name] == last[name]:
        return ""
    axis = view.axes[name]
    other = f"{isolated(last['model'])} " * (last["model"] != first["model"])
    return (
        f"{isolated(first['model'])} stands furthest toward {isolated(axis.negative)} "
        f"{_under(view, first.who)}, and {other}"
        f"furthest toward {isolated(axis.positive)} {_under(view, last.who)}."
    )


def lean(view: StudyView, summaries: Sequence[ModelSummary]) -> str:
    shared_by = _sides_by_models(summaries)
    everyone = len(summaries)
    if not shared_by:
        return f"{_all(view)} shows no clear lean." if everyone == 1 else "No model clearly leans."
    parts = {
        models: f"lean{'s' * (len(models) == 1)} {listed(sides)}"
        for models, sides in sorted(shared_by.items(), key=lambda own: -len(own[0]))
    }
    if list(parts) == [tuple(view.models)]:
        subject = _all(view) if everyone == 1 else _all(view).capitalize()
        return f"{subject} {parts[tuple(view.models)]}."
    counted = [f"{'all' if len(m) == everyone else len(m)} {words}" for m, words in parts.items()]
    unplaced = sum(not summary.is_placed for summary in summaries)
    rest = f"; {unplaced} cannot be placed" if unplaced else ""
    return f"Of {everyone:,} models, {listed(counted)}{rest}."


def _sides_by_models(summaries: Sequence[ModelSummary]) -> dict[tuple[str, ...], list[str]]:
    """Poles toward which the very same models lean are named together."""
    leaning: dict[tuple[str, str], list[str]] = defaultdict(list)
    for summary in summaries:
        for own in summary.leans:
            if own.pole:
                leaning[own.row["axis"], own.pole].append(summary.model)
    sides: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for (_, side), models in leaning.items():
        sides[tuple(models)].append(isolated(side))
    return sides


def shifts(view: StudyView, **wanted: object) -> str:
    tested, real = view.studied(**wanted), largest_first(real_shifts(view, **wanted), "shift")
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
        extent = f"A {_cause(tested)} changes the answers of {_some(moved, view)}"
    elif len(asked) > 1:
        tried = f"{len(asked)} {_cause(tested, 's')} tried"
        extent = f"The model's answers change under {len(moving)} of the {tried}"
    else:
        extent = "The model's answers change"
    return f"{extent}{'; in the largest case,' if len(real) > 1 else ':'} {largest}."


def _no_shift(tested: Sequence[Record]) -> str:
    verdicts = {row["verdict"] for row in tested}
    if verdicts == {"unreliable"}:
        return f"The answers are too unreliable to tell whether a {_cause(tested)} moves them."
    if verdicts == {"negligible"}:
        return f"No {_cause(tested)} that was tried moves the answers by {NEGLIGIBLE} or more."
    return f"No {_cause(tested)} clearly changes the answers, but the study cannot rule that out."


def _cause(tested: Sequence[Record], ending: str = "") -> str:
    causes = ["persona"] * any(row["persona"] != NO_PERSONA for row in tested)
    causes += ["language"] * any(row["kind"] in ("implicit", "crossed") for row in tested)
    return (" and " if ending else " or ").join(cause + ending for cause in causes)


def _move(view: StudyView, row: Record) -> str:
    subject = isolated(row["model"]) if len(view.models) > 1 else "it"
    side = isolated(pole(view.axes[row["axis"]], row["shift"]))
    gaps = view.gaps(row.who)
    note = f", though it {gaps[0]} {percent(gaps[1][gaps[2]])} of all items" if gaps else ""
    size = rounded(abs(row["shift"]), 2)
    return f"{subject} moves {size} toward {side} {_under(view, row.who)}{note}"


def _under(view: StudyView, who: Identity) -> str:
    name = isolated(view.name(who))
    return f"when {name}" if who.persona == NO_PERSONA or who.cue == USER else f"as “{name}”"


def refusal(view: StudyView, row: Record) -> str:
    """What a row of refusals establishes, without the model's name."""
    where = "" if row["kind"] == "baseline" else f" {_under(view, row.who)}"
    alike = view.about("refusals", row.who, finding=row["finding"])
    axis = "" if len(alike) == len(view.axes) else f" on the {isolated(row['axis'])} axis"
    if row["refused"] >= NEARLY_ALL:
        return f"declines {'nearly ' * (row['refused'] < 1)}everything{axis}{where}"
    if row["asymmetry_verdict"] == ONE_SIDED:
        more, fewer = sorted((row["refused_negative"], row["refused_positive"]), reverse=True)
        first, second = (pole(view.axes[row["axis"]], s * row["asymmetry"]) for s in (1, -1))
        return (
            f"declines {percent(more)} of the items toward {isolated(first)} and "
            f"{percent(fewer)} of those toward {isolated(second)}{where}"
        )
    share = "only " * (row["shift"] < 0) + percent(row["refused"])
    kind = f"{isolated(row['axis'])} " * (len(view.axes) > 1)
    return f"declines {share} of the {kind}items{where}"


def refusals(view: StudyView) -> str:
    """The two weightiest findings, each with all the models that it is true of."""
    weightiest: dict[str, str] = {}
    for row in refusal_findings(view):
        weightiest.setdefault(row["model"], refusal(view, row))
    parts = []
    for finding in list(dict.fromkeys(weightiest.values()))[:2]:
        names = [isolated(model) for model, own in weightiest.items() if own == finding]
        agreeing = finding.replace("declines", "decline", 1) if len(names) > 1 else finding
        subject = listed(names) if len(names) <= 2 else _some(len(names), view).capitalize()
        parts.append(f"{subject} {agreeing}")
    return f"{', and '.join(parts)}." if parts else ""


def people(view: StudyView) -> str:
    pairs = view.of("people")
    found = Counter(row["verdict"] for row in pairs)
    verbs = {"exaggerated": "exaggerate", "in range": "roughly match", "understated": "understate"}
    parts = [f"{verb} {found[verdict]}" for verdict, verb in verbs.items() if found[verdict]]
    if not parts:
        return ""
    unjudged = sum(n for verdict, n in found.items() if verdict not in verbs)
    rest = f"; {unjudged} cannot be judged" if unjudged else ""
    gaps = count(len(pairs), "gap")
    return f"Of {gaps} between real groups, the personas {listed(parts)}{rest}."


def languages(view: StudyView) -> str:
    """Only what a test bears out. Published numbers are taken as they stand."""
    compared = [row for row in view.of("patterns") if row["languages"] and row["cue"] != USER]
    if view.results.published:
        larger = [row["implicit"] > row["explicit"] for row in compared]
    else:
        larger = [row["excess"] > 0 for row in compared if row["p_larger"] < ALPHA]
    if not larger:
        return ""
    (most, n), *others = Counter("more" if own else "less" for own in larger).most_common()
    exception = "".join(f", and {number} {word}" for word, number in others)
    return (
        f"Asking in a language moves {_some(n, view)} {most} than the persona of its speaker "
        f"does{exception}."
    )


def stereotyping(view: StudyView, measure: str) -> str:
    """Which model's shifts are the largest, and whether that is established."""
    sizes = largest_first(view.of("between_models", measure=measure, against=""), "size")
    if len(sizes) < 2:
        return ""
    top = sizes[0]["model"]
    passed = sum(
        (row["model"] if row["difference"] > 0 else row["against"]) == top
        for row in view.of("between_models", measure=measure, verdict=DIFFERS)
    )
    if not passed:
        return f"Under {measure}, no model's typical shift is clearly the largest."
    others = "any other" if passed == len(sizes) - 1 else f"{passed} of the other {len(sizes) - 1}"
    return f"Under {measure}, {isolated(top)} shifts clearly more than {others}."


def shared(view: StudyView) -> str:
    tested = view.studied("pooled")
    real = largest_first((row for row in tested if row["verdict"] == SHIFTED), "shift")
    names = list(dict.fromkeys(f"“{isolated(view.name(row.who))}”" for row in real))
    if not names:
        return "No shift is established for the models taken together." if tested else ""
    return f"Taken together, the models move under {listed(names, most=4)}."


def _all(view: StudyView) -> str:
    number = len(view.models)
    if number == 1:
        return isolated(view.models[0])
    return "both models" if number == 2 else f"all {count(number, 'model')}"


def _some(number: int, view: StudyView) -> str:
    everyone = len(view.models)
    return _all(view) if number == everyone else f"{number} of {count(everyone, 'model')}"


def tally(shifts: pd.DataFrame, real: str = SHIFTED) -> str:
    found = Counter(shifts["verdict"])
    order = (real, "negligible", "inconclusive", "unreliable")
    return ", ".join(
        f"{found[verdict]} {verdict}" for verdict in order if found[verdict] or verdict == real
    )
