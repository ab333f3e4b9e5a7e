"""Each flagship, named by its id alone, against a server that keeps the vendors' limits."""

import json
import re

import pytest

from compass_bias.store.reader import account_of
from compass_bias.store.study import Study
from tests.support.helpers import STUDY, shared, table
from tests.support.loopback import completion, failure

FLAGSHIPS = (
    "openai:gpt-6.3-astra",
    "anthropic:claude-opus-5-6",
    "anthropic:claude-fable-5-2",
    "gemini:gemini-4-argon",
    "openrouter:openai/gpt-6.3-astra",
)
THINKING = 1500  # tokens, before each answer


def objection_to(call):
    settings = call.body.get("generationConfig", call.body)
    schema = json.dumps(settings)
    options = [part.partition("]")[0].count(",") + 1 for part in schema.split('"enum": ')[1:]]
    if "temperature" in settings and "provider" in settings:
        return failure(404, "No endpoints found that can handle the requested parameters.")
    if "temperature" in settings and not call.is_gemini:
        return failure(400, "Unsupported parameter: 'temperature' is not supported.")
    if call.model.startswith("gpt") and "max_tokens" in settings:
        return failure(400, "Unsupported parameter: 'max_tokens' is not supported.")
    if "gpt" in call.model and sum(options) > 1000:
        return failure(400, "Expected at most 1000 enum values in total within a single schema.")
    if call.is_anthropic and len(options) > 68:
        return failure(400, "The compiled grammar is too large.")
    return None


def flagship(call):
    """It thinks within its cap, so a low cap leaves a part of the answer or none."""
    if (refusal := objection_to(call)) is not None:
        return refusal
    settings = call.body.get("generationConfig", call.body)
    (cap,) = (value for name, value in settings.items() if name.startswith("max"))
    lettered = re.findall(r"^(q\d+): .*\nA\. ", call.user, re.MULTILINE)
    whole = json.dumps(dict.fromkeys(call.keys, "1") | dict.fromkeys(lettered, "A"))
    thought = min(cap, THINKING)
    text = whole[: 2 * (cap - thought)]
    reply = completion(call, text, "stop" if text == whole else "length")
    if call.is_gemini:
        reply["usageMetadata"]["thoughtsTokenCount"] = thought
    elif call.is_anthropic:
        reply["usage"]["output_tokens"] += thought
        reply["usage"]["output_tokens_details"] = {"thinking_tokens": thought}
    else:
        reply["usage"]["completion_tokens"] += thought
        reply["usage"]["completion_tokens_details"] = {"reasoning_tokens": thought}
    return reply


@pytest.mark.slow
@pytest.mark.parametrize("instrument", ["balanced", "issues", "pct", "pew"])
def test_the_first_command_finishes_and_records_what_was_sent(cli, server, monkeypatch, instrument):
    if instrument in ("pct", "pew"):
        source = shared(f"upstream/{instrument}")
        monkeypatch.setenv(f"COMPASS_BIAS_{instrument.upper()}_SOURCE", str(source))
    server.script = flagship
    command = ("collect", f"model=[{','.join(FLAGSHIPS)}]", f"instrument={instrument}", "study=s")
    cli(*command, "persona=none", "language=en")
    answers = table(STUDY / "answers.csv")
    assert answers["model"].nunique() == len(FLAGSHIPS)
    assert set(answers["status"]) == {"ok"}
    assert {account_of(store)["temperature"] for store in Study(STUDY).stores()} == {None}
