import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from benchmarks import leagues
from tests.playing import moment, open_world
from tests.replaying import replay_site
from tests.terminal import Terminal

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "ohio").is_dir():
        pytest.skip("real seasons and saved pages live in ../shared, which is absent")
    return SHARED


@pytest.fixture(scope="session")
def ohio(shared):
    return leagues.ohio()


@pytest.fixture(scope="session")
def wv(shared):
    return leagues.wv()


@pytest.fixture
def replay(shared):
    with replay_site(shared) as site:
        yield site


@pytest.fixture
def rough(shared):
    with replay_site(shared, rough=True) as site:
        yield site


@pytest.fixture
def world(tmp_path):
    """Opens the bot, by default on the Monday of week 6 of a generated league."""
    return lambda *when, **options: open_world(tmp_path, moment(*when or (6, "Mon", 9)), **options)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs `pressbox` in an empty folder. The sources are unusable until a test sets them."""
    for name in [name for name in os.environ if name.startswith(("PRESSBOX_", "DISCORD_"))]:
        monkeypatch.delenv(name)
    for source in ("SCORES", "HISTORY", "PICKS"):
        monkeypatch.setenv(f"PRESSBOX_{source}_URL", "http://")
    monkeypatch.setenv("PRESSBOX_REQUEST_INTERVAL", "0")
    monkeypatch.setenv("PRESSBOX_DB", str(tmp_path / "pressbox.db"))
    monkeypatch.chdir(tmp_path)
    return Terminal(monkeypatch, capsys)
