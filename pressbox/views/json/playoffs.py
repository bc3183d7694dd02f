"""Harbin points and playoff odds as JSON."""

from collections.abc import Iterable
from dataclasses import asdict, fields

from pressbox.engine.league import Team
from pressbox.engine.playoffs.formats import ineligible_teams
from pressbox.engine.playoffs.harbin import HarbinStanding
from pressbox.engine.playoffs.odds import Chances, region_odds, team_odds
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.engine.playoffs.status import team_status
from pressbox.views.json.values import JsonObject, number


def harbin_json(standings: Iterable[HarbinStanding]) -> list[JsonObject]:
    return [
        {
            "team": line.team.label,
            "region": line.team.region,
            "rank": line.rank,
            **asdict(line.points),
            "average": line.average,
            "estimated": line.estimated,
        }
        for line in standings
    ]


def odds_json(simulation: Simulation, region: int | None, team: Team | None) -> list[JsonObject]:
    """Give the odds of one team, or else of one region, or else of the state."""
    teams = [team] if team else _listed(simulation, region)
    return [_odds_json(simulation, each) for each in teams]


def _listed(simulation: Simulation, region: int | None) -> list[Team]:
    """Return each region's teams in projected order, with its ineligible ones last."""

    teams: list[Team] = []
    for each in [region] if region else simulation.regions:
        teams += (odds.team for odds in region_odds(simulation, each))
        teams += ineligible_teams(simulation.season, each)
    return teams


def _odds_json(simulation: Simulation, team: Team) -> JsonObject:
    """Return a team's row. An ineligible team has the same keys, with no chance and no points."""

    row: JsonObject = {"team": team.label, "region": team.region}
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
    status = team_status(simulation, team)
    return row | {
        "status": status.berth.status.value,
        "needs_help": status.berth.needs_help,
        "home_game_status": status.home_game.status.value,
        "bye_status": status.bye.status.value,
    }
