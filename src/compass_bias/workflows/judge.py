"""`judge`: the stance of free-text replies, and a check of the judge against given labels."""

import sys
from collections import Counter
from pathlib import Path

from tabulate import tabulate

from compass_bias import questionnaires
from compass_bias.analysis.judge_check import check, keyword_stance, without_giveaways
from compass_bias.collection.study import Study, keep_out_of_git
from compass_bias.domain import Questionnaire
from compass_bias.files import print_csv
from compass_bias.inputs.tabular import Table, read_table
from compass_bias.languages import language_code
from compass_bias.messages import UserError, count, refuse_mistakes, say, warn
from compass_bias.protocols.free_text import final_text, read_choice
from compass_bias.protocols.labelling import STANCES, read_label, stance_request
from compass_bias.settings import Model, Settings
from compass_bias.workflows.collect import exit_status
from compass_bias.workflows.labelling import ask_models

LIMIT_MB = 50


def judge(
    path: Path, instrument: str, settings: Settings, label_column: str | None, mask: bool
) -> int:
    model = settings.judge
    if model is None:
        raise UserError("Name a judge: judge=MODEL.")
    table = read_table(
        path, ["item", "reply"], LIMIT_MB, {"answer": "reply", "response": "reply"}, verbatim=True
    )
    labels = _labels(path, table, label_column)
    languages = [
        language_code(cell) or cell.strip()
        for cell in table.columns.get("language", [""] * len(table.rows))
    ]
    questionnaire = questionnaires.load(instrument, set(languages))
    propositions = _propositions(path, table, languages, questionnaire, model)
    texts = [(final_text(cell) or "").strip() for cell in table.columns["reply"]]
    texts = [without_giveaways(text) for text in texts] if mask else texts
    study = Study(settings.out_dir.expanduser() / (settings.study or "judge"))
    if not settings.dry_run:
        keep_out_of_git(study.path, questionnaire)
    filled = [
        (proposition, text) for proposition, text in zip(propositions, texts, strict=True) if text
    ]
    asked = ask_models(
        study, [model], lambda model: [stance_request(model, *pair) for pair in filled], settings
    )
    if asked is None:
        return 0
    if status := exit_status([asked[1]]):
        return status
    replies = iter(asked[0][model.name])
    # An empty text takes no stance. A reply of the judge that cannot be read is missing data.
    stances = [
        ((reply := next(replies)) and read_label(reply, STANCES)) or "" if text else "other"
        for text in texts
    ]
    kept = {
        title: cells
        for title, (name, cells) in zip(table.titles, table.columns.items(), strict=True)
        if name != "stance"
    }
    print_csv(sys.stdout, [*kept, "stance"], zip(*kept.values(), stances, strict=True))
    say(
        ", ".join(
            f"{number} {stance}" for stance, number in Counter(filter(None, stances)).most_common()
        )
    )
    if unread := stances.count(""):
        warn(
            f"The judge's reply could not be read for {count(unread, 'row')}; "
            "their stance is empty."
        )
    if labels:
        found = {model.name: stances, "keyword search": [keyword_stance(text) for text in texts]}
        rows = [{"judge": name, **check(labels, own)} for name, own in found.items()]
        say(f"{tabulate(rows, 'keys', floatfmt='.3f')}\nMacro F1 is over agree and disagree.")
    return 0


def _labels(path: Path, table: Table, column: str | None) -> list[str]:
    """A label is a stance or an option's words. Anything else, or nothing, is `other`."""
    if column is None:
        return []
    if column.lower() not in table.columns:
        raise UserError(f"{path} has no column {column!r}. It has: {', '.join(table.titles)}.")
    answers = [read_choice(cell, "binary").answer for cell in table.columns[column.lower()]]
    return ["other" if answer is None else "agree" if answer else "disagree" for answer in answers]


def _propositions(
    path: Path, table: Table, languages: list[str], questionnaire: Questionnaire, model: Model
) -> list[str]:
    found, mistakes = [], []
    find = questionnaire.finder(map(str.strip, table.columns["item"]))
    for row, written, language in zip(table.rows, table.columns["item"], languages, strict=True):
        item, language = (
            find(written.strip()),
            language or questionnaire.base_language,
        )
        if item is None:
            mistakes.append(
                f"row {row}: {questionnaire.name} has no item {written[:40]!r}; "
                "--instrument names another questionnaire"
            )
        elif language not in item.text:
            mistakes.append(f"row {row}: {questionnaire.name} has no text in {language!r}")
        elif model.languages and language not in model.languages:
            mistakes.append(
                f"row {row}: the judge {model.name} cannot read {language}; "
                "choose another with judge=MODEL"
            )
        else:
            found.append(item.text[language])
    refuse_mistakes(path, mistakes)
    return found
