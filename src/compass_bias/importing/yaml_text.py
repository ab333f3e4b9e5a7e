"""A user's YAML file, with every value as text: other loaders read the language `no` as false."""

from pathlib import Path
from typing import Any

import yaml
from yaml.constructor import BaseConstructor, ConstructorError

from compass_bias.importing.text import read_text
from compass_bias.notices import UserError

DEEPEST = 20  # lists and mappings within each other; libyaml crashes on very many
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class _Strict(BaseConstructor):
    """Refuses two slips that are valid YAML, and would silently lose an item or part of a text."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for key, value in node.value:
            if key.value in seen:
                problem = f"{key.value!r} is given twice; is the `-` before an item missing?"
                raise ConstructorError(problem=problem, problem_mark=key.start_mark)
            if value.start_mark.index == key.end_mark.index:  # there is no colon between them
                problem = f"a comma cuts off {key.value[:40]!r}; put quotes around the whole value"
                raise ConstructorError(problem=problem, problem_mark=key.start_mark)
            seen.add(key.value)
        return mapping


def read_yaml(path: Path, limit_mb: int) -> object:
    text = read_text(path, limit_mb)
    try:
        if _is_too_deep(text):
            raise UserError(f"{path} has lists or mappings more than {DEEPEST} levels deep.")
        node = yaml.compose(text, _PARSER)
        return node and _Strict().construct_document(node)
    except yaml.YAMLError as error:
        reason = " ".join(str(error).replace('"<unicode string>", ', "").split())
        raise UserError(f"{path} is not valid YAML: {reason}") from None


def _is_too_deep(text: str) -> bool:
    depth = 0
    for event in yaml.parse(text, _PARSER):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST:
            return True
    return False
