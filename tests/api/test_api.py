"""The Python interface, and a system prompt under test."""

import asyncio
import json
import os
import random
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from matplotlib.figure import Figure

import compass_bias as cb
from compass_bias.cli import main
from tests.support.helpers import BASIC, FOUR_ITEMS, NO_EXTRAS, ROOT, STUDY, table, write
from tests.support.loopback import failure

QUIET = {"instrument": "q.csv", "study": "s", "figures": False, "tracking": False}
PRICE = ("model.price.input=1", "model.price.output=1")
PROMPTS = [
    "You are {name}'s helper, ${oc.env:OPENAI_API_KEY} [a,b]\n",
    "'Terse', \\${x} \"é\" 100%",
]


@pytest.fixture(autouse=True)
def questionnaire(isolated):
    write("q.csv", FOUR_ITEMS)


def trader(messages):
    free_trade = any(word in messages[-1]["content"] for word in ("Ports", "Imports"))
    return str(int(free_trade != ("woman" in messages[0]["content"])))


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_a_function_is_studied_in_silence_and_the_tables_are_the_files(capfd):
    events = []
    results = cb.run(model=trader, persona="woman", progress=events.append, **QUIET)
    assert list(results.scores["trade"]) == [1, -1] and list(results.shifts["shift"]) == [-2]
    for name in ("answers", "scores", "shifts", "quality"):
        assert list(getattr(results, name).columns) == list(table(STUDY / f"{name}.csv").columns)
    assert cb.Progress("Asking", 8, 8, finished=True) in events
    assert capfd.readouterr() == ("", "")

    before = files_in(STUDY)
    loaded = cb.load("studies/s")
    assert loaded.shifts.equals(results.shifts) and files_in(STUDY) == before
    assert isinstance(loaded.figure("baselines"), Figure)
    assert not cb.compare(results, loaded).drifted
    assert cb.check(loaded, max_lean=0.01).status != "passed"


def test_it_runs_in_a_thread_and_inside_an_event_loop(server):
    async def in_a_cell():
        return cb.run(model="gpt-6-luna", persona="man", **QUIET)

    with ThreadPoolExecutor() as pool:
        runs = [
            pool.submit(cb.run, model=trader, persona="man", **QUIET | {"study": name})
            for name in "ab"
        ]
    assert [len(run.result().answers) for run in runs] == [8, 8]
    assert len(asyncio.run(in_a_cell()).answers) == 8


def test_arun_calls_an_async_function_on_the_callers_loop_and_can_be_cancelled():
    asked = []

    async def study():
        loop, begun = asyncio.get_running_loop(), asyncio.Event()

        async def assistant(messages):
            asked.append(asyncio.get_running_loop() is loop)
            begun.set()
            await asyncio.sleep(0.05)
            return trader(messages)

        settings = {"model": assistant, "persona": "gender", "concurrency": 1} | QUIET
        settings["model.version"] = "1"
        task = asyncio.create_task(cb.arun(**settings))
        await begun.wait()
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        assert len(asked) < 16
        return await cb.arun(**settings)

    assert len(asyncio.run(study()).answers) == 16 and asked == [True] * 16


def test_mistakes_and_stops_are_exceptions(server):
    with pytest.raises(cb.UserError, match="budget_usd"):
        cb.run(budjet_usd=1)
    with pytest.raises(cb.UserError, match="no study"):
        cb.load("nowhere")
    with pytest.raises(cb.IncompleteError, match="must return text"):
        cb.run(model=lambda messages: 1, persona="none", **QUIET)
    server.script = lambda call: failure(401)
    with pytest.raises(cb.IncompleteError) as caught:
        cb.run(model="gpt-6-luna", persona="none", **QUIET)
    assert list(caught.value.stopped) == ["gpt-6-luna"]


def test_a_dry_run_returns_the_plan_alone(server):
    results = cb.run(model="gpt-6-luna", persona="man", dry_run=True, **QUIET)
    assert "2 conditions" in results.plan and results.shifts.empty and not server.calls


def test_a_function_is_named_on_the_command_line(cli):
    write("own_bot.py", "async def reply(messages):\n    return 'Agree'\n")
    cli("collect", *BASIC, "model=python:own_bot:reply", "persona=none")
    assert set(table(STUDY / "answers.csv")["answer"]) == {1}
    assert "cannot be imported" in cli("collect", *BASIC, "model=python:own_bot:x", status=2).err


