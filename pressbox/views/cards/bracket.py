"""A region's bracket, and a division's final four."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pressbox.engine.answers.season_rankings import Record
from pressbox.engine.league import Team
from pressbox.engine.playoffs.bracket import Bracket, Pairing, Slot
from pressbox.engine.playoffs.final_four import FinalFour, TitleContender
from pressbox.engine.playoffs.formats import division_of
from pressbox.engine.playoffs.postseason import PlayoffGame
from pressbox.engine.playoffs.rounds import name_rounds
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Section
from pressbox.views.cards.chances import settled_or_percent
from pressbox.views.cards.harbin import region_name
from pressbox.views.cards.links import Link, Menu, Screen
from pressbox.views.cards.rounds import round_name, round_title, seeded
from pressbox.views.charts.plots import percent
from pressbox.views.graphics.layouts import (
    Banner,
    BracketGraphic,
    BracketPair,
    BracketRound,
    BracketTeam,
    TableGraphic,
    TableRow,
)

Records = Mapping[int, Record]
CONTENDERS = 8


def bracket_card(year: int, bracket: Bracket, records: Records) -> Card:
    """Return a region's bracket, with the likelier team carried through each game to come."""
    champion = bracket.champion
    name = words.name(champion.team)
    crowned = champion.reach.certain
    lead = [f"**{name}** won the region."]
    if not crowned:
        lead = [f"**{name}** is the model's pick, at {percent(champion.reach.value)}."]
    if champion.win.certain and champion.win.value:
        lead = [f"🏆 **{name}** won the region and the state."]
    elif not champion.win.certain:
        lead.append(f"Its chance of the state title: {percent(champion.win.value)}")
    kind = "Projected bracket" if bracket.projected else "Bracket"
    division = division_of(bracket.region)
    stages = name_rounds(len(bracket.rounds), len(bracket.rounds), None)
    games = [
        [pairing for pairing in each if pairing.top and pairing.bottom] for each in bracket.rounds
    ]
    key = "" if crowned else "Percentages are the chance to win. Later rounds follow the favorites"
    graphic = BracketGraphic(
        Banner(
            f"Region {bracket.region}",
            f"{year} {kind.lower()} · {words.division(division)}",
            key=key,
        ),
        tuple(
            BracketRound(
                round_title(stage) if len(pairings) > 1 else round_name(stage).capitalize(),
                tuple(_pair(pairing, records) for pairing in pairings),
            )
            for stage, pairings in zip(stages, games, strict=True)
            if pairings
        ),
        replace(_team(champion, records), note="" if crowned else percent(champion.reach.value)),
        "Region champion" if crowned else "The model's pick",
    )
    slots = (
        slot for pairing in bracket.rounds[0] for slot in (pairing.top, pairing.bottom) if slot
    )
    in_words = [
        line
        for stage, pairings in zip(stages, games, strict=True)
        for line in ("", f"**{round_title(stage)}**", *map(_pairing_line, pairings))
    ]
    return Card(
        f"{year} {kind.lower()} · {region_name(bracket.region)}",
        lead,
        note="Some seeds are estimates"
        if bracket.seeds_estimated and not bracket.projected
        else "",
        color=champion.team.color,
        plot=graphic,
        without_picture=[*lead, *in_words],
        links=[Link("Final four", Screen.FINAL_FOUR, (division, year))],
        menu=links.team_menu(
            (slot.team for slot in sorted(slots, key=lambda s: s.seed or 0)), year
        ),
    )


def final_four_card(four: FinalFour, teams: Mapping[int, Team], records: Records) -> Card:
    """Return a division's region champions, its state games and its title odds."""
    title = four.title
    best = four.odds[0] if four.odds else None
    lead = []
    if title:
        lead.append(f"🏆 **{words.name(title.champion)}** won the state.")
    elif best:
        lead.append(f"**{words.name(best.team)}** is the favorite, at {percent(best.title.value)}.")
    games = [*four.semifinals, *filter(None, [four.final])]
    odds = [
        f"{words.name(each.team)} · {settled_or_percent(each.title)}"
        for each in four.odds[:CONTENDERS]
        if not title
    ]
    regions = [each.team.region for each in four.teams if each.team.region]
    division = words.division(four.division)
    return Card(
        f"{four.season} final four · {division}",
        lead,
        [
            Section("Regions", [_region_line(each) for each in four.teams]),
            Section("State games", [_state_game_line(each, teams) for each in games]),
            Section("Chance of the state title", odds),
        ],
        color=title.champion.color if title else None,
        plot=_final_four_graphic(four, teams, records),
        links=[Link("State champions", Screen.CHAMPIONS, (None, None))],
        menu=Menu(
            "See a region's bracket",
            [Link(f"Region {region}", Screen.BRACKET, (region, four.season)) for region in regions],
        ),
    )


