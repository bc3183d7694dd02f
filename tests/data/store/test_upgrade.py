"""The scars that format 3 could hold heal at the first sync after an upgrade."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from pressbox.data.store import picks, programs, seasons
from pressbox.data.store.database import open_store
from tests.playing import moment, open_world

NOW = moment(6, "Sun", 13)
COPY = """
    INSERT INTO games (season, week, day, away, home, away_score, home_score, status, neutral,
        overtime, kickoff, playoff, origin)
    SELECT season, week, {day}, away, {home}, away_score, home_score + 1, status, neutral,
        overtime, kickoff, playoff, {origin} FROM games WHERE id = ?
"""


def scar(path):
    """Double two games, split the picked school in two, and add a school from a wrong table."""
    with closing(sqlite3.connect(path)) as db, db:
        [(picked, school)] = db.execute("SELECT game, program FROM picks")
        finals = "SELECT id FROM games WHERE season = 2025 AND week = 2 AND status = 'final'"
        for origin, (game,) in zip((0, 2), db.execute(finals).fetchall(), strict=False):
            db.execute(COPY.format(day="date(day, '+4 days')", home="home", origin=origin), [game])
        db.execute("INSERT INTO programs (id, state) VALUES (9999, '')")
        for table, rest in (("teams", "2025, "), ("labels", "")):
            columns = "season, " * bool(rest)
            db.execute(
                f"INSERT INTO {table} ({columns}program, name, city) SELECT {rest}9999,"
                " name || ' Local', city FROM teams WHERE season = 2025 AND program = ?",
                [school],
            )
        db.execute(COPY.format(day="day", home=9999, origin=2), [picked])
        db.execute("INSERT INTO programs (id, state) VALUES (9998, '')")
        db.execute(
            "INSERT INTO teams (season, program, name, city, division, region)"
            " VALUES (2025, 9998, 'Mistyped Local', 'Nowhere', 1, 1)"
        )
        db.execute("DELETE FROM corrections")
        db.execute(
            "UPDATE games SET status = 'withdrawn', away_score = NULL, home_score = NULL"
            " WHERE id = ?",
            [picked],
        )
        [(server, member)] = db.execute("SELECT server, member FROM picks")
        return server, member


async def seasons_in(path):
    """Return a database's seasons under the source's ids, for a site to serve."""
    async with open_store(path) as store:
        ids = {program: int(id) for id, program in (await programs.source_ids(store)).items()}
        stored = [await seasons.load_season(store, year) for year in await seasons.stamps(store)]
    return [
        replace(
            season,
            teams={ids[id]: replace(team, id=ids[id]) for id, team in season.teams.items()},
            games=tuple(replace(g, away=ids[g.away], home=ids[g.home]) for g in season.games),
            withdrawn=(),
        )
        for season in stored
    ]


def described(world):
    return sorted(
        (g.day, world.label(g.away), world.label(g.home), g.status, g.points(g.away), g.margin)
        for g in world.season.games
    )


async def test_doubled_games_and_a_split_school_heal_and_keep_their_picks(tmp_path):
    old, fresh = tmp_path / "old", tmp_path / "fresh"
    old.mkdir()
    shutil.copy(Path(__file__).with_name("format-003.sqlite"), old / "pressbox.db")
    truth = await seasons_in(Path(shutil.copy(old / "pressbox.db", tmp_path)))
    server, member = scar(old / "pressbox.db")
    async with open_world(fresh, NOW, seasons=truth) as world:
        expected = described(world)
    async with open_world(old, NOW, seasons=truth) as world:
        assert described(world) == expected
        [pick] = (await picks.of_member(world.league.store, server, 2025, member)).values()
        game = world.season.by_id[pick.game]
        assert (game.played, pick.team, pick.late) == (True, game.home, False)
        assert not [team for team in world.season.teams.values() if team.name.endswith(" Local")]
