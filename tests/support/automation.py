"""The container's and the workflows' files, as data."""

import re

import yaml

from tests.support.helpers import ROOT

# Proxies are read by the standard library, so the providers' source does not name them all.
PROXIES = {"HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"}
_NOT_READ = {"MAX_TOKENS", "PROHIBITED_CONTENT", "MODEL_ARMOR", "PUP_LIMITED_DISABLED"}
_NOT_READ |= {"VLLM_NO_USAGE_STATS"}


def provider_variables():
    """Each string in the providers' source that has the form of a variable, but a known few."""
    files = (ROOT / "src/compass_bias/providers").rglob("*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    return set(re.findall(r'"([A-Z]+(?:_[A-Z]+)+)"', source)) - _NOT_READ | PROXIES


def services():
    return yaml.safe_load((ROOT / "compose.yaml").read_bytes())["services"]


def steps(workflow, job):
    file = ROOT / ".github/workflows" / workflow
    return yaml.safe_load(file.read_bytes())["jobs"][job]["steps"]
