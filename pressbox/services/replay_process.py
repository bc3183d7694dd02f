"""A second process that replays seasons under one model, so that a long history uses two cores."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import IO

from pressbox.data.records import pickled
from pressbox.engine.models.interface import Model
from pressbox.engine.models.roster import Rosters
from pressbox.engine.replay import Carry, Trace, replay

# What is raised in the first process if the second has failed, or was never able to start.
PROCESS_FAULTS = OSError, EOFError, pickle.UnpicklingError


class ReplayProcess:
    """Takes seasons oldest first. Each must be finished before the next is begun. Both block."""

    def __init__(self, model: Model, requests: IO[bytes], results: IO[bytes]) -> None:
        self._model = model
        self._requests = requests
        self._results = results

    def begin(self, rosters: Rosters) -> None:
        """Hand a season over. A replay reads its games from the columns alone."""
        season = replace(rosters.season, games=())
        self._requests.write(pickled((self._model, season, rosters.games)))
        self._requests.flush()

    def finish(self) -> tuple[Trace, Carry]:
        """Wait for the season in hand."""
        trace, carry = pickle.load(self._results)
        return trace, carry


@contextmanager
def replay_process(model: Model) -> Iterator[ReplayProcess]:
    """Start the process, and stop it afterward."""
    # A process pool would run the caller's script again, and leave a helper process behind.
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    ) as process:
        assert process.stdin and process.stdout
        try:
            yield ReplayProcess(model, process.stdin, process.stdout)
        finally:
            process.kill()
            with suppress(OSError):  # or what is left unsent would hide a cancellation
                process.stdin.close()


def _serve(requests: IO[bytes], results: IO[bytes]) -> None:
    """Replay each season that arrives, until the first process closes the pipe or dies."""
    carry = None
    with suppress(EOFError):
        while True:
            model, season, columns = pickle.load(requests)
            done = replay(model, season, carry, Rosters(season, columns))
            carry = done.carry
            results.write(pickled((done.trace, carry)))
            results.flush()


if __name__ == "__main__":
    _serve(sys.stdin.buffer, sys.stdout.buffer)
