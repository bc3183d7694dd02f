"""Every terminal command, as a whole process."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path

from benchmarks.timing import report
from pressbox.engine.snapshot import Snapshot


def time_terminal(snapshot: Snapshot, folder: Path, settings: Mapping[str, str]) -> None:
    """Time each terminal command in a new process, and print the results."""
    season = snapshot.season
    year = snapshot.season.year
    rated = {id for id, team in season.teams.items() if team.division}
    game = next(g for g in season.weeks[2] if g.decided and rated >= {g.away, g.home})
    home, away = (season.teams[side].label for side in (game.home, game.away))
    (folder / "picks.txt").write_text(home, "utf-8")
    playoffs = [["playoffs"]] if "pressbox" in snapshot.by_model else []
    commands = [
        ["sync", "--season", str(year)],  # which also reloads history, in a first rehearsal
        ["sync"],
        ["predict", home, away],
        ["rank"],
        ["team", home],
        ["harbin"],
        *playoffs,
        ["import", "picks", "picks.txt", "--forecaster", "Paper", "--week", "2"],
        ["accuracy"],
        ["backtest", "--seasons", str(year - 1)],
        ["backtest"],
        ["plot", "calibration", "plot.png"],
        ["tune", "--model", "elo", "--train", str(year - 1), "--test", str(year), "--rounds", "1"],
        ["void", home, away, "--date", str(game.day)],
        ["correct", home, "7", away, "0", "--date", str(game.day)],
        ["corrections"],
        ["link", home, away, "--season", str(year)],
        ["unlink", home, away],
        ["doctor"],
        *(
            ["export", kind, f"{kind}.csv"]
            for kind in ("games", "teams", "ratings", "forecasts", "picks")
        ),
        ["backup", "copy.db"],
        ["restore", "copy.db"],
        ["import", "teams", "teams.csv"],
        ["import", "games", "games.csv"],
    ]
    environment = {
        k: v for k, v in os.environ.items() if not k.startswith(("PRESSBOX_", "DISCORD_"))
    }
    for words in commands:
        fresh = (
            {"PRESSBOX_DB": "imported.db"}
            if words[:2] in (["import", "teams"], ["import", "games"])
            else {}
        )
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "pressbox", *words],
            env={**environment, **settings, **fresh},
            cwd=folder,
            capture_output=True,
            check=words != ["doctor"],  # which rightly objects to a page of 3,500 picks
        )
        name = " ".join(words[: 2 if words[0] in ("import", "export", "backtest", "sync") else 1])
        report(
            f"pressbox {name}", time.perf_counter() - start, "s", 1 if name == "predict" else None
        )
