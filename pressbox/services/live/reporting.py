"""Taking a member's report of a score, and taking one back."""

from dataclasses import dataclass, replace
from datetime import date, datetime

from pressbox.data.store import score_reports
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game
from pressbox.engine.live.board import BoardGame, board_game
from pressbox.engine.live.matching import NightGames, Understood
from pressbox.engine.live.reports import (
    MOST_POINTS,
    LiveScore,
    games_of_night,
    night_of,
    reports_open_at,
)
from pressbox.services.league import LeagueService
from pressbox.services.pickem import Player
from pressbox.services.slates import game_name

NOT_LISTED = "That game is no longer listed. Use /report for today's games."


@dataclass(frozen=True)
class TakenBack:
    name: str  # the reporter's
    reports: int


def understand(league: LeagueService, reporter: Player, typed: str, now: datetime) -> Understood:
    """Match a typed score to the night's games, with the server's aliases."""
    snapshot = league.snapshot
    games = games_of_night(snapshot.season, night_of(now, league.clock.zone))
    if not games:
        raise BadInput("No games are listed today. /games shows what is coming.")
    aliases = league.audiences.aliases(reporter.server)
    followed = league.audiences.followed(reporter.server, reporter.id)
    matcher = NightGames(snapshot.season, games, snapshot.directory, aliases, followed)
    return matcher.understand(typed)


def why_closed(league: LeagueService, game: Game, now: datetime) -> str:
    """Say why a game cannot be reported now, or nothing if it can."""
    zone = league.clock.zone
    name = game_name(league.snapshot.season, game)
    if game.has_result:
        return f"{name} has its official result. /scores shows it."
    if not game.pending:
        return f"{name} was called off."
    if game.day < night_of(now, zone):
        return f"Reports have closed for {name}."
    if now < (opens := reports_open_at(game, zone).astimezone(zone)):
        when = f"{opens:%I:%M %p}".lstrip("0").lower()
        return f"{name} has not kicked off. Reports open on {opens:%A} at {when}."
    return ""


async def reported_game(league: LeagueService, server: int, night: date, id: int) -> BoardGame:
    """Return a game with all of a server's reports of it."""
    rated = league.snapshot.rated
    game = rated.season.by_id.get(id)
    if game is None:
        raise BadInput(NOT_LISTED)
    reports = await score_reports.of_game(league.store, server, night, id)
    return board_game(rated.season, game, reports, await league.calls(rated))


async def open_game(league: LeagueService, server: int, id: int, now: datetime) -> BoardGame:
    """Return a game with its reports, or refuse one that cannot be reported now."""
    found = await reported_game(league, server, night_of(now, league.clock.zone), id)
    if reason := why_closed(league, found.game, now):
        raise BadInput(reason)
    return found


async def save(
    league: LeagueService, reporter: Player, game: BoardGame, score: LiveScore, now: datetime
) -> BoardGame:
    """Store a report of an open game, and return the game with it."""
    if score.team not in (game.away.id, game.home.id):
        raise BadInput(NOT_LISTED)
    if max(score.scored, score.allowed) > MOST_POINTS:
        raise BadInput(f"A report takes at most {MOST_POINTS} points a team. Check the numbers.")
    night = night_of(now, league.clock.zone)
    report = await score_reports.add(
        league.store, reporter.server, night, reporter.id, reporter.name, score, now
    )
    return replace(game, reports=(*game.reports, report))


async def take_back(
    league: LeagueService,
    asker: Player,
    night: date,
    game: int,
    id: int,
    *,
    is_admin: bool,
    with_the_rest: bool,
) -> TakenBack:
    """Delete a report, or `with_the_rest` all that its reporter made that night."""
    reports = await score_reports.of_game(league.store, asker.server, night, game)
    report = next((each for each in reports if each.id == id), None)
    if report is None:
        raise BadInput("That report has already been taken back.")
    if report.member != asker.id and not is_admin:
        raise BadInput("Only its reporter or an admin can take a report back.")
    if with_the_rest:
        removed = await score_reports.remove_members(
            league.store, asker.server, night, report.member
        )
        return TakenBack(report.name, removed)
    await score_reports.remove(league.store, asker.server, night, id)
    return TakenBack(report.name, 1)
