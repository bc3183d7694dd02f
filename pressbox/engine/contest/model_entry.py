"""The model's own entry."""

from pressbox.engine.contest.entries import BracketPick
from pressbox.engine.playoffs.bracket import Bracket


def model_entry(bracket: Bracket) -> tuple[BracketPick, ...]:
    """Return the winners that a bracket carries through each game."""
    picks = []
    for number, pairings in enumerate(bracket.rounds, 1):
        for slot, pairing in enumerate(pairings):
            if pairing.top and pairing.bottom:
                winner = max(pairing.top, pairing.bottom, key=lambda side: side.win.value)
                picks.append(BracketPick(bracket.region, number, slot, winner.team.id))
    return tuple(picks)
