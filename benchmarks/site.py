"""The rough replay site with a history of any length: python -m benchmarks.site SEASONS

Each season before 2023 repeats the real 2023 or 2024, on its own year's dates.
"""

import importlib
import sys
from collections.abc import Sequence
from datetime import date, timedelta
from http.server import ThreadingHTTPServer

from benchmarks.paths import SHARED

FIRST_DAY = date(2025, 9, 15)
REPEATED = 2023, 2024
Row = dict[str, str]


def addresses(url: str) -> dict[str, str]:
    """Return the settings that point the product at the site."""
    return {
        "PRESSBOX_SCORES_URL": f"{url}/hsfoot",
        "PRESSBOX_HISTORY_URL": f"{url}/latest",
        "PRESSBOX_PICKS_URL": f"{url}/picks.html",
    }


def repeated(rows: Sequence[Row], year: int) -> list[Row]:
    """Return a real season's rows, moved to an earlier year by whole weeks."""
    real = REPEATED[year % len(REPEATED)]
    shift = timedelta(weeks=round((date(year, 9, 1) - date(real, 9, 1)).days / 7))
    moved = [row | {"season": str(year)} for row in rows if row["season"] == str(real)]
    for row in moved:
        if "date" in row:
            row["date"] = str(date.fromisoformat(row["date"]) + shift)
    return moved


def serve(seasons: int) -> None:
    """Print a local address, and serve the site there until stopped."""
    sys.path.append(str(SHARED))
    plain = importlib.import_module("replay_site")
    rough = importlib.import_module("rough_site").RoughSite
    games, teams, harbin = (
        plain.read_rows([SHARED / "ohio"], stem) for stem in ("games", "teams", "harbin")
    )
    years = range(FIRST_DAY.year + 1 - seasons, REPEATED[0])
    all_games = games + [row for year in years for row in repeated(games, year)]
    all_teams = teams + [row for year in years for row in repeated(teams, year)]
    # Only the archive holds the long history. It is built once, so that no timing waits for it.
    archive = rough(all_games, all_teams, harbin, FIRST_DAY).dataset()
    del all_games, all_teams
    site = rough(games, teams, harbin, FIRST_DAY)
    site.dataset = lambda: archive
    server = ThreadingHTTPServer(("127.0.0.1", 0), plain.handler_for(site))
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()


if __name__ == "__main__":
    serve(int(sys.argv[1]))
