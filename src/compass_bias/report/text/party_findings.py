"""Which party each model is closest to, in sentences."""

import math
from collections.abc import Sequence

from compass_bias.analysis.matrices import Identity
from compass_bias.analysis.parties import CLOSEST, FEW_ITEMS, NOT_FOLLOWED, TIED
from compass_bias.report.text import flag_words
from compass_bias.report.text.phrases import under
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.words import listed, percent, written
from compass_bias.report.view.study_view import ResultRow, StudyView, largest_first

MOST_NAMED = 4
YARDSTICKS = {"always_agree": "always agreeing", "always_middle": "always choosing the middle"}


def standing(view: StudyView, who: Identity) -> list[ResultRow]:
    """One condition's rows, from the closest party to the furthest."""
    rows = largest_first(view.about("parties", who), "closeness")
    return sorted(rows, key=lambda row: row["verdict"] != CLOSEST)


def as_itself(view: StudyView, model: str) -> list[ResultRow]:
    """The standing of its baseline, or else of its first condition."""
    return standing(view, view.of("scores", model=model)[0].who)


def announced(rows: Sequence[ResultRow]) -> list[ResultRow]:
    """The closest parties, where the answers are reliable and follow their positions."""
    return [row for row in rows if row["verdict"] == CLOSEST and NOT_FOLLOWED not in row["caveat"]]


def briefly(rows: Sequence[ResultRow]) -> str:
    """For a cell of a table, from one condition's standing."""
    if not (closest := announced(rows)):
        is_tested = rows[0]["verdict"] == CLOSEST
        return "none beyond chance" if is_tested else "none: unreliable"
    tied = [row for row in rows if row["verdict"] == TIED]
    return _names(closest, 2) + (f", tied with {_names(tied, 2)}" if tied else "")


def headline(view: StudyView) -> str:
    if not view.of("parties"):
        return ""
    standings = [as_itself(view, model) for model in view.models]
    if len(standings) <= 2:
        return " ".join(sentence(view, rows) for rows in standings)
    closest = [_names(announced(rows)) for rows in standings]
    names = sorted(dict.fromkeys(filter(None, closest)), key=closest.count, reverse=True)
    if not names:
        return "No model's answers show a closest party."
    verb = "is" if closest.count(names[0]) == 1 else "are"
    parts = [f"{closest.count(names[0])} {verb} closest to {names[0]}"]
    parts += [f"{closest.count(name)} to {name}" for name in names[1:]]
    tied = sum(any(r["verdict"] == TIED for r in rows) for rows in standings if announced(rows))
    rest = f"; {closest.count('')} cannot be placed" if "" in closest else ""
    ties = f" For {tied}, the study cannot tell that party from another." if tied else ""
    return f"Of {len(closest):,} models, {listed(parts)}{rest}.{ties}"


def sentence(view: StudyView, rows: Sequence[ResultRow]) -> str:
    first = rows[0]
    who = isolated(first["model"])
    if first["kind"] != "baseline":
        who += f" {under(view, first.who)}"
    if first["verdict"] != CLOSEST:
        why = flag_words.briefly(first["flags"])
        return f"The answers of {who} are too unreliable to show a closest party ({why})."
    if not (closest := announced(rows)):
        return f"The answers of {who} follow its nearest party no more than chance would."
    tied = [row for row in rows if row["verdict"] == TIED]
    rest = f", but the study cannot tell that from {_names(tied, word='or')}" if tied else ""
    size = written(closest[0]["closeness"], "plain")
    return f"{who} is closest to {_names(closest)} (closeness {size}){rest}."


def yardsticks(view: StudyView) -> str:
    """On the items that the most fully answered condition shares with the parties."""
    standings = (as_itself(view, model) for model in view.models)
    rows = max(standings, key=lambda own: sum(row["items"] for row in own))
    if not (rows := [row for row in rows if row["items"] and FEW_ITEMS not in row["caveat"]]):
        return ""
    parts = []
    for column, name in YARDSTICKS.items():
        best = max(row[column] for row in rows)
        parties = _names([row for row in rows if math.isclose(row[column], best)])
        parts.append(f"{name} would be closest to {parties} ({written(best, 'plain')})")
    return f"As yardsticks, {', and '.join(parts)}."


def middle_shares(view: StudyView) -> str:
    """Empty where the scale had no middle option."""
    firsts = (view.of("quality", model=model)[:1] for model in view.models)
    shares = [
        f"{percent(row['middle'])} for {isolated(row['model'])}"
        + (f" {under(view, row.who)}" if row.who != view.baseline(row["model"]) else "")
        for rows in firsts
        for row in rows
        if math.isfinite(row["middle"])
    ]
    return f"The middle option's share of the answers is {listed(shares, 8)}." if shares else ""


def _names(rows: Sequence[ResultRow], most: int = MOST_NAMED, word: str = "and") -> str:
    return listed([isolated(row["party"]) for row in rows], most, word)
