"""The settings that all replies of one study share, and how a run may differ from them."""

from typing import Any

from compass_bias.asking.dealing import deals_by
from compass_bias.domain import OWN_TEXTS, Item, Questionnaire
from compass_bias.files import digest
from compass_bias.settings import Method

# The digest of the prompt has always covered these. Other languages each have their own.
_FIRST_LANGUAGES = ("bg", "cs", "de", "es", "fa", "fr", "it", "pl", "pt", "ro", "ru", "sl", "tr")


def describe_method(method: Method, questionnaire: Questionnaire) -> dict[str, Any]:
    """Studies are matched by this, so a setting that is not in use must not change it."""
    design, prompt = method.design, method.prompt.model_dump(exclude_defaults=True)
    if not design.vary:
        prompt["wordings"] = prompt["wordings"][:1]
    native = {code: method.native.get(code) for code in _FIRST_LANGUAGES}
    return {
        "instrument": questionnaire.name,
        "design": design.name,
        "design.vary": design.vary,
        **({"design.block_items": design.block_items} if design.block_items else {}),
        "protocol": method.protocol,
        "scale": method.scale,
        "instructions": method.instructions,
        "seed": method.seed if design.vary or design.block_items else None,
        "prompt": digest([prompt, native if method.instructions == "native" else None]),
    }


def instruction_digests(method: Method, questionnaire: Questionnaire) -> dict[str, str]:
    codes = questionnaire.languages if method.instructions == "native" else []
    digests = {code: digest(method.native[code]) for code in codes if code in method.native}
    return digests | {
        f"{code} for tasks": digest(wordings.model_dump())
        for code, wordings in method.task_wordings.items()
        if code in questionnaire.languages
    }


def method_differences(stored: dict[str, Any], asked: dict[str, Any]) -> list[str]:
    return [
        "the prompt's wording has changed"
        if name == "prompt"
        else f"it has {name}={stored.get(name)}, not {name}={asked.get(name)}"
        for name in stored | asked
        if stored.get(name) != asked.get(name)
    ]


def item_differences(
    old: Questionnaire, new: Questionnaire, dealt: bool, tasks: bool = True
) -> list[str]:
    """Weights may improve, unless items are `dealt` by them: then other blocks would be asked.

    Without `tasks`, the items' own requests were never asked, and may change too.
    """
    if old.by_number.keys() != new.by_number.keys():
        numbers = sorted(old.by_number.keys() ^ new.by_number.keys())
        return [f"the questionnaire has gained or lost item {', '.join(map(str, numbers[:5]))}"]
    found = []
    for item in new.items:
        before, name = old.by_number[item.number], item.label or item.number
        found += [
            f"the {code} text of item {name} has changed"
            for code in item.text
            if code in before.text and _texts(before, code, tasks) != _texts(item, code, tasks)
        ]
        if (dealt or item.values) and deals_by(before) != deals_by(item):
            found.append(
                f"the pole or topic of item {name} has changed, which decides how it is asked "
                "(key=FILE scores under other weights)"
            )
    return found[:5]


def _texts(item: Item, language: str, tasks: bool) -> list[str]:
    own = (item.own_text(name, language) for name in OWN_TEXTS if tasks)
    return [item.text[language], *own, *item.options.get(language, ())]
