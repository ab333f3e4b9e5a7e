"""Dockerfile and compose.yaml. scripts/check_image.py tests the built image."""

import re
import shlex

from tests.support.automation import provider_variables, services
from tests.support.helpers import ROOT


def test_the_runner_gets_every_variable_that_a_provider_reads():
    paths = {"SSL_CERT_FILE", "SSL_CERT_DIR"}  # the host's are not in the container; .env sets them
    assert provider_variables() - set(services()["runner"]["environment"]) == paths


def test_one_service_builds_the_image_and_none_pulls_it():
    ours = [service for service in services().values() if service["image"] == "compass-bias"]
    policies = sorted(("build" in service, service["pull_policy"]) for service in ours)
    assert policies == [(False, "never"), (True, "build")]


def test_the_vllm_service_has_the_options_of_serve(cli):
    def options(words):
        return dict(zip(words[::2], words[1::2], strict=True))

    with_defaults = re.sub(r"\$\{\w+:-(.*?)}", r"\1", services()["vllm"]["command"])
    model, *in_compose = shlex.split(with_defaults)
    served = shlex.split(cli("serve", f"vllm:{model}@main", "dry_run=true").out)[3:]
    address = {"--host": "127.0.0.1", "--port": "8000"}  # a container listens on all its addresses
    assert options(in_compose) | address == options(served)


def test_the_image_installs_nothing_but_the_locked_versions():
    *dependencies, project = re.findall(r"pip install .*", (ROOT / "Dockerfile").read_text())
    assert {"--constraint requirements.lock" in line for line in dependencies} == {True}
    assert "--no-deps --no-build-isolation" in project
