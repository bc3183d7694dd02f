"""Which week some pasted picks are for."""

from collections import Counter

from pressbox.engine.league import Season
from pressbox.engine.names.directory import NO_ALIASES, Directory
from pressbox.engine.pasted.claims import Heading, PickClaim
from pressbox.engine.pasted.lines import read_lines
from pressbox.engine.pasted.week_games import WeekGames

_CLEAR_LEAD = 2  # times as many games as any other week


def likeliest_week(text: str, season: Season, directory: Directory) -> int | None:
    """Return the week with clearly the most of the games named. A lone winner is no evidence."""
    pairs: dict[tuple[str, str], int | None] = {}
    for line in read_lines(text):
        for claim in line.claims:
            if isinstance(claim, Heading) and claim.season in (None, season.year):
                pairs[claim.first, claim.second] = claim.week
            elif isinstance(claim, PickClaim) and claim.loser:
                pairs[claim.winner, claim.loser] = None
    week_games = WeekGames(season.games, season.teams, directory, NO_ALIASES)
    games = {
        game
        for pair, week in pairs.items()
        for game, _ in week_games.pairings(*pair)
        if week in (None, game.week)
    }
    counts = Counter(game.week for game in games).most_common(2)
    if not counts or (len(counts) > 1 and counts[0][1] < _CLEAR_LEAD * counts[1][1]):
        return None
    return counts[0][0]
