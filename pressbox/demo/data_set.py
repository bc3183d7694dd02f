"""Generated seasons as the history data set."""

import csv
import hashlib
import io
import json
import zipfile
from collections.abc import Sequence
from datetime import date

from pressbox.engine.league import Game, Season, Status, Team

TEAM_COLUMNS = """team_key season source_id name mascot city state_code county division region
primary_color_hex secondary_color_hex"""
GAME_COLUMNS = """game_key season game_date_key team_a_key team_b_key team_a_score team_b_score
team_a_result team_b_result is_team_a_home is_team_b_home is_playoff_game notes"""


def _team_row(year: int, team: Team) -> Sequence[object]:
    color = "" if team.color is None else f"#{team.color:06X}"
    place = team.city, team.state or "OH", "", team.division, team.region
    return f"{year}-{team.id}", year, team.id, team.name, team.mascot, *place, color, ""


def _game_row(game: Game) -> Sequence[object]:
    """Team A is the home team."""
    results: Sequence[str] = "CC" if game.status is Status.CANCELED else ("unknown", "unknown")
    if game.has_result:
        level = "TT" if game.played else "LL"
        results = "WL" if game.margin > 0 else "LW" if game.margin else level
    keys = f"{game.season}-{game.home}", f"{game.season}-{game.away}"
    scores = (game.home_score, game.away_score) if game.played else ("", "")
    flags = int(not game.neutral), 0, int(game.playoff)
    note = "forfeit" if game.status is Status.FORFEIT else ""
    return (
        game.id,
        game.season,
        str(game.day).replace("-", ""),
        *keys,
        *scores,
        *results,
        *flags,
        note,
    )


def data_set(seasons: list[Season], day: date) -> dict[str, bytes]:
    """The history archive and its manifest, by file name."""

    def measured(content: bytes) -> dict[str, object]:
        return {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}

    teams = [_team_row(season.year, team) for season in seasons for team in season.teams.values()]
    games = [_game_row(game) for season in seasons for game in season.games]
    packed, files = io.BytesIO(), []
    with zipfile.ZipFile(packed, "w") as archive:
        for name, columns, rows in (
            ("dim_teams.csv", TEAM_COLUMNS.split(), teams),
            ("fct_games.csv", GAME_COLUMNS.split(), games),
        ):
            text = io.StringIO()
            csv.writer(text).writerows([columns, *rows])
            content = text.getvalue().encode()
            # A bare ZipInfo carries no time of writing, so the digest depends on the rows alone.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
            files.append({"name": name, "rows": len(rows), "columns": columns, **measured(content)})
    manifest = {
        "as_of_date": str(day),
        "license": "CC0-1.0",
        "files": files,
        "archive": {"key": f"{day}/ohfootball.zip", **measured(packed.getvalue())},
    }
    return {"ohfootball.zip": packed.getvalue(), "manifest.json": json.dumps(manifest).encode()}
