"""A region's bracket."""

from pressbox.engine.playoffs.bracket import Bracket, Pairing, Slot
from pressbox.views.cards import words
from pressbox.views.cards.card import Card
from pressbox.views.cards.harbin import region_name
from pressbox.views.charts.plots import BracketGame, BracketPlot, BracketSide, percent


def bracket_card(bracket: Bracket) -> Card:
    champion = bracket.champion
    name = words.name(champion.team)
    crowned = champion.reach.certain
    lead = [f"**{name}** won the region."]
    if not crowned:
        lead = [f"**{name}** comes through the likeliest bracket."]
        lead.append(f"Its chance of the region, by any path: {percent(champion.reach.value)}")
    if champion.win.certain and champion.win.value:
        lead.append("State champions.")
    elif not champion.win.certain:
        lead.append(f"State title: {percent(champion.win.value)}")
    kind = "Projected bracket" if bracket.projected else "Bracket"
    plot = BracketPlot(
        f"Region {bracket.region}",
        tuple(tuple(map(_game, matchups)) for matchups in bracket.rounds),
        BracketSide(
            champion.seed,
            champion.team.name,
            note="" if crowned else percent(champion.reach.value),
            won=True if crowned else None,
        ),
        projected=not crowned,
        caption="Final scores" if crowned else "Scores, or the chance of winning that game",
    )
    estimated = bracket.seeds_estimated and not bracket.projected
    return Card(
        f"{kind} · {region_name(bracket.region)}",
        lead,
        note="Some seeds are estimates" if estimated else "",
        color=champion.team.color,
        plot=plot,
    )


def _game(matchup: Pairing) -> BracketGame:
    def side(slot: Slot | None, rival: Slot | None) -> BracketSide | None:
        if slot is None:
            return None
        if rival is None:
            return BracketSide(slot.seed, slot.team.name)
        if not slot.win.certain:
            return BracketSide(slot.seed, slot.team.name, percent(slot.win.value))
        score = "" if slot.score is None else str(slot.score)
        return BracketSide(slot.seed, slot.team.name, score, won=bool(slot.win.value))

    return BracketGame(side(matchup.top, matchup.bottom), side(matchup.bottom, matchup.top))
