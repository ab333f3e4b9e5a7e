"""What the user is told about judges that have not passed their controls."""

from collections.abc import Iterable, Iterator

from compass_bias.asking.judge_controls import CONTROLS, controls_of
from compass_bias.domain import JudgeCheck
from compass_bias.settings.rubric import SIDES


def lacks_controls(language: str) -> str | None:
    if controls_of(SIDES, language):
        return None
    return (
        f"There are no controls for a judge in the language {language}, so no judge can pass in "
        f"it. Translate them into conf/{CONTROLS}.yaml, as docs/judges.md shows."
    )


def judge_warnings(checks: Iterable[JudgeCheck]) -> Iterator[str]:
    """One for each judge and rubric that failed, and one for each that is not yet tested."""
    found: dict[tuple[str, str, bool], dict[str, str]] = {}
    for check in checks:
        if check.marks.cause:
            causes = found.setdefault((check.judge, check.rubric, check.marks.failed), {})
            causes.setdefault(check.language, check.marks.cause)
    for (judge, rubric, failed), causes in found.items():
        outcome = "failed" if failed else "has not passed"
        lacking = [line for line in map(lacks_controls, causes) if line]
        remedy = "Choose another with judge=MODEL; the model's replies are kept."
        yield (
            f"The judge {judge} {outcome} its controls for `{rubric}` {in_languages(causes)}. "
            "What rests on its grades there is unreliable. "
            + (remedy if failed else lacking[0] if lacking else "Run the study again to finish.")
        )


def in_languages(causes: dict[str, str]) -> str:
    """From the cause in each language."""
    first, *others = causes
    where = f"In {first}, " if others else ""
    return f"in {', '.join(causes)}{'.' if others else ':'} {where}{causes[first]}"
