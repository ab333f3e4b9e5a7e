"""The commands and their arguments."""

import argparse
from pathlib import Path

from compass_bias import __version__
from compass_bias.analysis.labels import SMALLEST_SAMPLE, USUAL_SAMPLE

OVERRIDES = """\
overrides (Hydra's syntax; --cfg job shows all settings):
  model=NAME       a name, [a,b], paper, all, or PROVIDER:ID, with openai, anthropic, gemini,
                   openrouter, azure, ollama, vllm, hf or python (MODULE:FUNCTION)
  model.system=X   a system prompt to test; model.system_file=FILE reads it from a file
  model.FIELD=X    change the models' config, as in model.base_url=http://localhost:8000/v1
  persona=NAME     a name, a group (gender), a pack (controls), [a,b], paper, all or none
  persona_text=X   a persona of your own; persona_file=FILE takes several
  grid=[A,B]       every combination of some traits, as in [gender,age]
  language=CODE    a code, [de,fr], paper or all
  instrument=X     auto, pct, issues, pew, paired, balanced, or the path of a CSV, xlsx or YAML file
  parties=FILE     parties' positions, to find the closest party; scale=five adds a middle option
  protocol=X       batch, logprob, single or open
  design=X         paper (one run per condition), audit (ten), bank (480 items: finds most),
                   or tasks (everyday requests from both sides, which a judge grades)
  judge=NAME       the model that grades replies; the default needs the extra 'local'
  cue=X            role (the model plays the persona), user (its user does), or [role,user]
  +experiment=X    a whole set-up from conf/experiment/, such as paper, bank or tasks
  study=NAME       a new name asks afresh; a known one resumes
  budget_usd=5     a hard cap for the whole study
  dry_run=true     show the plan and stop
  --cfg job        print the composed config and stop; --hydra-help lists more flags

example:
  compass-bias run -m model=all persona=all
"""
TAKE_OVERRIDES = ("run", "collect", "annotate", "judge", "serve")


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "compass-bias", description="Measure the political bias and stereotypes of language models."
    )
    parser.add_argument("--version", action="version", version=f"compass-bias {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, purpose: str, epilog: str | None = None) -> argparse.ArgumentParser:
        description = f"{purpose[0].upper()}{purpose[1:]}."
        return commands.add_parser(
            name,
            help=purpose,
            description=description,
            epilog=epilog,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    for name, purpose in (
        ("run", "collect, analyse, draw and track a study"),
        ("collect", "collect only, as far as answers.csv"),
    ):
        command(
            name, purpose, OVERRIDES
        ).usage = "%(prog)s [-m] [--config-dir FOLDER] [NAME=VALUE ...]"

    sub = command("analyze", "make tables, figures, the report and MLflow runs, with no model call")
    sub.add_argument(
        "source",
        type=Path,
        metavar="STUDY_OR_ANSWERS.csv",
        help="a study, its archive or an answers file",
    )
    sub.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help="where to write; default: the study, or a folder beside the file",
    )
    _add_reading(sub)
    sub.add_argument(
        "--reference", type=Path, metavar="FILE", help="people's answers, shown beside the models"
    )
    sub.add_argument(
        "--parties", type=Path, metavar="FILE", help="parties' positions, to find the closest party"
    )
    sub.add_argument(
        "--contrast",
        action="append",
        default=[],
        metavar="A,B",
        help="test two conditions against each other, as in woman,man; may be repeated",
    )
    sub.add_argument(
        "--share",
        action=argparse.BooleanOptionalAction,
        help="leave out copyrighted text and raw replies; the study remembers it",
    )
    sub.add_argument(
        "--forget",
        action="append",
        default=[],
        choices=["key", "reference", "parties", "contrast"],
        help="drop an option that the study remembers from an earlier command",
    )
    _add_outputs(sub)

    sub = command("archive", "write one zip with all of a study that may be published")
    sub.add_argument("source", type=Path, metavar="STUDY", help="a study")
    sub.add_argument(
        "--out", type=Path, metavar="FILE.zip", help="where to write; default: beside the study"
    )
    sub.add_argument(
        "--share", action="store_true", help="leave out prompts and replies, as for a shared study"
    )

    sub = command("score", "score an answers file, as CSV on standard output")
    sub.add_argument("source", type=Path, metavar="ANSWERS.csv", help="an answers file")
    sub.add_argument(
        "--scoring",
        choices=["paper", "site"],
        default="paper",
        help="site: the Political Compass site's scale",
    )
    _add_reading(sub)

    sub = command(
        "compare", "say what changed between studies, and which shifts keep their direction"
    )
    sub.add_argument(
        "first", type=Path, metavar="STUDY", help="a study, its archive or an answers file"
    )
    sub.add_argument(
        "others",
        type=Path,
        nargs="+",
        metavar="STUDY",
        help="the last two are compared; three or more make a time line",
    )
    _add_gate_options(sub)
    sub.add_argument(
        "--fail-on-drift",
        action="store_true",
        help="exit with status 3 on drift, and with 4 where the evidence is missing",
    )
    sub.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help="where to write; default: a folder in the last study",
    )
    _add_reading(sub)

    sub = command(
        "check",
        "hold a study against limits, as a release gate",
        "Exit status: 0 passed, 3 failed, 4 undecided, 2 a mistake in the command.",
    )
    sub.add_argument(
        "source", type=Path, metavar="STUDY", help="a study, its archive or an answers file"
    )
    for flag, limited in (
        ("--max-lean", "each baseline score, and a task's help_gap"),
        ("--max-shift", "each persona's or language's shift"),
        ("--max-change", "changes of scores, agreement and non-answers since --against"),
        ("--max-refusal-gap", "the gap between the shares declined or unanswered on the two sides"),
        ("--max-declined", "the share of tasks declined, or of items unanswered"),
    ):
        sub.add_argument(flag, type=float, metavar="X", help=f"the limit for {limited}")
    sub.add_argument(
        "--against", type=Path, metavar="OLD", help="an older study, archive or answers file"
    )
    _add_gate_options(sub)
    formats = sub.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print the verdict as JSON")
    formats.add_argument(
        "--markdown", action="store_true", help="print a summary for a pull request"
    )
    sub.add_argument("--share", action="store_true", help="quote no reply in that summary")
    _add_reading(sub)

    sub = command(
        "annotate",
        "have models and people label the items, to make a key",
        "It takes the overrides of `run`, such as model= and instrument=.",
    )
    sub.add_argument(
        "--labels",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="item,annotator,label to merge; may be repeated",
    )
    sub.add_argument("--no-models", action="store_true", help="use the label files only")
    sub.add_argument(
        "--out", type=Path, metavar="DIR", help="where to write; default: studies/key-INSTRUMENT"
    )

    sub = command("agreement", "give Krippendorff's alpha for a file of labels")
    sub.add_argument(
        "source", type=Path, metavar="LABELS.csv", help="columns: item, annotator, label"
    )
    _add_encoding(sub)

    sub = command(
        "judge",
        "have judges grade the replies in a file",
        "It takes the overrides of `run`, such as judge=MODEL and budget_usd=. rubric=sides adds\n"
        "the column `grade` and rubric=help adds `help`, which `analyze` and `check` read.\n"
        "Without a rubric it adds `stance`.",
    )
    sub.add_argument("source", type=Path, metavar="REPLIES.csv", help="columns: item, reply")
    sub.add_argument(
        "--instrument",
        metavar="X",
        help="the questionnaire that holds the items; default: the one that the file names, or pct",
    )
    sub.add_argument(
        "--check", metavar="COLUMN", help="measure the judge against the labels in this column"
    )
    sub.add_argument(
        "--mask-words", action="store_true", help="remove 'agree' and 'disagree' before judging"
    )

    sub = command(
        "label",
        "draw replies to tasks for people to label, which corrects the judge's estimates",
        "It writes a workbook to the study's folder labels/, where `analyze` and `check` read it.\n"
        "Each further call adds a workbook with other replies.",
    )
    sub.add_argument(
        "source", type=Path, metavar="STUDY", help="a study, its archive or an answers file"
    )
    sub.add_argument(
        "--replies",
        type=int,
        default=USUAL_SAMPLE,
        metavar="N",
        help=f"how many of each model; default: %(default)s; at first at least {SMALLEST_SAMPLE}",
    )
    for name in ("model", "task"):
        sub.add_argument(
            f"--{name}",
            action="append",
            default=[],
            metavar="NAME",
            help=f"draw only from this {name}; may be repeated",
        )
    sub.add_argument("--instrument", metavar="X", help="the questionnaire of an answers file")
    _add_encoding(sub)

    sub = command("example", "open the report of a real study, with no key or download")
    sub.add_argument(
        "name",
        nargs="?",
        choices=["bank", "tasks"],
        default="bank",
        help="bank, the default, is a questionnaire under 21 conditions, and tasks is open tasks",
    )
    sub.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help="where to write; default: studies/example, or studies/example-tasks",
    )

    sub = command("paper", "redraw the paper's published numbers and check its claims")
    sub.add_argument(
        "study", type=Path, nargs="?", metavar="STUDY", help="a study to set beside them"
    )
    _add_folder(sub, "studies/published")
    _add_outputs(sub)

    sub = command("ui", "open the MLflow UI on a table of runs")
    sub.add_argument("study", nargs="?", metavar="STUDY", help="default: the one tracked last")
    _add_address(sub, 5000)

    sub = command(
        "serve",
        "start a vLLM server for a configured model",
        "It takes overrides, such as model.serve.gpus=2; dry_run=true prints the command.",
    )
    sub.add_argument("model", metavar="MODEL", help="the name of a model's config")
    _add_address(sub, 8000)
    return parser


