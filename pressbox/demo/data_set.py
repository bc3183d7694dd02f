"""Generated seasons as the history data set."""

import csv
import hashlib
import io
import json
import zipfile
from datetime import date

from pressbox.engine.league import Game, Season, Status, Team

TEAM_COLUMNS = """team_key season source_id name mascot city state_code county division region
primary_color_hex secondary_color_hex"""
GAME_COLUMNS = """game_key season game_date_key team_a_key team_b_key team_a_score team_b_score
team_a_result team_b_result is_team_a_home is_team_b_home is_playoff_game notes"""


def _team_row(year: int, team: Team) -> dict[str, object]:
    return {
        "team_key": f"{year}-{team.id}",
        "season": year,
        "source_id": team.id,
        "name": team.name,
        "mascot": team.mascot,
        "city": team.city,
        "state_code": team.state or "OH",
        "county": team.county,
        "division": team.division,
        "region": team.region,
        "primary_color_hex": "" if team.color is None else f"#{team.color:06X}",
    }


def _game_row(game: Game) -> dict[str, object]:
    """Return a game's row, in which team A is the home team."""
    return {
        "game_key": game.id,
        "season": game.season,
        "game_date_key": f"{game.day:%Y%m%d}",
        "team_a_key": f"{game.season}-{game.home}",
        "team_b_key": f"{game.season}-{game.away}",
        "team_a_score": game.home_score if game.played else "",
        "team_b_score": game.away_score if game.played else "",
        "team_a_result": _result(game, game.home),
        "team_b_result": _result(game, game.away),
        "is_team_a_home": int(not game.neutral),
        "is_team_b_home": 0,
        "is_playoff_game": int(game.playoff),
        "notes": "forfeit" if game.status is Status.FORFEIT else "",
    }


def _result(game: Game, team: int) -> str:
    if not game.has_result:
        return "C" if game.status is Status.CANCELED else "unknown"
    if game.played and not game.margin:
        return "T"
    return "W" if game.winner == team else "L"


def data_set(seasons: list[Season], day: date) -> dict[str, bytes]:
    """Return the history archive and its manifest, by file name."""

    def measured(content: bytes) -> dict[str, object]:
        return {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}

    teams = [_team_row(season.year, team) for season in seasons for team in season.teams.values()]
    games = [_game_row(game) for season in seasons for game in season.games]
    packed = io.BytesIO()
    files = []
    with zipfile.ZipFile(packed, "w") as archive:
        for name, columns, rows in (
            ("dim_teams.csv", TEAM_COLUMNS.split(), teams),
            ("fct_games.csv", GAME_COLUMNS.split(), games),
        ):
            text = io.StringIO()
            writer = csv.DictWriter(text, columns)
            writer.writeheader()
            writer.writerows(rows)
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
