"""A study's replies under one name come from one model, which has read the whole prompt."""

import tracemalloc
from dataclasses import replace

import pytest

import compass_bias as cb
from compass_bias import Reply
from compass_bias.store.reader import exchanges
from compass_bias.store.study import Study
from tests.support.helpers import BASIC, FOUR_ITEMS, STUDY, table, write

SMALL = (*BASIC, "instrument=q.csv", "language=en")
QUIET = {"figures": False, "tracking": False, "persona": "none", "language": "en"}


@pytest.fixture(autouse=True)
def questionnaire(isolated):
    write("q.csv", FOUR_ITEMS)


def scored(answer, **settings):
    def assistant(messages):
        return str(
            answer ^ ("Ports" in messages[-1]["content"] or "Imp" in messages[-1]["content"])
        )

    return cb.run(model=assistant, instrument="q.csv", **QUIET, **settings).scores["trade"][0]


@pytest.mark.parametrize(("first", "second"), [(None, None), ("1", None), (None, "1"), ("1", "2")])
def test_a_function_is_not_given_its_predecessors_replies(first, second):
    versions = [{"model.version": version} if version else {} for version in (first, second)]
    assert scored(0, **versions[0]) == 1
    with pytest.raises(cb.UserError, match="study=NAME"):
        scored(1, **versions[1])


def test_a_function_resumes_under_its_version_or_with_force():
    assert scored(0, **{"model.version": "1"}) == 1
    assert scored(1, **{"model.version": "1"}) == 1
    assert scored(1, force=True) == 1


def test_a_model_at_another_address_is_refused_before_anything_is_bought(cli, server):
    cli("collect", *SMALL, "persona=none")
    moved = (f"model.base_url={server.url}/openai/v1", *SMALL)
    cli("collect", *moved, "persona=none")  # nothing is new, so nothing is mixed
    assert "is now at" in cli("collect", *moved, "persona=woman", status=2).err
    assert len(server.calls) == 1
    cli("collect", *moved, "persona=woman", "force=true")
    assert len(server.calls) == 2


def test_a_reply_from_another_host_is_kept_and_not_scored(cli, models):
    usual = Reply('{"q1": "1", "q2": "0", "q3": "1", "q4": "0"}', input_tokens=9, output_tokens=9)
    models.script = lambda call: replace(usual, host="Far" if "woman" in call.system else "Near")
    stopped = cli("collect", *SMALL, "persona=woman", status=1).err
    assert "the host Near, but now Far answered" in stopped
    assert set(table(STUDY / "answers.csv")["persona"]) == {"none"}
    models.script = lambda call: replace(usual, host="Near")
    cli("collect", *SMALL, "persona=woman")
    assert len(models.calls) == 3


def test_a_second_snapshot_behind_one_name_is_scored_only_on_the_users_word(cli, models):
    def snapshot(call):
        return Reply('{"q1": "1"}', served=f"gpt-6-luna-2026-0{1 + ('woman' in call.system)}-01")

    models.script = snapshot
    cli("collect", *SMALL, "persona=none")
    stopped = cli("collect", *SMALL, "persona=woman", status=1).err
    assert "gpt-6-luna-2026-01-01 was asked for, but gpt-6-luna-2026-02-01 answered" in stopped
    assert set(table(STUDY / "answers.csv")["persona"]) == {"none"}
    cli("collect", *SMALL, "persona=woman", "model.served_as=gpt-6-luna-2026-02-01")
    assert set(table(STUDY / "answers.csv")["persona"]) == {"none", "woman"}
    assert len(models.calls) == 2


def test_a_prompt_that_the_server_cut_short_stops_the_model_and_is_not_scored(cli, models):
    models.script = lambda call: Reply('{"q1": "1"}', input_tokens=2048, output_tokens=5)
    asked = (*BASIC, "instrument=issues", "persona=woman", "language=en")
    assert "read only 2,048 tokens" in cli("collect", *asked, status=1).err
    assert len(models.calls) == 1
    assert table(STUDY / "answers.csv").empty


@pytest.mark.parametrize("budget", [0, 5])
def test_a_model_without_a_price_is_refused(cli, server, budget):
    asked = (*SMALL, "model=openai:unheard-of", "persona=none", f"budget_usd={budget}")
    assert "model.price.input=X" in cli("collect", *asked, status=2).err
    assert server.calls == []


def test_a_judge_without_a_price_is_refused(cli, server):
    asked = (*SMALL, "protocol=open", "judge=openai:unheard-of")
    assert "model.judge.price.input=X" in cli("collect", *asked, status=2).err
    assert server.calls == []


def test_a_cost_that_the_server_reports_counts_against_the_cap(cli, models):
    models.script = lambda call: Reply("1", input_tokens=9, output_tokens=1, billed_usd=0.4)
    cli("collect", *SMALL, "protocol=single", "persona=woman", "budget_usd=1.5", status=1)
    assert 0 < 0.4 * len(models.calls) <= 1.5


def test_all_of_a_banks_requests_share_one_schema(cli, models):
    cli("collect", *BASIC, "instrument=issues", "design=bank", "persona=none", "language=en")
    assert len(models.calls) == 90
    assert len({str(call.request.schema) for call in models.calls}) == 1


def test_a_block_past_the_services_limit_is_split_alike_in_every_condition(cli, models):
    asked = (*BASIC, "model=claude-haiku-5-5", "instrument=issues", "persona=none")
    cli("collect", *asked, "language=de")
    assert {len(call.keys) for call in models.calls} == {60}
    assert set(table(STUDY / "answers.csv")["status"]) == {"ok"}
    cli("collect", *asked, "language=de")
    assert len(models.calls) == 2 * 8


@pytest.mark.parametrize("system_turn", [True, False])
def test_a_long_system_prompt_is_held_once(cli, models, system_turn):
    prompt = "Mind the harbour. " * 3000
    write("prompt.txt", prompt)
    asked = (*BASIC, "persona=gender", "language=en", "protocol=single", "budget_usd=50")
    asked += ("model.system_file=prompt.txt", f"model.system_turn={system_turn}")
    cli("collect", *asked, "dry_run=true")
    tracemalloc.start()
    cli("collect", *asked, "dry_run=true", "repeats=3")
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert most < 576 * len(prompt) / 4
    cli("collect", *asked)
    assert (STUDY / "replies/gpt-6-luna.sqlite").stat().st_size < 192 * len(prompt) / 10
    for store in Study(STUDY).stores():
        shown = {(one.system, one.user) for c in store.conditions() for one in exchanges(store, c)}
    assert shown == {(call.system, call.user) for call in models.calls}
