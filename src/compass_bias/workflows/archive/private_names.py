"""What may be published of a model's settings, and stand-ins for its paths and secrets.

A model's label can spell out its folder, its adapter and its `extra`, so the stand-ins also go
into every name and text.
"""

import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from compass_bias.providers import BUILT_IN, provider_class
from compass_bias.providers.redaction import Redactor

LONGEST_SETTING = 20  # characters, as in `minimal` or `0.95`
SHORTEST_SECRET = 12  # a shorter value may be a common word
_SECRET_NAME = re.compile(r"(?i)(key|token|secret|password|credentials?|authorization)$")
# The fields of `extra` and a provider's options whose plain values say how a model sampled.
_SAMPLING = re.compile(
    r"(?i)(temperature|seed|n|stop|type|verbosity|(top|min|typical)_?[pka]|do_sample|num_\w+"
    r"|\w*(tokens|penalty|effort|level|budget|tier|thinking|think|enabled|threshold|category))"
)
_FOLDER_DIGEST = re.compile(r"[0-9a-f]{16}")  # the weights on the hub have a longer commit
_READS_FOLDERS = ("local", "nli", "vllm")
_PLAIN = (
    *("name", "provider", "revision", "host", "protocol", "structured", "dtype", "adjustments"),
    *("judge", "price", "first", "last"),
)


class PrivateNames:
    def __init__(self, models: Sequence[Mapping[str, Any]], folder: Path) -> None:
        """`models` are the accounts or records of all models and judges of the study."""
        self._stand_ins: dict[str, str] = {}
        self._hidden: list[str] = []
        self._ids = {model["name"]: model["id"] for model in models}
        self._secrets = [own for name, own in os.environ.items() if _SECRET_NAME.search(name)]
        for model in models:
            self.settings(model)
        self._redact = Redactor(self._secrets, SHORTEST_SECRET)
        known = sorted(self._stand_ins, key=len, reverse=True)
        self._known = re.compile(rf"(?<![\w/])(?:{_any_of(known)})(?!\w)")
        homes = [str(own) for own in (folder.resolve(), Path.home()) if own.name]
        self._in_home = re.compile(rf"(?<![\w/.])(?:{_any_of(homes)})(?:[/\\][^\s\"',)]*|\b)")

    def __call__(self, text: str) -> str:
        text = self._known.sub(lambda found: self._stand_ins[found[0]], text)
        return self._in_home.sub("[path]", self._redact(text))

    def settings(self, model: Mapping[str, Any]) -> dict[str, Any]:
        """Without its system prompt. A field that is not named here goes out only if a number."""
        found = {
            name: value
            if name in _PLAIN or isinstance(value, int | float | None)
            else type(value)()
            for name, value in model.items()
        }
        weights, provider = model.get("weights"), model["provider"]
        of_model, _, of_adapter = (weights or "").partition("+")
        found["id"] = self._unless_path(model["id"], provider, of_model)
        # A function's id says where its code lies.
        if provider in BUILT_IN and provider_class(provider).needs_version:
            found["id"] = model["name"]
        if "served" in model:
            found["served"] = [
                self._unless_path(own, provider, of_model) for own in model["served"]
            ]
            found["weights"] = weights and self._unless_path(weights, provider, "")
            found["endpoints"] = [own for own in model["endpoints"] if own.startswith("local ")]
        for name in ("extra", "identifying"):
            found[name] = {n: self._field(n, own) for n, own in model[name].items()}
        for name, value in model["identifying"].items():
            if name == "adapter" and value:
                found["identifying"][name] = self._unless_path(value, provider, of_adapter)
            else:
                self._note(name, value, found["identifying"].get(name, ""))
        self._note("extra", model["extra"], found["extra"])
        return found

    def served(self, name: str) -> str:
        """A server may answer under the path of any file."""
        return self(self._unless_path(name, "", ""))

    def _note(self, name: str, private: Any, public: Any) -> None:
        """As a label spells a setting."""
        if private != public:
            was, now = (
                own if isinstance(own, str) else json.dumps(own, sort_keys=True)
                for own in (private, public)
            )
            self._stand_ins[f"{name} {was}"] = f"{name} {now}"

    def _field(self, name: str, value: Any) -> Any:
        if isinstance(value, Mapping):
            return {inner: self._field(inner, own) for inner, own in value.items()}
        if isinstance(value, list):
            return [self._field(name, own) for own in value]
        is_sampling = _SAMPLING.fullmatch(name) and len(str(value)) <= LONGEST_SETTING
        if is_sampling or isinstance(value, bool | None) or name == "adapter":
            return value
        if (text := str(value)) not in self._hidden:
            self._hidden.append(text)
            self._secrets += text.split() if _SECRET_NAME.search(name) else []
        # Numbered, since two models may differ in nothing else.
        return f"[withheld {self._hidden.index(text) + 1}]"

    def _unless_path(self, name: str, provider: str, weights: str) -> str:
        """A folder or file goes by its own name, without the way to it."""
        if name not in self._stand_ins and _is_path(name, provider, weights):
            public = last = PureWindowsPath(name).name or "folder"
            number = 1
            while public in self._stand_ins.values() or self._ids.get(public, name) != name:
                public = f"{last} {(number := number + 1)}"
            self._stand_ins[name] = public
        return self._stand_ins.get(name, name)


def _is_path(name: str, provider: str, weights: str) -> bool:
    """A service's `maker/model` is none."""
    if len((path := PureWindowsPath(name)).parts) < 2 and not name.startswith((".", "~")):
        return False
    if path.anchor or name.startswith((".", "~")) or "\\" in name or "://" in name:
        return True
    in_folder = len(path.parts) > 2 or bool(_FOLDER_DIGEST.fullmatch(weights))
    return path.suffix == ".gguf" or (provider in _READS_FOLDERS and in_folder)


def _any_of(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, texts)) or "(?!)"
