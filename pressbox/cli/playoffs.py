"""`harbin`, `playoffs`, `bracket` and `champions`."""

from itertools import groupby
from typing import Annotated

import typer

from pressbox.cli.terminal import (
    Json,
    Picture,
    Region,
    Year,
    emit,
    present,
    save_picture,
    show,
    with_league,
)
from pressbox.engine.errors import BadInput
from pressbox.services.league import LeagueService
from pressbox.views.cards.card import Page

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
    picture: Picture = None,
    as_json: Json = False,
) -> None:
    """Playoff odds, from simulating the rest of the season."""
    from pressbox.services.clinching import ClinchingAnswers
    from pressbox.services.odds import run_simulation
    from pressbox.views.cards.outlook import ineligible_card, outlook_card
    from pressbox.views.cards.region import TEAMS_A_PAGE, region_card
    from pressbox.views.json.playoffs import odds_json

    if picture and not (region or team):
        raise BadInput("--picture needs --region or --team.")

    async def work(league: LeagueService) -> None:
        rated = league.snapshot.rated
        program = rated.team(league.snapshot.directory.resolve(team)) if team else None
        simulation = await run_simulation(league.snapshot, league.clock.today(), runs, seed)
        if as_json and not picture:
            cards = []
        elif program and program.ineligible:
            cards = [ineligible_card(program, rated.year)]
        elif program:
            cards = [outlook_card(rated, await ClinchingAnswers(simulation).team(program))]
        else:
            regions = [region] if region else simulation.regions
            cards = [region_card(simulation, rated, r, Page(0, TEAMS_A_PAGE)) for r in regions]
        if picture:
            save_picture(cards[0], league.freshness, picture)
        if as_json:
            emit(odds_json(simulation, region, program))
            return
        for card in cards:
            show(card, league.freshness)
            typer.echo()

    with_league(work)


@app.command()
def bracket(
    region: Region = None,
    division: Annotated[int | None, typer.Option(min=1, help="Its final four.")] = None,
    season: Year = None,
    picture: Picture = None,
    as_json: Json = False,
) -> None:
    """A region's bracket, or a division's final four and title odds."""
    from pressbox.services import brackets
    from pressbox.services.odds import RUNS, PlayoffOdds
    from pressbox.views.cards.bracket import bracket_card, final_four_card
    from pressbox.views.json.brackets import bracket_json, final_four_json

    async def work(league: LeagueService) -> None:
        rated = await league.rated(season)
        odds = PlayoffOdds(league, RUNS)
        if region:
            brackets.check_one_of(region, division)
            found = await brackets.region_bracket(league, odds, rated, region)
            card = bracket_card(rated.year, found, rated.records())
            answer = bracket_json(found)
        elif division:
            four = await brackets.division_four(league, odds, rated, division)
            card = final_four_card(four, rated.season.teams, rated.records())
            answer = final_four_json(four)
        else:
            raise BadInput("Give --region for its bracket, or --division for its final four.")
        present(card, answer, league.freshness, picture, as_json)

    with_league(work)


@app.command()
def champions(
    season: Year = None,
    team: Annotated[str | None, typer.Option(help="Only this school's state finals.")] = None,
    picture: Picture = None,
    as_json: Json = False,
) -> None:
    """State champions: of every season, of one, or of one school."""
    from pressbox.services.brackets import titles
    from pressbox.views.cards.champions import school_champions_card, season_champions_card
    from pressbox.views.json.brackets import champions_json

    async def work(league: LeagueService) -> None:
        snapshot = league.snapshot
        school = snapshot.resolve(team, year=season) if team else None
        found = await titles(league, season, school)
        by_season = {year: list(own) for year, own in groupby(found, lambda title: title.season)}
        by_season = by_season or {season or snapshot.season.year: []}
        cards = [season_champions_card(year, own, ()) for year, own in by_season.items()]
        if school:
            cards = [school_champions_card(school, found, min(snapshot.keys), Page(0, 999))]
        present(cards[0], champions_json(found), league.freshness, picture, as_json)
        for card in [] if as_json else cards[1:]:
            typer.echo()
            show(card)

    with_league(work)
