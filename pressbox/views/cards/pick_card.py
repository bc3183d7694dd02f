"""The words of a member's pick card. A pick changes no line's length, so nothing moves."""

from datetime import tzinfo

from pressbox.engine.league import Game
from pressbox.engine.picks import Grade
from pressbox.services.pickem import PickCard, Tiebreaker
from pressbox.views.cards import words
from pressbox.views.cards.card import Page

_BOXES = {None: "⬜", Grade.WAITING: "✅", Grade.RIGHT: "✅", Grade.WRONG: "❌", Grade.VOID: "➖"}


def heading(card: PickCard, page: Page, decider: Tiebreaker | None) -> str:
    """Say how many games are picked, and which of the member's picks have left the slate."""
    picked = sum(game.id in card.picks for game in card.games)
    status = "Tap each winner" if card.open else "Every game is locked"
    if card.open and picked == len(card.games):
        status = "Tap a box to change"
    if (pages := page.count(card.games)) > 1:
        status += f" · page {page.number + 1} of {pages}"
    teams = card.season.teams
    dropped = [
        f"-# {words.pairing(game, teams[game.away], teams[game.home])} is off the slate,"
        " so your pick there is off the leaderboard."
        for game in card.dropped
    ]
    title = f"**Week {card.week} · {picked} of {len(card.games)} picked**"
    lines = [title, f"-# {status}", *dropped[:3]]
    if decider:
        game = decider.game
        pairing = words.pairing(game, teams[game.away], teams[game.home])
        lines.append(f"-# Tiebreaker: total points in {pairing}")
    return "\n".join(lines)


def side_lines(card: PickCard, game: Game, team: int, zone: tzinfo) -> str:
    """Write a team with its town and record. The visitor's lines also say when they play."""
    school = card.season.teams[team]
    details = [words.town(school), str(card.records[team])]
    if team == game.away:
        details.append(_when(card, game, zone))
    joint = "" if team == game.away else "vs " if game.neutral else "at "
    return f"{joint}**{words.bare_name(school)}**\n-# {' · '.join(filter(None, details))}"


def box(grade: Grade | None) -> str:
    """Return the mark beside a team. `grade` is that of the member's pick, if of this team."""
    return _BOXES[grade]


def _when(card: PickCard, game: Game, zone: tzinfo) -> str:
    if game.has_result:
        return words.result(game, game.away)
    if not game.pending:
        return "called off"
    if game.id not in card.open:
        return "locked"
    return words.kickoff(game, zone) if game.kickoff else f"locks {words.lock(game, zone)}"