def _team(slot: Slot, records: Records) -> BracketTeam:
    name = words.unescaped_name(slot.team)
    return BracketTeam(
        str(slot.seed or ""), name, str(records[slot.team.id]), color=slot.team.color
    )


def _outcome(slot: Slot) -> str:
    """Write a team's score in a game, or else its chance."""
    if not slot.win.certain:
        return percent(slot.win.value)
    return "" if slot.score is None else str(slot.score)


def _pair(pairing: Pairing, records: Records) -> BracketPair:
    def side(slot: Slot | None) -> BracketTeam | None:
        if slot is None:
            return None
        won = bool(slot.win.value) if slot.win.certain else None
        return replace(_team(slot, records), note=_outcome(slot), won=won)

    return BracketPair(side(pairing.top), side(pairing.bottom))


def _pairing_line(pairing: Pairing) -> str:
    slots = sorted(filter(None, (pairing.top, pairing.bottom)), key=lambda slot: -slot.win.value)
    return ", ".join(f"{seeded(slot.team, slot.seed)} {_outcome(slot)}".strip() for slot in slots)


def _region_line(contender: TitleContender) -> str:
    region = f"Region {contender.team.region}: " if contender.team.region else ""
    chance = "" if contender.reach.certain else f", favored at {percent(contender.reach.value)}"
    return f"{region}**{words.name(contender.team)}**{chance}"


def _state_game_line(playoff: PlayoffGame, teams: Mapping[int, Team]) -> str:
    game = playoff.game
    sides = teams[game.away], teams[game.home]
    if game.has_result:
        return words.final(game, *sides)
    return f"{words.pairing(game, *sides)} · {words.day(game.day)}"


def _final_four_graphic(
    four: FinalFour, teams: Mapping[int, Team], records: Records
) -> BracketGraphic | TableGraphic:
    """Picture the state games once the semifinals are paired, and until then the title odds."""
    division = words.division(four.division)
    if not four.semifinals and not four.final:
        banner = Banner(f"{division} title odds", f"{four.season} playoffs")
        rows = (_odds_row(place, each, records) for place, each in enumerate(four.odds[:10], 1))
        return TableGraphic(banner, "State title", tuple(rows))
    chances = {each.team.id: percent(each.title.value) for each in four.odds}

    def side(team: Team, playoff: PlayoffGame | None = None) -> BracketTeam:
        region = f"R{team.region}" if team.region else ""
        name = words.unescaped_name(team)
        shown = BracketTeam(region, name, str(records[team.id]), color=team.color)
        if playoff is None:
            return shown
        if playoff.winner is None:
            return replace(shown, note=chances.get(team.id, ""))
        score = str(playoff.game.points(team.id)) if playoff.game.played else ""
        return replace(shown, note=score, won=playoff.winner == team.id)

    def pairs(games: Sequence[PlayoffGame]) -> tuple[BracketPair, ...]:
        return tuple(
            BracketPair(side(teams[each.game.away], each), side(teams[each.game.home], each))
            for each in games
        )

    finalists = [side(teams[each.winner]) if each.winner else None for each in four.semifinals]
    unlisted = BracketPair(*[*finalists, None, None][:2])
    rounds = (
        BracketRound("State semifinals", pairs(four.semifinals)),
        BracketRound("State final", pairs([four.final]) if four.final else (unlisted,)),
    )
    key = "" if four.title else "Percentages are the chance of the state title"
    return BracketGraphic(
        Banner(division, f"{four.season} final four", key=key),
        tuple(each for each in rounds if each.games),
        side(four.title.champion) if four.title else None,
        "State champion",
    )


def _odds_row(place: int, contender: TitleContender, records: Records) -> TableRow:
    team = contender.team
    region = settled_or_percent(contender.reach, "won")
    return TableRow(
        str(place),
        words.unescaped_name(team),
        f"{records[team.id]} · Region {team.region}",
        settled_or_percent(contender.title, "Won"),
        f"region {region}",
        color=team.color,
    )
