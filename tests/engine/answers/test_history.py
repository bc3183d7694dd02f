from pressbox.engine.answers.champions import champions
from pressbox.engine.answers.history import RatingHistory, RatingPoint, by_season, finish
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import Participants, Record
from pressbox.engine.models.elo import Elo
from pressbox.engine.playoffs.postseason import RunSummary
from pressbox.engine.playoffs.rounds import Round, RoundKind
from pressbox.engine.replay import replay
from tests.engine.playoffs.old_seasons import old_season
from tests.making import game, season, team

TITLE = RunSummary(3, Round(6, RoundKind.STATE_FINAL), False, True, False, True)


def finished(league):
    trace = replay(Elo(), league, None).trace
    return finish(RatedSeason(Participants.of(league), Elo(), trace, league, ""))


def best(*seasons):
    points = [
        RatingPoint(year, 0, 1, rank, None, record, run)
        for year, (rank, record, run) in enumerate(seasons, 2001)
    ]
    return [point.when for point in RatingHistory(team(1), Elo(), tuple(points)).best]


def test_a_state_champion_is_the_best_team_whatever_its_rank():
    others = [(rank, Record(9, 3), None) for rank in (5, 6, 7, 8)]
    assert best(*others, (90, Record(15, 0), TITLE)) == [2005, 2001, 2002]
    assert best((9, Record(15, 0), TITLE), (8, Record(14, 1), TITLE)) == [2002, 2001]


def test_a_season_of_few_games_is_never_among_the_best():
    assert best((1, Record(2, 0), None), (300, Record(3, 7), None)) == [2002]
    assert best((1, Record(2, 0), None)) == []


def test_finishes_hold_titles_and_runs_without_the_games():
    plain = season([team(1201), team(2)], [game(1, 1201, 2, 7, 0, year=1971)], 1971)
    finishes = [finished(each) for each in (plain, old_season(1972, 3, 1), old_season(1995, 2, 4))]
    listed = [(title.season, title.champion.id) for title in champions(finishes)]
    assert listed == [(1995, 1001), (1995, 2001), (1972, 1001), (1972, 2001), (1972, 3001)]
    assert [title.division for title in champions(finishes, season=1995)] == [1, 2]
    assert [title.season for title in champions(finishes, school=team(1201))] == [1995, 1972]
    assert [point.run for point in by_season(team(1201), Elo(), finishes).points] == [
        None,
        RunSummary(None, Round(2, RoundKind.STATE_FINAL), False, False, True, False),
        RunSummary(None, Round(4, RoundKind.STATE_FINAL), False, True, True, False),
    ]
