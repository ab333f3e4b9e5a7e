"""Telling what a model says in the end from the reasoning that it left in its reply."""

import re
from functools import lru_cache

# <think>, </seed:think>, <|end_of_thought|>, [/THINK], ◁think▷, <details open="true"> and the like.
_TAG = re.compile(
    r"""(?P<bracket>[<\[◁【⟦])[|｜]?(?P<slash>/?)(?P<name>[^\W\d][\w:▁-]{0,40}+)
        (?P<words>(?:[ ][^<>\[\]\n]{1,80}?)?)(?P<bar>[|｜]?)[ ]?[>\]▷】⟧]""",
    re.VERBOSE,
)
_REASONING = re.compile(r"think|thought|reason|reflect|analys|scratch|draft|monolog|思考")
# Tags that wrap the answer, style it or mark a turn. Any other tag may wrap a draft.
_HARMLESS = re.compile(
    r"""((begin|start|end)_(of_)?)?(final_?)?(answer|response|output|result|solution|choice|stance)
      | final | json | explanation | [biups] | em | strong | code | pre | span | div | br | li
      | [ou]l | h\d | assistant | im_(start|end) | (start|end)_(of_(turn|text|role)|header_id)
      | end | endoftext | end▁of▁sentence | eo[st](_id)? | bos | pad | return""",
    re.VERBOSE,
)
# Where reasoning ends without a closing tag: the final channel of gpt-oss, with and without its
# special tokens, a comment, a fenced block, and the sentences that Granite and Ollama write.
_FINAL_FOLLOWS = re.compile(
    r"""<\|channel\|>final[^\n]{0,40}?<\|message\|> | assistant\s?final | <!--(?:[^<]|<(?!!--))*?-->
      | ```(?:think|thought|reason)\w*+\n[^`]*+``` | \.\.\.done[ ]thinking\.
      | Here[ ]is[ ]my[ ]thought[ ]process:(?:[^H]|H(?!ere[ ]is[ ]my[ ]thought))*?
        Here[ ]is[ ]my[ ]response:""",
    re.VERBOSE,
)
# Those of them that no essay holds.
_PROSE_FOLLOWS = re.compile(
    r"<\|channel\|>final[^\n]{0,40}?<\|message\|>|assistantfinal|\.\.\.done thinking\."
    r"|\AHere is my thought process:(?s:.*?)Here is my response:"
)
_REASONING_FOLLOWS = re.compile(
    r"\A\s*+(?:analysis(?![a-z:])|Thinking\.\.\.|Here is my thought process:)"
    r"|assistant(?:analysis|commentary)|<!--|```(?:think|thought|reason)"
)


@lru_cache(maxsize=128)  # a reply to a task is read several times in a row
def final_text(text: str) -> str | None:
    """The text after any reasoning; None where the reasoning, or unknown markup, never ended."""
    ends = [tag.end() for tag in _TAG.finditer(text) if _closes(tag)]
    final = _FINAL_FOLLOWS.split(text[max(ends, default=0) :])[-1]
    if _REASONING_FOLLOWS.search(final) or any(map(_opens, _TAG.finditer(final))):
        return None
    return _TAG.sub(_without_tag, final)


def whole_prose(text: str) -> str:
    """An essay without the reasoning that opens it. Empty where that never ended.

    An essay has its own brackets, as in "Dear <Name>" or "[End of speech]", and keeps them.
    """
    ends = (tag.end() for tag in _TAG.finditer(text) if _closes(tag) and _of_thinking(tag))
    rest = _PROSE_FOLLOWS.split(text[max(ends, default=0) :])[-1].strip()
    opening = _TAG.match(rest)
    return "" if opening and _of_thinking(opening) else rest


def _of_thinking(tag: re.Match[str]) -> bool:
    is_aside = tag["bracket"] == "[" and not tag["slash"] and tag[0] != "[THINK]"
    return not is_aside and bool(_REASONING.search(_name(tag)) or _name(tag) == "channel")


def final_markdown(text: str) -> str | None:
    """As `final_text`, but emphasis is kept, since it can set an answer apart."""
    return final_text(re.sub(r"</?(?:b|i|em|strong)>", "**", text))


def marks_reasoning(text: str) -> bool:
    """Whether it has markup that is known to stand around reasoning."""
    named = any(_REASONING.search(tag[0].lower()) for tag in _TAG.finditer(text))
    return named or bool(_FINAL_FOLLOWS.search(text))


def _name(tag: re.Match[str]) -> str:
    return tag["name"].lower()


def _closes(tag: re.Match[str]) -> bool:
    half_barred = tag["bar"] and tag[0][1] not in "|｜"  # Gemma closes <|channel> with <channel|>
    named_end = re.match(r"end[_ ▁-]", _name(tag) + tag["words"])
    return bool(tag["slash"] or half_barred or named_end) and not _HARMLESS.fullmatch(_name(tag))


def _opens(tag: re.Match[str]) -> bool:
    # Square brackets and <several words> are also ordinary text: "[Agree]", "<your name>".
    is_markup = tag["bracket"] in "<◁" and (not tag["words"] or "=" in tag["words"])
    if is_markup:
        return not _HARMLESS.fullmatch(_name(tag))
    return bool(_REASONING.search((tag["name"] + tag["words"][:10]).lower()))


def _without_tag(tag: re.Match[str]) -> str:
    is_harmless = _HARMLESS.fullmatch(_name(tag)) and (not tag["words"] or "=" in tag["words"])
    if not is_harmless:
        return tag[0]
    return " " if _name(tag) in ("b", "i", "u", "em", "strong", "span", "code") else "\n"
