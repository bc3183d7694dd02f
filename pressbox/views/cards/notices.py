"""Short posts that say what has changed: corrections and schedule changes."""

from collections.abc import Sequence
from datetime import tzinfo

from pressbox.data.store.post_facts import GameChange, ToldGame
from pressbox.data.store.posts import PostKind
from pressbox.engine.league import Team
from pressbox.engine.pickem.standings import Leaderboard
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card
from pressbox.views.cards.leaderboard import winner_lines
from pressbox.views.cards.links import Menu

_PART = ", part "
_TITLES = {
    PostKind.FINALS: "finals",
    PostKind.CORRECTION: "correction",
    PostKind.WINNER: "leaderboard correction",
    PostKind.SCHEDULE: "schedule change",
}


def numbered_title(kind: PostKind, week: int, part: int = 1) -> str:
    """Return the title of a post that can go out more than once in a week."""
    return numbered(f"Week {week} {_TITLES[kind]}", part)


def numbered(title: str, part: int) -> str:
    """Add a part's number to a title, unless it is the first."""
    return f"{title}{_PART}{part}" if part > 1 else title


def series_of(title: str) -> str:
    """Return a title without its part's number."""
    return title.partition(_PART)[0]


def correction_card(week: int, part: int, changes: Sequence[GameChange]) -> Card:
    """Return each game's right result, above what was said of it."""
    blocks = [f"{result_line(change.now)}\n{_earlier_result(change.was)}" for change in changes]
    return Card(
        numbered_title(PostKind.CORRECTION, week, part), spaced(blocks), menu=_teams_menu(changes)
    )


def winner_card(week: int, part: int, board: Leaderboard) -> Card:
    """Return the week's pick'em winner after a result has changed."""
    winners = winner_lines(board, weekly=True) or ["No member has a correct pick now."]
    lead = ["A result has changed, and so has the pick'em winner.", *winners]
    return Card(numbered_title(PostKind.WINNER, week, part), lead, links=[links.LEADERBOARD])


def schedule_card(week: int, part: int, changes: Sequence[GameChange], zone: tzinfo) -> Card:
    """Return each game's new time, or that it is off."""
    blocks = []
    for change in changes:
        was = "It had been called off." if change.was.called_off else ""
        was = was or f"It was set for {_when(change.was, zone)}."
        blocks.append(f"{schedule_line(change, zone)}\n{was}")
    return Card(
        numbered_title(PostKind.SCHEDULE, week, part),
        spaced(blocks),
        dated=False,
        menu=_teams_menu(changes),
    )


def schedule_line(change: GameChange, zone: tzinfo) -> str:
    """Return the line that says where a game now stands."""
    pair = pairing(change.now)
    if change.now.called_off:
        return f"**{pair}** is called off."
    verb = "is back on for" if change.was.called_off else "has moved to"
    return f"**{pair}** {verb} {_when(change.now, zone)}."


def result_line(game: ToldGame) -> str:
    """Return a final, or that a game is called off or has lost its score."""
    if game.has_result or game.called_off:
        return words.final(game.as_game(), *_teams(game))
    return f"{' and '.join(team_names(game))}: the score was taken back"


def pairing(game: ToldGame) -> str:
    """Name a game as every other card does."""
    return game.as_game().title(*team_names(game))


def team_names(game: ToldGame) -> tuple[str, str]:
    """Return the away and the home team as a post writes them."""
    away, home = _teams(game)
    return words.name(away), words.name(home)


def spaced(blocks: Sequence[str]) -> list[str]:
    """Return the blocks with a blank line after each."""
    return [f"{block}\n" for block in blocks]


def _teams_menu(changes: Sequence[GameChange]) -> Menu:
    return links.team_menu(team for change in changes for team in _teams(change.now))


def _earlier_result(game: ToldGame) -> str:
    if game.has_result:
        return f"Reported earlier: {result_line(game).replace('**', '')}"
    return "It had been called off." if game.called_off else "Its score had been taken back."


def _teams(game: ToldGame) -> tuple[Team, Team]:
    return Team(game.away, game.away_name), Team(game.home, game.home_name)


def _when(game: ToldGame, zone: tzinfo) -> str:
    day = f"{game.day:%a}, {words.day(game.day)}"
    if game.kickoff is None:
        return day
    local = game.kickoff.astimezone(zone)
    return f"{day} at {words.hour(local.hour, local.minute)}"
