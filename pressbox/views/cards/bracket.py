"""A region's bracket."""

from pressbox.engine.playoffs.bracket import Bracket
from pressbox.views.cards import words
from pressbox.views.cards.card import Card
from pressbox.views.cards.harbin import region_name
from pressbox.views.charts.plots import percent


def bracket_card(bracket: Bracket) -> Card:
    champion = bracket.champion
    lead = [f"**{words.name(champion.team)}** {percent(champion.reach.value)}"]
    return Card(f"Bracket · {region_name(bracket.region)}", lead)
