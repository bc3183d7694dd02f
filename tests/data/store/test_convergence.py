"""Whatever wrong pages came before, once the sources are right, the games equal those of a
fresh sync, and every pick is still on its game."""

import os
import random
from collections import Counter
from dataclasses import astuple, replace
from datetime import date, time, timedelta

import pytest

from pressbox.data.listings import GameListing
from pressbox.data.store.database import open_store
from pressbox.engine.labels import Label
from pressbox.engine.league import Status
from tests.data.store.conftest import Shelf, school

SEEDS = range(int(os.environ.get("CONVERGENCE_SEEDS", 25)))
WEEKS = range(1, 6)
WEEK_ONE = date(2025, 8, 20)
SCHOOLS = [
    *("Mount Vernon (Mount Vernon)", "Perry (Lima)", "Perry (Massillon)", "St Marys (St Marys)"),
    *("East (Akron)", "Ellet (Akron)", "Salem (Salem)", "Bishop Watterson (Columbus)"),
]
OUTSIDERS = [Label("Salem", "Salem", "NJ"), Label("Morenci", "", "MI"), Label("Eagles (club)")]


def friday(week):
    return WEEK_ONE + timedelta(weeks=week - 1, days=2)


def scored(game, chance):
    scores = {"away_score": chance.randrange(2, 50), "home_score": chance.randrange(2, 50)}
    return game._replace(status=Status.FINAL, **scores)


def unscored(game, status=Status.SCHEDULED):
    return game._replace(status=status, away_score=None, home_score=None)


def moved(game, days):
    day = game.day + timedelta(days=days)
    week = (day - WEEK_ONE).days // 7 + 1
    return game._replace(day=day, week=week) if week in WEEKS else game


def true_season(chance):
    """Five weeks drawn at random, so rematches are common. The last two are still to play."""
    labels = [school(name, 0).label._replace(source_id="") for name in SCHOOLS] + OUTSIDERS
    games = []
    for week in WEEKS:
        order = chance.sample(labels, 10)
        for away, home in zip(order[::2], order[1::2], strict=True):
            day = friday(week) + timedelta(days=chance.choice([0, 0, 0, 1]))
            game = GameListing(2025, week, day, away, home, kickoff=time(19), playoff=False)
            games.append(scored(game, chance) if week <= 3 else game)
    return games


def respelled(label, chance):
    name = label.name.replace("Mount", "Mt").replace("St ", "Saint ").replace("Bishop ", "")
    return chance.choice(
        [
            label._replace(name=name),
            label._replace(name=f"{label.name}x"),
            label._replace(name=f"{label.name} Local"),
            label._replace(city=""),
            label._replace(city="Elsewhere"),
            label._replace(name="Quite Another"),
        ]
    )


def renamed(games, old, new, from_week=1):
    def side(game, label):
        return new if label == old and game.week >= from_week else label

    return [g._replace(away=side(g, g.away), home=side(g, g.home)) for g in games]


def garbled(truth, chance):
    """The season with a few mistakes of the kinds that the sources make."""
    games = list(truth)
    for _ in range(chance.randint(1, 5)):
        game = games.pop(chance.randrange(len(games)))
        other = chance.choice(games).home
        games += chance.choice(
            [
                [],
                [scored(game, chance)],
                [unscored(game)],
                [unscored(game, Status.CANCELED)],
                [moved(game, chance.choice([-1, 1, 3, 4]))],
                [scored(moved(game, chance.choice([-7, 4, 7, 14, 21])), chance)],
                [game, scored(moved(game, chance.choice([-1, 0, 4, 7])), chance)],
                [game._replace(away=game.home, home=game.away)],
                [game._replace(neutral=True, kickoff=None)],
                [game._replace(home=other)],
                [game, game._replace(away=Label("Phantom", "Nowhere"), home=other)],
            ]
        )
        if chance.random() < 0.3:
            games = renamed(games, other, respelled(other, chance), chance.choice(WEEKS))
    return [game for game in games if game.away != game.home]


class Sources:
    def __init__(self, chance):
        self.chance = chance
        self.schools = [school(name, id) for id, name in enumerate(SCHOOLS, 1)]
        self.truth = true_season(chance)

    async def history(self, shelf, games):
        ids = {team.label._replace(source_id=""): team.label for team in self.schools}
        for label, with_id in ids.items():
            games = renamed(games, label, with_id)
        known = [game if game.week <= 2 else unscored(game) for game in games]
        await shelf.history(*known, teams=self.schools)

    async def sync(self, shelf):
        await self.history(shelf, self.truth)
        await shelf.table(*self.schools)
        await shelf.board(*self.truth)

    async def mislead(self, shelf):
        chance, wrong = self.chance, garbled(self.truth, self.chance)
        source = chance.choice(["pages", "pages", "pages", "history", "table"])
        if source == "history":
            await self.history(shelf, wrong)
        elif source == "table":
            one, other, *rest = chance.sample(self.schools, 7)
            swapped = [
                team._replace(label=label._replace(source_id=team.label.source_id))
                for team, label in ((one, other.label), (other, one.label))
            ]
            await shelf.table(*swapped, *rest)
        else:
            weeks = chance.sample(WEEKS, chance.randint(1, 5))
            await shelf.board(*(g for g in wrong if g.week in weeks), whole=chance.random() < 0.8)

    def respell_for_good(self):
        old = self.schools[0].label._replace(source_id="")
        new = old._replace(name="Mt Vernon")
        self.truth = renamed(self.truth, old, new, self.chance.choice(WEEKS))
        if self.chance.random() < 0.5:
            self.schools[0] = school(str(new), 1)


def described(season):
    def facts(game):
        labels = season.teams[game.away].label, season.teams[game.home].label
        return astuple(replace(game, id=0, away=labels[0], home=labels[1], locked_at=None))

    playing = (team for team in season.teams.values() if season.schedules[team.id])
    return Counter([*map(facts, season.games), *((t.label, t.division, t.region) for t in playing)])


def pick_described(season, game, team):
    """Mount Vernon goes by its city, as its name may change."""
    schools = (season.teams[id] for id in (team, game.opponent(team)))
    return game.day, game.status, [each.label.split("Vernon")[-1] for each in schools]


@pytest.mark.parametrize("seed", SEEDS)
async def test_wrong_pages_leave_no_scar(shelf, tmp_path, seed):
    chance = random.Random(seed)
    sources = Sources(chance)
    if chance.random() < 0.3:
        await sources.mislead(shelf)
    await sources.sync(shelf)
    season, made = await shelf.season(), {}
    for game in chance.sample(season.games, 15):
        team = chance.choice([game.away, game.home])
        await shelf.pick(game, team)
        made[game.id] = pick_described(season, game, team)

    for _ in range(chance.randint(1, 6)):
        shelf.now += timedelta(hours=4)
        await sources.mislead(shelf)
    if chance.random() < 0.5:
        sources.respell_for_good()
    await sources.sync(shelf)

    async with open_store(tmp_path / "fresh.db") as store:
        fresh = Shelf(store)
        await sources.sync(fresh)
        expected = await fresh.season()
    season = await shelf.season()
    assert len(expected.games) == len(sources.truth)
    assert described(season) == described(expected)
    picks = await shelf.picks()
    assert {id: pick_described(season, season.by_id[id], p.team) for id, p in picks.items()} == made
