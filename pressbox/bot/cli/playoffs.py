"""`harbin` and `playoffs`."""

from dataclasses import asdict
from itertools import groupby
from typing import Annotated

import typer

from pressbox.bot.cli.running import Json, Region, Year, emit, number, show, with_room
from pressbox.jobs.newsroom import Newsroom

app = typer.Typer()


@app.command()
def harbin(season: Year = None, region: Region = None, as_json: Json = False) -> None:
    """Harbin points, in seed order."""
    from pressbox.bot.cards.harbin import harbin_card
    from pressbox.engine.playoffs.formats import require_format
    from pressbox.engine.playoffs.harbin import standings

    async def work(room: Newsroom) -> None:
        league = (await room.rated(season)).season
        cut, lines = (
            require_format(league).qualifiers,
            standings(league, room.clock.today(), region),
        )
        if as_json:
            return emit(
                [
                    {"team": line.team.label, "region": line.team.region, "rank": line.rank}
                    | asdict(line.points)
                    | {"average": line.average, "estimated": line.estimated}
                    for line in lines
                ]
            )
        for each, table in groupby(lines, key=lambda line: line.team.region or 0):
            show(harbin_card(league.year, each, list(table), cut), room.freshness)
            typer.echo()
        return None

    with_room(work)


@app.command()
def playoffs(
    region: Region = None,
    team: Annotated[str | None, typer.Option(help="One team's outlook and rooting guide.")] = None,
    runs: Annotated[int, typer.Option(help="Seasons to simulate, 100 to 100,000.")] = 10_000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same odds.")] = 0,
    as_json: Json = False,
) -> None:
    """Playoff odds, from simulating the rest of the season."""
    from pressbox.bot.cards.playoffs import outlook_card, region_card
    from pressbox.engine.playoffs.odds import region_odds, team_odds
    from pressbox.engine.playoffs.outlook import outlook
    from pressbox.jobs.odds import run_simulation

    async def work(room: Newsroom) -> None:
        program = room.snapshot.rated.team(room.snapshot.directory.resolve(team)) if team else None
        simulation = await run_simulation(room.snapshot, room.clock.today(), runs, seed)
        if as_json:
            lines = (
                [team_odds(simulation, program.id)] if program else region_odds(simulation, region)
            )
            return emit(
                [
                    {"team": odds.team.label, "region": odds.team.region}
                    | {goal: chance["value"] for goal, chance in chances.items()}
                    | {"proven": [goal for goal, chance in chances.items() if chance["certain"]]}
                    | {"average": odds.standing.average, "estimated": odds.standing.estimated}
                    | {"projected_average": number(odds.projected_average)}
                    | {"projected_wins": number(odds.projected_wins)}
                    for odds in lines
                    for chances in [asdict(odds.chances)]
                ]
            )
        if program:
            card = outlook_card(simulation, outlook(simulation, program.id))
            return show(card, room.freshness)
        for each in [region] if region else simulation.regions:
            show(region_card(simulation, each, spare=24), room.freshness)
            typer.echo()
        return None

    with_room(work)
