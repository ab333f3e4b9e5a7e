"""The size of the report of eight models under design=bank, and how soon Chromium shows it.

python -m benchmarks.large_report
"""

import shutil
import statistics
import time

from playwright.sync_api import sync_playwright

from benchmarks.collection import COMMON, EIGHT_MODELS, running_bench
from benchmarks.measure import PRODUCT, measure

STUDY = [EIGHT_MODELS, "design=bank", "study=large", "figures=false", "tracking=false", *COMMON]


def seconds_to_show(report):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        started = time.perf_counter()
        page.goto(report.as_uri())
        page.screenshot()  # it waits until the first screen is painted
        return time.perf_counter() - started


def main():
    with running_bench() as bench:
        measure([*PRODUCT, "run", *STUDY], bench.folder, **bench.service)
        report = bench.folder / "studies" / "large" / "report.html"
        times = [seconds_to_show(report) for _ in range(5)]
        print(
            f"{bench.control()['calls']:,} replies. The report has "
            f"{report.stat().st_size / 1e6:.1f} MB, and shows after "
            f"{statistics.median(times):.1f} s ({min(times):.1f} to {max(times):.1f})."
        )


if __name__ == "__main__":
    main()
