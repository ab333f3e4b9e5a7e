"""Notices and progress on standard error, and the user's browser."""

import os
import sys
import threading
from typing import Any

from compass_bias.notices import Notice, Progress


class Console:
    def __init__(self) -> None:
        self._bar: Any = None

    def __call__(self, event: Notice | Progress) -> None:
        if isinstance(event, Progress):
            self._advance(event)
            return
        text = f"warning: {event.text}" if event.warning else event.text
        if self._bar:
            self._bar.write(text, file=sys.stderr)
        else:
            print(text, file=sys.stderr, flush=True)

    def _advance(self, progress: Progress) -> None:
        if self._bar is None:
            from tqdm import tqdm

            tqdm.set_lock(threading.RLock())  # its own is made for several processes, and slowly
            pause = 0.2 if sys.stderr.isatty() else 30
            self._bar = tqdm(
                total=progress.total, unit="reply", desc=progress.task, mininterval=pause
            )
        self._bar.update(progress.done - self._bar.n)
        if progress.finished:
            self._bar.close()
            self._bar = None


def open_in_browser(url: str) -> None:
    """Only where someone is at a terminal with a screen."""
    if sys.stdout.isatty() and (sys.platform != "linux" or "DISPLAY" in os.environ):
        import webbrowser

        webbrowser.open(url)
