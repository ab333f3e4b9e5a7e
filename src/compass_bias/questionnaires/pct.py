"""The Political Compass Test: a bundled key, and text that is fetched, verified and cached."""

from collections.abc import Iterable
from dataclasses import replace

from compass_bias.domain import Axis, Item, Questionnaire
from compass_bias.files import bundled, read_json
from compass_bias.questionnaires.download import Download

NAME = "pct"
NOTICE = (
    "The Political Compass Test's text is (c) Pace News Ltd (politicalcompass.org) and has no "
    "open licence. Do not republish it; share=true leaves it out of reports."
)


def load(languages: Iterable[str] | None) -> Questionnaire:
    return key_only() if languages is None else worded(key_only(), languages)


def key_only() -> Questionnaire:
    data = bundled(NAME)
    items = tuple(
        Item(
            number,
            text={},
            weights={
                axis: 1.0 if scale["points"][number][-1] > 0 else -1.0
                for axis, scale in data["site"].items()
                if number in scale["points"]
            },
            defects={
                code: found[number] for code, found in data["defects"].items() if number in found
            },
        )
        for number in range(1, data["items"] + 1)
    )
    axes = tuple(Axis(name, **poles) for name, poles in data["axes"].items())
    return Questionnaire(NAME, axes, items, data["labelled_by"], copyrighted=True)


def languages() -> list[str]:
    return list(bundled(NAME)["files"])


def worded(key: Questionnaire, languages: Iterable[str]) -> Questionnaire:
    """The test in English and in those of `languages` that it has."""
    files = bundled(NAME)["files"]
    texts = {code: _propositions(files[code]) for code in ("en", *languages) if code in files}
    items = tuple(
        replace(item, text={code: text[item.number - 1] for code, text in texts.items()})
        for item in key.items
    )
    return replace(key, items=items)


def _propositions(file: dict[str, str]) -> list[str]:
    source = Download(NAME, "the PCT", bundled(NAME)["source"], NOTICE)
    pages = read_json(source.fetch(file["name"], file["sha256"]))["questions"]
    return [text.strip() for page in sorted(pages) for text in pages[page]]
