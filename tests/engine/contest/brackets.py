"""Twelve-team regions played by hand, with no help from the engine."""

from dataclasses import replace

from pressbox.engine.contest.entries import BracketPick
from pressbox.engine.playoffs.progress import postseason_of
from tests.engine.playoffs.leagues import tabled
from tests.making import game

SEEDS = (1, None, 8, 9, 4, None, 5, 12, 2, None, 7, 10, 3, None, 6, 11)


def play(region, winner_of):
    """Return a region's picks, each with its loser, as `winner_of(round, slot, a, b)` goes."""
    alive = [seed and 100 * (region - 1) + seed for seed in SEEDS]
    played = {}
    for number in range(1, 5):
        pairs = list(zip(alive[0::2], alive[1::2], strict=True))
        alive = []
        for slot, (top, bottom) in enumerate(pairs):
            winner = winner_of(number, slot, top, bottom) if bottom else top
            alive.append(winner)
            if bottom:
                played[BracketPick(region, number, slot, winner)] = top + bottom - winner
    return played


def at_random(region, rng, upsets=0.35):
    return play(region, lambda _n, _s, *pair: max(pair) if rng.random() < upsets else min(pair))


def favorites(region):
    return list(play(region, lambda _n, _s, *pair: min(pair)))


def after(results, regions):
    """Return the postseason once some winners have beaten their losers."""
    games = []
    for pick, loser in results.items():
        home, away = sorted((pick.team, loser))
        scores = (0, 7) if home == pick.team else (7, 0)
        games.append(game(10 + pick.round, away, home, *scores))
    return postseason_of(tabled(games, regions=regions))


def reseeded(swaps):
    """Return region 1 with some teams holding each other's places in the final table."""
    league = tabled()
    teams = dict(league.teams)
    for one, other in swaps:
        teams[one] = replace(league.teams[one], published=league.teams[other].published)
        teams[other] = replace(league.teams[other], published=league.teams[one].published)
    return postseason_of(replace(league, teams=teams))
