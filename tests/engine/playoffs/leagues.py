"""Small regions, and beliefs about them."""

import itertools
import random
from dataclasses import replace
from datetime import date

import numpy as np

from pressbox.engine.league import Published, Status
from pressbox.engine.playoffs.formats import division_of
from pressbox.engine.ratings import Belief
from tests.making import game, season, team

WINTER = date(2025, 12, 31)


def school(id, region=1, **fields):
    return team(id, division=division_of(region), region=region, **fields)


def belief(league, means=None, doubt=0.0, home=0.0, drift=0.0):
    """Independent teams, level unless given a mean, with a game's noise at 10 points."""
    ids = list(league.teams)
    mean = np.array([(means or {}).get(each, 0.0) for each in ids])
    return Belief(np.array(ids), mean, doubt**2 * np.eye(len(ids)), home, 10.0, drift)


def finished(game, winner):
    home = int(winner == game.home)
    return replace(game, home_score=7 * home, away_score=7 - 7 * home, status=Status.FINAL)


def every_ending(league):
    """The finished season, once for each way that the games left can go."""
    played = [game for game in league.games if game.has_result]
    left = [game for game in league.games if not game.has_result]
    for winners in itertools.product(*((each.home, each.away) for each in left)):
        yield season(league.teams.values(), [*played, *map(finished, left, winners)], league.year)


def shuffled(teams, weeks_played, seed=0, year=2025):
    """Ten weeks of random pairs, the first few played with random winners."""
    rng, games = random.Random(seed), []
    for week in range(1, 11):
        ids = rng.sample([each.id for each in teams], len(teams))
        for away, home in zip(ids[::2], ids[1::2], strict=False):
            scheduled = game(week, away, home, year=year)
            played = finished(scheduled, rng.choice([away, home]))
            games.append(played if week <= weeks_played else scheduled)
    return season(teams, games, year)


def tabled(playoffs=(), size=14, regions=(1,)):
    """Final tables in which team 100 × (region − 1) + n is the nth seed of its region."""
    teams = [
        school(100 * (region - 1) + rank, region, published=Published(rank, 30.0 - rank))
        for region in regions
        for rank in range(1, size + 1)
    ]
    return season(teams, playoffs)
