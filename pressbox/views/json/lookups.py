"""A matchup, a ranking and a team as JSON."""

from collections.abc import Iterable
from dataclasses import asdict

from pressbox.engine.answers.matchup import Matchup
from pressbox.engine.answers.rankings import Ranked
from pressbox.engine.answers.season_rankings import outcome
from pressbox.engine.answers.team import TeamGame, TeamReport
from pressbox.engine.ratings import RatingTable
from pressbox.views.cards.rounds import (
    round_name,
    run_words,
)
from pressbox.views.cards.team import why_unranked
from pressbox.views.json.values import JsonObject, number


def matchup_json(matchup: Matchup) -> JsonObject:
    return {
        "team_a": matchup.a.team.label,
        "team_b": matchup.b.team.label,
        "win_probability": matchup.forecast.probability,
        "score_a": matchup.forecast.score_a,
        "score_b": matchup.forecast.score_b,
        "little_known": [side.team.label for side in (matchup.a, matchup.b) if side.little_known],
        "site": matchup.site.name.lower(),
        "model": matchup.model,
        "models": {name: each.probability for name, each in matchup.forecasts.items()},
    }


def rankings_json(rows: Iterable[Ranked], table: RatingTable) -> list[JsonObject]:
    return [_ranked(row, table) for row in rows]


def team_json(report: TeamReport) -> JsonObject:
    return {
        "team": report.team.label,
        "season": report.year,
        "division": report.team.division,
        "region": report.team.region,
        **asdict(report.record),
        "rating": report.rating and number(report.rating.overall),
        "ranks": report.ranks and asdict(report.ranks),
        "unranked": why_unranked(report),
        "county": report.team.county or None,
        "conference": report.conference and report.conference.name,
        "conference_record": report.conference and asdict(report.conference.record),
        "playoffs": report.run and run_words(report.run, current=not report.season_over),
        "seed": report.run and report.run.seed,
        "games": [_team_game(report.team.id, game) for game in report.games],
    }


def _ranked(row: Ranked, table: RatingTable) -> JsonObject:
    rating = table[row.team.id]
    return {
        "rank": row.rank,
        "team": row.team.label,
        "rating": number(rating.overall),
        **asdict(row.record),
        "movement": row.movement,
        "division": row.team.division,
        "region": row.team.region,
        "uncertainty": number(rating.uncertainty),
        "offense": number(rating.offense),
        "defense": number(rating.defense),
        "schedule": number(rating.schedule),
    }


def _team_game(team: int, team_game: TeamGame) -> JsonObject:
    game = team_game.game
    step = team_game.step
    return {
        "date": game.day,
        "week": game.week,
        "opponent": team_game.opponent.label,
        "site": game.site(team).name.lower(),
        "status": game.status,
        "round": team_game.playoff and round_name(team_game.playoff.round),
        "result": outcome(game, team) if game.has_result else None,
        "score": game.points(team) if game.has_result else None,
        "opponent_score": game.points(team_game.opponent.id) if game.has_result else None,
        "win_probability": team_game.forecast and team_game.forecast.probability,
        "little_known": team_game.little_known,
        "rating_change": step and number(step.after - step.before),
    }
