"""The 2025 season as the scoreboard listed it, built straight from the shared files."""

import csv
from dataclasses import replace
from datetime import date, datetime, time
from functools import cache

from pressbox.engine.calendar import EASTERN, as_of
from pressbox.engine.league import REGULAR_WEEKS, Game, Season, Status, Team
from tests.making import week_one

# The outsiders whose divisions St Edward's page shows.
ASSIGNED = {"Delbarton": 2, "Bishop McNamara": 3, "Football North": 4}


def rows_of_2025(path):
    with path.open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file) if row["season"] == "2025"]


@cache
def listed_season(shared):
    """Return the whole season with its opt-outs, and without the source's final tables."""
    rated = {row["team"]: row for row in rows_of_2025(shared / "ohio/teams.csv")}
    opted_out = {row["team"]: row for row in rows_of_2025(shared / "ohio-full/opted_out.csv")}
    rows = rows_of_2025(shared / "ohio-full/games.csv")
    labels = {row[side] for row in rows for side in ("away", "home")}
    ids = {label: id for id, label in enumerate(sorted({*labels, *rated, *opted_out}), 1)}
    teams = {
        id: _team(id, label, rated.get(label) or opted_out.get(label), label in opted_out)
        for label, id in ids.items()
    }
    games = [_game(id, row, ids) for id, row in enumerate(rows, 1)]
    games.sort(key=lambda game: (game.day, game.id))
    return Season(2025, teams, tuple(games), week_one(2025), qualifiers=frozenset({12}))


@cache
def final_tables(shared):
    """Return each team's published rank and average, by id."""
    ids = {team.label: team.id for team in listed_season(shared).teams.values()}
    places = {}
    lines = {}
    for row in rows_of_2025(shared / "ohio/harbin.csv"):
        places[row["region"]] = places.get(row["region"], 0) + 1
        lines[ids[row["team"]]] = places[row["region"]], float(row["average"])
    return lines


def known_at(season, day, hour):
    """Return the season as it stood at an hour of a day."""
    return as_of(season, datetime.combine(day, time(hour), EASTERN), EASTERN)


def named(season, start):
    [team] = (team for team in season.teams.values() if team.label.startswith(start))
    return team


def _team(id, label, table_row, ineligible):
    label, _, state = label.removesuffix("]").partition(" [")
    name, city = label, ""
    if label.endswith(")") and not label.endswith("(club)"):
        name, _, city = label.removesuffix(")").rpartition(" (")
    team = Team(id, name, city, state, ineligible=ineligible)
    if table_row:
        return replace(team, division=int(table_row["division"]), region=int(table_row["region"]))
    assigned = (division for start, division in ASSIGNED.items() if name.startswith(start))
    return replace(team, assigned_division=next(assigned, None))


def _game(id, row, ids):
    day = date.fromisoformat(row["date"])
    week = int(row["week"])
    game = Game(id, 2025, week, day, ids[row["away"]], ids[row["home"]])
    game = replace(game, neutral=row["neutral"] == "1", playoff=week > REGULAR_WEEKS)
    if row["kickoff"]:
        kickoff = datetime.combine(day, time.fromisoformat(row["kickoff"]), EASTERN)
        game = replace(game, kickoff=kickoff)
    if not row["home_score"]:
        return game
    return replace(
        game,
        away_score=int(row["away_score"]),
        home_score=int(row["home_score"]),
        status=Status.FORFEIT if row["status"] == "forfeit" else Status.FINAL,
    )
