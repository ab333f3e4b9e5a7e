"""Composing conf/ with Hydra."""

import difflib
import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hydra import compose, initialize_config_dir
from hydra.core.global_hydra import GlobalHydra
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException
from omegaconf import OmegaConf, open_dict
from omegaconf.errors import OmegaConfBaseException

from compass_bias.config.overrides import GROUPS, HYDRA_GROUPS, quoted
from compass_bias.files import CONF, load_yaml
from compass_bias.notices import UserError

_HYDRA = threading.Lock()  # it keeps its state in the process
_NOT_INTERPOLATED = ("system", "headers", "function")


def group_options(folders: Sequence[Path]) -> dict[str, set[str]]:
    return {
        group: {
            path.stem for folder in (CONF, *folders) for path in (folder / group).glob("*.yaml")
        }
        for group in HYDRA_GROUPS
    }


def search_path(folders: Sequence[Path]) -> list[str]:
    listed = ",".join(quoted(f"file://{folder}") for folder in folders)
    return [f"hydra.searchpath=[{listed}]"] if folders else []


def check_names(overrides: Sequence[str], options: Mapping[str, set[str]]) -> None:
    """Hydra's own message for a misspelt name suggests adding it."""
    known = [*load_yaml(CONF / "config.yaml"), *options, *GROUPS, "persona_text", "persona_file"]
    for override in overrides:
        key, _, value = override.lstrip("+~").partition("=")
        if (root := re.split(r"[./@]", key)[0]) not in (*known, "hydra"):
            close = difflib.get_close_matches(root, known, 1)
            hint = f"Did you mean {close[0]}?" if close else "conf/config.yaml lists the settings."
            raise UserError(f"Unknown setting {key!r}. {hint}")
        for name in value.split(",") if key in options else []:
            if name not in options[key]:
                choices = ", ".join(sorted(options[key]))
                raise UserError(f"Unknown {key} {name!r}. Choose from: {choices}.")


def alternatives(override: str) -> list[str]:
    """The overrides that a sweep such as `seed=1,2` stands for; for any other, itself."""
    with _clear_errors():
        (parsed,) = OverridesParser.create().parse_overrides([override])
        if not parsed.is_sweep_override():
            return [override]
        return [f"{parsed.get_key_element()}={value}" for value in parsed.sweep_string_iterator()]


def parsed_value(text: str) -> Any:
    """A list or dict in Hydra's grammar, with any ${...} in it left as it is."""
    with _clear_errors():
        return OverridesParser.create().parse_overrides([f"value={text}"])[0].value()


def composed(overrides: Sequence[str]) -> Any:
    """The settings, without the models, personas and languages."""
    with _HYDRA, _clear_errors():
        callers = GlobalHydra.instance().hydra  # where the caller is a Hydra application too
        GlobalHydra.instance().clear()
        try:
            with initialize_config_dir(str(CONF), version_base="1.3"):
                return compose("config", [*(f"{group}=[]" for group in GROUPS), *overrides])
        finally:
            GlobalHydra.instance().hydra = callers


def resolved(config: Any, models: Mapping[str, Any]) -> dict[str, Any]:
    """As plain values, with the models under `model`. Their files may use ${oc.env:NAME}."""
    entries = {name: entry for name, entry in models.items() if isinstance(entry, dict)}
    texts = {n: {k: e[k] for k in _NOT_INTERPOLATED if k in e} for n, e in entries.items()}
    with _clear_errors():
        with open_dict(config):
            config.model = {
                name: plain({k: v for k, v in entry.items() if k not in texts[name]})
                for name, entry in entries.items()
            }
        found: Any = OmegaConf.to_container(config, resolve=True)
    own = {name: found["model"][name] | texts[name] for name in entries}
    return dict(found, model={**models, **own})


def plain(value: Any) -> Any:
    """With dates and paths as text, which is all that OmegaConf holds."""
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items()}
    return str(value) if hasattr(value, "isoformat") or isinstance(value, Path) else value


@contextmanager
def _clear_errors() -> Iterator[None]:
    try:
        yield
    except (HydraException, OmegaConfBaseException) as error:
        override = getattr(error, "override", "").partition("=")[0].removeprefix("++")
        reason = str(error).strip().splitlines()[0]
        raise UserError(
            f"Cannot read the setting{' ' * bool(override)}{override}: {reason}"
        ) from None
