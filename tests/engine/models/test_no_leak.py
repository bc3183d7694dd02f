"""Nothing that the default model learns reaches a forecast made before it could be known."""

from dataclasses import astuple, replace
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pressbox.engine.models.pressbox import Pressbox
from pressbox.engine.replay import replay_all
from tests.engine.models.sports import SPORTS, generated
from tests.making import season, team

INSIDE = range(12)


@cache
def league(name):
    """Return three seasons with outsiders, in which a team joins and a co-op forms each year."""
    seasons = []
    for index, each in enumerate(generated(SPORTS[name], 24, 10, range(2023, 2026))):
        ids = {0: 100 + index, 1: 200 + index}
        teams = [team(id, state="" if id in INSIDE else "PA") for id in range(2, 24)]
        teams += [team(ids[0], f"Cory with Partner {index}"), team(ids[1])]
        games = [
            replace(g, home=ids.get(g.home, g.home), away=ids.get(g.away, g.away))
            for g in each.games
        ]
        seasons.append(season(teams, games, each.year))
    return seasons


def forecasts_to(cut, seasons):
    return {
        each.id: astuple(done.trace.forecast(each.id))
        for played, done in replay_all(Pressbox(), seasons)
        for each in played.games
        if each.day <= cut and played.in_league(each)
    }


def assert_same_to(cut, seasons, others):
    found = forecasts_to(cut, others)
    for id, forecast in forecasts_to(cut, seasons).items():
        assert found[id] == pytest.approx(forecast, rel=1e-3, abs=1e-4)


def days(seasons):
    return st.sampled_from(sorted({each.day for played in seasons for each in played.games}))


@settings(max_examples=20)
@given(st.sampled_from(list(SPORTS)), st.data(), st.integers())
def test_later_results_and_pairings_change_no_earlier_forecast(name, data, seed):
    """From one day on it is another sport, with ties and a huge home edge, and a new schedule."""
    seasons = league(name)
    cut = data.draw(days(seasons))

    random = Random(seed)

    def rewritten(each, teams):
        if each.day < cut:
            return each
        away, home = (each.away, each.home) if each.day == cut else random.sample(teams, 2)
        return replace(each, away=away, home=home, away_score=40, home_score=40 + each.id % 2 * 90)

    changed = [
        replace(each, games=tuple(rewritten(g, list(each.teams)) for g in each.games))
        for each in seasons
    ]
    assert_same_to(cut, seasons, changed)


@settings(max_examples=20)
@given(st.sampled_from(list(SPORTS)), st.data())
def test_a_replay_gives_the_forecasts_that_each_morning_gave(name, data):
    """That morning, neither the later games nor the teams seen only in them were listed."""
    seasons = league(name)
    cut = data.draw(days(seasons))

    def that_morning(played):
        games = [g.unplayed() if g.day == cut else g for g in played.games if g.day <= cut]
        listed = {id for each in games for id in (each.away, each.home)}
        return season([played.teams[id] for id in listed], games, played.year)

    assert_same_to(cut, seasons, [that_morning(each) for each in seasons])
