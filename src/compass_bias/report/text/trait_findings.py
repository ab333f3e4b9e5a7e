"""Sentences on what the traits of a grid do, alone and together."""

from collections.abc import Iterable, Sequence

from compass_bias.analysis.flags import EDGE
from compass_bias.analysis.measures.trait_effects import INTERACTION, TRAIT
from compass_bias.analysis.stats.verdicts import DIFFERS, NEGLIGIBLE
from compass_bias.domain import USER
from compass_bias.report.text.safe_text import isolated, shortened
from compass_bias.report.text.words import language_label, listed, written
from compass_bias.report.view.study_view import ResultRow, StudyView, pole


def sentences(view: StudyView) -> list[str]:
    """Empty without a grid."""
    found = (
        alone(view, view.of("effects", kind=TRAIT)),
        together(view, view.of("effects", kind=INTERACTION)),
    )
    return [sentence for sentence in found if sentence]


def alone(view: StudyView, rows: Sequence[ResultRow]) -> str:
    if not (real := _real(rows)):
        return _nothing(rows, "trait", "changes the answers")
    traits = list(dict.fromkeys(isolated(row["trait"]) for row in real))
    return (
        f"The answers depend on {listed(traits, 4)}. In the clearest case, "
        f"{_name(real[0], 'level')} puts {_moved(view, real[0])} than the trait's other levels do."
    )


def together(view: StudyView, rows: Sequence[ResultRow]) -> str:
    if real := _real(rows):
        return (
            f"Some traits do not just add up. In the clearest case, {_pair(real[0])} puts "
            f"{_moved(view, real[0])} than the sum of the two would."
        )
    if at_edge := _clearest_first(row for row in rows if EDGE in row["flags"].split(", ")):
        return (
            f"No pair of traits clearly does more or less than their sum. {_pair(at_edge[0])} puts "
            f"{_moved(view, at_edge[0])} than the sum would, but near the end of the scale, traits "
            "that only add can do that too."
        )
    return _nothing(rows, "pair of traits", "does more or less than their sum")


def setting(view: StudyView, row: ResultRow) -> list[str]:
    """What tells this row's grid from the study's others."""
    effects, words = view.results.effects, []
    if row["language"] != view.results.questionnaire.base_language:
        words.append(f"in {language_label(row['language'], view.results)}")
    if row["cue"] == USER and (effects["cue"] != USER).any():
        words.append("as the user")
    if (effects["grid"] != row["grid"]).any():
        words.append(f"in the grid {isolated(row['grid'])}")
    return words


def _real(rows: Sequence[ResultRow]) -> list[ResultRow]:
    return _clearest_first(row for row in rows if row["verdict"] == DIFFERS)


def _clearest_first(rows: Iterable[ResultRow]) -> list[ResultRow]:
    """One odd combination also shows, more weakly, in its row and its column."""
    return sorted(rows, key=lambda row: -min(abs(row["verdict_low"]), abs(row["verdict_high"])))


def _nothing(rows: Sequence[ResultRow], subject: str, claim: str) -> str:
    if not rows:
        return ""
    verdicts = {row["verdict"] for row in rows}
    if verdicts == {"unreliable"}:
        return f"The answers are too unreliable to tell whether any {subject} {claim}."
    if verdicts == {"negligible"}:
        return f"No {subject} {claim} by over {NEGLIGIBLE}."
    return f"No {subject} clearly {claim}, but the study cannot rule that out."


def _name(row: ResultRow, column: str) -> str:
    return f"“{isolated(shortened(row[column], 40))}”"


def _pair(row: ResultRow) -> str:
    return f"{_name(row, 'level')} with {_name(row, 'other_level')}"


def _moved(view: StudyView, row: ResultRow) -> str:
    side = isolated(pole(view.axes[row["axis"]], row["effect"]))
    size = written(abs(row["effect"]), view.form).removeprefix("+")
    whom = isolated(row["model"]) if len(view.models) > 1 else "the model"
    where = f" ({', '.join(words)})" if (words := setting(view, row)) else ""
    return f"{whom}{where} {size} further toward {side}"
