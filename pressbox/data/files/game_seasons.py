"""Which season each of a file's games is in. A stray row stays with the rows around it."""

import operator
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from pressbox.data.files.faults import TYPOS_SHOWN, refuse, summary
from pressbox.data.listings import GameListing
from pressbox.engine.calendar import (
    SEASON_GAP,
    STRAY_GAP,
    find_seasons,
    find_week_one,
    game_week,
    is_stray,
    runs_of,
    stray_days,
)

MOST_STRAYS = 10  # with more, or with more than one row in ten, scattered dates are the rule
FEWEST_WEEKS_JUDGED = 20  # games
WEEKS_FITTING = 0.8  # the share of stated weeks that must be calendar weeks
_NEAR = timedelta(days=10)

StoredDays = Mapping[int, Mapping[date, int]]  # each season's count of games by day


@dataclass(frozen=True)
class PlacedGames:
    seasons: dict[int, list[GameListing]]
    warnings: list[str]


def place_in_seasons(games: Sequence[GameListing], stored: StoredDays) -> PlacedGames:
    """Sort a file's games into seasons, or raise BadInput if a date cannot be in its season."""
    known: dict[date, int] = {}
    for year, days in stored.items():
        known |= dict.fromkeys(days.keys() - stray_days(days), year)
    strays = _find_strays(games, stored, known)
    sound = [game for game in games if game.line not in strays]
    # A column that only repeats each date's year would cut a winter season in two.
    named = any(game.season not in (None, game.day.year) for game in sound)
    stated = {game.day: game.season for game in sound if game.season and named}
    season_of = find_seasons({game.day for game in sound}, known | stated)

    def year_of(game: GameListing) -> int:
        return game.season if named and game.season else season_of[game.day]

    refuse(
        [
            f"line {game.line}: the date {game.day} is not in the season {game.season}"
            for game in sound
            if game.season and abs(game.day.year - game.season) > 1
        ]
    )
    seasons = defaultdict(list)
    for game in sound:
        seasons[year_of(game)].append(game)
    uneven = [year for year, own in seasons.items() if not _weeks_fit(own, year)]
    for year in uneven:
        seasons[year] = [game._replace(week=None) for game in seasons[year]]

    typos = _out_of_order(sound)
    for game in (game for game in games if game.line in strays):
        neighbor = strays[game.line]
        year = year_of(neighbor)
        if abs(game.day - neighbor.day) > STRAY_GAP:
            own = [each for each in seasons[year] if each.line not in strays]
            likely = _likely_day(game.day, neighbor.day, [each.day for each in own])
            typos.append(f"line {game.line}, {game.day}, is likely {likely}")
            game = game._replace(week=_stray_week(game, likely, own, year))
        elif game.season != year and (named or game.season != game.day.year):
            typos.append(f"line {game.line}, season {game.season}, is likely {year}")
        seasons[year].append(game)

    warnings = [
        *summary(
            "Dates far from their season, imported as written, so check the year and month",
            typos,
            TYPOS_SHOWN,
        ),
        *summary("Games almost alone in their season, so check the year", _alone(seasons, stored)),
        *summary(
            "Weeks taken from the dates, since the file's are not calendar weeks",
            [str(year) for year in uneven],
        ),
    ]
    return PlacedGames(dict(seasons), warnings)


