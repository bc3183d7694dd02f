"""`conferences`, `series` and `column`."""

from typing import Annotated

import typer

from pressbox.cli.terminal import (
    Conference,
    County,
    Division,
    Json,
    Picture,
    Region,
    Year,
    emit,
    present,
    scope_from,
    show,
    with_league,
)
from pressbox.services.league import LeagueService
from pressbox.views.cards.card import Page

app = typer.Typer()


@app.command()
def conferences(
    name: Annotated[str | None, typer.Argument(help="Only this one: a name or a school.")] = None,
    season: Year = None,
    picture: Picture = None,
    as_json: Json = False,
) -> None:
    """Conference standings and title chances, the strongest conference first."""
    from pressbox.engine.conferences.standings import by_strength
    from pressbox.services.odds import RUNS, PlayoffOdds
    from pressbox.services.races import title_races
    from pressbox.views.cards.conference import TEAMS_A_PAGE, race_card, strength_card
    from pressbox.views.cards.rank import RANKS_A_PAGE
    from pressbox.views.json.conferences import conferences_json

    async def work(league: LeagueService) -> None:
        rated = await league.rated(season)
        ranked = by_strength(await league.conferences.of(None, season), rated)
        wanted = [each.conference for each in ranked]
        if name:
            wanted = [await league.conferences.resolve(name, None, season)]
        races = await title_races(league, PlayoffOdds(league, RUNS), wanted, season)
        cards = [
            race_card(race, Page(0, TEAMS_A_PAGE), rated.is_over(league.clock.today()))
            for race in races
        ]
        if not name:
            cards.insert(0, strength_card(rated.year, ranked, rated.model, Page(0, RANKS_A_PAGE)))
        present(cards[0], conferences_json(races), league.freshness, picture, as_json)
        for card in [] if as_json else cards[1:]:
            typer.echo()
            show(card)

    with_league(work)


@app.command()
def series(team_a: str, team_b: str, as_json: Json = False) -> None:
    """Two schools' record against each other."""
    from pressbox.views.cards.series import series_card
    from pressbox.views.json.conferences import series_json

    async def work(league: LeagueService) -> None:
        found = await league.conferences.series(*map(league.snapshot.resolve, (team_a, team_b)))
        card = series_card(found, league.clock.zone)
        present(card, series_json(found), league.freshness, None, as_json)

    with_league(work)


@app.command()
def column(
    week: Annotated[int | None, typer.Option(min=0, help="An earlier week.")] = None,
    county: County = None,
    conference: Conference = None,
    region: Region = None,
    division: Division = None,
    as_json: Json = False,
) -> None:
    """A week in plain text, ready to paste."""
    from pressbox.services.column import column
    from pressbox.services.odds import RUNS, PlayoffOdds
    from pressbox.views.column import column_text

    async def work(league: LeagueService) -> None:
        scope = await scope_from(league, division, region, county, conference)
        text = column_text(await column(league, PlayoffOdds(league, RUNS), None, scope, week))
        if as_json:
            emit({"text": text})
        else:
            typer.echo(text, nl=False)

    with_league(work)
