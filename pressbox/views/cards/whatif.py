"""How some supposed results move the playoff odds."""

from collections.abc import Mapping

from pressbox.engine.league import Team
from pressbox.engine.playoffs.odds import Chance
from pressbox.engine.playoffs.postseason import Postseason
from pressbox.engine.playoffs.supposing import ListedGameResult, SupposedResult, UnlistedGameResult
from pressbox.engine.playoffs.whatif import NOTABLE, OddsChange
from pressbox.services.odds import Supposed
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Section
from pressbox.views.cards.chances import GOALS, settled_or_percent
from pressbox.views.cards.harbin import region_name
from pressbox.views.cards.links import Link, Menu, Screen
from pressbox.views.cards.rounds import in_round

REGIONS_SHOWN = 3
OTHERS_SHOWN = 4  # in each region


def what_if_card(supposed: Supposed, postseason: Postseason) -> Card:
    """Show how the supposed results would change the named teams' odds, and then others'."""
    teams = supposed.season.teams
    games = [each.game for each in supposed.results if isinstance(each, ListedGameResult)]
    playing = {side for game in games for side in (game.away, game.home)}
    lead = [_result_line(each, teams) for each in supposed.results]
    lead += [
        f"{words.name(teams[side])} is ineligible for the playoffs, but its games count for others."
        for side in sorted(playing)
        if teams[side].ineligible
    ]
    named = {change.team.id for change in supposed.named}
    sections = [
        Section(
            words.name(change.team),
            _own_moves(change) + _how_far(supposed, postseason, change.team),
        )
        for change in supposed.named
    ]
    shown = [*supposed.named]
    for region in supposed.regions[:REGIONS_SHOWN]:
        others = (c for c in region.changes if c.team.id not in named and c.size >= NOTABLE)
        moved = sorted(others, key=lambda change: -change.size)[:OTHERS_SHOWN]
        lines = [f"**{words.name(each.team)}**: {_moves(each)[0].lower()}" for each in moved]
        sections.append(Section(f"Also in {region_name(region.region)}", lines))
        shown += moved
    pictures = [Link(each.team.full_name, Screen.OUTLOOK, (each.team.id,)) for each in shown]
    return Card(
        "What if…",
        lead,
        sections,
        color=shown[0].team.color if shown else None,
        menu=Menu("See a team's playoff picture", pictures),
    )


def _result_line(result: SupposedResult, teams: Mapping[int, Team]) -> str:
    if isinstance(result, ListedGameResult):
        game = result.game
        loser = words.name(teams[game.opponent(result.winner)])
        return f"**{words.name(teams[result.winner])}** beats {loser} ({words.day(game.day)})"
    outcome = f"**{words.name(result.team)}** {'wins' if result.wins else 'loses'}"
    if result.round:
        return f"{outcome} {in_round(result.round)}"
    return f"{outcome} playoff game {result.number}, if it gets in"


def _how_far(supposed: Supposed, postseason: Postseason, team: Team) -> list[str]:
    """Say where its last supposed playoff result would leave a team."""
    played = []
    for result in supposed.results:
        if isinstance(result, UnlistedGameResult):
            if result.team.id == team.id and result.round:
                played.append((result.round.number, result.wins))
        elif (game := postseason.games.get(result.game.id)) and team.id in (
            result.game.away,
            result.game.home,
        ):
            played.append((game.round.number, result.winner == team.id))
    rounds = postseason.rounds.get(team.division or 0, ())
    if not (played and rounds):
        return []
    number, won = max(played)
    if not won:
        return [f"Its season would end {in_round(rounds[number - 1])}."]
    return [f"It would play {in_round(rounds[number])}."] if number < len(rounds) else []


def _own_moves(change: OddsChange) -> list[str]:
    """Write the chance of a berth, whether or not it moved, and each other chance that did.

    If none did, a team that is in is given its chances of the titles.
    """
    pairs = zip(GOALS, change.before.chances, change.after.chances, strict=True)
    berth, *rest = (_move(*each) for each in pairs)
    moved = [move for move in rest if "→" in move]
    return [berth, *(moved or (rest[-2:] if change.before.chances.berth.value == 1 else []))]


def _moves(change: OddsChange) -> list[str]:
    """Write each chance, the largest move first."""
    pairs = zip(GOALS, change.before.chances, change.after.chances, strict=True)
    ordered = sorted(pairs, key=lambda each: -abs(each[1].value - each[2].value))
    return [_move(*each) for each in ordered]


def _move(goal: str, before: Chance, after: Chance) -> str:
    sure = "won" if goal.endswith("title") else "clinched"
    was = settled_or_percent(before, sure)
    now = settled_or_percent(after, sure)
    return f"{goal} {now}, as now" if was == now else f"{goal} {was} → **{now}**"