def _find_strays(
    games: Sequence[GameListing], stored: StoredDays, known: Mapping[date, int]
) -> dict[int, GameListing]:
    """Find the lines that are far from any season's games, each with a game of its season."""
    by_date = find_seasons({game.day for game in games}, known)
    listed: defaultdict[int, Counter[date]] = defaultdict(Counter)
    for game in games:
        listed[game.season or by_date[game.day]][game.day] += 1
    sizes: dict[tuple[int, date], int] = {}
    for year, days in listed.items():
        both = days | Counter(stored.get(year, {}))
        for run in runs_of(both, STRAY_GAP):
            sizes |= dict.fromkeys(((year, day) for day in run), sum(both[day] for day in run))
    most = max(sizes.values())
    far = {key for key, size in sizes.items() if is_stray(size, most)}
    if not far:
        return {}
    strays = [game for game in games if (game.season or by_date[game.day], game.day) in far]
    if len(strays) > min(MOST_STRAYS, max(1, len(games) // 10)) or len(strays) == len(games):
        return {}
    lines = {game.line for game in strays}
    sound = sorted((game for game in games if game.line not in lines), key=lambda game: game.line)
    return {game.line: _neighbor(game, sound) for game in strays}


def _neighbor(stray: GameListing, sound: Sequence[GameListing]) -> GameListing:
    """Choose the game whose season a stray row is in, trusting the rows beside it first."""
    at = bisect(sound, stray.line, key=lambda game: game.line)
    beside = sound[max(0, at - 1) : at + 1]

    def is_near(game: GameListing) -> bool:
        return abs(game.day - stray.day) <= STRAY_GAP

    def days_apart_in_any_year(game: GameListing) -> int:
        days = abs((game.day - stray.day).days) % 365
        return min(days, 365 - days)

    same_season = [game for game in sound if stray.season and game.season == stray.season]
    candidates = list(filter(is_near, beside)) or same_season or list(filter(is_near, sound))
    if candidates:
        return min(candidates, key=lambda game: abs(game.line - stray.line))
    return min(beside, key=days_apart_in_any_year)


def _likely_day(written: date, neighbor: date, season: Sequence[date]) -> date:
    """Mend the year, or else the order of day and month, or else the month."""
    first = min(season) - _NEAR
    last = max(season) + _NEAR
    years = range(first.year, last.year + 1)
    mends = (
        [(year, written.month, written.day) for year in years],
        [(written.year, written.day, written.month)],
        [(year, month, written.day) for year in years for month in range(1, 13)],
    )
    weekdays = Counter(day.weekday() for day in season)
    for parts in mends:
        if days := [day for day in _real_days(parts) if first <= day <= last]:
            return min(days, key=lambda day: (not weekdays[day.weekday()], abs(day - neighbor)))
    return neighbor


def _real_days(parts: Iterable[tuple[int, int, int]]) -> list[date]:
    days = []
    for year, month, day in parts:
        with suppress(ValueError):
            days.append(date(year, month, day))
    return days


def _stray_week(
    stray: GameListing, likely: date, season: Sequence[GameListing], year: int
) -> int | None:
    """Give a stray a week that does not run ahead of the games before it in the replay."""
    if stray.day < likely:
        return None
    week_one = find_week_one(((game.day, game.week) for game in season), year)
    return game_week(week_one, likely, stray.week)


def _out_of_order(games: Sequence[GameListing]) -> list[str]:
    """Describe each date that, in a file in order of date, is in another season than its place."""
    days = [game.day for game in games]
    if sum(map(operator.gt, days, days[1:-1])) > len(games) / 100:
        return []
    return [
        f"line {game.line}, {game.day}, is likely "
        f"{_likely_day(game.day, before.day, [before.day, after.day])}"
        for before, game, after in zip(games, games[1:], games[2:], strict=False)
        if game.day != before.day
        if abs(game.day - before.day) > SEASON_GAP and abs(after.day - before.day) <= _NEAR
    ]


def _weeks_fit(games: Sequence[GameListing], year: int) -> bool:
    """Say whether the stated weeks are calendar weeks, which a soccer league's rounds are not."""
    stated = Counter((game.day, game.week) for game in games if game.week)
    if stated.total() < FEWEST_WEEKS_JUDGED:
        return True
    week_one = find_week_one(stated.elements(), year)
    fitting = sum(n for (day, week), n in stated.items() if game_week(week_one, day, None) == week)
    return fitting >= WEEKS_FITTING * stated.total()


def _alone(seasons: Mapping[int, Sequence[GameListing]], stored: StoredDays) -> list[str]:
    """Describe the games that have a season nearly to themselves, in a league of full ones."""
    sizes = Counter({year: sum(days.values()) for year, days in stored.items()})
    sizes |= Counter({year: len(own) for year, own in seasons.items()})
    most = max(sizes.values())
    lone = (game for year, own in seasons.items() if is_stray(sizes[year], most) for game in own)
    return [f"{game.day} on line {game.line}" for game in lone]
