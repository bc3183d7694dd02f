"""The words of a member's pick card. A pick changes no line's length, so nothing moves."""

from datetime import tzinfo

from pressbox.engine.league import Game
from pressbox.engine.picks import Grade
from pressbox.services.pickem import PickCard, Tiebreaker
from pressbox.views.cards import words
from pressbox.views.cards.card import Page
from pressbox.views.cards.rounds import (
    place_of,
    week_name,
)

BUTTON_CHARACTERS = 26  # the most that a 360 px phone is sure to show
_BOXES = {None: "⬜", Grade.WAITING: "✅", Grade.RIGHT: "✅", Grade.WRONG: "❌", Grade.VOID: "➖"}


def heading(card: PickCard, page: Page, decider: Tiebreaker | None) -> str:
    """Say how many games are picked, and which of the member's picks have left the slate."""
    picked = sum(game.id in card.picks for game in card.games)
    status = "Tap each winner" if card.open else "Every game is locked"
    if card.open and picked == len(card.games):
        status = "Tap a box to change"
    if (pages := page.count(card.games)) > 1:
        status += f" · page {page.number + 1} of {pages}"
    teams = card.rated.season.teams
    dropped = [
        f"-# {words.pairing(game, teams[game.away], teams[game.home])} is off the slate,"
        " so your pick there is off the leaderboard."
        for game in card.dropped
    ]
    week = week_name(card.week, card.rated.round_in(card.week))
    title = f"**{week} · {picked} of {len(card.games)} picked**"
    lines = [title, f"-# {status}", *dropped[:3]]
    if decider:
        game = decider.game
        pairing = words.pairing(game, teams[game.away], teams[game.home])
        lines.append(f"-# Tiebreaker: total points in {pairing}")
    return "\n".join(lines)


def game_heading(card: PickCard, game: Game, zone: tzinfo) -> str:
    """Write when a game is, or how it ended. A name too long for a phone's button is added."""
    teams = card.rated.season.teams
    away = teams[game.away]
    home = teams[game.home]
    if game.has_result:
        return f"-# {words.final(game, away, home)}"
    parts = [_when(card, game, zone)]
    if stage := card.rated.playoff_game(game):
        parts.append(place_of(stage))
    if any(len(side_label(card, game, team.id)) > BUTTON_CHARACTERS for team in (away, home)):
        parts.append(words.pairing(game, away, home))
    return f"-# {' · '.join(parts)}"


def side_label(card: PickCard, game: Game, team: int) -> str:
    """Write a team's button: its name, the town that tells it from a namesake, and its record."""
    joint = "" if team == game.away else "vs " if game.neutral else "at "
    stage = card.rated.playoff_game(game)
    seed = f"({stage.seed(team)}) " if stage and stage.seed(team) else ""
    return f"{joint}{seed}{card.rated.season.teams[team].short} {card.rated.records()[team]}"


def box(grade: Grade | None) -> str:
    """Return the mark beside a team. `grade` is that of the member's pick, if of this team."""
    return _BOXES[grade]


def _when(card: PickCard, game: Game, zone: tzinfo) -> str:
    if not game.pending:
        return "Called off"
    if game.id not in card.open:
        return "Locked"
    return words.kickoff(game, zone) if game.kickoff else f"Locks {words.lock(game, zone)}"
