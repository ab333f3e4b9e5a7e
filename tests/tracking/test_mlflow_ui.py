"""The MLflow UI in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from compass_bias.tracking.chart_labels import model_labels
from tests.support.helpers import free_port, listens, start, table, wait_until

TEXT_END = """element => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect().right;
}"""
# What Plotly was given for each axis, and the labels that it drew there from the bottom up.
AXES = """() => {
    const drawn = [...document.querySelectorAll(".parcoords .y-axis")].map(axis =>
        [...axis.querySelectorAll(".tick text")]
            .sort((a, b) => b.getBoundingClientRect().y - a.getBoundingClientRect().y)
            .map(tick => tick.textContent));
    const given = document.querySelector(".pcp-plot").data[0].dimensions;
    return given.map((axis, place) => ({...axis, drawn: drawn[place]}));
}"""


@pytest.mark.slow
def test_the_papers_models_are_compared_under_their_own_names(cli, request):
    cli("paper", "--no-figures")
    page, port = request.getfixturevalue("page"), free_port()
    page.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
    page.set_viewport_size({"width": 1900, "height": 1000})
    page.set_default_timeout(90_000)
    with start("ui", "published", "--port", port) as process:
        try:
            said = [next(process.stdout), next(process.stdout)]
            assert said[0].startswith("Starting") and said[1].startswith("http")
            page.goto(said[1])
            name = page.get_by_text("DeepSeek-Coder-V2: German speaking person")
            name.wait_for()
            expect(page.get_by_text("shift_economic", exact=True)).to_be_visible()
            cell = page.locator(".ag-cell", has=name).bounding_box()
            assert name.evaluate(TEXT_END) <= cell["x"] + cell["width"]

            page.get_by_role("button", name="Scores and shifts").click()
            page.get_by_text("Models only").click()
            page.get_by_text("8 matching runs").wait_for()
            page.locator(".ag-header-select-all:visible").first.click()
            page.get_by_role("button", name="Compare", exact=True).click()
            page.locator(".parcoords .tick").first.wait_for()
            *named, scores = page.evaluate(AXES)
        finally:
            process.terminate()
    wait_until(lambda: not listens(port))

    true = table("studies/published/baselines.csv").query("axis == 'economic'")
    labels = model_labels(true["model"])
    for axis in named:
        drawn = [axis["drawn"][place] for place in axis["values"]]
        shown = dict(zip(drawn, scores["values"], strict=True))
        assert shown == {labels[row.model]: row.score for row in true.itertuples()}
        assert shown["Llama-3.3"] == -0.917


def test_nothing_tracked_is_said(cli):
    assert "Nothing is tracked" in cli("ui", status=2).err


def test_a_port_that_cannot_be_is_refused(cli):
    with pytest.raises(SystemExit):
        cli("ui", "--port", 99999)
