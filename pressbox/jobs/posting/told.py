"""Games as a post tells them, and what has become of them since."""

from collections.abc import Iterable
from datetime import timedelta

from pressbox.data.store.post_facts import PostFacts, ToldGame
from pressbox.engine.answers.week import UNBEATEN_NAMED, Review
from pressbox.engine.interests import Interests
from pressbox.engine.league import Game, Season, Status

SAME_GAME = timedelta(days=5)  # some teams meet again a week later
RANKED_ROWS = 10  # the most that the rankings post shows of one table


def tell(season: Season, games: Iterable[Game]) -> tuple[ToldGame, ...]:
    """Return the games as they stand."""
    return tuple(_told(season, game) for game in games)


def rankings_facts(season: Season, review: Review, scope: Interests) -> PostFacts:
    """Return what a rankings post tells."""
    rows = [row for table in review.tables for row in table.rows[:RANKED_ROWS]]
    teams = {row.team.id for row in (*rows, *review.risers, *review.fallers)}
    teams |= {team.id for team in review.unbeaten[:UNBEATEN_NAMED]}
    upsets = tell(season, (listing.game for listing in review.upsets))
    return PostFacts(upsets, tuple(sorted(teams)), scope=scope)


def listed_game(season: Season, told: ToldGame) -> Game | None:
    """Return the game that was told, or its other copy if it was stored twice, or None."""
    pair = {told.away, told.home}
    game = season.by_id.get(told.id)
    # One team is enough: the other's id changes when two spellings of it are merged.
    if game and (game.away in pair or game.home in pair):
        if game.status is not Status.WITHDRAWN:
            return game
        pair = {game.away, game.home}
    copies = (
        other
        for other in season.schedules.get(min(pair), ())
        if {other.away, other.home} == pair and abs(other.day - told.day) <= SAME_GAME
    )
    return next(copies, None)


def as_now(season: Season, told: ToldGame) -> ToldGame:
    """Return the game as it now stands, with its teams in the order in which they were told."""
    game = listed_game(season, told)
    if game is None:
        return told._replace(status=Status.WITHDRAWN, away_score=None, home_score=None, overtime=0)
    now = _told(season, game)
    if now.home != told.away and now.away != told.home:
        return now
    return now._replace(
        away=now.home,
        home=now.away,
        away_name=now.home_name,
        home_name=now.away_name,
        away_score=now.home_score,
        home_score=now.away_score,
    )


def _told(season: Season, game: Game) -> ToldGame:
    return ToldGame(
        game.id,
        game.day,
        game.kickoff,
        game.status,
        game.away,
        game.home,
        season.teams[game.away].short,
        season.teams[game.home].short,
        away_score=game.away_score,
        home_score=game.home_score,
        overtime=game.overtime,
        neutral=game.neutral,
    )


class GamesNow:
    """Answers `as_now` for one season, working out each game once for all audiences."""

    def __init__(self, season: Season) -> None:
        self.season = season
        self._known: dict[ToldGame, ToldGame] = {}

    def __call__(self, told: ToldGame) -> ToldGame:
        if (now := self._known.get(told)) is None:
            now = as_now(self.season, told)
            self._known[told] = now
        return now
