from datetime import date

import pytest

from pressbox.engine.answers.eligibility import Unranked
from pressbox.engine.answers.rankings import rankings
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import Participants
from pressbox.engine.answers.team import team_report
from pressbox.engine.interests import Interests
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.replay import replay
from pressbox.views.cards.team import team_card
from tests import making

REGULARS, IDLE, INDEPENDENT, EIGHT_MAN = range(1, 7), 7, 8, (9, 10)
TODAY = date(2025, 12, 1)


def rated(season, model="pressbox"):
    trace = replay(MODELS[model], season, None).trace
    return RatedSeason(Participants.of(season), MODELS[model], trace, season, "")


def regular_games():
    """Eight weeks among six teams, in which the lower id wins."""
    rounds = [[(1, 2), (3, 4), (5, 6)], [(1, 3), (2, 5), (4, 6)], [(1, 4), (2, 6), (3, 5)]]
    return [
        making.game(week, a, b, 30 + week, 7) for week in range(1, 9) for a, b in rounds[week % 3]
    ]


@pytest.fixture
def ohio_like():
    teams = [making.team(id, division=3) for id in (*REGULARS, IDLE)]
    teams += [making.team(id) for id in (INDEPENDENT, *EIGHT_MAN)]
    games = regular_games() + [making.game(week, IDLE, week, 50, 0) for week in (1, 2)]
    games += [making.game(week, INDEPENDENT, week % 6 + 1, 14, 21) for week in range(1, 9)]
    games += [making.game(week, *EIGHT_MAN, 60, 40) for week in range(1, 9)]
    return making.season(teams, games)


def test_an_idle_team_drops_out_once_it_has_under_half_the_usual_games(ohio_like):
    season = rated(ohio_like)
    assert [IDLE in season.ranks(week) for week in (0, 3, 8)] == [True, True, False]
    assert season.why_unranked(IDLE) is Unranked.FEW_GAMES
    assert list(season.ranks(8).values()) == list(range(1, 8))


def test_nobody_climbs_because_another_team_has_dropped_out(ohio_like):
    season = rated(ohio_like)
    for week in range(1, 9):
        assert sum(row.movement for row in rankings(season, Interests(), week=week).rows) == 0


def test_a_team_with_no_division_is_ranked_only_if_it_plays_those_that_have_one(ohio_like):
    season = rated(ohio_like)
    assert season.why_unranked(INDEPENDENT) is None
    assert {season.why_unranked(team) for team in EIGHT_MAN} == {Unranked.APART}


def test_one_game_visitors_are_not_ranked_even_where_they_are_most_of_the_teams():
    visitors = range(20, 30)
    games = regular_games() + [making.game(id % 8 + 1, id, id % 6 + 1, 40, 0) for id in visitors]
    teams = [making.team(id, division=1 if id == 1 else None) for id in (*REGULARS, *visitors)]
    assert set(rated(making.season(teams, games)).ranks(8)) == set(REGULARS)


@pytest.mark.parametrize("model", MODELS)
def test_a_teams_changes_and_chart_run_from_its_opening_rating_to_its_present_one(ohio_like, model):
    season = rated(ohio_like, model)
    for team in ohio_like.teams.values():
        report = team_report(season, team, TODAY)
        first, last = season.table(0)[team.id].overall, season.table(8)[team.id].overall
        changes = [game.step.after - game.step.before for game in report.games]
        assert first + sum(changes) == pytest.approx(last)
        chart = team_card(report).plot
        assert (chart.opening, chart.games[-1].rating) == (first, last)
