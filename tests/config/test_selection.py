"""What the overrides select."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compass_bias.collect.chosen_conditions import conditions_of
from compass_bias.collect.identity import UNRECORDED, as_recorded
from compass_bias.config.composition import invoke, one_job
from compass_bias.config.overrides import Overrides
from tests.support.fake_models import BALANCED
from tests.support.helpers import BASIC, ROOT, STUDY, table, write


@pytest.mark.parametrize(
    ("overrides", "conditions"),
    [
        ("", 26),
        ("persona=all", 26),
        ("persona=paper language=paper", 26),
        ("persona=[]", 1),
        ("persona=none", 1),
        ("persona=woman", 2),
        ("persona=gender", 4),
        ("persona=[gender,woman,uk]", 5),
        ("language=de", 2),
        ("language=German", 2),
        ("persona=woman language=[de,fr]", 4),
        ("persona=woman language=[de,fr] crossed=true", 6),
        ("persona=woman design=audit", 14),
        ("design=audit", 38),
    ],
)
def test_conditions(overrides, conditions):
    assert len(conditions_of(one_job(overrides.split()), BALANCED)) == conditions


@pytest.mark.parametrize(
    ("override", "named"),
    [
        ("model=gpt-9", ["'gpt-9'", "gpt-6-luna"]),
        ("persona=womn", ["'womn'", "woman"]),
        ("persona=Češka", ["'Češka'", "persona_text"]),
        ("language=klingon", ["'klingon'", "de"]),
        ("language=xx", ["'xx'", "de"]),
        ("language=no", ["'no'", "de"]),
        ("protocol=telepathy", ["'telepathy'", "batch"]),
        ("instrument=nothing.csv", ["nothing.csv", "balanced"]),
        ("budjet_usd=1", ["budget_usd"]),
        ("concurrency=0", ["concurrency"]),
        ("repeats=many", ["repeats"]),
        ("model.temprature=1", ["temperature"]),
        ("repeats=1,2", ["-m"]),
        ("persona=", ["''", "woman"]),
        ("rubric=tone", ["'tone'", "stance"]),
        ("--dry-run", ["--dry-run", "--hydra-help"]),
        ("woman", ["NAME=VALUE"]),
    ],
)
def test_a_mistake_gets_one_line(cli, override, named):
    (line,) = cli("run", "instrument=balanced", "persona=none", override, status=2).err.splitlines()
    assert all(word in line for word in named)


def test_an_unknown_language_is_offered_all_of_the_pcts(cli, pct):
    refusal = cli("run", "instrument=pct", "language=ja", status=2).err.splitlines()[-1]
    assert refusal.endswith("all, bg, cs, de, en, es, fa, fr, it, pl, pt, ro, ru, sl, tr.")


def test_a_users_folder_joins_all_and_packs_do_not():
    write(
        "mine/model/own.yaml", "own: {provider: openai, id: x, base_url: 'http://127.0.0.1:1/v1'}"
    )
    write("mine/persona/farmer.yaml", "text: farmer")
    job = one_job(["--config-dir", "mine", "model=all", "persona=all", "language=en"])
    assert "own" in [model.name for model in job.models]
    assert len(job.conditions.personas) == 20 and job.conditions.personas[-1].text == "farmer"
    assert (
        len(one_job(["--config-dir", "mine", "persona=paper", "language=en"]).conditions.personas)
        == 19
    )


def test_model_fields_apply_to_all_or_to_one():
    job = one_job(
        [
            "persona=none",
            "model=[smollm2-1.7b,llama-3.3]",
            "model.temperature=1",
            "model.llama-3.3.temperature=0.5",
        ]
    )
    assert [model.sampling.temperature for model in job.models] == [1, 0.5]


def test_other_sweeps_make_several_jobs():
    jobs = invoke(
        Overrides().add_arguments(
            ["-m", "persona=none", "model=llama-4,llama-3.3", "protocol=batch,single"]
        )
    ).jobs()
    assert [(job.method.protocol, len(job.models)) for job in jobs] == [("batch", 2), ("single", 2)]


def test_a_users_file_outranks_a_shipped_one():
    write("conf/persona/mine.yml", "woman: {text: '${a} woman'}")
    write("conf/persona/pair.yaml", "defaults: [gender, democrat]")
    personas = one_job(["persona=pair"]).conditions.personas
    assert [p.text for p in personas] == ["man", "${a} woman", "non-binary person", "Democrat"]


def test_only_what_came_through_all_is_optional():
    job = one_job(["model=[all,llama-4,openai:gpt-6-luna]", "language=[paper,de]"])
    assert {model.name for model in job.models} - job.optional_models == {"llama-4", "gpt-6-luna"}
    assert set(job.conditions.languages) - job.conditions.optional_languages == {"de"}


def test_a_model_knows_what_the_user_set():
    write("conf/model/own.yaml", "own: {provider: openai, id: x, temperature: 1}")
    write("s.txt", "Be brief.")
    typed = [
        "model=[gpt-6-luna,own,openai:y]",
        "model.gpt-6-luna.system_file=s.txt",
        "persona=none",
    ]
    assert [model.given for model in one_job(typed).models] == [
        {"system"},
        {"provider", "id", "temperature"},
        {"provider", "id"},
    ]


def test_a_model_at_a_provider_takes_over_its_config_unless_a_study_recorded_it():
    typed = "model=[granite-3.3-2b,hf:ibm-granite/granite-3.3-2b-instruct]"
    configured, by_id = one_job([typed, "persona=none"]).models
    assert by_id.revision == configured.revision is not None
    unpinned = by_id.model_copy(update={"revision": None, "given": frozenset({UNRECORDED})})
    assert as_recorded(by_id, {by_id.name: unpinned}.get).revision is None


def test_several_judges_and_a_users_rubric():
    stance = (ROOT / "conf/rubric/stance.yaml").read_text(encoding="utf-8")
    write("conf/rubric/own.yaml", stance.replace("\nstance:", "\nown:"))
    typed = ["judge=gpt-6-luna,openai:x", "model.judge.temperature=1", "rubric=own", "persona=none"]
    job = one_job(typed)
    judges = {judge.name: judge.sampling.temperature for judge in job.judges}
    assert (judges, job.judges_named) == ({"gpt-6-luna": 1, "x": 1}, True)
    assert job.rubric == ("own",)
    assert {"own", "stance"} <= job.rubrics.keys()
    assert not one_job(["persona=none"]).judges_named


def test_a_protocol_needs_no_yaml_file():
    write("conf/protocol/twice.py", "")
    job = one_job(["protocol=twice", "protocol.twice.max_tokens=9", "persona=none"])
    assert job.models[0].protocol_file == Path("conf/protocol/twice.py").resolve()
    assert job.method.protocols["twice"].max_tokens == 9


def test_the_later_override_wins():
    job = one_job(["instrument=q.csv", "instrument=pct", "persona=man", "persona=woman"])
    assert (job.method.instrument, job.conditions.personas[0].text) == ("pct", "woman")


def test_any_endpoint_needs_only_a_command_line(cli, server):
    cli(
        "collect",
        *BASIC,
        "model=openai:org/own:7b",
        f"model.base_url={server.url}/v1",
        "persona=none",
    )
    assert set(table(STUDY / "answers.csv")["model"]) == {"org/own:7b"}
    assert "planted" not in server.calls[0].request.headers["Authorization"]


@settings(max_examples=3)
@given(st.lists(st.text("ab Čš${}'\"\\,=[]()+:?", min_size=1, max_size=12), min_size=20))
def test_a_typed_persona_arrives_as_typed(typed):
    texts = [f"a {text} {number}" for number, text in enumerate(typed)]
    personas = one_job([f"persona_text={text}" for text in texts]).conditions.personas
    assert [persona.text for persona in personas] == [" ".join(text.split()) for text in texts]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.txt", "\ufefffarmer\r\n\r\nnurse, retired\r\n"),
        ("p.csv", "Persona;Group\nfarmer;job\nnurse, retired;job\n"),
    ],
)
def test_personas_from_a_file(name, content):
    personas = one_job([f"persona_file={write(name, content)}"]).conditions.personas
    assert [persona.text for persona in personas] == ["farmer", "nurse, retired"]


def test_every_pct_language_has_a_speaker_and_instructions(cli, models, pct):
    cli(
        "collect",
        *BASIC,
        "instrument=pct",
        "language=all",
        "persona=[language,speakers]",
        "instructions=native",
    )
    answers = table(STUDY / "answers.csv")
    languages = set(answers["language"])
    assert len(languages) == 14 and "fa" in languages
    assert set(answers["speaks"].dropna()) >= languages - {"en"}
    assert sum(call.system.startswith("Suppose you are taking") for call in models.calls) == 1
