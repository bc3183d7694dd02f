"""A server's scoreboard for a night."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, tzinfo

from pressbox.data.store import reporting_rules, score_reports, slates
from pressbox.engine.calendar import kickoff_of
from pressbox.engine.league import Season
from pressbox.engine.live.board import BoardGame, board_game, closest_first, own_games
from pressbox.engine.live.reports import night_of
from pressbox.engine.playoffs.postseason import PlayoffGame
from pressbox.services.league import LeagueService


@dataclass(frozen=True)
class LiveBoard:
    server: int
    season: Season
    night: date
    now: datetime
    zone: tzinfo
    games: tuple[BoardGame, ...]  # closest first, each with only its latest report
    slate: frozenset[int]  # those of the games that are in the pick'em
    enabled: bool  # else an admin has turned reports off, and none is shown
    playoff_games: Mapping[int, PlayoffGame]  # by game

    @property
    def is_over(self) -> bool:
        return self.night < night_of(self.now, self.zone)

    @property
    def has_reports(self) -> bool:
        return any(each.latest for each in self.games)

    def seed(self, game: int, team: int) -> int | None:
        return self.playoff_games[game].seed(team) if game in self.playoff_games else None

    @property
    def week(self) -> int:
        return self.games[0].game.week if self.games else self.season.week_of(self.night)


async def load_board(league: LeagueService, server: int, night: date) -> LiveBoard:
    """Return a server's own games of a night, with any others that its members reported."""
    rated = league.snapshot.rated
    season = rated.season
    rule = await reporting_rules.of_server(league.store, server)
    reports = await score_reports.latest(league.store, server, night) if rule.enabled else []
    settings = league.audiences.servers.get(server)
    plays = settings is not None and settings.pickem
    slate = await slates.weeks(league.store, server, season.year) if plays else {}
    interests = league.audiences.interests(server)
    calls = await league.calls(rated)
    ids = {game.id for game in own_games(rated, night, slate, interests)}
    ids |= {report.score.game for report in reports if report.score.game in season.by_id}
    games = (board_game(season, season.by_id[id], reports, calls, interests.teams) for id in ids)
    clock = league.clock
    on_slate = frozenset(ids.intersection(slate))
    return LiveBoard(
        server,
        season,
        night,
        clock.now(),
        clock.zone,
        tuple(closest_first(games)),
        on_slate,
        rule.enabled,
        {id: each for id in ids if (each := rated.playoff_game(season.by_id[id]))},
    )


async def board_in_play(league: LeagueService, server: int) -> LiveBoard | None:
    """Return tonight's board if it has a report, or a game that has begun and has no result."""
    zone = league.clock.zone
    board = await load_board(league, server, night_of(league.clock.now(), zone))
    begun = (each.game for each in board.games if kickoff_of(each.game, zone) <= board.now)
    in_play = board.has_reports or any(game.pending for game in begun)
    return board if board.enabled and in_play else None
