"""The playoff commands agree with one another, on the real 2025 season."""

import re
from datetime import date

import pytest

from pressbox.engine.playoffs.odds import region_odds
from pressbox.engine.playoffs.outlook import outlook
from pressbox.engine.playoffs.simulation import simulate
from pressbox.engine.playoffs.whatif import what_if
from pressbox.services.odds import RUNS, Supposed
from pressbox.views.cards.card import unmarked
from pressbox.views.cards.playoffs import outlook_card, region_card
from pressbox.views.cards.whatif import what_if_card
from tests.engine.playoffs.leagues import belief
from tests.engine.playoffs.listed import known_at, listed_season

REGION = 19
WIDE = 40  # spare characters, so that no name is cut short


def simulated(shared, day):
    league = known_at(listed_season(shared), day, 10)
    return simulate(league, belief(league, doubt=8, drift=1), day, RUNS)


def region_rows(simulation):
    """Read each team's place and berth chance off the region card."""
    text = unmarked(region_card(simulation, REGION, WIDE).lead[0])
    rows = re.findall(r"^ ?(\d+) (.+?)  +(\S+) +~?[\d.]+ +[\d.]+$", text, re.MULTILINE)
    return {name: (place, chance) for place, name, chance in rows}


@pytest.mark.parametrize("day", [date(2025, 8, 20), date(2025, 10, 22)], ids=str)
def test_region_team_and_whatif_show_the_same_places_and_chances(shared, day):
    simulation = simulated(shared, day)
    rows = region_rows(simulation)
    cards = {}
    for odds in region_odds(simulation, REGION):
        card = cards[odds.team] = outlook_card(simulation, outlook(simulation, odds.team.id))
        place, chance = rows[odds.team.short]
        assert card.lead[0] == f"Projected #{place} in Region 19 (Division V)"
        verdicts = {"yes": "clinched a playoff berth", "no": "eliminated"}
        assert card.title.endswith(verdicts.get(chance, f"playoff chance {chance}"))

    bubble = next(team for team in cards if rows[team.short][0] == "12")
    game = next(game for game in simulation.season.schedules[bubble.id] if game.pending)
    regions = what_if(simulation, {game.id: bubble.id}).regions
    for region in regions:
        shown = {odds.team: odds.chances for odds in region_odds(simulation, region.region)}
        assert {change.team: change.before.chances for change in region.changes} == shown
    card = what_if_card(Supposed(simulation.season, ((game, bubble.id),), regions))
    text = "\n".join(unmarked(line) for section in card.sections for line in section.lines)
    [win] = re.findall(r"^Win +\S+ +\S+ +(\S+)", cards[bubble].sections[0].lines[0], re.MULTILINE)
    assert f"{bubble.short}\n› in {rows[bubble.short][1]} → {win}" in text


def test_banned_ironton_is_named_below_its_region_and_has_no_place(shared):
    simulation = simulated(shared, date(2025, 10, 25))
    assert "Ironton" not in region_rows(simulation)
    assert region_card(simulation, REGION).lead[-1] == "Ineligible for the playoffs: Ironton"
