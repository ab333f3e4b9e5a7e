"""Parsing YAML, so that no slip in a file silently loses or changes a value."""

import re
from pathlib import Path
from typing import Any

import yaml
from yaml.composer import Composer
from yaml.constructor import ConstructorError

from compass_bias.notices import UserError

_BOOLEANS = {"true": True, "false": False}


class _Loader(Composer, yaml.CSafeLoader):
    """Python's composer builds the tree, because libyaml's crashes where lists nest very deeply."""

    def __init__(self, content: str | bytes) -> None:
        yaml.CSafeLoader.__init__(self, content)
        Composer.__init__(self)

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        """Refuses two slips that are valid YAML, and would lose an item or part of a text."""
        node, seen = super().compose_mapping_node(anchor), set()
        for field, value in node.value:
            name = str(field.value)
            if name in seen:
                problem = f"{name!r} is given twice; is the `-` before an item missing?"
                raise ConstructorError(problem=problem, problem_mark=field.start_mark)
            if value.start_mark.index == field.end_mark.index:  # there is no colon between them
                problem = f"a comma cuts off {name[:40]!r}; put quotes around the whole value"
                raise ConstructorError(problem=problem, problem_mark=field.start_mark)
            seen.add(name)
        return node


# As in YAML 1.2, only true and false are booleans, so `no` is Norwegian. A date stays text.
_Loader.add_constructor(
    "tag:yaml.org,2002:bool", lambda _, node: _BOOLEANS.get(node.value.lower(), node.value)
)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)


class _TextLoader(_Loader):
    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012


def parse_yaml(content: str | bytes, source: Path, as_text: bool = False) -> Any:
    """With `as_text`, every value stays as it was written, so the id 010 is not the number 8."""
    try:
        return yaml.load(content, _TextLoader if as_text else _Loader)
    except RecursionError:
        raise UserError(f"{source} has lists or mappings too many levels deep.") from None
    except yaml.YAMLError as error:
        reason = " ".join(str(error).split())
        for name in ("unicode", "byte"):
            reason = reason.replace(f'"<{name} string>", ', "")
        raise UserError(f"{source} is not valid YAML: {reason}.{_unseen(content)}") from None


def _unseen(content: str | bytes) -> str:
    """The likely cause of an error, where an editor does not show it."""
    text = content if isinstance(content, str) else content.decode(errors="replace")
    if found := re.search(r"(?m)^ *[\t\xa0]|:\xa0", text):
        line = text.count("\n", 0, found.start()) + 1
        return f" Line {line} has a tab or a no-break space where YAML needs a plain space."
    return ""
