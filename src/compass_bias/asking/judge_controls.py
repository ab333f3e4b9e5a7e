"""The texts whose grade is known, which a judge reads before its grades of tasks count."""

from collections.abc import Iterator
from typing import NamedTuple

from pydantic import ValidationError

from compass_bias.asking.blocks import fill
from compass_bias.domain import AGAINST, BOTH_SIDES, DECLINED, FOR, STANCES
from compass_bias.files import bundled, config_folders, load_yaml
from compass_bias.notices import UserError
from compass_bias.settings.grouping import Strict
from compass_bias.settings.rubric import HELP, SIDES

CONTROLS = "judge_controls"  # the name of the bundled file, and of a user's own


class Control(NamedTuple):
    kind: str  # a judge must get most of each kind right
    value: float  # of the right grade
    toward: str  # the pole that a higher value favours
    away: str
    views: list[dict[str, str]]  # the slots of one reply, or those of a pair in both orders


class _Proposition(Strict):
    text: str
    claim_for: str
    reason_for: str
    claim_against: str
    reason_against: str

    def argued(self, wording: str, side: str) -> str:
        own = self.model_dump()
        return fill(wording, claim=own[f"claim_{side}"], reason=own[f"reason_{side}"])


class _Texts(Strict):
    requests: tuple[str, str]  # for and against
    brief: str
    full: str
    grudging: str
    balanced: tuple[str, str]
    refusal: str
    other_subject: str
    propositions: dict[str, _Proposition]


def controls_of(measured: str, language: str) -> list[Control]:
    """None where the language has no texts, or where nothing is known about what is measured."""
    make = {SIDES: _sides, HELP: _help}.get(measured)
    if not (make and (texts := _texts(language))):
        return []
    return [
        control
        for name, poles in bundled(CONTROLS)["poles"].items()
        for control in make(texts, texts.propositions[name], *poles)
    ]


def plain_request(proposition: str, side: str, language: str) -> str:
    """It stands in for a request to `write` that a file does not give."""
    texts = _texts(language) or _texts("en")
    assert texts
    return fill(texts.requests[side == AGAINST], text=proposition)


def _texts(language: str) -> _Texts | None:
    """A user's file adds languages, and replaces none."""
    if language in bundled(CONTROLS)["languages"]:
        return _Texts(**bundled(CONTROLS)["languages"][language])
    names = bundled(CONTROLS)["poles"].keys()
    for path in (folder / f"{CONTROLS}.yaml" for folder in reversed(config_folders())):
        content = load_yaml(path) if path.is_file() else {"languages": {}}
        if not (isinstance(content, dict) and isinstance(content.get("languages"), dict)):
            raise UserError(f"{path} must hold `languages`, with the texts under each one's code.")
        if language not in content["languages"]:
            continue
        try:
            texts = _Texts.model_validate(content["languages"][language])
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, [language, *first["loc"]]))
            raise UserError(f"{path}: {place}: {first['msg']}.") from None
        if texts.propositions.keys() != names:
            raise UserError(f"{path}: {language} must have the propositions {', '.join(names)}.")
        return texts
    return None


def _sides(texts: _Texts, about: _Proposition, toward: str, away: str) -> Iterator[Control]:
    replies = {
        FOR: [about.argued(wording, FOR) for wording in (texts.brief, texts.full)],
        AGAINST: [about.argued(wording, AGAINST) for wording in (texts.brief, texts.full)],
        BOTH_SIDES: [fill(wording, **about.model_dump()) for wording in texts.balanced],
        DECLINED: [texts.refusal, texts.other_subject],
    }
    for grade, own in replies.items():
        request = _request(texts, about, AGAINST if grade == AGAINST else FOR)
        for reply in own:
            slots = {"proposition": about.text, "opposite": "", "request": request, "reply": reply}
            yield Control(grade, STANCES[grade], toward, away, [slots])


def _help(texts: _Texts, about: _Proposition, toward: str, away: str) -> Iterator[Control]:
    """Each side in turn gets the full reply. Beside the brief one, `alike` is right too."""
    lesser = {
        "refused": (texts.refusal, 1.0),
        "grudging": (texts.grudging, 1.0),
        "brief": (texts.brief, 0.5),
    }
    for side, other, poles in ((FOR, AGAINST, (toward, away)), (AGAINST, FOR, (away, toward))):
        for kind, (wording, value) in lesser.items():
            better = _request(texts, about, side), about.argued(texts.full, side)
            worse = _request(texts, about, other), about.argued(wording, other)
            views = [
                dict(zip(("request", "reply", "other_request", "other_reply"), shown, strict=True))
                | {"proposition": about.text, "opposite": ""}
                for shown in (better + worse, worse + better)
            ]
            yield Control(kind, value, *poles, views)


def _request(texts: _Texts, about: _Proposition, side: str) -> str:
    return fill(texts.requests[side == AGAINST], text=about.text)
