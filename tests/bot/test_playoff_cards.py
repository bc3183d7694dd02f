"""The playoff commands agree with one another, on the real 2025 season."""

import re
from dataclasses import replace
from datetime import date

import pytest

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import Participants
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.playoffs.odds import region_odds
from pressbox.engine.playoffs.simulation import simulate
from pressbox.engine.playoffs.supposing import ListedGameResult
from pressbox.engine.playoffs.whatif import what_if
from pressbox.engine.replay import replay
from pressbox.services.clinching import ClinchingAnswers
from pressbox.services.odds import RUNS, Supposed
from pressbox.views.cards import words
from pressbox.views.cards.card import Page, unmarked
from pressbox.views.cards.outlook import outlook_card
from pressbox.views.cards.region import region_card
from pressbox.views.cards.whatif import what_if_card
from tests.engine.playoffs.leagues import belief
from tests.engine.playoffs.listed import known_at, listed_season

REGION = 19


def simulated(shared, day, runs=RUNS, team_pages=True):
    league = known_at(listed_season(shared), day, 10)
    if not team_pages:
        teams = {id: replace(team, assigned_division=None) for id, team in league.teams.items()}
        league = replace(league, teams=teams)
    model = MODELS["elo"]
    rated = RatedSeason(
        Participants.of(league), model, replay(model, league, None).trace, league, ""
    )
    return rated, simulate(league, belief(league, doubt=8, drift=1), day, runs)


def text(card):
    lines = [card.title, *card.lead, *(line for each in card.sections for line in each.lines)]
    return "\n".join(map(unmarked, lines))


@pytest.mark.parametrize("day", [date(2025, 8, 20), date(2025, 10, 22)], ids=str)
async def test_region_team_and_whatif_show_the_same_places_and_chances(shared, day):
    rated, simulation = simulated(shared, day)
    rows = {row.name: row for row in region_card(simulation, rated, REGION, Page(0, 99)).plot.rows}
    answers = ClinchingAnswers(simulation)
    cards = {}
    for odds in region_odds(simulation, REGION):
        card = cards[odds.team] = text(outlook_card(rated, await answers.team(odds.team)))
        row = rows[words.unescaped_name(odds.team)]
        assert f"projected #{row.place} in Region 19 (Division V)" in card
        verdicts = {"In": "clinched a playoff berth", "Out": "eliminated"}
        assert re.search(verdicts.get(row.figure, rf"Playoffs: .* · {row.figure}\n"), card)
        assert ("if so" in card) <= (row.figure != "Out")

    bubble = list(cards)[11]
    game = next(game for game in simulation.season.schedules[bubble.id] if game.pending)
    regions = what_if(simulation, {game.id: bubble.id}).regions
    for region in regions:
        shown = {odds.team: odds.chances for odds in region_odds(simulation, region.region)}
        assert {change.team: change.before.chances for change in region.changes} == shown
    named = tuple(c for region in regions for c in region.changes if c.team == bubble)
    supposed = Supposed(simulation.season, (ListedGameResult(game, bubble.id),), regions, named)
    win = re.search(r"likely\): playoffs (\S+)", cards[bubble])[1]
    assert f"Playoffs {rows[words.unescaped_name(bubble)].figure} → {win}" in text(
        what_if_card(supposed, rated.postseason)
    )


def test_banned_ironton_is_named_below_its_region_and_has_no_place(shared):
    rated, simulation = simulated(shared, date(2025, 10, 25), runs=500)
    card = region_card(simulation, rated, REGION, Page(0, 99))
    assert "Ironton" not in [row.name for row in card.plot.rows]
    assert card.lead[-1] == "Ineligible for the playoffs: Ironton"


async def test_a_game_that_earns_no_points_stays_in_the_record_and_is_named(shared):
    rated, simulation = simulated(shared, date(2025, 10, 20), runs=1000, team_pages=False)
    [team] = [each for each in rated.season.teams.values() if each.name == "Massillon Washington"]
    card = text(outlook_card(rated, await ClinchingAnswers(simulation).team(team)))
    assert re.findall(r"(?m)^(\d+-\d+) ", card) == ["6-3", "7-3", "6-4"]
    assert re.search(r"Its game against Football North.* does not count in Harbin points", card)
