"""`harbin` and `playoffs`."""

from itertools import groupby
from typing import Annotated

import typer

from pressbox.cli.terminal import Json, Region, Year, emit, show, with_league
from pressbox.services.league import LeagueService

app = typer.Typer()


@app.command()
def harbin(season: Year = None, region: Region = None, as_json: Json = False) -> None:
    """Harbin points, in seed order."""
    from pressbox.engine.playoffs.harbin import standings
    from pressbox.views.cards.harbin import harbin_card
    from pressbox.views.json.playoffs import harbin_json

    async def work(league: LeagueService) -> None:
        played = (await league.rated(season)).season
        lines = standings(played, league.clock.today(), region)
        if as_json:
            emit(harbin_json(lines))
            return
        for each, table in groupby(lines, key=lambda line: line.team.region or 0):
            show(harbin_card(played, each, list(table)), league.freshness)
            typer.echo()

    with_league(work)


@app.command()
def playoffs(
    region: Region = None,
    team: Annotated[str | None, typer.Option(help="One team's outlook and rooting guide.")] = None,
    runs: Annotated[int, typer.Option(help="Seasons to simulate, 100 to 100,000.")] = 10_000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same odds.")] = 0,
    as_json: Json = False,
) -> None:
    """Playoff odds, from simulating the rest of the season."""
    from pressbox.engine.playoffs.outlook import outlook
    from pressbox.services.odds import run_simulation
    from pressbox.views.cards.playoffs import ineligible_card, outlook_card, region_card
    from pressbox.views.json.playoffs import odds_json

    async def work(league: LeagueService) -> None:
        program = (
            league.snapshot.rated.team(league.snapshot.directory.resolve(team)) if team else None
        )
        if program and program.ineligible and not as_json:
            show(ineligible_card(program, league.snapshot.season.year), league.freshness)
            return
        simulation = await run_simulation(league.snapshot, league.clock.today(), runs, seed)
        if as_json:
            emit(odds_json(simulation, region, program))
            return
        if program:
            card = outlook_card(simulation, outlook(simulation, program.id))
            show(card, league.freshness)
            return
        for each in [region] if region else simulation.regions:
            show(region_card(simulation, each, spare=24), league.freshness)
            typer.echo()

    with_league(work)
