import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from benchmarks import leagues

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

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
