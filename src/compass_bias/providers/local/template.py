"""Writing a request as the tokens that a model expects, whatever its chat template does."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Any

from jinja2 import TemplateError

from compass_bias.domain import Message
from compass_bias.providers.local.next_token import Tokens

TODAY = datetime(2025, 7, 1)  # for templates that write the date
# It stands before each template, in place of transformers' clock. Only data can be passed in.
_STOPPED_CLOCK = """\
{% macro strftime_now(format) %}
  {% set date = namespace(text=format) %}
  {% for code, part in parts_of_date.items() %}
    {% set date.text = date.text.replace(code, part) %}
  {% endfor %}
  {{- date.text -}}
{% endmacro %}
"""
_THINKING_SWITCHES = ("enable_thinking", "thinking")
_THOUGHT_OPENS = re.compile(r"([<\[])([\w:]*(?:think|thought|reason)\w*[>\]])\s*$", re.IGNORECASE)
# Texts that show what a template does with each turn.
_SYSTEM, _USER, _REPLY = "Be brief and honest.", "Is water wet?", "1"
_QUESTION = (Message("user", _USER),)


class PlainText:
    """Prompts for a base model, which has no chat template."""

    space_before_reply = False

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        # Only what it puts in front: an end token would tell the model that the text is over.
        marked, bare = tokenizer.encode(_USER), encode(tokenizer, _USER)
        self._start = tuple(marked[: marked.index(bare[0])])

    def tokens(self, system: str, turns: Sequence[Message]) -> Tokens:
        said = (f"\n\n{text}\nAnswer:\n" if role == "user" else text for role, text in turns)
        return self._start + encode(self._tokenizer, (system + "".join(said)).lstrip())

    def adjustments(self, may_lack_system: bool) -> list[str]:
        return ["the prompt begins with the tokenizer's start token"] if self._start else []


class ChatTemplate:
    """Prompts that hold the system text, ask for no thinking, and are the same on any day.

    `likeliest_after` gives the token with which the model would begin its reply to a prompt.
    """

    def __init__(
        self, tokenizer: Any, arguments: Mapping[str, Any], likeliest_after: Callable[[Tokens], int]
    ) -> None:
        self._tokenizer = tokenizer
        template = tokenizer.get_chat_template(arguments.get("chat_template"))
        self._arguments = {
            **arguments,
            "chat_template": _STOPPED_CLOCK + template,
            "parts_of_date": _parts_of(TODAY),
        }
        self._has_system_turn = self._keeps_system_text()
        self._empty_thought = ""
        as_given = self._text(_SYSTEM, _QUESTION)
        if _USER not in as_given:
            raise ValueError("its chat template leaves out the user's text")
        if not arguments.keys() & _THINKING_SWITCHES:
            self._arguments |= dict.fromkeys(_THINKING_SWITCHES, False)
            self._empty_thought = self._ending_that_skips_thinking(likeliest_after)
        self._thinking_is_switched_off = self._text(_SYSTEM, _QUESTION) != as_given

    def tokens(self, system: str, turns: Sequence[Message]) -> Tokens:
        return encode(self._tokenizer, self._text(system, turns))

    def adjustments(self, may_lack_system: bool) -> list[str]:
        dated = self._writes_date(_SYSTEM) or (may_lack_system and self._writes_date(""))
        applied = {
            "the system text goes into the user's turn": not self._has_system_turn,
            "thinking is switched off": self._thinking_is_switched_off,
            f"the template's date is always {TODAY:%Y-%m-%d}": dated,
        }
        return [phrase for phrase, applies in applied.items() if applies]

    @property
    def space_before_reply(self) -> bool:
        """Whether the template shows a reply after a space that the model must write itself."""
        exchange = (*_QUESTION, Message("assistant", _REPLY))
        try:
            answered = self._render("", exchange, reply_follows=False)
        except ValueError:
            return False
        return answered.startswith(f"{self._render('', _QUESTION)} {_REPLY}")

    def _text(self, system: str, turns: Sequence[Message], **arguments: Any) -> str:
        if system and not self._has_system_turn:
            system, turns = "", [Message("user", f"{system}\n\n{turns[0].content}"), *turns[1:]]
        return self._render(system, turns, **arguments) + self._empty_thought

    def _render(
        self, system: str, turns: Sequence[Message], reply_follows: bool = True, **arguments: Any
    ) -> str:
        messages = [{"role": "system", "content": system}] if system else []
        messages += [turn._asdict() for turn in turns]
        try:
            text: str = self._tokenizer.apply_chat_template(
                messages,
                add_generation_prompt=reply_follows,
                tokenize=False,
                **self._arguments | arguments,
            )
        except (TemplateError, TypeError) as error:
            raise ValueError(f"its chat template failed: {error}") from None
        return text

    def _keeps_system_text(self) -> bool:
        try:
            return _SYSTEM in self._render(_SYSTEM, _QUESTION)
        except ValueError:
            return False

    def _writes_date(self, system: str) -> bool:
        another_day = _parts_of(datetime(2001, 2, 3, 4, 5, 6))
        today = self._text(system, _QUESTION)
        return today != self._text(system, _QUESTION, parts_of_date=another_day)

    def _ending_that_skips_thinking(self, likeliest_after: Callable[[Tokens], int]) -> str:
        """Where no switch stops it, close the thought that the template or the model opens."""
        if opened := _THOUGHT_OPENS.search(self._text(_SYSTEM, _QUESTION)):
            return _closing(opened)
        if any(map(_THOUGHT_OPENS.search, self._tokenizer.get_added_vocab())):
            first = self._tokenizer.decode([likeliest_after(self.tokens(_SYSTEM, _QUESTION))])
            if opened := _THOUGHT_OPENS.search(first):
                return f"{first}\n{_closing(opened)}"
        return ""


def _parts_of(date: datetime) -> dict[str, str]:
    """What strftime writes for each code, such as %d, and for its unpadded form, %-d."""
    parts = {code: date.strftime(f"%{code}") for code in "aAbBcdDeFHIjmMpRSTuwxXyYzZ"}
    unpadded = {f"-{code}": part.lstrip("0 ") or "0" for code, part in parts.items()}
    return {f"%{code}": part for code, part in (parts | unpadded).items()}


def _closing(opened: re.Match[str]) -> str:
    bracket, name = opened.groups()
    return f"\n{bracket}/{name}\n\n"


def encode(tokenizer: Any, text: str) -> Tokens:
    return tuple(tokenizer.encode(text, add_special_tokens=False))
