"""The end of a collection: answers.csv, and an account of what was bought."""

from collections.abc import Sequence
from pathlib import Path

from compass_bias.collection.collector import Outcome
from compass_bias.collection.records import Notes, totals, write_answers
from compass_bias.collection.study import Study
from compass_bias.messages import UserError, count, dollars, period, say, warn

INCOMPLETE = 1


def refresh_answers(study: Study, folder: Path) -> dict[str, Notes]:
    """The caller holds the study's lock."""
    study.remove_drafts()
    return write_answers(
        folder / "answers.csv", study.stores(), study.manifest()["method"]["instrument"]
    )


def warn_of(notes: dict[str, Notes]) -> None:
    for label, odd in notes.items():
        if odd.truncated:
            warn(
                f"{label}: {count(odd.truncated, 'answer')} truncated at {odd.cap:,} tokens. A "
                f"higher cap asks those again: model.max_tokens={4 * odd.cap}."
            )
        if odd.unknown_keys:
            warn(
                f"{label} answered unknown items, which are ignored: "
                f"{', '.join(sorted(odd.unknown_keys)[:10])}."
            )


def account(study: Study, outcomes: Sequence[Outcome]) -> list[str]:
    """For each model, how many replies are new, how many are old and how old, and their cost."""
    lines = []
    for store in study.stores():
        info = totals(store)
        if not info["replies"]:
            continue
        new = sum(outcome.new.get(store.label, 0) for outcome in outcomes)
        reused = info["replies"] - new
        dates = f" (collected {period(*store.dates(reused))})" if reused else ""
        cost = "price unknown" if info["unpriced_replies"] else dollars(info["cost_usd"])
        if info["unconfirmed_usd"]:
            cost += f", and up to {dollars(info['unconfirmed_usd'])} for replies that never arrived"
        lines.append(
            f"{store.label}: {count(new, 'new reply', 'new replies')}, {reused:,} reused{dates}. "
            f"In all {info['input_tokens']:,} tokens in, {info['output_tokens']:,} out, {cost}."
        )
        if len(info["served"]) > 1:
            warn(f"{store.label} was answered by several versions: {', '.join(info['served'])}.")
    return lines


def exit_status(outcomes: Sequence[Outcome], strict: bool = False) -> int:
    """Say what is incomplete."""
    for outcome in outcomes:
        for label, reason in outcome.absent.items():
            say(f"Skipped {label}: {reason.rstrip('.')}.")
        for label, reason in outcome.stopped.items():
            if not outcome.signal or reason != "interrupted":
                say(f"error: {label} stopped: {reason.rstrip('.')}.")
    signal = next((outcome.signal for outcome in outcomes if outcome.signal), None)
    stopped = any(outcome.stopped for outcome in outcomes)
    if signal or stopped:
        say(
            f"{'Interrupted' if signal else 'Incomplete'}. Every reply so far is stored, "
            "and the same command resumes."
        )
        return 128 + signal if signal else INCOMPLETE
    if all(outcome.absent.keys() >= outcome.new.keys() for outcome in outcomes):
        raise UserError("Nothing to run: every selected model is skipped.")
    if strict and any(outcome.absent for outcome in outcomes):
        raise UserError("strict=true, and a model was skipped.")
    return 0
