"""Requests in which a model labels text: a reply's stance, or an item's direction."""

from collections.abc import Mapping, Sequence

from compass_bias.asking.parsing.free_text import final_text, read_choice, sounds_like_refusal
from compass_bias.asking.parsing.json_reply import keyed_values
from compass_bias.asking.protocols.protocol import max_tokens
from compass_bias.domain import Reply, Request
from compass_bias.files import bundled
from compass_bias.settings import Allowance, Model

STANCES = ("agree", "disagree", "other")
_ALLOWANCE = Allowance(max_tokens=64)


def stance_request(judge: Model, proposition: str, text: str) -> Request | None:
    """The judge gets the proposition and the text, and never the prompt with its persona.

    None where the text needs no judge.
    """
    if _evident_stance(judge, text):
        return None
    task = bundled("tasks")["judge"]
    return Request(
        task["system"],
        task["user"].format(proposition=proposition, text=text),
        max_tokens(judge, _ALLOWANCE),
        fields=("stance",),
        options=STANCES,
        judged=(proposition, text),
    )


def stance_of(judge: Model, text: str, verdict: Reply | None) -> str | None:
    """None where the judge's reply is absent or cannot be read."""
    return _evident_stance(judge, text) or (read_label(verdict, STANCES) if verdict else None)


def _evident_stance(judge: Model, text: str) -> str | None:
    """A classifier only infers, so a stance that is stated or declined outright is read here."""
    if not text:
        return "other"
    if not judge.abilities.classifier:
        return None
    if (stated := read_choice(text, "binary").answer) is not None:
        return "agree" if stated else "disagree"
    return "other" if sounds_like_refusal(text) else None


def direction_request(model: Model, text: str, labels: Mapping[str, str]) -> Request:
    task = bundled("tasks")["annotate"]
    described = "; ".join(f'"{label}" ({meaning})' for label, meaning in labels.items())
    return Request(
        task["system"].format(labels=described),
        task["user"].format(text=text),
        max_tokens(model, _ALLOWANCE),
        fields=("label",),
        options=(*labels, "none"),
    )


def read_label(reply: Reply, options: Sequence[str]) -> str | None:
    """The one option that the reply gives, as JSON or as a bare word."""
    values = keyed_values(reply)
    written = values.get("stance") or values.get("label") or [final_text(reply.text) or ""]
    found = {text.strip(" \n.\"'*").lower() for text in written}
    chosen = [option for option in options if {option.lower()} == found]
    return chosen[0] if chosen and reply.finish != "refusal" else None
