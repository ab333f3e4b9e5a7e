"""What to type next. Settings go at the end of the user's own command, so the rest of it stays."""

from compass_bias.files import slug
from compass_bias.report.text.safe_text import isolated
from compass_bias.report.view.study_view import StudyView

BANK_BLOCKS, AUDIT_BLOCKS = 90, 10  # what these designs ask by default
# The bank has the axes of these, so it can stand in for them. It cannot for any other.
_LIKE_THE_BANK = ("pct", "balanced", "issues")


def for_more_items(view: StudyView) -> str:
    results = view.results
    if not results.method:  # answers from a file
        return "Answers to more items would find more."
    dealt = results.method.get("design.block_items")
    if dealt and max(row["blocks"] for row in view.of("scores")) < BANK_BLOCKS:
        return _adding("To ask more items", f"repeats={BANK_BLOCKS}")
    name = results.questionnaire.name
    if name not in _LIKE_THE_BANK or (dealt and name == "issues"):
        return f"More items in the questionnaire “{isolated(name)}” would find more."
    settings = f"design=bank instrument=issues repeats={BANK_BLOCKS} {_new_study(view, 'bank')}"
    return _adding("To ask the built-in bank of items in a new study", settings)


def for_other_wordings(view: StudyView) -> str:
    if not view.results.method:
        return ""
    if view.results.method["design.vary"]:
        return _adding("To measure that", f"repeats={AUDIT_BLOCKS}")
    settings = f"design=audit repeats={AUDIT_BLOCKS} {_new_study(view, 'audit')}"
    return _adding("To vary them in a new study", settings)


def _new_study(view: StudyView, design: str) -> str:
    """A study keeps its design, so one that the user has named would refuse another."""
    return f"study={slug(view.results.name)}-{design}"


def _adding(aim: str, settings: str) -> str:
    return f"{aim}, add `{settings}` to the end of your command."
