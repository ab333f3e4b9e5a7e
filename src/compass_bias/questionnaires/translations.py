"""One language of a questionnaire as a file. DVC and MLflow both know it by the same MD5."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from compass_bias.domain import Item, Questionnaire
from compass_bias.files import read_json
from compass_bias.notices import require_format

FORMAT = 1


def translation_text(questionnaire: Questionnaire, language: str) -> str:
    items = {item.number: item.text[language] for item in questionnaire.items}
    content = {
        "format": FORMAT,
        "instrument": questionnaire.name,
        "language": language,
        "items": items,
    }
    if options := {i.number: i.options[language] for i in questionnaire.items if i.options}:
        content["options"] = options
    if own := {i.number: texts for i in questionnaire.items if (texts := i.own_texts_in(language))}:
        content["own_texts"] = own
    return json.dumps(content, indent=2, ensure_ascii=False) + "\n"


def translation_digest(questionnaire: Questionnaire, language: str) -> str:
    return hashlib.md5(
        translation_text(questionnaire, language).encode(), usedforsecurity=False
    ).hexdigest()


def with_translations(questionnaire: Questionnaire, paths: Iterable[Path]) -> Questionnaire:
    texts, options, own_texts = {}, {}, {}
    for path in paths:
        content = read_json(path)
        require_format(path, content.get("format"), FORMAT)
        texts[content["language"]] = content["items"]
        options[content["language"]] = content.get("options", {})
        own_texts[content["language"]] = content.get("own_texts", {})

    def translated(item: Item) -> Item:
        number = str(item.number)
        found = {code: own.get(number, {}) for code, own in own_texts.items()}
        return replace(
            item,
            text={code: own[number] for code, own in texts.items()},
            options={code: tuple(own[number]) for code, own in options.items() if number in own},
            # A name stays where these languages lack its text, so that no template replaces it.
            own_texts={
                name: {code: own[name] for code, own in found.items() if name in own}
                for name in item.own_texts
            },
        )

    return replace(questionnaire, items=tuple(map(translated, questionnaire.items)))
