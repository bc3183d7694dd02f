"""A second process, which replays the seasons that it is sent and leaves them in the cache."""

import gc
import os
import pickle
import subprocess
import sys
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO

from pressbox.data.store.seasons import SeasonRows
from pressbox.services.cached_seasons import CachedSeasons
from pressbox.services.replayer import Replayer

OBJECTS_BETWEEN_COLLECTIONS = 200_000  # a season makes many objects, and little garbage


class ReplayProcess:
    """If the process fails, it only finishes fewer seasons than it was sent."""

    def __init__(self, replayer: Replayer) -> None:
        self._unfinished: deque[bytes] = deque()  # pickled, which takes far less memory
        # A process pool would run the caller's script again, and leave a helper process behind.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        assert self._process.stdin and self._process.stdout
        self._requests = self._process.stdin
        self._results = self._process.stdout
        self._sender = ThreadPoolExecutor(1, "replay")
        self._sender.submit(self._write, pickle.dumps(replayer))

    def add(self, cached: CachedSeasons, rows: SeasonRows) -> None:
        """Queue the next season, without waiting for the process to take it."""
        self._unfinished.append(pickle.dumps((cached, rows)))
        self._sender.submit(self._write, self._unfinished[-1])

    def next_finished(self) -> tuple[CachedSeasons, SeasonRows] | None:
        """Block until one more season is in the cache, and return it. None if the process ends."""
        return pickle.loads(self._unfinished.popleft()) if self._results.read(1) else None

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self._sender.shutdown(cancel_futures=True)
        self._results.close()
        with suppress(OSError):  # something was left unsent
            self._requests.close()

    def _write(self, request: bytes) -> None:
        self._requests.write(request)
        self._requests.flush()


def _serve(requests: IO[bytes], results: IO[bytes]) -> None:
    """Replay each season that arrives, until the first process dies or the cache fails."""
    with suppress(EOFError):
        replayer = pickle.load(requests)
        while True:
            cached, rows = pickle.load(requests)
            replayer.step(cached, rows.season())
            if not cached.has_replayed(rows.year):
                return
            results.write(b".")
            results.flush()


if __name__ == "__main__":
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    _serve(sys.stdin.buffer, sys.stdout.buffer)
