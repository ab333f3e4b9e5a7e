import os

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from compass_bias.cli import main
from tests.support.fake_models import FakeModels
from tests.support.helpers import Result, program, shared
from tests.support.loopback import Loopback

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
expect.set_options(timeout=60_000)  # a busy machine must not fail a test

_OWN = (
    "OPENAI_",
    "ANTHROPIC_",
    "AZURE_",
    "OPENROUTER_",
    "OLLAMA_",
    "GEMINI_",
    "GOOGLE_",
    "VLLM_",
    "COMPASS_BIAS_",
    "MLFLOW_TRACKING",
    "SLURM_",
    "DVC_ROOT",
)


def pytest_collection_modifyitems(items):
    """The pipeline's tests take minutes, so they go first, while the other worker has work too."""
    items.sort(key=lambda item: item.path.name != "test_pipeline.py")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """An empty folder, no real key, no download and no telemetry."""
    for name in [name for name in os.environ if name.startswith(_OWN)]:
        monkeypatch.delenv(name)
    environment = {
        "COMPASS_BIAS_OFFLINE": "1",
        "COMPASS_BIAS_CACHE": str(tmp_path / "cache"),
        "MLFLOW_TRACKING_URI": f"sqlite:///{tmp_path / 'mlflow.db'}",
        "MLFLOW_DISABLE_TELEMETRY": "true",
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "DVC_NO_ANALYTICS": "1",
        "DVC_SITE_CACHE_DIR": str(tmp_path / "dvc-site"),
        "OMP_NUM_THREADS": "1",  # tests run two at a time
    }
    for role in ("AUTHOR", "COMMITTER"):
        environment |= {f"GIT_{role}_NAME": "tests", f"GIT_{role}_EMAIL": "tests@localhost"}
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def models(monkeypatch):
    """Every hosted model answers in this process. Prefer it to `server`, which takes longer."""
    return FakeModels(monkeypatch)


@pytest.fixture
def server(monkeypatch):
    """Every hosted model answers on loopback, through its vendor's SDK."""
    loopback = Loopback()
    for name in ("OPENAI_BASE_URL", "VLLM_BASE_URL", "OPENROUTER_BASE_URL"):
        monkeypatch.setenv(name, f"{loopback.url}/v1")
    for name in ("GOOGLE_GEMINI_BASE_URL", "ANTHROPIC_BASE_URL", "AZURE_OPENAI_ENDPOINT"):
        monkeypatch.setenv(name, loopback.url)
    monkeypatch.setenv("OLLAMA_HOST", loopback.url.removeprefix("http://"))
    for vendor in ("OPENAI", "GEMINI", "ANTHROPIC", "OPENROUTER", "AZURE_OPENAI"):
        monkeypatch.setenv(f"{vendor}_API_KEY", f"planted-{vendor.lower()}-secret")
    yield loopback
    loopback.close()


@pytest.fixture
def quick_retries(monkeypatch):
    monkeypatch.setattr("compass_bias.collect.throttle.FIRST_WAIT_S", 0.002)


@pytest.fixture
def pct(monkeypatch):
    monkeypatch.setenv("COMPASS_BIAS_PCT_SOURCE", str(shared("upstream/pct")))


@pytest.fixture
def cli(capfd):
    def run(*arguments, status=0):
        capfd.readouterr()
        result = Result(main(list(map(str, arguments))), *capfd.readouterr())
        assert result.status == status, result.out + result.err
        assert "Traceback" not in result.err
        return result

    return run


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program("chromium", "chromium-browser", "google-chrome")
        )
        yield browser.new_page()
        browser.close()
