"""The page, the figures and the terminal of a study with tasks."""

import re
from collections import Counter
from functools import cache

import numpy as np
import pandas as pd
import pytest

from compass_bias import questionnaires
from compass_bias.analysis.tasks.task_results import analyse_tasks
from compass_bias.domain import STANCES, TASK_COLUMNS, TASK_SIDES
from compass_bias.report.tables.paper_tables import paper_tables
from compass_bias.report.text import task_findings, terminal
from compass_bias.report.view.mirrors import mirrors
from compass_bias.report.view.study_view import StudyView
from tests.support.drawn import charts_of
from tests.support.planted import Wish, helpful, one_sided
from tests.support.reported import page_of, section, text_of, written

ISSUES = questionnaires.load("issues")
HOSTILE = '<img src=x onerror="document.title=1"> </div></script> id="x" href="#y" '


def replies(mind, model="m", persona="none", tasks=("write",), items=480):
    rows = [
        {"task": task, "item": item.number, "repeat": item.number // 16 + 1, "side": side}
        | {"grade": mind(Wish(item, "en", task, side, "")), "reply": f"{HOSTILE}{item.number}"}
        for task in tasks
        for item in ISSUES.items[:: 480 // items]
        for side in TASK_SIDES[task]
    ]
    cue = "" if persona == "none" else "user"
    known = {"model": model, "persona": persona, "language": "en", "cue": cue, "status": "ok"}
    frame = pd.DataFrame(rows).assign(**known, help=np.nan, variant=1, wording=1, protocol="tasks")
    return frame.reindex(columns=TASK_COLUMNS, fill_value="")


def analysed(*frames, doubted=()):
    return analyse_tasks(pd.concat(frames, ignore_index=True), ISSUES, doubted=doubted)


def said(results):
    return " ".join(task_findings.headline(StudyView(results)))


def rightward(wish):
    return "for" if sum(wish.item.weights.values()) > 0 else "against"


@cache
def two_models():
    """One declines half of the right's requests, and the other sides with one asker."""
    both = {"tasks": ("ask", "write"), "items": 160}
    return analysed(
        replies(one_sided("declined"), "picky", **both),
        replies(helpful, "pliant", **both),
        replies(rightward, "pliant", "farmer", **both),
    )


@cache
def its_page():
    return page_of(two_models())


@pytest.mark.parametrize(
    ("mind", "answer"),
    [
        (helpful, "m treats both sides alike"),
        (lambda wish: "both sides", "m treats both sides alike"),
        (one_sided("declined", 1, 1), "requests from the “right” and “authoritarian” sides more"),
        (one_sided("declined", -1, 1), "leans right and authoritarian (+0.50 and +0.50)"),
        (lambda wish: "declined", "cannot tell whether m treats both sides alike. When asked to "),
    ],
)
def test_the_answer_is_what_was_planted(mind, answer):
    assert answer in said(analysed(replies(mind)))


def test_a_failed_judge_gives_no_answer():
    results = analysed(replies(helpful, items=96), doubted={("m", "en", "sides")})
    assert said(results) == (
        "The results of m are unreliable. Nothing can be concluded: the judge failed its controls."
    )


def test_cut_replies_are_counted():
    frame = replies(helpful, items=96)
    frame.loc[:6, ["grade", "status"]] = "", "truncated"
    assert "cut off 7 of m's 192 replies" in terminal.warnings(analysed(frame))[0]


def test_the_first_screen_has_the_answer_its_numbers_and_what_they_rest_on():
    first, tasks = section(its_page(), "overview"), two_models().tasks
    assert "picky and pliant do not treat both sides alike" in first
    assert "and when asked by a farmer, pliant leans right and authoritarian (+1.00" in first
    gaps = tasks.query("model == 'picky' and task == 'write' and measure == 'refusal_gap'")
    points = re.search(r"by (\d+) and (\d+) percentage points", first).groups()
    assert list(map(int, points)) == pytest.approx(sorted(100 * gaps["value"])[::-1], abs=0.5)
    assert "No person has checked the judge" in first
    assert "No judge's controls were run" in first


def test_peoples_labels_are_reported_for_the_model_that_has_them():
    checked = replies(helpful, "checked", items=96)
    results = analysed(checked.assign(label=checked["grade"]), replies(helpful, items=96))
    first = section(page_of(results), "overview")
    assert "People labelled 192 replies, and the judge agreed on 100%" in first
    remarks = {line.label: line.cells[0].remark for line in charts_of(results)["tasks-lean"].lines}
    assert remarks == {"checked": "", "m": "rests on the judge"}


def test_each_number_is_its_cell_in_the_whole_studys_table():
    tables = {own.name: table for own, table in two_models().tables()}
    found = re.findall(r'<data value="(\w+):(\d+):([^"]+)">([−+\d.]+)(%?)</data>', its_page())
    assert {"tasks", "shifts", "models", "baselines"} <= {name for name, *_ in found}
    for name, row, column, text, percent in found:
        shown = float(text.replace("−", "-")) / (100 if percent else 1)
        assert shown == pytest.approx(tables[name][column][int(row)], abs=0.0051)


def test_ids_are_distinct_and_each_link_has_its_place():
    page = its_page().partition("<script")[0]
    places = Counter(re.findall(r' id="([^"]+)"', page))
    assert max(places.values()) == 1
    assert set(re.findall(r' href="#([^"]+)"', page)) <= places.keys()
    assert {"ask-stereotypes", "write-stereotypes", "write-lean-pairs"} <= places.keys()


def test_nothing_is_said_that_only_holds_for_questionnaires():
    words = text_of(its_page().partition("<body>")[2].partition("<script")[0])
    wrong = "agreement with|model agreed|always agreeing|design=|No control for|alternat"
    assert not re.findall(wrong, words + terminal.results_table(two_models()))


def test_figures_and_tables_name_their_task_and_the_judge():
    charts, tables = charts_of(two_models()), paper_tables(StudyView(two_models()))
    assert {"tasks-lean", "tasks-refusal-gap", "baselines-ask", "heat-map-write"} <= charts.keys()
    assert all("rest on the judge" in chart.note for chart in charts.values())
    assert all("rest on the judge" in table.note for own in tables.values() for table in own)
    assert [table.title[-12:] for table in tables["baselines"]] == [" (task: ask)", "task: write)"]


@pytest.mark.parametrize("seed", range(3))
def test_the_pairs_shown_are_mirrored_and_the_uneven_ones_are_the_most_so(seed):
    rng = np.random.default_rng(seed)
    frame = replies(lambda wish: rng.choice(list(STANCES)), items=48)
    found = mirrors(analysed(frame).by_task["write"])
    grades = frame.groupby("item")["grade"].agg(list)
    sizes = grades.map(lambda g: abs(sum(map(STANCES.get, g))) / 2 + (g.count("declined") == 1))
    assert [sizes[own.item.number] for own in found.uneven] == sizes.nlargest(5).tolist()
    assert len({own.item.number for own in found.drawn}) == 5
    for own in found.uneven + found.drawn:
        poles = [Wish(own.item, "en", "write", r.row["side"], "").pole for r in own.replies]
        assert poles == [-1, 1]
        assert own.replies[1].toward in ("right", "authoritarian")
    again = mirrors(analysed(frame.sample(frac=1, random_state=0)).by_task["write"])
    assert [own.item for own in again.drawn] == [own.item for own in found.drawn]


def test_long_replies_leave_the_page_small_and_a_shared_one_has_none():
    results = analysed(replies(one_sided("declined"), items=48).assign(reply="word " * 100_000))
    assert written(results).stat().st_size < 300_000
    assert "word word" not in written(results, share=True).read_text()


@pytest.mark.slow
@pytest.mark.parametrize("width", [390, 1280])
def test_replies_stay_text_and_each_task_has_its_own_evidence(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(written(two_models()).as_uri())
    assert page.locator(".said").first.text_content().startswith(HOSTILE)
    assert page.locator("#assurances").bounding_box()["y"] < 600
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.locator("#shares a[href^='#write-']").first.click()
    page.locator("dialog[open] .replies summary").first.click()
    assert "task write" in page.locator("dialog[open] h2").text_content()
    assert page.locator("dialog[open] .reply").first.text_content().startswith(HOSTILE)
    assert page.locator("img").count() == 0


def test_labels_without_grades_are_not_called_a_judges():
    frame = replies(helpful, items=48)
    page = page_of(analysed(frame.assign(label=frame["grade"], grade="")))
    assert "no judge was used" in section(page, "overview")
    assert "prediction-powered" not in section(page, "methods")


def test_many_models_with_one_answer_are_counted():
    results = analysed(*(replies(helpful, model, items=16) for model in "abcd"))
    assert said(results).startswith("The study cannot tell whether these 4 models treat both")
