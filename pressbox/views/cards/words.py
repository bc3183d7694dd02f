"""How teams, scores, chances and times are written everywhere."""

import math
from datetime import date, datetime, timedelta, tzinfo

from pressbox.data.files.cells import NUMERALS
from pressbox.engine.answers.season_rankings import outcome
from pressbox.engine.interests import Interests
from pressbox.engine.league import Game, Site, Status, Team
from pressbox.engine.models.interface import Model
from pressbox.engine.ratings import Forecast
from pressbox.services.league import Freshness
from pressbox.views.cards.card import clipped, plain
from pressbox.views.charts.plots import percent

ROMAN = dict(enumerate(map(str.upper, NUMERALS), 1))
JOINTS = {Site.HOME: "vs", Site.AWAY: "at", Site.NEUTRAL: "vs"}


def name(team: Team) -> str:
    return plain(clipped(team.short, 45))


def division(number: int) -> str:
    return f"Division {ROMAN.get(number, number)}"


def scope(interests: Interests) -> str:
    parts = [
        *map(division, sorted(interests.divisions)),
        *(f"Region {region}" for region in sorted(interests.regions)),
        *(["followed teams"] if interests.teams else []),
    ]
    return ", ".join(parts) or "State"


def count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def figure(value: float, model: Model, signed: bool = False) -> str:
    if math.isnan(value):
        return "–"
    sign = "+" if signed else ""
    return f"{value:{sign}z.{model.digits}f}".replace("-", "−")


def movement(places: int) -> str:
    return f" {'▲' if places > 0 else '▼'}{abs(places)}" if places else ""


def place(number: int, width: int = 2) -> str:
    """In code style, so that Discord does not renumber the lines as a list."""
    return f"`{number:>{width}}`"


def day(when: date) -> str:
    return f"{when:%b} {when.day}"


def hour(number: int, minute: int = 0) -> str:
    return (
        f"{number % 12 or 12}{f':{minute:02}' if minute else ''} {'pm' if number >= 12 else 'am'}"
    )


def moment(when: datetime) -> str:
    return f"{when:%a} {hour(when.hour, when.minute)}"


def kickoff(game: Game, zone: tzinfo) -> str:
    return moment(game.kickoff.astimezone(zone)) if game.kickoff else f"{game.day:%a}"


def lock(game: Game, zone: tzinfo) -> str:
    return kickoff(game, zone) if game.kickoff else f"{game.day - timedelta(days=1):%a} midnight"


def projected(forecast: Forecast) -> tuple[int, int]:
    """Whole points, with the favorite always ahead."""
    if forecast.probability < 0.5:
        return projected(forecast.flipped())[::-1]
    a = round(forecast.score_a)
    b = round(forecast.score_b)
    return max(a, b + 1), b


def favorite(a: str, b: str, forecast: Forecast) -> str:
    if percent(forecast.probability) == "50%":
        return "toss-up"
    side = a if forecast.probability >= 0.5 else b
    return f"{side} {percent(max(forecast.probability, 1 - forecast.probability))}"


def projection(a: str, b: str, forecast: Forecast) -> str:
    """ "Avon 31, Olmsted Falls 17"."""
    sides = sorted(zip(projected(forecast), (a, b), strict=True), reverse=True)
    return ", ".join(f"{side} {points}" for points, side in sides)


def pairing(game: Game, away: Team, home: Team) -> str:
    return f"{name(away)} {'vs' if game.neutral else 'at'} {name(home)}"


def overtime(game: Game) -> str:
    return f" {game.overtime if game.overtime > 1 else ''}OT" if game.overtime else ""


def final(game: Game, first: Team, second: Team) -> str:
    """The winner first."""
    winner, loser = (second, first) if game.winner == second.id else (first, second)
    if game.status is Status.FORFEIT:
        if game.winner is None:
            return f"{name(winner)} and {name(loser)} both forfeit"
        return f"**{name(winner)}** over {name(loser)} by forfeit"
    if not game.has_result:
        state = "no score yet" if game.pending else "called off"
        return f"{name(first)} and {name(second)}: {state}"
    top = f"{name(winner)}\N{NBSP}{game.points(winner.id)}"
    top = f"**{top}**" if game.winner else top
    return f"{top}, {name(loser)}\N{NBSP}{game.points(loser.id)}{overtime(game)}"


def result(game: Game, team: int) -> str:
    """ "W 28-14", from one team's side."""
    if game.status is Status.FORFEIT:
        return f"{outcome(game, team)} forfeit"
    score = f"{game.points(team)}-{game.points(game.opponent(team))}"
    return f"{outcome(game, team)} {score}{overtime(game)}"


def freshness(fresh: Freshness) -> str:
    def dated(when: date) -> str:
        return day(when) + (f", {when.year}" if when.year != fresh.today.year else "")

    parts = [
        f"Scores through {dated(fresh.through)}" if fresh.through else "No scores yet this season"
    ]
    if checked := fresh.checked:
        parts.append(f"checked {dated(checked.date())}, {hour(checked.hour, checked.minute)}")
    if fresh.rehearsal:
        parts.append("rehearsal")
    return " · ".join(parts)
