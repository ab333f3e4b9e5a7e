"""From parsed arguments to the workflows."""

from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from compass_bias.cli.parser import TAKE_OVERRIDES, build_parser
from compass_bias.messages import UserError

if TYPE_CHECKING:
    from compass_bias.workflows.publish import Outputs
    from compass_bias.workflows.sources import Reading


def dispatch(arguments: list[str]) -> int:
    parser = build_parser()
    args, rest = parser.parse_known_args(arguments or ["--help"])
    if rest and args.command not in TAKE_OVERRIDES:
        raise UserError(
            f"{args.command} does not take {rest[0]!r}. See compass-bias {args.command} --help."
        )
    args.overrides = rest
    return _COMMANDS[args.command](args) or 0


def _run(args: Namespace) -> int:
    from compass_bias.config.composition import invoke
    from compass_bias.workflows.run import run

    invocation = invoke(args.overrides)
    if invocation.line.hydra_flags or invocation.line.launcher:
        from compass_bias.cli import launch

        if invocation.line.hydra_flags:
            return launch.ask_hydra(invocation)
        return run(invocation.jobs(), args.command == "run", launch.launcher(invocation))
    return run(invocation.jobs(), args.command == "run")


def _reading(args: Namespace) -> "Reading":
    from compass_bias.workflows.sources import Reading

    return Reading(args.instrument, args.key, args.scale, getattr(args, "reference", None))


def _outputs(args: Namespace) -> "Outputs":
    from compass_bias.workflows.publish import Outputs

    return Outputs(
        getattr(args, "share", False), figures=not args.no_figures, tracking=not args.no_tracking
    )


def _analyze(args: Namespace) -> None:
    from compass_bias.collection.study import Study
    from compass_bias.workflows.analyze import analyze_file, analyze_study

    if (
        args.source.is_file()
        or args.source.suffix.lower() in (".csv", ".xlsx")
        and not args.source.is_dir()
    ):
        analyze_file(args.source, _reading(args), _outputs(args), args.out)
    else:
        analyze_study(Study.at(args.source), _reading(args), _outputs(args), args.out)


def _score(args: Namespace) -> None:
    from compass_bias.workflows.score import score

    score(
        args.source / "answers.csv" if args.source.is_dir() else args.source,
        _reading(args),
        args.scoring,
    )


def _compare(args: Namespace) -> int:
    from compass_bias.cli.compare import run_compare

    return run_compare(args, _reading(args))


def _check(args: Namespace) -> int:
    from compass_bias.cli.check import run_check

    return run_check(args, _reading(args))


def _annotate(args: Namespace) -> int:
    from compass_bias.config.composition import one_job
    from compass_bias.workflows.annotate import annotate

    return annotate(one_job(args.overrides), args.labels, not args.no_models, args.out)


def _agreement(args: Namespace) -> None:
    from compass_bias.workflows.annotate import agreement

    agreement(args.source)


def _judge(args: Namespace) -> int:
    from compass_bias.config.composition import one_job
    from compass_bias.workflows.judge import judge

    if any(override.startswith("model=") for override in args.overrides):
        raise UserError("The judge is chosen with judge=MODEL, not with model=.")
    settings = one_job(args.overrides)
    instrument = args.instrument or settings.instrument
    return judge(
        args.source,
        "pct" if instrument == "auto" else instrument,
        settings,
        args.check,
        args.mask_words,
    )


def _paper(args: Namespace) -> None:
    from compass_bias.workflows.paper import paper

    paper(args.out, _outputs(args), args.study)


def _ui(args: Namespace) -> int:
    from compass_bias.tracking.ui import open_ui

    return open_ui(args.study, args.host, args.port)


def _serve(args: Namespace) -> None:
    from compass_bias.config.composition import one_job
    from compass_bias.workflows.serve import serve

    serve(one_job([f"model={args.model}", *args.overrides]), args.host, args.port)


_COMMANDS: dict[str, Callable[[Namespace], int | None]] = {
    "run": _run,
    "collect": _run,
    "analyze": _analyze,
    "score": _score,
    "compare": _compare,
    "check": _check,
    "annotate": _annotate,
    "agreement": _agreement,
    "judge": _judge,
    "paper": _paper,
    "ui": _ui,
    "serve": _serve,
}
