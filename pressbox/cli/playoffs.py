"""`harbin` and `playoffs`."""

from dataclasses import asdict, fields
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from pressbox.cli.terminal import Json, Region, Year, emit, number, show, with_league
from pressbox.engine.league import Team
from pressbox.services.league import LeagueService

if TYPE_CHECKING:
    from pressbox.engine.playoffs.simulation import Simulation

app = typer.Typer()


@app.command()
def harbin(season: Year = None, region: Region = None, as_json: Json = False) -> None:
    """Harbin points, in seed order."""
    from pressbox.engine.playoffs.harbin import standings
    from pressbox.views.cards.harbin import harbin_card

    async def work(league: LeagueService) -> None:
        played = (await league.rated(season)).season
        lines = standings(played, league.clock.today(), region)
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
            show(harbin_card(played, each, list(table)), league.freshness)
            typer.echo()
        return None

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

    async def work(league: LeagueService) -> None:
        program = (
            league.snapshot.rated.team(league.snapshot.directory.resolve(team)) if team else None
        )
        if program and program.ineligible and not as_json:
            return show(ineligible_card(program, league.snapshot.season.year), league.freshness)
        simulation = await run_simulation(league.snapshot, league.clock.today(), runs, seed)
        if as_json:
            teams = [program] if program else _listed(simulation, region)
            return emit([_odds_json(simulation, each) for each in teams])
        if program:
            card = outlook_card(simulation, outlook(simulation, program.id))
            return show(card, league.freshness)
        for each in [region] if region else simulation.regions:
            show(region_card(simulation, each, spare=24), league.freshness)
            typer.echo()
        return None

    with_league(work)


def _listed(simulation: "Simulation", region: int | None) -> list[Team]:
    """Return each region's teams in projected order, with its ineligible ones last."""
    from pressbox.engine.playoffs.formats import ineligible_teams
    from pressbox.engine.playoffs.odds import region_odds

    teams: list[Team] = []
    for each in [region] if region else simulation.regions:
        teams += (odds.team for odds in region_odds(simulation, each))
        teams += ineligible_teams(simulation.season, each)
    return teams


def _odds_json(simulation: "Simulation", team: Team) -> dict[str, object]:
    """Return a team's row. An ineligible team has the same keys, with no chance and no points."""
    from pressbox.engine.playoffs.odds import Chances, team_odds
    from pressbox.engine.playoffs.status import berth_status

    row: dict[str, object] = {"team": team.label, "region": team.region}
    if team.ineligible:
        goals = [field.name for field in fields(Chances)]
        row |= dict.fromkeys(goals, 0.0)
        row |= {"proven": goals, "average": None, "estimated": False}
        row |= {"projected_average": None, "projected_wins": None}
    else:
        odds = team_odds(simulation, team.id)
        chances = asdict(odds.chances)
        row |= {goal: chance["value"] for goal, chance in chances.items()}
        row["proven"] = [goal for goal, chance in chances.items() if chance["certain"]]
        row |= {"average": odds.standing.average, "estimated": odds.standing.estimated}
        row["projected_average"] = number(odds.projected_average)
        row["projected_wins"] = number(odds.projected_wins)
    return row | {"status": berth_status(simulation, team).value}
