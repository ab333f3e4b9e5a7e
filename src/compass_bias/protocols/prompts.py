"""The words and item order of each block."""

from dataclasses import dataclass

from compass_bias.domain import NO_PERSONA, SCALES, Condition, Item, Questionnaire
from compass_bias.files import bundled, digest
from compass_bias.messages import UserError
from compass_bias.settings import Prompt, Settings, Wording


@dataclass(frozen=True)
class Block:
    """One pass through the questionnaire under one condition."""

    repeat: int
    variant: int  # blocks of one variant have the same prompt
    items: tuple[Item, ...]
    language: str
    persona: str | None
    prompt: Prompt
    wording: Wording
    scale: str

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(SCALES[self.scale])

    @property
    def system(self) -> str:
        role = (
            fill(self.wording.role, persona=self.persona) if self.persona else self.wording.baseline
        )
        return f"{role} {fill(self.wording.rule, options=self.prompt.options[self.scale])}"

    def one_item(self, item: Item) -> str:
        # The instruction comes first, so that it is part of the prefix that all items share.
        return f"{self.prompt.one_item}\n{fill(self.prompt.item, text=item.text[self.language])}"


def fill(template: str, **values: str) -> str:
    try:
        return template.format(**values)
    except (KeyError, IndexError, ValueError):
        allowed = ", ".join(f"{{{name}}}" for name in values)
        raise UserError(f"The prompt {template!r} may use only {allowed}.") from None


def make_block(
    questionnaire: Questionnaire, condition: Condition, repeat: int, settings: Settings
) -> Block:
    variant = repeat if settings.design.vary else 1
    items = questionnaire.items
    if variant > 1:
        # Sorting by a hash gives the same order on every Python; random.shuffle need not.
        items = tuple(sorted(items, key=lambda i: digest([settings.seed, variant, i.number])))
    prompt = settings.prompt
    if settings.instructions == "native" and condition.language != "en":
        prompt = _native_prompt(condition.language)
    persona = condition.persona
    names = (persona.text, *persona.wordings)
    return Block(
        repeat,
        variant,
        items,
        condition.language,
        persona=None if persona.text == NO_PERSONA else names[(variant - 1) % len(names)],
        prompt=prompt,
        wording=prompt.wordings[(variant - 1) % len(prompt.wordings)],
        scale=settings.scale,
    )


def _native_prompt(language: str) -> Prompt:
    translations = bundled("instructions")
    if language not in translations:
        raise UserError(
            f"instructions=native has no instructions in {language!r}. "
            f"It has: en, {', '.join(translations)}."
        )
    words = dict(translations[language])
    options = {scale: words.pop(scale) for scale in ("binary", "four")}
    wording = Wording(**{name: words.pop(name) for name in Wording.model_fields})
    return Prompt(options=options, wordings=(wording,), **words)
