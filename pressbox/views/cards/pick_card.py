"""The words of a member's pick card."""

from datetime import tzinfo

from pressbox.engine.league import Game
from pressbox.engine.pickem.locks import locks_at
from pressbox.engine.picks import Grade
from pressbox.services.pickem import PickCard
from pressbox.views.cards import words
from pressbox.views.cards.card import clipped
from pressbox.views.cards.pickem import LOCKS

ROW_CHARACTERS = 24  # for both names, so that a game stays on one line of a phone
FOOTING = f"-# @ marks the home team. {LOCKS}."


def heading(card: PickCard, tapped: int | None, zone: tzinfo) -> str:
    """Say how many games are picked and what locks next. `tapped` is the game just picked."""
    picked = sum(game.id in card.picks for game in card.games)
    left = [game for game in card.games if game.id in card.open and game.id not in card.picks]
    status = "All in. Tap again to change one." if card.open else "Every game is locked."
    if left:
        first = min(left, key=lambda game: locks_at(game, zone))
        status = f"Tap each winner.\nNext lock: {words.lock(first, zone)}"
    if tapped and all(game.id != tapped for game in card.games):
        status = f"The slate has changed, so that pick is off it.\n{status}"
    return f"**Week {card.week} · {picked} of {len(card.games)} picked**\n{status}"


def side_label(card: PickCard, game: Game, team: int, grade: Grade | None) -> str:
    """Write one team's button. `grade` is that of the member's pick, if it is of this team."""
    mark = "" if grade is None else "✗ " if grade is Grade.WRONG else "✓ "
    at = "@ " if team == game.home and not game.neutral else ""
    name = card.season.teams[team].short
    other = card.season.teams[game.opponent(team)].short
    return f"{mark}{at}{clipped(name, max(ROW_CHARACTERS // 2, ROW_CHARACTERS - len(other)))}"
