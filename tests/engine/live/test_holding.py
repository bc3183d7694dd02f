"""The playoff picture if some scores hold, against the tables that were published."""

from dataclasses import replace

import pytest

from pressbox.engine.live.holding import held_places, places_before
from pressbox.engine.picks import Call, Calls
from pressbox.engine.ratings import Forecast
from tests.replaying import rows


@pytest.fixture(scope="module")
def last_night(ohio):
    """2025 as week 10 began, and who went on to win its games."""
    real = ohio[2025]
    games = tuple(g.unplayed() if g.week == 10 else g for g in real.games if g.week <= 10)
    teams = {id: replace(team, published=None) for id, team in real.teams.items()}
    return replace(real, games=games, teams=teams), {g.id: g.winner for g in real.weeks[10]}


def favoring(season, winners):
    calls = {id: Call(id, team, Forecast(0.7, 28, 21), True) for id, team in winners.items()}
    return Calls(calls, trace=None)


def test_true_leaders_and_true_favorites_give_the_published_field(last_night, shared):
    season, winners = last_night
    reported = dict(list(winners.items())[::2])
    # A report outranks the forecast, which here is wrong on every reported game.
    favorites = winners | {id: season.by_id[id].opponent(won) for id, won in reported.items()}
    before = places_before(season, 10)
    places = held_places(season, 10, reported, favoring(season, favorites), before)
    table = [row for row in rows(shared / "ohio/harbin.csv") if row["season"] == "2025"]
    table.sort(key=lambda row: -float(row["average"]))
    regions = ([row["team"] for row in table if row["region"] == str(n)] for n in range(1, 29))
    published = {team for region in regions for team in region[:12]}
    ours = {each.team.label for each in places if each.place <= 12}
    assert len(published) == 28 * 12
    assert len(published - ours) <= 6  # outsiders' worth is only estimated from these files


def test_a_win_never_leaves_a_team_lower_than_a_loss_and_changes_no_game(last_night):
    season, winners = last_night
    before = places_before(season, 10)
    game = next(g for g in season.weeks[10] if before.get(g.home) == 12 and g.away in before)
    calls = favoring(season, winners)
    won, lost = (
        next(
            p
            for p in held_places(season, 10, {game.id: side}, calls, before)
            if p.team.id == game.home
        )
        for side in (game.home, game.away)
    )
    assert won.average > lost.average
    assert won.moved == 12 - won.place >= lost.moved
    assert all(each.pending for each in season.weeks[10])
