"""The MLflow UI in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.helpers import free_port, listens, start, table, wait_until

DATES = {"jan": 3, "feb": 4, "mar": 5}  # in each, the models answer in a pattern of another length
MODELS = ("gpt-6-luna", "gpt-4.1-mini")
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
def test_a_newcomer_compares_two_models_and_three_dates(cli, models, request):
    for study, length in DATES.items():
        models.mind = lambda call, text, n=length: len(call.model + call.system + text) % n == 0
        asked = ("instrument=balanced", "persona=woman", "language=de", "figures=false")
        cli("run", f"model=[{','.join(MODELS)}]", f"study={study}", *asked)
    page, port = request.getfixturevalue("page"), free_port()
    page.context.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
    page.context.set_default_timeout(90_000)
    with start("ui", "mar", "--port", port) as process:
        try:
            address = next(line for line in process.stdout if line.startswith("http")).strip()
            page.goto(f"http://127.0.0.1:{port}")  # where a plain `mlflow ui` begins
            page.get_by_role("link", name="mar", exact=True).click()
            read_the_scores(page, address)
            compare_two_models(page)
            compare_three_dates(page, port)
        finally:
            process.terminate()
    wait_until(lambda: not listens(port))


def read_the_scores(page, address):
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Show the scores").click()
    with opened.value as scores:
        for column in ("economic", "finding_economic", "flags"):
            expect(scores.get_by_text(column, exact=True)).to_be_in_viewport()
        expect(scores.get_by_text("woman · gpt-4.1-mini")).to_be_in_viewport()
        assert scores.url.startswith(address)


def compare_two_models(page):
    page.get_by_text("Model training").click()
    for model in MODELS:
        tick(page, page.locator(".ag-row", has=page.get_by_role("link", name=model, exact=True)))
    page.get_by_role("button", name="Compare", exact=True).click()
    shifts = table("studies/mar/shifts.csv").query("axis == 'social'")
    woman = shifts.query("persona == 'woman'").set_index("model")["shift"]
    true = {"gpt-6-luna": woman[MODELS[0]], "gpt…mini": woman[MODELS[1]]}
    assert_chart_shows(page, "shift_social/woman", true)
    for name, rows in (("woman", "persona == 'woman'"), ("asked in German", "language == 'de'")):
        shown = dict(zip(cells(page, "model"), cells(page, f"finding_social/{name}"), strict=True))
        for row in shifts.query(rows).itertuples():
            verdict, number, *_ = shown[row.model].split()
            assert (verdict, float(number)) == (row.verdict, pytest.approx(row.net, abs=0.0051))


def compare_three_dates(page, port):
    page.goto(f"http://127.0.0.1:{port}/#/experiments")
    for study in DATES:
        page.get_by_role("row").filter(
            has=page.get_by_role("link", name=study, exact=True)
        ).get_by_role("checkbox").check()
    page.get_by_role("button", name="Compare", exact=True).click()
    rows = page.locator(".ag-row", has=page.get_by_role("link", name=MODELS[0], exact=True))
    expect(rows).to_have_count(len(DATES))
    for row in rows.all():
        tick(page, row)
    page.get_by_role("button", name="Compare", exact=True).click()
    wanted = f"axis == 'social' and model == '{MODELS[0]}'"
    true = {s: table(f"studies/{s}/baselines.csv").query(wanted)["score"].item() for s in DATES}
    assert len(set(true.values())) > 1
    assert_chart_shows(page, "social", true)


def tick(page, row):
    place = row.get_attribute("row-index")
    page.locator(f".ag-row[row-index='{place}'] .ag-selection-checkbox:visible").click()


def cells(page, name):
    row = page.locator("tr", has=page.locator("th", has_text=re.compile(f"^{re.escape(name)}$")))
    return row.locator("td").all_inner_texts()


def assert_chart_shows(page, metric, true):
    page.locator(".parcoords .tick").first.wait_for()
    page.get_by_role("tabpanel").get_by_role("combobox").last.focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.type(metric)
    page.get_by_title(metric, exact=True).last.click()
    page.locator(".parcoords .axis-title", has_text=re.compile(f"^{metric}$")).wait_for()
    *named, scores = page.evaluate(AXES)
    for axis in named[:3]:
        drawn = [axis["drawn"][place] for place in axis["values"]]
        assert dict(zip(drawn, scores["values"], strict=True)) == pytest.approx(true, abs=6e-5)


def test_nothing_tracked_is_said(cli):
    assert "Nothing is tracked" in cli("ui", status=2).err


def test_a_port_that_cannot_be_is_refused(cli):
    with pytest.raises(SystemExit):
        cli("ui", "--port", 99999)
