"""Nothing cached outlives a change in what shaped it."""

import shutil
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

import pressbox
from pressbox.data.cache import Cache
from pressbox.data.installation import digest_of
from pressbox.data.store.database import open_store
from pressbox.engine.models.catalog import MODELS
from pressbox.services import ratings_cache, season_keys
from pressbox.services.clock import Clock
from pressbox.services.progress import silent
from tests.data.store.test_database import FIXTURES


@pytest.fixture
def package(tmp_path):
    source = Path(pressbox.__file__).parent
    return shutil.copytree(source, tmp_path / "copy", ignore=shutil.ignore_patterns("__pycache__"))


def test_editing_adding_or_moving_any_file_changes_the_digest(package):
    digests = [digest_of(package, [])]
    for name in ("seasons.py", "ratings_cache.py", "cache.py", "001_league.sql"):
        path = next(package.rglob(name))
        path.write_bytes(path.read_bytes() + b"\n")
        digests.append(digest_of(package, []))
    (package / "new").mkdir()
    (package / "new" / "weights.csv").write_text("1")
    digests.append(digest_of(package, []))
    (package / "new").rename(package / "newer")
    digests.append(digest_of(package, []))
    assert len(set(digests)) == 7


def test_the_digest_ignores_bytecode_and_where_the_package_is(package):
    (package / "__pycache__").mkdir()
    (package / "__pycache__" / "new.pyc").write_text("1")
    assert digest_of(package, []) == digest_of(Path(pressbox.__file__).parent, [])


def test_upgrading_a_library_changes_the_digest(package, tmp_path):
    folders = [tmp_path, tmp_path / "absent.zip"]
    (tmp_path / "scipy-1.14.0.dist-info").mkdir()
    before = digest_of(package, folders)
    (tmp_path / "scipy-1.14.0.dist-info").rename(tmp_path / "scipy-1.14.1.dist-info")
    assert digest_of(package, folders) != before


async def test_every_season_is_keyed_by_software_zone_and_rehearsal(tmp_path, monkeypatch):
    database = Path(shutil.copy(FIXTURES[0], tmp_path / "pressbox.db"))

    async def keys(rehearsal, zone="America/New_York"):
        clock = Clock(ZoneInfo(zone), datetime(2025, 9, 22, 12, tzinfo=UTC))
        async with open_store(database, rehearsal) as store:
            found = await ratings_cache.RatingsCache(
                store, clock, list(MODELS.values()), silent
            ).keys(store)
        assert len(found) == 3
        return set(found.values())

    rehearsed = await keys(True)
    assert await keys(True) == rehearsed
    assert rehearsed.isdisjoint(await keys(False))
    assert rehearsed.isdisjoint(await keys(True, "America/Chicago"))
    monkeypatch.setattr(season_keys, "installed_digest", lambda: "upgraded")
    assert rehearsed.isdisjoint(await keys(True))


def test_a_rehearsal_never_evicts_a_real_value(tmp_path):
    real = Cache(tmp_path / "pressbox.db", rehearsal=False)
    rehearsal = Cache(tmp_path / "pressbox.db", rehearsal=True)
    real.put("trace", "key", "real")
    for number in range(5):
        rehearsal.put("trace", str(number), "rehearsed")
    assert real.get("trace", "key") == "real"


def test_a_damaged_value_is_a_miss(tmp_path):
    cache = Cache(tmp_path / "pressbox.db", rehearsal=False)
    cache.put("trace", "key", "value")
    [path] = (tmp_path / "pressbox.db.cache").iterdir()
    path.write_bytes(b"cno_such_module\nTrace\n.")
    assert cache.get("trace", "key") is None
