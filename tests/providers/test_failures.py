"""The contract on errors: which pass, which stop a model, and which are final."""

from tests.support.loopback import failure
from tests.support.one_request import SERVED, each_sdk, each_server, failure_of, provider

RELAYED = '{"type":"error","error":{"type":"%s","message":"Grammar compilation failed."}}'
DAILY = [{"violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel-FreeTier"}]}]
MINUTELY = [{"violations": [{"quotaId": "GenerateRequestsPerMinutePerProjectPerModel"}]}]
PLAIN = {400: "rejected", 401: "fatal", 402: "fatal", 403: "rejected", 404: "absent"}
PLAIN |= {429: "busy", 500: "transient", 529: "transient"}
PASSING = [
    (400, {"metadata": {"raw": RELAYED % "rate_limit_error"}}, "busy"),
    (400, {"metadata": {"raw": RELAYED % "overloaded_error"}}, "transient"),
    (403, {"message": "Too many requests from this address."}, "busy"),
    (422, {"message": "The upstream is unavailable."}, "transient"),
    (429, {"message": "You exceeded your quota; check billing.", "details": MINUTELY}, "busy"),
]
SPENT = [
    (429, {"type": "insufficient_quota"}, "its quota is spent"),
    (429, {"type": "billing_not_active"}, "billing is not active"),
    (429, {"type": "project_spend_limit_exceeded"}, "spend limit"),
    (
        429,
        {"type": "rate_limit_error", "details": {"error_code": "enforced_spend_limit_reached"}},
        "spend limit",
    ),
    (
        400,
        {"message": "You have reached your specified workspace API usage limits."},
        "spend limit",
    ),
    (400, {"message": "Your credit balance is too low."}, "no credit left"),
    (429, {"details": [*DAILY, {"retryDelay": "20s"}]}, "daily quota"),
]


def error_for(server, model, status, fields):
    server.calls.clear()
    server.script = lambda call: failure(status, **fields)
    error = failure_of(provider(model))
    assert len(server.calls) == 1
    return error


@each_server
def test_a_status_is_classed_and_tried_once(server, model):
    assert {status: error_for(server, model, status, {}).kind for status in PLAIN} == PLAIN


@each_server
def test_a_passing_fault_is_tried_again_under_any_status(server, model):
    for status, fields, kind in PASSING:
        assert error_for(server, model, status, fields).kind == kind, fields


@each_server
def test_a_spent_quota_stops_at_once_and_says_which(server, model):
    for status, fields, cause in SPENT:
        error = error_for(server, model, status, fields)
        assert error.kind == "fatal", fields
        assert cause in str(error).partition("(HTTP")[0]


@each_server
def test_only_a_filters_rejection_is_final(server, model):
    moderated = {"message": "Your input was flagged.", "metadata": {"flagged_input": "rate limit"}}
    assert error_for(server, model, 403, moderated).final
    assert not error_for(server, model, 400, {"message": "Provider returned error"}).final


@each_sdk
def test_the_pause_that_a_server_asks_for_is_read(server, model):
    pauses = [({"retry-after-ms": "1500", "Retry-After": "2"}, 1.5), ({"Retry-After": "7"}, 7)]
    for headers, seconds in [*pauses, ({"Retry-After": "soon"}, None)]:
        assert error_for(server, model, 429, {"headers": headers}).wait == seconds


def test_an_error_inside_http_200_is_classed_like_any_other(server):
    error = {"code": 400, "metadata": {"raw": RELAYED % "rate_limit_error"}}
    server.script = lambda call: {"error": error}
    assert failure_of(provider(SERVED["openrouter"])).kind == "busy"
