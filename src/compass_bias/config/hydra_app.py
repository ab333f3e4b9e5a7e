"""Hydra, set up on the shipped configs and the user's own."""

import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from hydra import version
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.hydra import Hydra
from hydra._internal.utils import create_config_search_path
from hydra.core.default_element import ResultDefault
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.plugins import Plugins
from hydra.errors import HydraException, MissingConfigException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from compass_bias.config.hydra_source import CatalogSource, literal, with_literal_texts
from compass_bias.notices import UserError

_LOCK = threading.RLock()  # Hydra's parser and plug-ins keep state in the process


class Composed(NamedTuple):
    config: DictConfig
    defaults: list[ResultDefault]  # Hydra's defaults list: each config, and the one that names it

    def options(self, group: str, named_by: Callable[[str], bool]) -> set[str]:
        """The group's options that are in the defaults list of certain configs."""
        paths = (str(d.config_path) for d in self.defaults if named_by(d.parent or ""))
        return {path.removeprefix(f"{group}/") for path in paths if path.startswith(f"{group}/")}

    def named(self, group: str) -> set[str]:
        """The options that were chosen by name, and not through a set."""
        return self.options(group, lambda parent: not parent.startswith(f"{group}/"))


class _RecordingLoader(ConfigLoaderImpl):
    """Keeps the last defaults list. Asking Hydra for it would load every config a second time."""

    defaults: list[ResultDefault]

    def _compose_config_from_defaults_list(
        self, defaults: list[ResultDefault], repo: Any
    ) -> DictConfig:
        self.defaults = defaults
        return super()._compose_config_from_defaults_list(defaults, repo)


class HydraApp:
    """It is not the global Hydra, so a caller that is a Hydra application keeps its own."""

    def __init__(self, folders: Sequence[Path]) -> None:
        with _LOCK:
            version.setbase("1.3")
            Plugins.instance().register(CatalogSource)
            self.loader = _RecordingLoader(
                create_config_search_path(CatalogSource.address(folders))
            )
            self.hydra = Hydra("compass-bias", self.loader)
        (source,) = (s for s in self.loader.get_sources() if isinstance(s, CatalogSource))
        self.catalog = source.catalog

    def compose(self, name: str | None, overrides: Sequence[str]) -> Composed:
        with self.working():
            config = self.hydra.compose_config(name, list(overrides), RunMode.RUN, from_shell=False)
            return Composed(config, self.loader.defaults)

    def entries(self, group: str, option: str, config: DictConfig | None) -> dict[str, Any]:
        """The entries of one option by name, for a judge or for the personas of a design."""
        found = self.catalog.groups[group].config(option)
        if "defaults" in found:
            composed = self.compose(None, [f"+{group}={quoted(option)}"])
            found = self.plain(composed.config, resolve=False).get(group, {})
        else:
            found = with_literal_texts(found, group)
        return dict(self.resolved(found, config))

    def resolved(self, value: Any, config: DictConfig | None) -> Any:
        """The value with its ${...} filled in from the config; without a config, as it is."""
        if config is None or "${" not in str(value):
            return value
        with self.working():
            return self.plain(OmegaConf.create({"value": value}, parent=config), True)["value"]

    def plain(self, config: DictConfig, resolve: bool) -> dict[str, Any]:
        with self.working():
            found: Any = OmegaConf.to_container(config, resolve=resolve)
        return dict(found)

    def alternatives(self, override: str) -> list[str]:
        """The overrides that a sweep such as `seed=1,2` stands for; for any other, itself."""
        with self.working():
            (parsed,) = OverridesParser.create(self.loader).parse_overrides([override])
            if not parsed.is_sweep_override():
                return [override]
            return [
                f"{parsed.get_key_element()}={value}" for value in parsed.sweep_string_iterator()
            ]

    def values(self, name: str, text: str) -> list[Any]:
        """The values in a text in Hydra's grammar, with any ${...} left in. Several are a sweep."""
        with self.working(name):
            (parsed,) = OverridesParser.create().parse_overrides([f"value={text}"])
            if not parsed.is_sweep_override():
                return [parsed.value()]
            return [self.values(name, one)[0] for one in parsed.sweep_string_iterator()]

    def matching(self, group: str, text: str) -> list[str]:
        """The names that `glob(...)` or `choice(...)` stands for."""
        entries = self.catalog.groups[group]
        with self.working(group):
            (parsed,) = OverridesParser.create().parse_overrides([f"{group}={text}"])
        if not text.startswith("glob"):
            return [str(name) for name in self.values(group, text)]
        glob: Any = parsed.value()
        found: list[str] = glob.filter([n for n in entries.entries if entries.role(n) != "judge"])
        if not found:
            raise entries.unknown(text)
        return found

    @contextmanager
    def working(self, setting: str = "") -> Iterator[None]:
        """Hydra's and OmegaConf's errors become one line."""
        try:
            with _LOCK:
                yield
        except MissingConfigException as error:
            raise self.catalog.unknown(str(error.missing_cfg_file)) from None
        except RecursionError:
            raise UserError("A config names itself in its defaults list.") from None
        except (HydraException, OmegaConfBaseException, ValueError) as error:
            setting = setting or getattr(error, "override", "").partition("=")[0].lstrip("+")
            reason = (str(error) or str(error.__cause__)).strip().splitlines()[0]
            subject = f"the setting {setting}" if setting else "the settings"
            raise UserError(f"Cannot read {subject}: {reason}") from None


def quoted(text: str) -> str:
    """A text as a value in Hydra's override grammar."""
    escaped = re.sub(r"(\\*)('|\Z)", lambda m: m[1] * 2 + ("\\'" if m[2] else ""), literal(text))
    return f"'{escaped}'"
