"""Conferences and series as JSON."""

from collections.abc import Iterable
from dataclasses import asdict

from pressbox.engine.answers.series import Series
from pressbox.engine.conferences.race import TitleRace
from pressbox.views.json.values import JsonObject


def conferences_json(races: Iterable[TitleRace]) -> list[JsonObject]:
    return [
        {
            "name": race.conference.name,
            "inferred": race.conference.inferred,
            "teams": [
                {
                    "team": line.team.label,
                    **asdict(line.record),
                    "title": line.title,
                    "outright": line.outright,
                    "status": line.status.value,
                }
                for line in race.lines
            ],
        }
        for race in races
    ]


def series_json(series: Series) -> JsonObject:
    streak = series.streak
    return {
        "team_a": series.a.label,
        "team_b": series.b.label,
        "wins_a": series.wins_a,
        "wins_b": series.wins_b,
        "ties": series.ties,
        "records_from": series.records_from,
        "streak": streak and {"team": streak.team.label, "wins": streak.wins},
        "games": [
            {
                "season": game.season,
                "date": game.day,
                "status": game.status,
                "score_a": game.points(series.a.id),
                "score_b": game.points(series.b.id),
            }
            for game in series.games
        ],
    }
