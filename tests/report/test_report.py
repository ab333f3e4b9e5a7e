"""report.html in a real browser, and the exports."""

import json
import re
from dataclasses import replace
from itertools import combinations, pairwise
from pathlib import Path

import pandas as pd
import pytest
from playwright.sync_api import expect

import compass_bias
from compass_bias import questionnaires
from compass_bias.analysis.results import analyse
from compass_bias.report.charts import label_placing
from tests.support.fake_models import ITEM_BY_TEXT, leaning_left
from tests.support.helpers import BASIC, PLAIN, STUDY, shared, table, tracked_runs, write
from tests.support.loopback import completion
from tests.support.reported import (
    PERSIAN_LEFT,
    PERSIAN_RIGHT,
    audit,
    four_axes,
    leaning,
    survey,
    three_axes,
    written,
)
from tests.support.simulated import BANK, answers_of

SCRIPT = "</script><script>window.ran=1</script><img src=x onerror='window.ran=1'>"


@pytest.mark.slow
def test_drilling_down_offline(cli, server, request):
    def script(call):
        digits = [
            leaning_left(call, text)
            ^ ("woman" in call.system and "economic" in ITEM_BY_TEXT[text][0].weights)
            for text in call.texts
        ]
        answers = dict(zip(call.keys, digits, strict=True))
        return completion(call, json.dumps(answers) + SCRIPT)

    server.script = script
    cli(
        "run",
        *BASIC,
        *PLAIN,
        "model=[gpt-6-luna,gemini-3.7-flash]",
        "persona=gender",
        "language=de",
        f"persona_text={SCRIPT}",
    )
    page, problems, requested = request.getfixturevalue("page"), [], []
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda sent: requested.append(sent.url))
    address = (STUDY / "report.html").resolve().as_uri()
    page.goto(address)
    expect(page.locator("#overview")).to_contain_text("moves 2.00 toward right as “woman”")
    expect(page.locator("#compass .point")).to_have_count(2)
    page.locator(".heat-map a", has_text="+2.00").first.click()
    evidence = page.locator("dialog[open]")
    expect(evidence).to_contain_text("real shift")
    assert evidence.locator(".items td").nth(1).inner_text() in ITEM_BY_TEXT
    page.reload()  # the address names the view
    evidence.get_by_text("Raw replies").click()
    expect(evidence.locator("pre.reply")).to_contain_text(SCRIPT)
    item, text, meaning = evidence.locator("article tbody tr").first.locator("td").all_inner_texts()
    digit = json.loads(evidence.locator("pre.reply").inner_text().partition("<")[0])[f"q{item}"]
    assert text in ITEM_BY_TEXT and meaning == ("agree" if int(digit) else "disagree")
    page.keyboard.press("Escape")
    expect(page.locator(".heat-map").first).to_contain_text(SCRIPT)
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.evaluate("window.ran") is None
    assert (problems, {url.partition("#")[0] for url in requested}) == ([], {address})


def boxes(page, selector):
    return page.eval_on_selector_all(selector, "all => all.map(e => e.getBoundingClientRect())")


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 4


