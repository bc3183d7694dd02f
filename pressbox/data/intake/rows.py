"""Listings as rows of the store, once their teams have ids."""

from datetime import date, datetime, tzinfo
from functools import lru_cache

from pressbox.data.listings import GameListing, TeamListing
from pressbox.data.reconcile.rows import GameRow, Origin
from pressbox.data.reconcile.teams import TeamRow
from pressbox.data.store.sql import seconds

_written = lru_cache(maxsize=1024)(date.isoformat)  # so that the games of a day share one string


def game_row(
    game: GameListing, year: int, away: int, home: int, origin: Origin, zone: tzinfo
) -> GameRow:
    return GameRow(
        season=year,
        week=None if game.week is None else max(1, game.week),
        day=_written(game.day),
        away=away,
        home=home,
        away_score=game.away_score,
        home_score=game.home_score,
        status=str(game.status),
        neutral=game.neutral,
        overtime=game.overtime,
        kickoff=seconds(datetime.combine(game.day, game.kickoff, zone)) if game.kickoff else None,
        playoff=game.playoff,
        origin=int(origin),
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
