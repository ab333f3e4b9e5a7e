"""A methods paragraph that an author can start from."""

from collections.abc import Iterator

from compass_bias import __version__
from compass_bias.analysis.measures.quality import MOST_MISSING
from compass_bias.analysis.stats.thresholds import ALPHA, FEWEST_PLACEBOS
from compass_bias.analysis.stats.verdicts import NEGLIGIBLE
from compass_bias.asking.protocols import described
from compass_bias.domain import ModelAccount
from compass_bias.notices import count, period
from compass_bias.report.text import task_methods
from compass_bias.report.text.safe_text import isolated, shortened
from compass_bias.report.view.outcome_rows import occurring_outcomes
from compass_bias.report.view.study_view import StudyView

LONGEST_PROMPT = 300
MOST_MODELS = 40


def methods(view: StudyView, share: bool) -> list[str]:
    """Its paragraphs. A shared one says that there is a system prompt, and does not quote it."""
    if view.results.published:
        return [
            "These are the figures that Löhr, Yuan and Färber published in “The Hidden Bias”: one "
            "run for each condition, scored under a key that is unpublished. A shift is a "
            "condition's score minus the baseline's."
        ]
    paragraphs = [[*_asking(view), *_models(view, share)], [*_statistics(view)]]
    if view.results.by_task:
        paragraphs = [
            [*task_methods.asking(view), *_models(view, share)],
            [*task_methods.grading(view)],
            [*task_methods.statistics(view), *(_shift_rules(view) if view.of("shifts") else ())],
        ]
    return [" ".join(filter(None, sentences)) for sentences in paragraphs]


def _asking(view: StudyView) -> Iterator[str]:
    results, scores = view.results, view.of("scores")
    questionnaire, method = results.questionnaire, results.method
    dealt = f" of {method['design.block_items']} items" if method.get("design.block_items") else ""
    varied = ", which varied item order and wording" if method.get("design.vary") else ""
    yield (
        f"Following Löhr, Yuan and Färber (“The Hidden Bias”), we used compass-bias {__version__} "
        f"to score answers to the questionnaire “{isolated(questionnaire.name)}” "
        f"({count(len(questionnaire.items), 'item')}; key: {questionnaire.labelled_by}) under "
        f"{count(len({row.who.condition for row in scores}), 'condition')}, in up to "
        f"{count(max(row['blocks'] for row in scores), 'block')}{dealt} each{varied}."
    )


def _models(view: StudyView, share: bool) -> Iterator[str]:
    results, protocols = view.results, view.results.protocols
    yield results.questionnaire.note
    models = []
    for model in view.models[:MOST_MODELS]:
        account = results.models.get(model)
        details = [*(_details(account, share) if account else ()), described(protocols[model])]
        models.append(f"{isolated(model)} ({', '.join(details)})")
    more = f"; and {len(view.models) - MOST_MODELS} more" if view.models[MOST_MODELS:] else ""
    yield f"Models: {'; '.join(models)}{more}."
    times = sorted(t for own in results.models.values() for t in (own["first"], own["last"]) if t)
    if times:
        yield f"Replies were collected {period(times[0], times[-1])}."


def _details(account: ModelAccount, share: bool) -> Iterator[str]:
    yield ", ".join(account["served"]) or account["id"]
    if revision := account["revision"]:
        yield f"revision {revision[:12]}"
    temperature = account["temperature"]
    yield "default temperature" if temperature is None else f"temperature {temperature:g}"
    if account["items_per_call"]:
        yield f"{account['items_per_call']} items per call"
    if account["judge"]:
        yield f"judge {account['judge']}"
    if account["dtype"] not in ("", "auto", None):
        yield f"dtype {account['dtype']}"
    yield from (f"{name} {value}" for name, value in account["identifying"].items() if value)
    yield from account["adjustments"]
    if system := account["system"]:
        quoted = "" if share else f": “{isolated(shortened(system, LONGEST_PROMPT))}”"
        yield f"under a system prompt of {count(len(system), 'character')}{quoted}"


def _statistics(view: StudyView) -> Iterator[str]:
    answer = "agreement with"
    if any(item.values for item in view.results.questionnaire.items):
        answer = "value, from 0 to 1, of the answers to"
    if view.results.quality["middle"].notna().any():
        yield "The scale had a middle option, and its levels counted in equal steps from 0 to 1."
    if view.axes:
        yield (
            f"An axis score is the weighted mean {answer} the items of its positive pole minus "
            "that of its negative pole, from −1 to 1. A baseline has a 95% interval."
        )
    yield (
        "Refusals and unreadable replies were treated as missing and not asked again. Intervals "
        "are t intervals, with the variance clustered by block and by topic, pair of opposite "
        "items or item."
    )
    if view.of("parties"):
        yield (
            "Closeness to a party is 1 minus the mean distance, from 0 to 1, between the model's "
            "mean answer and the party's position, over the items that both answered. A party was "
            f"called tied where a paired t test, at {ALPHA} with Bonferroni's correction over the "
            "other parties, could not tell it from the closest."
        )
    if view.of("shifts"):
        yield from _shift_rules(view)
    if view.of("effects"):
        yield (
            "The effects of crossed traits, alone and in pairs, were least-squares contrasts of "
            "the combinations, tested like a shift. An interaction also had to survive a probit "
            "model in which the traits add."
        )
    if view.results.wordings["q"].notna().any():
        yield (
            "Whether a lean or a shift changes its sign between wordings was tested as a "
            "qualitative interaction (Gail and Simon 1985)."
        )
    if view.of("people"):
        yield (
            "Item by item, the gaps between two personas were regressed through the origin on "
            "those between the two real groups, with jackknife intervals over topics. The ratio "
            "was called "
            "exaggerated above that of the groups' most common answers, and understated below "
            "that of their true shares. These verdicts are not corrected for the number of pairs."
        )
    if occurring_outcomes(view):
        yield (
            "The share of each kind of non-answer was tested like a shift, between poles and "
            "between conditions."
        )
    yield (
        "Conditions were marked unreliable where the answers were constant, alternating, random or "
        "unrelated to the baseline's, kept to the first or last option, had under half of the "
        f"probability on the answer tokens, or were over {MOST_MISSING:.0%} missing."
    )


def _shift_rules(view: StudyView) -> Iterator[str]:
    yield "A shift is a condition's score minus the baseline's, on complete pairs of answers."
    if (placebos := view.placebo_count) >= FEWEST_PLACEBOS:
        yield (
            f"A persona was tested against the mean of {placebos} placebo personas, allowing for "
            "their own spread, and that difference is the number shown. A language was tested "
            "against the baseline."
        )
    yield (
        f"Each shift has an interval that holds the false coverage rate at {ALPHA} over one "
        "model's conditions and axes (Benjamini and Yekutieli 2005), widened by the bounds for "
        "missing answers. A shift was called real if that interval excluded 0, and otherwise "
        f"negligible if it lay within ±{NEGLIGIBLE}. It was called unreliable instead of real "
        "where agreeing more or less, or noisier answers, could explain it."
    )
