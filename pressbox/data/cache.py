"""Replayed ratings kept on disk beside the database. Deleting the folder loses nothing."""

import logging
import os
import pickle
from contextlib import suppress
from pathlib import Path
from typing import Any

from pressbox.data.records import pickled

log = logging.getLogger(__name__)

# Two keys a name, so that a bot and a command with other settings do not evict each other.
KEYS_KEPT = 2


class Cache:
    """Values by name and key. It blocks, so call it off the event loop."""

    def __init__(self, database: Path, rehearsal: bool) -> None:
        self._folder = database.with_name(f"{database.name}.cache")
        self._prefix = "rehearsal-" if rehearsal else ""  # so that it never evicts a real value

    def get(self, name: str, key: str) -> Any:
        """Return a value, or None if it is absent or unreadable."""
        try:
            return pickle.loads(self._path(name, key).read_bytes())
        except Exception:  # a damaged pickle can raise nearly anything
            return None

    def has(self, name: str, key: str) -> bool:
        return os.access(self._path(name, key), os.R_OK)

    def put(self, name: str, key: str, value: object) -> None:
        partial = self._folder / f"partial-{os.urandom(8).hex()}"
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            partial.write_bytes(pickled(value))
            partial.replace(self._path(name, key))
        except OSError as error:
            log.warning("Ratings were not cached in %s: %s", self._folder, error.strerror)
            with suppress(OSError):
                partial.unlink()
        self._drop_older(name)

    def _drop_older(self, name: str) -> None:
        with suppress(OSError):  # another process may be clearing the same files
            start = self._path(name, "").name
            names = os.listdir(self._folder)  # noqa: PTH208 (a path for each file is too slow)
            found = [self._folder / each for each in names if each.startswith(start)]
            files = sorted(found, key=lambda path: -path.stat().st_mtime)
            for path in files[KEYS_KEPT:]:
                path.unlink()

    def _path(self, name: str, key: str) -> Path:
        return self._folder / f"{self._prefix}{name}.{key}"