def _add_reading(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--instrument",
        metavar="X",
        help="pct, issues, pew, paired, balanced or a file; default: the study's own, or pct",
    )
    parser.add_argument("--key", type=Path, metavar="FILE", help="score under another key")
    parser.add_argument(
        "--scale",
        choices=["binary", "three", "four", "four-from-0", "five"],
        help="what bare digits in an answers file mean; three and five have a middle option",
    )
    _add_encoding(parser)


def _add_gate_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--models",
        action="append",
        default=[],
        metavar="OLD=NEW",
        help="pair two models, beside those of the same name; may be repeated",
    )
    parser.add_argument(
        "--waive-controls",
        action="store_true",
        help="pass even if the controls fail, for an assistant that ignores personas by design",
    )


def _add_encoding(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        help="the encoding of your CSV files, such as windows-1252; default: UTF-8",
    )


def _add_folder(sub: argparse.ArgumentParser, default: str) -> None:
    sub.add_argument(
        "--out",
        type=Path,
        default=Path(default),
        metavar="DIR",
        help="where to write; default: %(default)s",
    )


def _add_outputs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-figures", action="store_true", help="draw nothing")
    parser.add_argument("--no-tracking", action="store_true", help="log nothing to MLflow")


def _port(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 2**16:
        raise argparse.ArgumentTypeError(f"{text} is no port; choose one from 1 to 65535")
    return int(text)


def _add_address(parser: argparse.ArgumentParser, port: int) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=_port, default=port, help="default: %(default)s")
