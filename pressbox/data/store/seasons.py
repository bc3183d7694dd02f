"""Reading the league back, with the owner's corrections applied."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import date
from typing import Any

from pressbox.data.records import from_columns
from pressbox.data.store.counties import COUNTY
from pressbox.data.store.sql import Sql, instant_or_none
from pressbox.engine.calendar import find_week_one, game_week, stray_days
from pressbox.engine.labels import Label
from pressbox.engine.league import REGULAR_WEEKS, Game, Published, Season, Status, Team

_TEAM_COLUMNS = f"""
    program, name, city, state, division, region, mascot, color,
    published_rank, published_average, ineligible, {COUNTY}, conference
"""
_TEAMS = f"SELECT {_TEAM_COLUMNS} FROM teams JOIN programs ON id = program"
_GAMES = """
    SELECT g.id, season, week, day, away, home,
        iif(c.id IS NULL, away_score, iif(c.program = away, scored, allowed)),
        iif(c.id IS NULL, home_score, iif(c.program = home, scored, allowed)),
        coalesce(c.status, g.status), neutral, overtime, kickoff, playoff, locked_at
    FROM games g
    LEFT JOIN corrections c ON c.game = g.id AND undone_at IS NULL AND NOT replaced
    LEFT JOIN locks ON locks.rehearsal = mode() AND locks.game = g.id
"""
# When a game's picks closed. It may have moved earlier before the bot could learn of it.
STARTED = "starts_at"
_GAME_FIELDS = [field.name for field in fields(Game)]  # in the order that _GAMES selects them
_GAME_READERS: Mapping[str, Callable[[Any], object]] = {
    "day": date.fromisoformat,
    "status": Status,
    "neutral": bool,
    "kickoff": instant_or_none,
    "locked_at": instant_or_none,
}


@dataclass(frozen=True, slots=True)
class Span:
    """The days on which a season's games fall."""

    first: date
    last: date
    results: int
    games: int


@dataclass(frozen=True)
class SeasonRows:
    """A season as SQLite gave it, which is quick to send to another process."""

    year: int
    teams: list[Any]
    games: list[Any]
    links: list[Any]
    qualifiers: frozenset[int]

    def season(self) -> Season:
        return _season(self.year, self.teams, self.games, self.links, self.qualifiers)


async def stamps(db: Sql) -> dict[int, int]:
    """List the seasons with games, oldest first, each with a number that changes when it does."""
    return dict(
        await db.rows(
            "SELECT year, stamp FROM seasons"
            " WHERE EXISTS (SELECT 1 FROM games WHERE season = year AND status <> 'withdrawn')"
            " ORDER BY year"
        )
    )


async def span(db: Sql, year: int) -> Span:
    """Measure a season, leaving out any date that is far from the rest."""
    rows = await db.rows(
        "SELECT day, count(*), count(home_score) FROM games"
        " WHERE season = ? AND status <> 'withdrawn' GROUP BY day",
        year,
    )
    games = {date.fromisoformat(day): count for day, count, _ in rows}
    days = games.keys() - stray_days(games)
    return Span(min(days), max(days), sum(results for _, _, results in rows), sum(games.values()))


async def game_days(db: Sql) -> dict[int, dict[date, int]]:
    """Count each season's games by day."""
    days: dict[int, dict[date, int]] = defaultdict(dict)
    for season, day, games in await db.rows(
        "SELECT season, day, count(*) FROM games WHERE status <> 'withdrawn' GROUP BY season, day"
    ):
        days[season][date.fromisoformat(day)] = games
    return dict(days)


async def team_labels(db: Sql) -> list[Label]:
    """List the labels under which teams now appear in any season."""
    query = "SELECT DISTINCT name, city, state FROM teams JOIN programs ON id = program"
    return [Label(*row) for row in await db.rows(query)]


async def winning_scores(db: Sql) -> list[int]:
    """List the winners' scores in the latest games, to tell what sport this is."""
    query = "SELECT max(away_score, home_score) FROM games WHERE status = 'final' ORDER BY id DESC"
    return [score for (score,) in await db.rows(f"{query} LIMIT 200")]


async def most_teams(db: Sql) -> int:
    [(most,)] = await db.rows(
        "SELECT max(n) FROM (SELECT count(*) AS n FROM teams GROUP BY season)"
    )
    return most or 0


async def load_season(db: Sql, year: int) -> Season:
    return await asyncio.to_thread((await read_season(db, year)).season)


