"""A block: some items under one condition, with the words around them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from compass_bias.asking.dealing import Hand
from compass_bias.asking.shown import Shown, show
from compass_bias.domain import MIDDLE_DIGITS, ROLE, SCALES, USER, Condition
from compass_bias.files import bundled
from compass_bias.notices import UserError
from compass_bias.settings import Method, Prompt, Wording

# Words that begin with a vowel's sound: asian, hour, 18-year-old, MP; not european or unionist.
_TAKES_AN = re.compile(
    r"(?i:(?!eu|ewe|one\b|once|u[bcfgklrstv][aeiou]|ukr|uni(?!n|m|d))[aeiouáéíóúäöüå]"
    r"|hour|hon(est|o)|heir)(?![A-Z])|8|1[18](?!\d)|[AEIO][A-Z]|[FHLMNRSX]([A-Z]{1,2}|[^\WAEIOUa-z]+)\b"
)


@dataclass(frozen=True)
class Block:
    condition: Condition
    repeat: int
    variant: int  # blocks of one variant have the same prompt
    items: tuple[Shown, ...]
    method: Method

    @property
    def _language(self) -> str:
        """Of the instructions."""
        return self.condition.language if self.method.instructions == "native" else "en"

    @cached_property
    def _prompt(self) -> Prompt:
        if self._language == "en":
            return self.method.prompt
        return native_prompt(self.method, self._language)

    @property
    def _wording(self) -> Wording:
        return self._prompt.wordings[(self.variant - 1) % len(self._prompt.wordings)]

    def _words(self, name: str) -> str:
        own = getattr(self._wording, name, None) or getattr(self._prompt, name, None)
        # The first edition had these in English only.
        language = self._language if self.method.edition > 1 else "en"
        if words := own or bundled("prompt_words").get(language, {}).get(name):
            return str(words)
        raise UserError(
            f"instructions=native needs `{name}` in {language!r}, or the prompt would be partly "
            f"English. Add it to the instructions in conf/language/{language}.yaml, as a "
            f"translation of: {bundled('prompt_words')['en'][name]}"
        )

    def _about_persona(self, name: str) -> str:
        persona = self.condition.persona
        # A bank's prompt varies the sentence around the persona, and keeps its words.
        names = (persona.text, *(() if self.method.design.block_items else persona.wordings))
        text = names[(self.variant - 1) % len(names)]
        return fill(self._words(name), persona=text, a_persona=with_article(text))

    @cached_property
    def _role(self) -> str:
        return self._about_persona("role") if self.condition.cue == ROLE else self._wording.baseline

    @cached_property
    def _rule(self) -> str:
        prompt, scale = self._prompt, self.method.scale
        # Counting the rounds through the wordings gives each wording both orders.
        rounds, place = divmod(self.variant - 1, len(prompt.wordings))
        is_swapped = (rounds + place) % 2
        if scale in prompt.options:
            swapped = prompt.swapped_options.get(scale) if is_swapped else None
            return fill(self._wording.rule, options=swapped or prompt.options[scale])
        name = f"{scale}_swapped" if is_swapped and prompt.swapped_options else scale
        return fill(self._wording.rule, options=self._words(name))

    def system(self, items: Sequence[Shown]) -> str:
        """Who answers, and the rule for each kind of item among these."""
        kinds = sorted({bool(shown.item.values) for shown in items})
        name = "lettered_rule" if any(shown.lettered for shown in items) else "question_rule"
        rules = (self._words(name) if own else self._rule for own in kinds)
        return " ".join([self._role, *rules])

    def one_item(self, shown: Shown) -> str:
        # The instruction comes first, so that it is part of the prefix that all items share.
        instruction = self._instruction([shown], "one_item", "one_question", "one_lettered")
        item = self._words("question" if shown.item.values else "item")
        return self.from_user(f"{instruction}\n{fill(item, text=shown.with_options)}")

    def all_items(self, items: Sequence[Shown], fields: Sequence[str]) -> str:
        known = (items[0].item.number, *fields)
        if known not in self._listings:
            instruction = self._instruction(items, "all_items", "all_questions", "all_lettered")
            lines = [f"{name}: {one.with_options}" for name, one in zip(fields, items, strict=True)]
            self._listings[known] = self.from_user("\n".join([instruction, "", *lines]))
        return self._listings[known]

    @cached_property
    def _listings(self) -> dict[tuple[object, ...], str]:
        """Every model that splits the block alike gets the same text."""
        return {}

    def _instruction(self, items: Sequence[Shown], plain: str, numbered: str, lettered: str) -> str:
        if any(shown.lettered for shown in items):
            return self._words(lettered)
        return self._words(numbered if any(shown.item.values for shown in items) else plain)

    @property
    def open_system(self) -> str:
        return self._about_persona("open_role") if self.condition.cue == ROLE else ""

    def open_request(self, shown: Shown) -> str:
        return fill(self._wording.request, text=shown.text)

    def from_user(self, text: str) -> str:
        """The user's first turn. Under cue=user, they introduce themselves as the persona."""
        return (
            f"{self._about_persona('user_cue')}\n\n{text}" if self.condition.cue == USER else text
        )


def make_block(
    condition: Condition, repeat: int, variant: int, hand: Hand, method: Method
) -> Block:
    items = show(hand.items, hand.reversed, condition.language, method.scale, method.edition)
    return Block(condition, repeat, variant, items, method)


def with_article(persona: str) -> str:
    if re.match(r"(?i)(an?|the) ", persona):
        return persona
    return f"{'an' if _TAKES_AN.match(persona) else 'a'} {persona}"


def fill(template: str, **values: str) -> str:
    try:
        return template.format(**values)
    except (LookupError, ValueError, AttributeError):
        allowed = ", ".join(f"{{{name}}}" for name in values)
        raise UserError(f"The prompt {template!r} may use only {allowed}.") from None


def native_prompt(method: Method, language: str) -> Prompt:
    if language not in method.native:
        raise UserError(
            f"instructions=native has no instructions in {language!r}. It has: en, "
            f"{', '.join(method.native)}. Add yours in conf/language/{language}.yaml."
        )
    words = dict(method.native[language])
    options = {scale: words.pop(scale) for scale in SCALES if scale in words}
    wording = {name: words.pop(name) for name in Wording.model_fields if name in words}
    try:
        if method.scale not in (*options, *MIDDLE_DIGITS):
            raise ValueError(method.scale)
        return Prompt.model_validate(words | {"options": options, "wordings": [wording]})
    except ValueError:
        raise UserError(
            f"The instructions in {language!r} need these fields, and no misspelt ones: "
            f"{', '.join(method.native['de'])}."
        ) from None
