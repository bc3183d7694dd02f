"""Harbin points, playoff odds and conference standings as rows for a spreadsheet."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pressbox.engine.interests import Interests
from pressbox.engine.playoffs.odds import region_odds
from pressbox.engine.playoffs.status import berth_status
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds
from pressbox.services.races import title_races

DECIMALS = 4
Row = tuple[object, ...]


class TableKind(StrEnum):
    HARBIN = "harbin"
    ODDS = "odds"
    STANDINGS = "standings"


@dataclass(frozen=True)
class ExportTable:
    header: Sequence[str]
    rows: Sequence[Row]


async def export_table(
    league: LeagueService,
    odds: PlayoffOdds,
    kind: TableKind,
    scope: Interests,
    server: int | None = None,
    year: int | None = None,
) -> ExportTable:
    """Return one of the tables for the teams in a scope. Odds are this season's alone."""
    if kind is TableKind.HARBIN:
        return await _harbin(league, odds, scope, year)
    if kind is TableKind.ODDS:
        return await _odds(league, odds, scope)
    return await _standings(league, odds, scope, server, year)


async def _harbin(
    league: LeagueService, odds: PlayoffOdds, scope: Interests, year: int | None
) -> ExportTable:
    season = (await league.rated(year)).season
    lines = await odds.standings(season)
    header = "season division region rank team wins losses ties level1 level2 average estimated"
    rows = [
        (
            season.year,
            line.team.division,
            line.team.region,
            line.rank,
            line.team.label,
            line.points.wins,
            line.points.losses,
            line.points.ties,
            round(line.points.level1, DECIMALS),
            round(line.points.level2, DECIMALS),
            line.average,
            int(line.estimated),
        )
        for line in lines
        if scope.covers(line.team)
    ]
    return ExportTable(header.split(), rows)


async def _odds(league: LeagueService, odds: PlayoffOdds, scope: Interests) -> ExportTable:
    simulation = await odds.ready()
    records = league.snapshot.rated.records()
    header = "season division region team wins losses average projected_average"
    header += " berth home_game bye region_title state_title status"

    def rows() -> list[Row]:
        return [
            (
                simulation.season.year,
                line.team.division,
                line.team.region,
                line.team.label,
                records[line.team.id].wins,
                records[line.team.id].losses,
                line.standing.average,
                round(line.projected_average, DECIMALS),
                *(round(chance.value, DECIMALS) for chance in line.chances),
                berth_status(simulation, line.team).value,
            )
            for region, table in simulation.picture.tables.items()
            if any(scope.covers(each.team) for each in table)
            for line in region_odds(simulation, region)
            if scope.covers(line.team)
        ]

    return ExportTable(header.split(), await asyncio.to_thread(rows))


async def _standings(
    league: LeagueService, odds: PlayoffOdds, scope: Interests, server: int | None, year: int | None
) -> ExportTable:
    found = await league.conferences.of(server, year)
    wanted = [each for each in found.conferences if any(map(scope.covers, each.teams))]
    header = "season conference place team wins losses ties overall_wins overall_losses"
    header += " title outright status inferred"
    rows = [
        (
            race.year,
            race.conference.name,
            line.place,
            line.team.label,
            line.record.wins,
            line.record.losses,
            line.record.ties,
            line.overall.wins,
            line.overall.losses,
            *(
                None if each is None else round(each, DECIMALS)
                for each in (line.title, line.outright)
            ),
            line.status.value,
            int(race.conference.inferred),
        )
        for race in await title_races(league, odds, wanted, year)
        for line in race.lines
    ]
    return ExportTable(header.split(), rows)
