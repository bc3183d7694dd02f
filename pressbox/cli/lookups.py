"""`predict`, `rank` and `team`."""

from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import typer

from pressbox.cli.terminal import (
    Conference,
    County,
    Division,
    Json,
    ModelName,
    Picture,
    Region,
    Year,
    emit,
    save_picture,
    scope_from,
    show,
    with_league,
)
from pressbox.engine.answers.rankings import rankings
from pressbox.engine.answers.season_rankings import Sort
from pressbox.engine.league import Site
from pressbox.services import questions
from pressbox.services.league import LeagueService
from pressbox.views.cards.card import Page, Section
from pressbox.views.cards.predict import matchup_card, other_models_card
from pressbox.views.cards.rank import RANKS_A_PAGE, rankings_card
from pressbox.views.cards.team import team_card
from pressbox.views.json.lookups import matchup_json, rankings_json, team_json

app = typer.Typer()


class Where(StrEnum):
    HOME = "home"
    AWAY = "away"
    NEUTRAL = "neutral"


@app.command()
def predict(
    team_a: str,
    team_b: str,
    site: Annotated[
        Where | None, typer.Option(help="For the first team. Default: as scheduled, else neutral.")
    ] = None,
    model: ModelName = None,
    season_a: Annotated[int | None, typer.Option(help="The first team's season.")] = None,
    season_b: Annotated[int | None, typer.Option(help="The second team's season.")] = None,
    picture: Picture = None,
    as_json: Json = False,
) -> None:
    """The projected score, and each side's chance."""

    async def work(league: LeagueService) -> None:
        a = league.snapshot.resolve(team_a, year=season_a)
        b = league.snapshot.resolve(team_b, year=season_b)
        where = Site[site.name] if site else None
        matchup = await questions.predict(league, a, b, where, model, (season_a, season_b))
        card = matchup_card(matchup, league.clock.zone)
        save_picture(card, league.freshness, picture)
        if as_json:
            emit(matchup_json(matchup))
        else:
            others = other_models_card(matchup)
            sections = [*card.sections, Section("Every model", others.lead)]
            show(replace(card, sections=sections, note=others.note), league.freshness)

    with_league(work)


@app.command()
def rank(
    division: Division = None,
    region: Region = None,
    county: County = None,
    conference: Conference = None,
    model: ModelName = None,
    sort: Annotated[Sort, typer.Option(help="What to rank by.")] = Sort.OVERALL,
    season: Year = None,
    week: Annotated[int | None, typer.Option(help="After this week; 0 is the preseason.")] = None,
    top: Annotated[int | None, typer.Option(min=1, help="Only this many teams.")] = None,
    picture: Picture = None,
    as_json: Json = False,
) -> None:
    """Rankings for the state, a division, a region, a county or a conference."""

    async def work(league: LeagueService) -> None:
        rated = await league.season_rankings(season, model)
        scope = await scope_from(league, division, region, county, conference, season)
        found = rankings(rated, scope, sort, week)
        page = Page(0, top or max(1, len(found.rows)))
        pictured = rankings_card(found, Page(0, min(page.size, RANKS_A_PAGE)))
        save_picture(pictured, league.freshness, picture)
        if as_json:
            emit(rankings_json(page.of(found.rows), rated.table(found.week)))
        else:
            show(rankings_card(found, page), league.freshness)

    with_league(work)


@app.command()
def team(
    name: str,
    season: Year = None,
    model: ModelName = None,
    picture: Picture = None,
    as_json: Json = False,
) -> None:
    """A team's ranks, results and remaining games."""

    async def work(league: LeagueService) -> None:
        program = league.snapshot.resolve(name, year=season)
        report = await questions.report(league, None, program, season, model)
        card = team_card(report)
        save_picture(card, league.freshness, picture)
        if as_json:
            emit(team_json(report))
        else:
            show(card, league.freshness)

    with_league(work)
