"""Playoff results that later games contradict: a wrong score, or a win that was taken away."""

from collections import defaultdict

from pressbox.engine.league import Game, Season, Status


def standing_playoff_games(season: Season) -> list[Game]:
    """Return the playoff games that were not canceled, each with its result only if that stands.

    A result falls if its winner has no later game, and its loser has played one against a team
    that was still in the playoffs. The game then counts as unreported, which later games settle.
    """
    games = [game for game in season.games if game.playoff and game.status is not Status.CANCELED]
    schedules: defaultdict[int, list[Game]] = defaultdict(list)
    for game in games:
        schedules[game.home].append(game)
        schedules[game.away].append(game)
    fallen: set[Game] = set()

    def is_alive(team: int, week: int) -> bool:
        """Say whether a team had not lost by a week. One with a single game may never be in."""
        earlier = (game for game in schedules[team] if game.week < week and game not in fallen)
        return len(schedules[team]) > 1 and all(game.winner in (team, None) for game in earlier)

    for game in games:
        if game.winner is not None and schedules[game.winner][-1].week == game.week:
            loser = game.opponent(game.winner)
            later = (each for each in schedules[loser] if each.week > game.week and each.has_result)
            if any(is_alive(each.opponent(loser), each.week) for each in later):
                fallen.add(game)
    return [game.unplayed() if game in fallen else game for game in games]
