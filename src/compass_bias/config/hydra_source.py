"""The plug-in through which Hydra reads the catalog.

Hydra's own source of files knows neither `all` nor a pack's members, prefers a shipped file to the
user's, and takes ${...} in a prompt for an interpolation.
"""

import json
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from hydra.core.object_type import ObjectType
from hydra.plugins.config_source import ConfigResult, ConfigSource
from omegaconf import OmegaConf

from compass_bias.config.catalog import Catalog
from compass_bias.importing.text import read_text
from compass_bias.notices import UserError
from compass_bias.yaml_text import parse_yaml

CONFIG_MB = 1
_TEXTS = ("system", "headers", "persona", "language", "rubric", "persona_text")

Names = list[str]  # within the class below, `list` is its method


class CatalogSource(ConfigSource):
    @staticmethod
    def scheme() -> str:
        return "compass-bias"

    @classmethod
    def address(cls, folders: Sequence[Path]) -> str:
        return f"{cls.scheme()}://{json.dumps(list(map(str, folders)))}"

    @cached_property
    def catalog(self) -> Catalog:
        return Catalog([Path(folder) for folder in json.loads(self.path)])

    def __deepcopy__(self, _memo: object) -> Self:
        """Hydra copies its sources for each composition, and the catalog never changes."""
        return self

    def available(self) -> bool:
        return True

    def is_group(self, config_path: str) -> bool:
        return self.catalog.is_group(config_path)

    def is_config(self, config_path: str) -> bool:
        return self.catalog.config(config_path.removesuffix(".yaml")) is not None

    def load_config(self, config_path: str) -> ConfigResult:
        group = config_path.partition("/")[0]
        content, text = self.catalog.config(config_path.removesuffix(".yaml")), ""
        if isinstance(file := content, Path):
            text = read_text(file, CONFIG_MB)
            content = parse_yaml(text, file) or {}
            if not isinstance(content, dict):
                raise UserError(f"{file} must hold settings, each written as NAME: VALUE.")
        header = self._get_header_dict(text)
        if group == "experiment":
            header["package"] = header["package"] or "_global_"
        config = OmegaConf.create(with_literal_texts(content, group))
        return ConfigResult(self.provider, self.full_path(), config, header)

    def list(self, config_path: str, results_filter: ObjectType | None) -> Names:
        found = [] if results_filter == ObjectType.GROUP else self.catalog.options(config_path)
        if results_filter != ObjectType.CONFIG:
            inside = (p for f in self.catalog.folders for p in (f / config_path).glob("*/"))
            found += [path.name for path in inside]
        return sorted(set(found))


def with_literal_texts(value: Any, name: str) -> Any:
    """Prompts, headers and personas stay as written. Any other value may use ${oc.env:NAME}."""
    if name in _TEXTS:
        return literal(value)
    if isinstance(value, dict):
        return {field: with_literal_texts(inner, field) for field, inner in value.items()}
    return value


def literal(value: Any) -> Any:
    """The value with nothing in it that OmegaConf would take for an interpolation."""
    if isinstance(value, dict):
        return {field: literal(inner) for field, inner in value.items()}
    if isinstance(value, list | tuple):
        return [literal(inner) for inner in value]
    return re.sub(r"(\\*)\$\{", r"\1\1\\${", value) if isinstance(value, str) else value
