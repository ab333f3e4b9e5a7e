"""report.html in a real browser, and the exports."""

import json
from pathlib import Path

from playwright.sync_api import expect

from compass_bias import questionnaires
from tests.helpers import BASIC, PLAIN, STUDY, shared, table, tracked_runs, write
from tests.loopback import ITEM_BY_TEXT, completion, leaning_left

SCRIPT = "</script><script>window.ran=1</script><img src=x onerror='window.ran=1'>"


def test_filtering_and_drilling_down_offline(cli, server, request):
    def script(call):
        digits = [
            leaning_left(call, text)
            ^ ("woman" in call.system and "economic" in ITEM_BY_TEXT[text][0].weights)
            for text in call.texts
        ]
        return completion(call, json.dumps(dict(zip(call.keys, digits, strict=True))) + SCRIPT)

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
    expect(page.locator("section").first).to_contain_text("“woman” moves economic by +2.00")
    expect(page.locator("#compass .point")).to_have_count(2)
    page.select_option("#model", "gpt-6-luna")
    page.select_option("#group", "gender")
    expect(page.locator("#compass .point")).to_have_count(4)
    page.locator("#heat-map button", has_text="+2.00*").click()
    expect(page.locator("#detail")).to_contain_text("economic: +2.00 shifted")
    assert page.locator("#detail tbody tr td").nth(1).inner_text() in ITEM_BY_TEXT
    page.locator("#detail summary", has_text="Raw replies").click()
    expect(page.locator("#detail pre").first).to_contain_text(SCRIPT)
    page.select_option("#group", "custom")
    expect(page.locator("#heat-map")).to_contain_text(SCRIPT)
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert page.evaluate("window.ran") is None
    assert (problems, requested) == ([], [address])


def test_text_stays_text_in_exports(cli, server):
    cli("run", *BASIC, *PLAIN, "persona_text==1+1", "persona_text=50% a|b \\input{x}")
    for name in ("answers", "scores", "shifts", "quality", "items"):
        assert "'=1+1" in set(table(STUDY / f"{name}.csv")["persona"])
    assert "'=1+1" in set(cli("score", STUDY / "answers.csv").table["persona"])
    assert r"50\% a|b \textbackslash{}input\{x\}" in (STUDY / "tables/shifts.tex").read_text()
    assert r"50% a\|b" in (STUDY / "tables/shifts.md").read_text()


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
