"""`predict`, `rank` and `team`."""

from dataclasses import asdict
from enum import StrEnum
from typing import Annotated

import typer

from pressbox.cli.terminal import Json, ModelName, Region, Year, emit, number, show, with_league
from pressbox.engine.answers.rankings import rankings
from pressbox.engine.answers.season_rankings import Sort, outcome
from pressbox.engine.answers.team import TeamGame, team_report
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.engine.league import Site
from pressbox.services import questions
from pressbox.services.league import LeagueService
from pressbox.views.cards.card import Page
from pressbox.views.cards.predict import matchup_card
from pressbox.views.cards.rank import rankings_card
from pressbox.views.cards.team import team_card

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
    as_json: Json = False,
) -> None:
    """The projected score, and each side's chance."""

    async def work(league: LeagueService) -> None:
        a = league.snapshot.resolve(team_a, year=season_a)
        b = league.snapshot.resolve(team_b, year=season_b)
        where = Site[site.name] if site else None
        matchup = await questions.predict(league, a, b, where, model, (season_a, season_b))
        if not as_json:
            return show(matchup_card(matchup, league.clock.zone), league.freshness)
        return emit(
            {
                "team_a": matchup.a.team.label,
                "team_b": matchup.b.team.label,
                "win_probability": matchup.forecast.probability,
                "score_a": matchup.forecast.score_a,
                "score_b": matchup.forecast.score_b,
                "site": matchup.site.name.lower(),
                "model": matchup.model,
                "models": {name: each.probability for name, each in matchup.forecasts.items()},
            }
        )

    with_league(work)


@app.command()
def rank(
    division: Annotated[int | None, typer.Option(min=1, help="Only this division.")] = None,
    region: Region = None,
    model: ModelName = None,
    sort: Annotated[Sort, typer.Option(help="What to rank by.")] = Sort.OVERALL,
    season: Year = None,
    week: Annotated[int | None, typer.Option(help="After this week; 0 is the preseason.")] = None,
    top: Annotated[int | None, typer.Option(min=1, help="Only this many teams.")] = None,
    as_json: Json = False,
) -> None:
    """Rankings for the state, a division or a region."""

    async def work(league: LeagueService) -> None:
        rated = await league.season_rankings(season, model)
        found = rankings(rated, Interests.of(None if region else division, region), sort, week)
        if division and region and any(row.team.division != division for row in found.rows):
            raise BadInput(f"Region {region} is not in division {division}. Give only one of them.")
        page, table = Page(0, top or max(1, len(found.rows))), rated.table(found.week)
        if not as_json:
            return show(rankings_card(found, page), league.freshness)
        return emit(
            [
                {"rank": row.rank, "team": row.team.label, "rating": number(rating.overall)}
                | asdict(row.record)
                | {
                    "movement": row.movement,
                    "division": row.team.division,
                    "region": row.team.region,
                }
                | {key: number(getattr(rating, key)) for key in ("uncertainty", *list(Sort)[1:])}
                for row in page.of(found.rows)
                for rating in [table[row.team.id]]
            ]
        )

    with_league(work)


@app.command()
def team(name: str, season: Year = None, model: ModelName = None, as_json: Json = False) -> None:
    """A team's ranks, results and remaining games."""

    async def work(league: LeagueService) -> None:
        program = league.snapshot.resolve(name, year=season)
        rated = await league.rated_with(program, season, model)
        report = team_report(rated, program, league.clock.today())
        if not as_json:
            return show(team_card(report), league.freshness)
        return emit(
            {
                "team": report.team.label,
                "season": report.year,
                "division": report.team.division,
                "region": report.team.region,
                **asdict(report.record),
                "rating": report.rating and number(report.rating.overall),
                "ranks": report.ranks and asdict(report.ranks),
                "games": [_team_game(report.team.id, team_game) for team_game in report.games],
            }
        )

    with_league(work)


def _team_game(team: int, team_game: TeamGame) -> dict[str, object]:
    game, step = team_game.game, team_game.step
    return {
        "date": game.day,
        "week": game.week,
        "opponent": team_game.opponent.label,
        "site": game.site(team).name.lower(),
        "status": game.status,
        "result": outcome(game, team) if game.has_result else None,
        "score": game.points(team) if game.has_result else None,
        "opponent_score": game.points(team_game.opponent.id) if game.has_result else None,
        "win_probability": team_game.forecast and team_game.forecast.probability,
        "rating_change": step and number(step.after - step.before),
    }
