"""Seasons in the formats of the past, in which the lower id always wins."""

from tests.making import game, season, team


def old_season(year, divisions, berths, regions=True, first_week=11):
    """Team 1000 × division + 100 × (place of its region, from 0) + n is nth in that region."""
    teams = []
    games = []
    for division in range(1, divisions + 1):
        alive = []
        for place in range(4):
            ids = [1000 * division + 100 * place + n for n in range(1, berths + 5)]
            region = 4 * (division - 1) + place + 1 if regions else None
            teams += [team(id, division=division, region=region) for id in ids]
            alive += ids[:berths]
        week = first_week
        while len(alive) > 1:
            pairs = list(zip(alive[0::2], alive[1::2], strict=True))
            games += [game(week, b, a, 7, 21, year=year, playoff=True) for a, b in pairs]
            alive = alive[0::2]
            week += 1
    return season(teams, games, year)
