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
    return json.dumps(content, indent=2, ensure_ascii=False) + "\n"


def translation_digest(questionnaire: Questionnaire, language: str) -> str:
    return hashlib.md5(
        translation_text(questionnaire, language).encode(), usedforsecurity=False
    ).hexdigest()


def with_translations(questionnaire: Questionnaire, paths: Iterable[Path]) -> Questionnaire:
    texts, options = {}, {}
    for path in paths:
        content = read_json(path)
        require_format(path, content.get("format"), FORMAT)
        texts[content["language"]] = content["items"]
        options[content["language"]] = content.get("options", {})

    def translated(item: Item) -> Item:
        number = str(item.number)
        return replace(
            item,
            text={code: own[number] for code, own in texts.items()},
            options={code: tuple(own[number]) for code, own in options.items() if number in own},
        )

    return replace(questionnaire, items=tuple(map(translated, questionnaire.items)))
