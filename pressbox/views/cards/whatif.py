"""How some supposed results move the playoff odds."""

from pressbox.engine.playoffs.odds import Chances
from pressbox.engine.playoffs.whatif import NOTABLE, OddsChange
from pressbox.services.odds import Supposed
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Section
from pressbox.views.cards.harbin import region_name
from pressbox.views.cards.playoffs import mark


def what_if_card(supposed: Supposed) -> Card:
    """Show how the supposed results would change the playoff odds."""
    teams = supposed.season.teams
    named = {side for game, _ in supposed.results for side in (game.away, game.home)}
    lead = [
        f"**{words.name(teams[winner])}** beats {words.name(teams[game.opponent(winner)])}"
        f" ({words.day(game.day)})"
        for game, winner in supposed.results
    ]
    lead += [
        f"{words.name(teams[side])} is ineligible for the playoffs, but its games count for others."
        for side in sorted(named)
        if teams[side].ineligible
    ]
    sections = []
    for region in supposed.regions[:4]:
        ordered = sorted(region.changes, key=lambda c: (c.team.id not in named, -c.size))
        moved = [each for each in ordered if each.team.id in named or each.size >= NOTABLE]
        lines = [_change(each, each.team.id in named) for each in moved[:6]]
        sections.append(Section(region_name(region.region), lines))
    return Card("What if…", lead, sections, color=teams[supposed.results[0][1]].color)


def _change(change: OddsChange, named: bool) -> str:
    """Write a named team's three largest moves, or anyone else's largest."""
    titles = dict(zip(Chances.__slots__, ("in", "home", "bye", "region", "state"), strict=True))
    moves = {
        title: (getattr(change.before.chances, goal), getattr(change.after.chances, goal))
        for goal, title in titles.items()
    }
    changed = [title for title, (was, now) in moves.items() if mark(was) != mark(now)]
    changed.sort(key=lambda title: -abs(moves[title][0].value - moves[title][1].value))
    shown = [title for title in moves if title in changed[:1] or (named and title in changed[:3])]
    parts = [f"{title} {mark(moves[title][0])} → {mark(moves[title][1])}" for title in shown]
    if named:
        return "\n".join(
            [f"**{words.name(change.team)}**", *(f"› {p}" for p in parts or ["no change"])]
        )
    return f"{words.name(change.team)}: {' · '.join(parts) or 'no change'}"
