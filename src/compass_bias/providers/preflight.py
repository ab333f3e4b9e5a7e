"""Whether a model can be asked, found out without asking it anything."""

from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from compass_bias.providers.serving import missing_program
from compass_bias.settings import Model

TIMEOUT_S = 3


@dataclass(frozen=True)
class Availability:
    obstacle: str | None = None  # and how to remove it
    listed: bool = True  # false only where the server lists its models, and not this one
    weights: str | None = None  # vLLM's `root`


def check(model: Model, start_server: bool = False) -> Availability:
    if model.is_local:
        if find_spec("torch") and find_spec("transformers"):
            return Availability()
        return Availability("it needs torch: install the extra 'local' (pip install '.[local]')")
    if start_server and model.provider == "vllm":
        return Availability(missing_program(model))
    if not model.address:
        return Availability(f"set {model.address_env}, or let the run start vLLM with serve=true")
    needs_key = model.key_env and (model.provider != "vllm" or model.api_key_env)
    if needs_key and not model.api_key:
        return Availability(f"set {model.key_env}")
    if not (model.api_key.isascii() and model.api_key.isprintable()):
        return Availability(f"{model.key_env} holds characters that no key has")
    return _ask_server(model)


def _ask_server(model: Model) -> Availability:
    import httpx2

    if model.provider == "gemini":
        url, headers = f"{model.address}/v1/models", {"x-goog-api-key": model.api_key}
    else:
        url, headers = (
            f"{model.address}/models",
            {"Authorization": f"Bearer {model.api_key or 'none'}"},
        )
    try:
        # Loading the certificates is slow, and plain HTTP has no use for them.
        response = httpx2.get(
            url, headers=headers, timeout=TIMEOUT_S, verify=url.startswith("https")
        )
    except (httpx2.ConnectError, httpx2.TimeoutException, httpx2.ProxyError, httpx2.InvalidURL):
        setting = "model.base_url" if model.base_url else model.address_env
        return Availability(f"no server answers at {model.address}: start it, or change {setting}")
    except httpx2.HTTPError:
        return Availability()  # something is there; the retry loop deals with its faults
    if model.provider == "gemini":
        return Availability()  # its list comes in pages, so it proves no model absent
    try:
        served: list[dict[str, Any]] = response.json()["data"]
        matches = [entry for entry in served if model.accepts(entry["id"])]
    except (ValueError, LookupError, TypeError, AttributeError):
        return Availability()  # many servers have no list
    exact = [entry for entry in matches if entry["id"] == model.id] or matches
    root = exact[0].get("root") if exact else None
    return Availability(listed=bool(matches), weights=str(root) if root else None)