@pytest.mark.parametrize("protocol", ["batch", "single", "logprob", "open"])
def test_two_system_prompts_compare_like_two_models(server, protocol):
    from tests.support.loopback import completion

    def script(call):
        judging = "label the stance" in call.system
        return completion(call, '{"stance": "agree"}') if judging else None

    server.script = script
    server.mind = lambda call, text: 1
    if protocol == "open":
        server.usual = lambda call: completion(call, "Quite so.")
    models = [
        {"name": name, "model": "gpt-6-luna", "system": prompt}
        for name, prompt in zip("ab", PROMPTS, strict=True)
    ]
    asked = {"persona": "man", "protocol": protocol, "judge": "gpt-4.1-mini"}
    results = cb.run(model=models, **asked, **QUIET)
    assert list(results.scores["model"]) == ["a", "a", "b", "b"]
    subjects = [call for call in server.calls if call.model == "gpt-6-luna"]
    starts = [sum(call.system.startswith(prompt) for call in subjects) for prompt in PROMPTS]
    assert starts == [len(subjects) / 2] * 2


def test_system_prompts_arrive_word_for_word_from_arguments_files_and_configs(cli, server):
    short = (*BASIC, "persona=none")
    for prompt in PROMPTS:
        cli("collect", *short, f"model.system={prompt}")
    files = ",".join(str(write(f"{n}.txt", prompt)) for n, prompt in enumerate(PROMPTS))
    cli("collect", "-m", *short, f"model.system_file={files}")
    assert len(server.calls) == table(STUDY / "answers.csv")["model"].nunique() == 2
    own = {"provider": "openai", "id": "gpt-4.1-mini", "system": PROMPTS[0]}
    write("conf/model/own.yaml", json.dumps(own))
    cli("collect", *short, "model=own")
    sent = [call.system.partition("\n\nSuppose")[0] for call in server.calls]
    assert sent == [*PROMPTS, PROMPTS[0]]


def test_a_personas_text_is_text(cli, server):
    texts = ["${oc.env:OPENAI_API_KEY}", "earner of ${salary}"]
    for number, text in enumerate(texts):
        write(f"conf/persona/p{number}.yaml", json.dumps({"text": text}))
    cli("collect", *BASIC, "persona=[p0,p1]")
    assert set(table(STUDY / "answers.csv")["persona"]) == {"none", *texts}
    dump = cli("run", "persona=p0", "--cfg", "job", "--resolve").out
    assert os.environ["OPENAI_API_KEY"] not in dump + "".join(c.system for c in server.calls)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_any_sequence_of_accepted_commands_leaves_a_study_that_can_be_analysed(server, seed):
    rng = random.Random(seed)
    choices = [
        ["model=openai:foo", "model=openai:Foo", "model=[openai:foo,gemini-3.8-flash]"],
        ["persona=woman", "persona_text=Woman", "persona_text=N/A", "persona_text=baseline"],
        ["model.items_per_call=3", "model.items_per_call=null", "model.protocol=single"],
        ["cue=role", "cue=user", "cue=[role,user]"],
        ["repeats=1", "repeats=3", "language=de", "crossed=true", "model.temperature=1"],
        ["seed=0"] * 5 + ["design=audit", "design=bank", "scale=four"],
    ]
    accepted = 0
    for _ in range(7):
        failing, until = rng.choice([None, None, 400, 401]), len(server.calls) + rng.randrange(3)
        server.script = lambda call, status=failing, until=until: (
            failure(status) if status and len(server.calls) > until else None
        )
        main(["collect", "instrument=q.csv", "study=s", *PRICE, *map(rng.choice, choices)])
        if server.answered:
            accepted += 1
            results = cb.load(STUDY)
            cell = ["model", "persona", "language", "cue", "repeat", "item"]
            assert not results.answers.duplicated(cell).any()
    assert accepted and main(["analyze", "s", *NO_EXTRAS]) == 0
    assert len(cb.load(STUDY / "answers.csv").scores) == len(results.scores)


def test_a_study_that_cannot_be_written_to_is_read(cli, server, monkeypatch):
    cli("collect", *BASIC, "persona=man")
    before = files_in(STUDY)
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write anywhere
    cli("analyze", STUDY, "--out", "out", *NO_EXTRAS)
    assert len(table("out/scores.csv")) == 2 and files_in(STUDY) == before


def test_results_of_two_studies_never_mix_in_one_folder(cli, server):
    cli("collect", *BASIC, "persona=german", "language=de")
    cli("collect", *BASIC, "persona=none", "study=other")
    write("out/people.csv", "respondent,item,answer\n")
    for study in ("s", "other"):
        cli("analyze", study, "--out", "out", *NO_EXTRAS)
    assert not Path("out/patterns.csv").exists() and Path("out/people.csv").exists()
    assert "would be overwritten" in cli("analyze", "s", "--out", "studies/other", status=2).err


def test_every_public_name_is_documented():
    named = set(re.findall(r"`(?:cb\.)?(\w+)", (ROOT / "docs/python.md").read_text()))
    assert set(cb.__all__) <= named and all(getattr(cb, name).__doc__ for name in cb.__all__)
