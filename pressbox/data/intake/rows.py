"""Listings as rows of the store, once their teams have ids."""

from datetime import date, datetime, tzinfo
from functools import lru_cache

from pressbox.data.listings import GameListing, TeamListing
from pressbox.data.reconcile.rows import GameRow, Origin
from pressbox.data.reconcile.teams import TeamRow
from pressbox.data.store.sql import seconds

written_day = lru_cache(maxsize=1024)(date.isoformat)  # so that a day's games share one string


def game_row(
    game: GameListing, year: int, away: int, home: int, origin: Origin, zone: tzinfo
) -> GameRow:
    week = None if game.week is None else max(1, game.week)
    kickoff = seconds(datetime.combine(game.day, game.kickoff, zone)) if game.kickoff else None
    # Naming the fields is slower, and a long history has many rows.
    return GameRow(
        year,
        week,
        written_day(game.day),
        away,
        home,
        game.away_score,
        game.home_score,
        str(game.status),
        game.neutral,
        game.overtime,
        kickoff,
        game.playoff,
        int(origin),
    )


def team_row(team: TeamListing, program: int) -> TeamRow:
    return TeamRow(
        program=program,
        name=team.label.name,
        city=team.label.city,
        division=team.division,
        region=team.region,
        published_rank=team.published.rank if team.published else None,
        published_average=team.published.average if team.published else None,
        ineligible=team.ineligible or None,
        conference=team.conference,
    )