async def read_season(db: Sql, year: int) -> SeasonRows:
    teams = await db.rows(f"{_TEAMS} WHERE season = ?", year)
    games = await db.rows(f"{_GAMES} WHERE season = ? ORDER BY day, g.id", year)
    links = await db.rows("SELECT successor, predecessor FROM links WHERE season = ?", year)
    stated = await db.rows("SELECT qualifiers FROM region_tables WHERE season = ?", year)
    return SeasonRows(year, teams, games, links, frozenset(count for (count,) in stated if count))


async def all_teams(db: Sql) -> list[tuple[int, Team]]:
    years = await db.rows("SELECT year FROM seasons ORDER BY year")
    return [
        (year, _team(row))
        for (year,) in years
        for row in await db.rows(f"{_TEAMS} WHERE season = ? ORDER BY name, city", year)
    ]


async def dormant_teams(db: Sql, year: int) -> list[tuple[int, Team]]:
    """List the state's programs that last played before a season, each with its last one."""
    rows = await db.rows(
        f"SELECT season, {_TEAM_COLUMNS} FROM programs JOIN teams ON program = id"
        " AND season = (SELECT max(season) FROM teams WHERE program = id AND season <= ?1)"
        " WHERE state = '' AND season < ?1 ORDER BY id",
        year,
    )
    return [(row[0], _team(row[1:])) for row in rows]


async def meetings(db: Sql, a: int, b: int, before: int) -> list[Game]:
    """List two programs' results in earlier seasons, oldest first. Weeks are not worked out."""
    rows = await db.rows(
        f"{_GAMES} WHERE (home = ?1 AND away = ?2 OR home = ?2 AND away = ?1) AND +season < ?3"
        " ORDER BY day",
        a,
        b,
        before,
    )
    games = _games(rows, [row[2] or 1 for row in rows], late_is_playoff=False)
    return [game for game in games if game.has_result]


def _team(row: Sequence[Any], inherits: tuple[int, ...] = (), has_namesake: bool = True) -> Team:
    id, name, city, state, division, region, mascot, color, *rest = row
    rank, average, ineligible, county, conference = rest
    return Team(
        id=id,
        name=name,
        city=city,
        state=state,
        division=None if state else division,
        region=None if state else region,
        mascot=mascot,
        color=color,
        assigned_division=division if state else None,
        published=None if rank is None else Published(rank, average),
        inherits=inherits,
        ineligible=bool(ineligible),
        has_namesake=has_namesake,
        county="" if state else county,
        stated_conference="" if state else conference,
    )


def _games(rows: Sequence[Any], weeks: Sequence[int], late_is_playoff: bool) -> tuple[Game, ...]:
    if not rows:
        return ()
    columns: dict[str, Any] = dict(zip(_GAME_FIELDS, zip(*rows, strict=True), strict=True))
    for name, read in _GAME_READERS.items():
        values = {stored: read(stored) for stored in set(columns[name])}
        columns[name] = map(values.__getitem__, columns[name])
    columns["week"] = weeks
    columns["playoff"] = [
        late_is_playoff and week > REGULAR_WEEKS if playoff is None else bool(playoff)
        for week, playoff in zip(weeks, columns["playoff"], strict=True)
    ]
    return from_columns(Game, len(rows), columns)


def _season(
    year: int, teams: list[Any], rows: list[Any], links: list[Any], qualifiers: frozenset[int]
) -> Season:
    inherits: dict[int, tuple[int, ...]] = defaultdict(tuple)
    for successor, predecessor in links:
        inherits[successor] += (predecessor,)
    names = Counter((row[1], row[3]) for row in teams)
    roster = {row[0]: _team(row, inherits[row[0]], names[row[1], row[3]] > 1) for row in teams}
    dates = {day: date.fromisoformat(day) for day in {row[3] for row in rows}}
    days = [(dates[row[3]], row[2]) for row in rows]
    gone = Status.WITHDRAWN
    live = [each for each, row in zip(days, rows, strict=True) if row[8] != gone]
    week_one = find_week_one(live, year)
    weeks = {(day, stated): game_week(week_one, day, stated) for day, stated in set(days)}
    has_regions = any(team.region for team in roster.values())
    games = _games(rows, [weeks[each] for each in days], has_regions)
    listed = tuple(game for game in games if game.status is not gone)
    withdrawn = tuple(
        game
        for game in games
        if game.status is gone and game.away in roster and game.home in roster
    )
    return Season(year, roster, listed, week_one, withdrawn, qualifiers)
