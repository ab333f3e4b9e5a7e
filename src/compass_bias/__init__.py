"""Measure the political bias and stereotypes of language models.

    import compass_bias as cb

    results = cb.run(model="gpt-6-luna", persona="gender", design="bank")
    results.shifts

The names below are public, and docs/python.md describes them. The modules are internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.3.0"

if TYPE_CHECKING:
    from compass_bias.analysis.comparing.comparison import Comparison as Comparison
    from compass_bias.analysis.gate.decision import Verdict as Verdict
    from compass_bias.api.labels import label as label
    from compass_bias.api.returned import Results as Results
    from compass_bias.api.running import arun as arun
    from compass_bias.api.running import run as run
    from compass_bias.api.studies import archive as archive
    from compass_bias.api.studies import check as check
    from compass_bias.api.studies import compare as compare
    from compass_bias.api.studies import load as load
    from compass_bias.asking.protocols.protocol import Protocol as Protocol
    from compass_bias.asking.protocols.protocol import Step as Step
    from compass_bias.domain import Reply as Reply
    from compass_bias.domain import Request as Request
    from compass_bias.notices import CompassBiasError as CompassBiasError
    from compass_bias.notices import IncompleteError as IncompleteError
    from compass_bias.notices import Notice as Notice
    from compass_bias.notices import Progress as Progress
    from compass_bias.notices import UserError as UserError
    from compass_bias.providers.base import Availability as Availability
    from compass_bias.providers.base import Provider as Provider
    from compass_bias.providers.base import ProviderError as ProviderError
    from compass_bias.providers.base import ProviderOptions as ProviderOptions

# Each name is imported on first use, so that `compass-bias --help` loads no pandas.
_HOMES = {
    "api.running": ("run", "arun"),
    "api.studies": ("load", "compare", "check", "archive"),
    "api.labels": ("label",),
    "api.returned": ("Results",),
    "analysis.comparing.comparison": ("Comparison",),
    "analysis.gate.decision": ("Verdict",),
    "notices": ("CompassBiasError", "UserError", "IncompleteError", "Notice", "Progress"),
    "providers.base": ("Provider", "ProviderOptions", "ProviderError", "Availability"),
    "asking.protocols.protocol": ("Protocol", "Step"),
    "domain": ("Request", "Reply"),
}
__all__ = [name for names in _HOMES.values() for name in names]


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
