"""Whole processes: python -m benchmarks.terminal URL_OF_THE_REPLAY_SITE"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from shlex import split

import httpx

from benchmarks.figures import Headline, report
from benchmarks.releases import IS_CURRENT
from benchmarks.site import FIRST_DAY, addresses

COLD_RUNS = 5
PAIR = "'Archbishop Alter (Kettering)' 'Kettering Fairmont (Kettering)'"  # who met in week 1
COLD = {f"predict {PAIR}": Headline.PREDICT, "rank": Headline.RANK}
OTHERS = (
    "sync",
    "predict Avon Kirtland --picture picture.png",
    "team Avon",
    "team Avon --season 2023",
    "series Avon 'Avon Lake'",
    "conferences",
    "column --region 6",
    "harbin",
    "playoffs",
    "bracket --region 6",
    "champions",
    "import picks picks.txt --forecaster Paper --week 2",
    "accuracy",
    "backtest --seasons 2024",
    "plot calibration plot.png",
    "tune --model elo --train 2024 --test 2025 --rounds 1",
    f"void {PAIR}",
    "undo 1",
    "correct 'Archbishop Alter (Kettering)' 7 'Kettering Fairmont (Kettering)' 0",
    "corrections",
    f"link {PAIR} --season 2025",
    f"unlink {PAIR}",
    "doctor",
    "export ratings out.csv",
    "export forecasts out.csv",
    "backup copy.db",
    "restore copy.db",
)


class Terminal:
    def __init__(self, folder: Path, settings: Mapping[str, str]) -> None:
        own = {k: v for k, v in os.environ.items() if not k.startswith(("PRESSBOX_", "DISCORD_"))}
        self._folder = folder
        self._environment = own | dict(settings)

    def start_bot(self) -> None:
        """Fill the database by a first start, which reports its own figures."""
        output = self._run("benchmarks.process", "", DISCORD_TOKEN="never-sent")
        print(*(line for line in output.splitlines() if line.startswith(" ")), sep="\n", flush=True)

    def seconds(self, command: str, **settings: str) -> float:
        """Run a command in a new process, and return how long it took."""
        start = time.perf_counter()
        self._run("pressbox", command, **settings)
        return time.perf_counter() - start

    def _run(self, module: str, arguments: str, **settings: str) -> str:
        done = subprocess.run(
            [sys.executable, "-m", module, *split(arguments)],
            env=self._environment | settings,
            cwd=self._folder,
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode:
            raise RuntimeError(f"{module} {arguments}: {done.stdout[-999:]}{done.stderr[-999:]}")
        return done.stdout


def time_terminal(url: str, folder: Path) -> None:
    """Time a first start, and then the terminal's commands on its database."""
    httpx.get(f"{url}/control", params={"as_of": str(FIRST_DAY)})
    settings = {"PRESSBOX_REQUEST_INTERVAL": "0", "PRESSBOX_DB": "bench.db"}
    terminal = Terminal(folder, addresses(url) | settings | {"PRESSBOX_NOW": f"{FIRST_DAY}T09:00"})
    (folder / "picks.txt").write_text("Avon (Avon)", "utf-8")
    terminal.start_bot()
    for command, headline in COLD.items():
        median = statistics.median(terminal.seconds(command) for _ in range(COLD_RUNS))
        report(f"pressbox {command.split()[0]}", median, "s", under=headline)
    exports = "export teams teams.csv", "export games games.csv"
    for command in (*exports, *OTHERS) if IS_CURRENT else exports:
        report(f"pressbox {command}"[:56], terminal.seconds(command), "s")
    fresh = {"PRESSBOX_DB": "imported.db"}
    report("pressbox import teams", terminal.seconds("import teams teams.csv", **fresh), "s")
    seconds = terminal.seconds("import games games.csv", **fresh)
    report("pressbox import games", seconds, "s", under=Headline.IMPORT)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        time_terminal(sys.argv[1], Path(scratch))
