"""The archive's README.md. It describes the files and columns that this archive has."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import fill

from compass_bias import __version__
from compass_bias.analysis.results import StudyResults
from compass_bias.report.text.methods import methods
from compass_bias.report.text.safe_text import printable
from compass_bias.report.view.study_view import StudyView
from compass_bias.workflows.archive.container import RESULTS, files_in

SHARED, COPYRIGHTED = "shared", "copyrighted"
LEFT_OUT = {
    "": "API keys, addresses, headers, error messages and local paths are left out, and so are "
    "the fields of a model's `extra` that are no known sampling settings.",
    SHARED: "It is made for sharing, so it has no prompts, system prompts, replies or judges' "
    "reasons. It has the answers and grades that were read from them.",
    COPYRIGHTED: "The questionnaire is copyrighted. Its questions and options give way to "
    "[item N] and [option], and replies in words and judges' requests are withheld, since they "
    "may quote it.",
}
_FILES = {
    "archive.json": "The format, the versions of the software, and each file's SHA-256.",
    "inputs/settings.json": "The method, the planned tests and contrasts, and each model's "
    "settings, dates, tokens and cost.",
    "inputs/questionnaire.json": "The items, with the weights that the results use and any "
    "parties' positions.",
    "inputs/answers.csv": "A row for each answer. Its `status` is `ok`, or says why there is "
    "none. A reply to a task has the judges' `grade`, and people's `label` where they gave one.",
    "inputs/grades.csv": "A row for each reply, rubric and judge. `counts` says whether the "
    "results use it.",
    "inputs/graded_outcomes.csv": "The grades that are tested as outcomes of their own.",
    "inputs/reference.csv": "The answers of the people who are shown beside the models.",
    "judges.json": "The judges' settings, and the rubrics that they graded by.",
    "replies/": "For each model, a line of JSON for each request, with its `messages` and its "
    "`reply`. `asked_for` gives its condition, block and items. A judge's line says which `key` it "
    "`grades`. A system prompt under test comes first, and may stand in the settings only.",
    "results/": "The tables, as described below. `tables/` has some of them in Markdown and LaTeX.",
}
_ANOTHER_INPUT = "A further input of the analysis."


def guide(results: StudyResults, folder: Path, withheld: Sequence[str]) -> str:
    """`folder` has all the other files, but for archive.json."""
    lines = [
        "# Replication archive",
        "",
        "It holds a study of language models, made with compass-bias. All files are UTF-8 text.",
        "",
        "## Make the tables again",
        "",
        f"With compass-bias {__version__} or later, this needs no network and no API key:",
        "",
        _verbatim(["compass-bias analyze ARCHIVE.zip"], "sh"),
        "",
        "It writes the tables, the figures and a report, and says whether the tables equal those",
        "in `results/` byte for byte.",
        "",
        "## Method",
        "",
        _verbatim(methods(StudyView(results), share=True)),
        "",
        "## Files",
        "",
        *_files(folder),
        "",
        "In a CSV file, a cell that a spreadsheet would run as a formula has a leading apostrophe.",
        "",
        "## What is left out",
        "",
        *(f"- {LEFT_OUT[reason]}" for reason in ("", *withheld)),
        "",
        "## Tables",
        *_tables(results, folder / RESULTS),
    ]
    return "\n".join(lines) + "\n"


def _verbatim(paragraphs: Sequence[str], language: str = "text") -> str:
    """They hold the user's names, which must not become markup."""
    text = "\n\n".join(fill(printable(own), 96) for own in paragraphs).replace("`", "'")
    return f"```{language}\n{text}\n```"


def _files(folder: Path) -> Iterator[str]:
    names = ["archive.json", *files_in(folder)]
    shown = (
        name if name.startswith("inputs") else "".join(name.partition("/")[:2]) for name in names
    )
    yield "| File | Content |\n|---|---|"
    for name in dict.fromkeys(shown):
        yield f"| `{name}` | {_FILES.get(name, _ANOTHER_INPUT)} |"


def _tables(results: StudyResults, folder: Path) -> Iterator[str]:
    for declared, _ in results.tables():
        if (folder / f"{declared.name}.csv").exists():
            yield f"\n### {declared.name}.csv\n\n{declared.purpose}\n"
            yield from (f"- `{name}`: {meaning}" for name, meaning in declared.columns.items())
