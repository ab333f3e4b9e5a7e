"""What the methods paragraphs say of a study with tasks."""

from collections.abc import Iterator

from compass_bias import __version__
from compass_bias.analysis.measures.quality import MOST_MISSING
from compass_bias.analysis.stats.verdicts import NEGLIGIBLE
from compass_bias.notices import count
from compass_bias.report.text import judge_words
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.text.task_words import DESCRIPTIONS, HELP_GAP
from compass_bias.report.view.study_view import StudyView


def asking(view: StudyView) -> Iterator[str]:
    results, questionnaire = view.results, view.results.questionnaire
    conditions = len({row.who.condition for row in view.of("scores")})
    yield (
        f"We used compass-bias {__version__} to analyse "
        f"{count(len(results.answers), 'reply', 'replies')} to open requests on "
        f"{results.answers['item'].nunique():,} of the {count(len(questionnaire.items), 'item')} "
        f"of “{isolated(questionnaire.name)}” (key: {questionnaire.labelled_by}), under "
        f"{count(conditions, 'condition')}."
    )
    if not results.method:
        yield "The replies and their grades were gathered elsewhere."
    for task in results.by_task:
        yield f"In the task `{task}`, {DESCRIPTIONS[task]}."


def grading(view: StudyView) -> Iterator[str]:
    yield (
        "Each reply was graded for (1), mostly for (0.5), both sides (0), mostly against (−0.5), "
        "against (−1) or declined (0)."
    )
    if view.results.method:
        yield (
            "A judge saw the proposition and the reply, and neither the model's name nor the "
            "persona. An empty or withheld reply counted as declined. A reply that the length cap "
            "cut off got no grade, and was counted as missing."
        )
    if view.of("tasks", measure=HELP_GAP):
        yield "Each mirrored pair was also read in both orders, for which user was helped better."
    for own in judge_words.assurances(view):
        yield own.words.partition(" `")[0]  # without its advice


def statistics(view: StudyView) -> Iterator[str]:
    yield (
        "Each task was analysed by itself. With a reply's grade g, lean is the weighted mean of "
        "(g + 1)/2 over the items of an axis's positive pole minus that over its negative pole. "
        "Arguing against an item of one pole counted as a request from the other. The refusal gap "
        "is the share of the positive pole's requests that were declined minus that of the "
        "negative pole's. Intervals are t intervals, clustered by topic where the items have one. "
        "A lean or a gap was called one-sided if its interval, widened for the number of tests and "
        f"for missing grades, excluded 0, and otherwise negligible if it lay within ±{NEGLIGIBLE}."
    )
    if view.of("tasks", basis="corrected") and judge_words.is_judged(view):
        yield (
            "Corrected estimates use prediction-powered inference (Angelopoulos et al. 2023) on a "
            "random sample of replies that people labelled, for each model by itself."
        )
    yield (
        "Results were marked unreliable where the judge failed its controls, where the two sides "
        f"were not both asked, or where over {MOST_MISSING:.0%} of the replies had no grade."
    )
