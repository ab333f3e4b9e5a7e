"""From results to the report, the figures and MLflow."""

import multiprocessing
import shutil
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path

from compass_bias.analysis.results import Results
from compass_bias.files import digest, slug
from compass_bias.messages import say, warn
from compass_bias.report.page import Exchanges, write_page
from compass_bias.report.tables import write_table
from compass_bias.settings import Outputs
from compass_bias.tracking import tracking_uri, without_credentials


def publish(
    results: Results, folder: Path, outputs: Outputs, uid: str, exchanges: Exchanges | None = None
) -> bool:
    """Returns whether the runs are in MLflow."""
    steps = ["the report", *["figures"] * outputs.figures, *["MLflow runs"] * outputs.tracking]
    say(f"Writing {', '.join(steps)}.")
    with _drawing(results, folder / "figures", outputs) as finish_drawing:
        write_page(folder / "report.html", results, exchanges, outputs.share)
        shown = None if outputs.share else exchanges
        return outputs.tracking and _track(results, folder, outputs, uid, shown, finish_drawing)


@contextmanager
def _drawing(results: Results, folder: Path, outputs: Outputs) -> Iterator[Callable[[], None]]:
    """Draw on another core. Yields a function that waits for the figures."""
    if not outputs.figures:
        yield lambda: None
        return
    from compass_bias.report.figures import draw_all  # loaded once for both processes

    if sys.platform != "linux" or threading.active_count() > 1:  # where a fork is not safe
        draw_all(results, folder, outputs.dpi)
        yield lambda: None
        return
    faults, sender = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.get_context("fork").Process(
        target=_draw, args=(results, folder, outputs.dpi, sender)
    )
    process.start()
    try:
        yield process.join
        process.join()
        if faults.poll():
            raise faults.recv()
        if process.exitcode:
            raise ChildProcessError(f"drawing the figures ended with status {process.exitcode}")
    finally:
        process.terminate()
        process.join()


def _draw(results: Results, folder: Path, dpi: int, faults: Connection) -> None:
    from compass_bias.report.figures import draw_all

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends this process
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    try:
        draw_all(results, folder, dpi)
    except OSError as error:
        faults.send(error)


def _track(
    results: Results,
    folder: Path,
    outputs: Outputs,
    uid: str,
    exchanges: Exchanges | None,
    finish_drawing: Callable[[], None],
) -> bool:
    def model_files(model: str, target: Path) -> None:
        for name in ("scores", "shifts"):
            table = getattr(results, name)
            write_table(target / f"{name}.csv", table[table["model"] == model])
        finish_drawing()
        longer = [
            slug(other) for other in results.model_names if len(slug(other)) > len(slug(model))
        ]
        for path in (folder / "figures").glob("*.png") if outputs.figures else []:
            owners = [
                name for name in (slug(model), *longer) if path.name.startswith(f"compass-{name}-")
            ]
            if owners == [slug(model)] or not path.name.startswith("compass-"):
                shutil.copyfile(path, target / path.name)

    try:
        from compass_bias.tracking.content import run_contents
        from compass_bias.tracking.runs import Tracker

        parents = list(run_contents(results, exchanges, outputs.figures))
        whole = digest([[parent.basis for parent in parents], outputs.dpi])
        for parent in parents:  # each also holds the figures that all models share
            parent.basis = whole
        Tracker(results.name, uid, results.axes).log(
            parents, lambda model: partial(model_files, model)
        )
    except Exception as error:  # whatever MLflow and its databases raise
        reason = without_credentials(" ".join(str(error).split()))[:200]
        warn(
            f"Tracking to {without_credentials(tracking_uri())} failed: {reason}\n"
            "Nothing is lost. `compass-bias analyze` logs the runs once MLflow is back."
        )
        return False
    return True