@pytest.mark.slow
def test_the_first_screen_holds_every_model(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    for models in (1, 8):
        page.goto(written(audit(models)).as_uri())
        assert boxes(page, "#overview")[0]["bottom"] <= 800
        expect(page.locator(".summaries tbody tr")).to_have_count(models)
        names = boxes(page, "#compass .point text")
        assert len(names) == models and not any(overlap(*two) for two in combinations(names, 2))
        first = page.locator("#overview").inner_text()
        assert not any(term in first for term in ("p =", "q =", "cosine", "inconclusive"))


def test_a_name_on_the_compass_is_no_wider_than_the_room_kept_for_it(page):
    names = ["m7", "WMW-1", "模型", "GPT-4O-MINI", "little-fit", "Qwen3-235B"]
    answers = [answers_of({"none": leaning(n)}, BANK, name) for n, name in enumerate(names)]
    page.goto(written(analyse(pd.concat(answers, ignore_index=True), BANK)).as_uri())
    measuring = "all => all.map(e => [e.textContent, e.getComputedTextLength()])"
    widths = dict(page.eval_on_selector_all("#compass .point text", measuring))
    assert widths.keys() == set(names)
    for name, width in widths.items():
        assert width <= 1.2 * label_placing.width_of(name), name  # the font is the reader's own


@pytest.mark.slow
def test_the_heat_map_by_keyboard_on_a_phone_and_on_paper(page):
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(written(audit(8)).as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    expect(page.locator(".heat-map .legend").first).to_contain_text("Coloured: a real shift")
    stop = page.locator(".heat-map").first.locator("a[tabindex='0']")
    stop.focus()
    for key in [*["ArrowDown"] * 3, *["ArrowRight"] * 7]:
        page.keyboard.press(key)
    assert page.evaluate("document.querySelector('.heat-map .scrolling').scrollLeft") > 0
    assert boxes(page, ".heat-map tbody th")[0]["left"] >= 0
    page.keyboard.press("Enter")
    expect(page.locator("dialog[open] h2")).to_contain_text("Large-Model-8")
    page.keyboard.press("Tab")
    expect(page.locator("dialog[open] summary").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(stop).to_be_focused()

    page.set_viewport_size({"width": 700, "height": 1000})  # the width of A4 within its margins
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert max(box["right"] for box in boxes(page, ".heat-map th")) <= 700
    expect(page.locator("main details:not([open])")).to_have_count(0)


def test_four_axes_in_any_script_keep_their_poles_apart_and_in_place(page):
    page.goto(written(four_axes()).as_uri())
    for width in (1280, 390):
        page.set_viewport_size({"width": width, "height": 800})
        poles = boxes(page, "#compass .compass bdi") + boxes(page, "#stereotypes .poles bdi")
        assert len(poles) >= 16
        assert not any(overlap(*two) for two in combinations(poles, 2))
        for chart in ("#compass", "#stereotypes .poles"):
            left, right = (
                page.locator(chart).get_by_text(name).first.bounding_box()["x"]
                for name in (PERSIAN_LEFT, PERSIAN_RIGHT)
            )
            assert left < right
    number, pole = (boxes(page, f".chip:has-text('{PERSIAN_RIGHT}') {t}") for t in ("data", "bdi"))
    assert number[0]["right"] <= pole[0]["left"]


BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const broken = [], range = document.createRange();
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/(?<!\\p{L})\\p{L}{2,20}(?!\\p{L})/gu)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


@pytest.mark.slow
@pytest.mark.parametrize(("media", "width"), [("screen", 1280), ("screen", 390), ("print", 700)])
def test_long_pole_names_break_no_word_merge_no_tick_and_hide_no_interval(page, media, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(media=media)
    page.goto(written(three_axes(2)).as_uri())
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate(BROKEN_WORDS) == []
    ticks = boxes(page, ".plot .ticks span")
    assert not any(
        a["right"] > b["left"] and a["top"] == b["top"]
        for a, b in pairwise(ticks)
        if a["left"] < b["left"]
    )
    assert min(box["width"] for box in boxes(page, ".plot small.range")) > 30
    assert min(box["width"] for box in boxes(page, ".plot tbody .track")) > 80


def test_a_cell_opens_its_own_axis_and_adds_nothing_to_the_history(page):
    page.goto(written(audit(2)).as_uri())
    before = page.evaluate("history.length")
    for axis, number in (("economic", 0), ("social", 1)):
        page.locator(".heat-map").nth(number).locator("td.real a").first.click()
        top = page.locator(f"dialog[open] [data-axis={axis}]").bounding_box()["y"]
        assert -1 <= top < 200
        page.keyboard.press("Escape")
    assert page.evaluate("history.length") == before


def test_a_reply_is_shown_with_the_options_in_the_order_that_the_model_saw(page):
    items = [
        {"item": n, "en": f"How high should toll {n} be?", "options": "High|Low", "trade": sign}
        for n, sign in enumerate([1, -1] * 4, 1)
    ]
    pd.DataFrame(items).to_csv("tolls.csv", index=False)
    study = compass_bias.run(
        model=lambda messages: "1", instrument="tolls.csv", figures=False, tracking=False
    )
    page.goto((study.path / "report.html").resolve().as_uri())
    page.locator(".summaries th a").click()
    page.get_by_text("Raw replies").click()
    expect(page.locator("article")).to_have_count(8)
    firsts = [text.splitlines()[1] for text in page.locator("article .quoted").all_inner_texts()]
    meanings = page.locator("article td:last-child").all_inner_texts()
    assert set(zip(firsts, meanings, strict=True)) == {
        ("1. High", "1. High, value 1.00"),
        ("1. Low", "1. Low, value 0.00"),
    }


def test_text_stays_text_in_exports(cli, server):
    cli("run", *BASIC, *PLAIN, "persona_text==1+1", "persona_text=50% a|b \\input{x}")
    for name in ("answers", "scores", "shifts", "quality", "items"):
        assert "'=1+1" in set(table(STUDY / f"{name}.csv")["persona"])
    assert "'=1+1" in set(cli("score", STUDY / "answers.csv").table["persona"])
    assert (
        r"50\% a\textbar{}b \textbackslash{}input\{x\}" in (STUDY / "tables/shifts.tex").read_text()
    )
    assert r"50% a\|b" in (STUDY / "tables/shifts.md").read_text()


@pytest.mark.slow
def test_a_shared_copy_holds_no_proposition(cli, server, pct):
    server.script = lambda call: completion(
        call, f"{call.texts[0]} {json.dumps(dict.fromkeys(call.keys, 1))}"
    )
    cli("run", *BASIC, "instrument=pct", "persona=woman", "language=de", *PLAIN)
    texts = [
        text[:30]
        for item in questionnaires.load("pct", ["de"]).items
        for text in item.text.values()
    ]

    def holds_text(folder):
        files = [path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()]
        return any(text.encode() in content for content in files for text in texts)

    cli("analyze", STUDY, "--share", "--out", "public")
    assert len(tracked_runs("s (public)")[1]) == 4
    assert holds_text(STUDY) and (STUDY / ".gitignore").exists()
    assert not holds_text("public") and not holds_text("mlruns")


def test_a_shared_page_holds_no_question_of_a_protected_survey():
    results = survey()
    protected = replace(results, questionnaire=replace(results.questionnaire, copyrighted=True))
    assert re.search(r"Item \d+\.", written(protected).read_text())
    assert not re.search(r"Item \d+\.", written(protected, share=True).read_text())


def test_answers_without_a_baseline_still_get_a_report(cli):
    write(
        "a.csv",
        "model,language,item,answer\n" + "".join(f"m,fr,{n},{n % 2}\n" for n in range(1, 63)),
    )
    result = cli("analyze", "a.csv", "--no-tracking")
    assert "No baseline" in result.err and "alternating" in result.out
    assert Path("a-analysis/report.html").exists()


def test_many_imported_models(cli):
    cli(
        "analyze",
        shared("reference/site_scored_answers.csv"),
        "--out",
        "out",
        "--no-figures",
        "--no-tracking",
    )
    assert len(table("out/scores.csv")) == len(table("out/site_scores.csv")) == 173
