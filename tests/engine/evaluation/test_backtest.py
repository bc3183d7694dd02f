import math

import pytest

from benchmarks import leagues
from pressbox.engine.errors import BadInput
from pressbox.engine.evaluation.backtest import backtest, grade
from pressbox.engine.evaluation.graded import Stage, graded_games
from pressbox.engine.league import Status
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.replay import replay_all
from tests.making import game, season, team

ALL = list(MODELS.values())
TEAMS = [team(1, division=1), team(2, division=2), team(3), team(4, state="PA")]
LEAGUE = [
    season(TEAMS, [game(week, 2, 1, 7, 3 * week, year=year) for week in (1, 3, 4, 7, 11)], year)
    for year in (2023, 2024, 2025)
]


def test_only_decided_games_between_teams_with_a_division_are_graded():
    games = [game(1, 2, 1, 0, 7), game(2, 3, 1, 0, 7), game(3, 4, 1, 0, 7), game(4, 2, 1, 7, 7)]
    games += [game(5, 2, 1, 0, 1, status=Status.FORFEIT), game(6, 2, 1)]
    assert graded_games(season(TEAMS, games)) == games[:1]
    assert graded_games(season([team(1), team(2), *TEAMS[2:]], games)) == games[:2]


def test_games_are_counted_by_season_and_by_stage():
    steps = []
    first, second, *_ = backtest(ALL, LEAGUE, 2024, 2025, lambda *step: steps.append(step)).reports
    assert {year: scores.games for year, scores in first.by_season.items()} == {2024: 5, 2025: 5}
    assert [first.by_stage[stage].games for stage in Stage] == [4, 2, 2, 2]
    assert first.difference is None
    behind = second.overall.log_loss - first.overall.log_loss
    assert second.difference.log_loss.mean == pytest.approx(behind)
    assert steps == [(done, 12) for done in range(1, 13)]


def test_cached_traces_give_the_same_rows_as_a_fresh_replay():
    traces = [(each, done.trace) for each, done in replay_all(ALL[0], LEAGUE)]
    fresh, cached = backtest(ALL[:1], LEAGUE, 2025, 2025), grade({"pressbox": traces[2:]})
    rows = list(fresh.rows(fresh.reports[0]))
    assert rows == list(cached.rows(cached.reports[0]))
    assert [row.game for row in rows] == list(LEAGUE[2].games)
    assert rows[1].home_margin == traces[2][1].forecast(rows[1].game.id).margin


def test_games_against_outsiders_are_scored_apart_and_have_rows():
    games = [game(1, 2, 1, 0, 7), game(2, 4, 3, 7, 0), game(3, 1, 2, 0, 7), game(4, 4, 1, 7, 7)]
    games.append(game(5, 4, 5, 7, 0))
    result = backtest(ALL, [season([*TEAMS, team(5, state="KY")], games)], 2025, 2025)
    for report in result.reports:
        rows = list(result.rows(report))
        assert [row.game for row in rows] == games[:3]
        assert (report.overall.games, report.border.games) == (2, 1)
        assert report.border.log_loss == pytest.approx(-math.log(1 - rows[1].home_win_probability))
    assert backtest(ALL, LEAGUE, 2025, 2025).reports[0].border is None


def test_years_without_results_are_refused_with_the_years_that_have_them():
    with pytest.raises(BadInput, match=r"in 1990-1991.*from 2023 to 2025"):
        backtest(ALL, LEAGUE, 1990, 1991)


@pytest.fixture(scope="module")
def ohio_2025(ohio):
    return {each.model: each for each in backtest(ALL, list(ohio.values()), 2025, 2025).reports}


@pytest.mark.parametrize(
    ("name", "reference"), [("elo", 0.4315), ("margin", 0.3775), ("dolphin", 0.3889)]
)
def test_published_models_land_on_their_reference_figures(ohio_2025, name, reference):
    assert ohio_2025[name].overall.games == 3709
    assert ohio_2025[name].overall.log_loss == pytest.approx(reference, abs=0.004)
    assert ohio_2025[name].difference.log_loss.low > 0


def test_the_default_meets_its_whole_season_targets_on_ohio(ohio_2025):
    report = ohio_2025["pressbox"]
    assert report.overall.log_loss <= 0.368
    assert report.overall.margin_error <= 12.65
    assert report.overall.accuracy >= 0.83
    assert report.overall.total_error < report.overall.baseline_total_error
    assert [band.agrees for band in report.calibration] == [True] * 10


def test_outsiders_own_games_improve_the_border_and_cost_nothing_inside_ohio(ohio_2025):
    (report,) = backtest(ALL[:1], list(leagues.ohio_full().values()), 2025, 2025).reports
    assert report.border.games == 219
    assert report.border.log_loss <= 0.45
    assert report.overall.log_loss <= ohio_2025["pressbox"].overall.log_loss + 0.001


@pytest.mark.parametrize("name", leagues.OTHERS)
def test_with_no_settings_the_default_is_best_and_calibrated_in_another_league(shared, name):
    seasons = leagues.other(name)
    years = sorted(seasons)
    first, *others = backtest(
        ALL, list(seasons.values()), (years[1:] or years)[0], years[-1]
    ).reports
    assert first.overall.log_loss <= 0.5
    assert all(band.agrees for band in first.calibration)
    assert all(other.difference.log_loss.low > 0 for other in others)
