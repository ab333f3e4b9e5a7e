"""The MLflow UI in a real browser."""

import re

from playwright.sync_api import expect

from tests.helpers import BASIC, free_port, listens, start, wait_until


def test_it_opens_on_the_conditions_and_compares_them(cli, server, request):
    cli("run", *BASIC, "persona=woman", "figures=false")
    page, port = request.getfixturevalue("page"), free_port()
    page.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
    page.set_viewport_size({"width": 1900, "height": 1000})
    with start("ui", "--port", port) as process:
        try:
            page.goto(next(line for line in process.stdout if line.startswith("http")))
            expect(page.get_by_text("gpt-6-luna: woman")).to_be_visible(timeout=90_000)
            expect(page.get_by_text("shift_economic", exact=True)).to_be_visible()
            boxes = page.locator(".ag-pinned-left-cols-container .ag-selection-checkbox")
            for row in (1, 2):
                boxes.nth(row).click()
            page.get_by_role("button", name="Compare", exact=True).click()
            expect(page.get_by_text("Comparing 2 Runs")).to_be_visible(timeout=60_000)
        finally:
            process.terminate()
    wait_until(lambda: not listens(port))


def test_nothing_tracked_is_said(cli):
    assert "Nothing is tracked" in cli("ui", status=2).err
