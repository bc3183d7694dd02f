"""How teams, scores, chances and times are written everywhere."""

import math
import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta, tzinfo

from pressbox.data.files.cells import NUMERALS
from pressbox.engine.answers.season_rankings import outcome
from pressbox.engine.interests import Interests
from pressbox.engine.league import Game, Site, Status, Team
from pressbox.engine.models.interface import Model
from pressbox.engine.names.joining import listed
from pressbox.engine.picks import Grade
from pressbox.engine.ratings import Forecast
from pressbox.services.league import Freshness
from pressbox.views.cards.card import clipped, one_line, plain
from pressbox.views.charts.plots import percent

ROMAN = dict(enumerate(map(str.upper, NUMERALS), 1))
LONGEST_NAME = 100
_REPEATED = re.compile(r"^(.+) \(\1\)")  # "Perry (Perry)"
INFERRED = "Membership is inferred from the schedule"
LITTLE_KNOWN = "little to go on"
GRADES = {Grade.WAITING: "⏳", Grade.RIGHT: "✅", Grade.WRONG: "❌", Grade.VOID: "➖"}
_MODEL_CREDITS = {
    "dolphin": "Andy Dolphin's model",
    "elo": "ohfootball.io's elo model",
    "margin": "ohfootball.io's margin model",
}
JOINTS = {Site.HOME: "vs", Site.AWAY: "at", Site.NEUTRAL: "vs"}


def unescaped_name(team: Team) -> str:
    """Write a team's name for a picture or a button, with its town if it has a namesake."""
    return clipped(_REPEATED.sub(r"\1", team.short), LONGEST_NAME)


def name(team: Team) -> str:
    """Write a team's name for a message, with its town if it has a namesake."""
    return plain(unescaped_name(team))


def full_name(team: Team) -> str:
    """Write a team's name with its town, for a title."""
    return plain(clipped(team.full_name, LONGEST_NAME))


def division(number: int) -> str:
    """Write a division as "Division III"."""
    return f"Division {ROMAN.get(number, number)}"


def short_division(number: int | None) -> str:
    """Write a division as "D-III"."""
    return f"D-{ROMAN.get(number, number)}" if number else ""


def model_credit(model: str) -> str:
    """Say whose a model is, unless it is our own."""
    return _MODEL_CREDITS.get(model, "")


def rating_key(model: Model) -> str:
    """Say what a model's ratings mean."""
    meaning = "A gap in rating is points on a neutral field"
    if model.unit != "points":
        meaning = f"Ratings are in {model.unit}"
    return " · ".join(filter(None, (meaning, model_credit(model.name))))


def picked_afterward(games: int) -> str:
    """Say that the model was not running before some games."""
    return f"The model picked {count(games, 'game')} afterward, from earlier scores only."


def scope(interests: Interests) -> str:
    """List the parts of the league that are covered, or else say "Followed teams" or "State"."""
    parts = [
        *_numbered(
            "Division", [ROMAN.get(each, str(each)) for each in sorted(interests.divisions)]
        ),
        *_numbered("Region", [str(each) for each in sorted(interests.regions)]),
        *_counties(sorted(interests.counties)),
        *(one_line(each.name) for each in sorted(interests.conferences)),
    ]
    return ", ".join(parts) or ("Followed teams" if interests.teams else "State")


def _numbered(kind: str, numbers: Sequence[str]) -> list[str]:
    return [f"{kind}{'s' if numbers[1:] else ''} {listed(numbers)}"] if numbers else []


def _counties(names: Sequence[str]) -> list[str]:
    return [one_line(f"{listed(names)} {'counties' if names[1:] else 'County'}")] if names else []


def count(number: int, noun: str) -> str:
    """Write a number with its noun, as "1 game" or "3 games"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def figure(value: float, model: Model, signed: bool = False) -> str:
    """Write a rating to the model's precision, or a dash if it is not known."""
    if math.isnan(value):
        return "–"
    sign = "+" if signed else ""
    return f"{value:{sign}z.{model.digits}f}".replace("-", "−")


def movement(places: int) -> str:
    """Write a change of rank as " ▲2" or " ▼2", or nothing if there is none."""
    return f" {'▲' if places > 0 else '▼'}{abs(places)}" if places else ""


def place(number: int, width: int = 2) -> str:
    """Write a place in code style, so that Discord does not renumber the lines as a list."""
    return f"`{number:>{width}}`"


def day(when: date) -> str:
    """Write a date as "Sep 5"."""
    return f"{when:%b} {when.day}"


def hour(number: int, minute: int = 0) -> str:
    """Write a time as "7 pm" or "7:30 pm"."""
    return (
        f"{number % 12 or 12}{f':{minute:02}' if minute else ''} {'pm' if number >= 12 else 'am'}"
    )


def moment(when: datetime) -> str:
    """Write a weekday and time as "Fri 7 pm"."""
    return f"{when:%a} {hour(when.hour, when.minute)}"


def kickoff(game: Game, zone: tzinfo) -> str:
    """Write a game's weekday, with its time if that is known."""
    return moment(game.kickoff.astimezone(zone)) if game.kickoff else f"{game.day:%a}"


def date_and_kickoff(game: Game, zone: tzinfo) -> str:
    """Write when a game is, as "Fri, Oct 3, 7 pm"."""
    local = game.kickoff and game.kickoff.astimezone(zone)
    time = f", {hour(local.hour, local.minute)}" if local else ""
    return f"{game.day:%a}, {day(game.day)}{time}"


def lock(game: Game, zone: tzinfo) -> str:
    """Write when a game's picks lock: at kickoff, or else at the midnight before."""
    return kickoff(game, zone) if game.kickoff else f"{game.day - timedelta(days=1):%a} midnight"


def projected(forecast: Forecast) -> tuple[int, int]:
    """Return the projected score in whole points, with the favorite always ahead."""
    if forecast.probability < 0.5:
        return projected(forecast.flipped())[::-1]
    a = round(forecast.score_a)
    b = round(forecast.score_b)
    return max(a, b + 1), b


def favorite(a: str, b: str, forecast: Forecast) -> str:
    """Write the favorite and its chance as "Avon 84%", or "toss-up"."""
    if percent(forecast.probability) == "50%":
        return "toss-up"
    side = a if forecast.probability >= 0.5 else b
    return f"{side} {percent(max(forecast.probability, 1 - forecast.probability))}"


def projection(a: str, b: str, forecast: Forecast) -> str:
    """Write a projected score as "Avon 31, Olmsted Falls 17"."""
    sides = sorted(zip(projected(forecast), (a, b), strict=True), reverse=True)
    return ", ".join(f"{side} {points}" for points, side in sides)


def pairing(game: Game, away: Team, home: Team) -> str:
    """Write a game as "Avon at Olmsted Falls", or with "vs" at a neutral site."""
    return game.title(name(away), name(home))


def overtime(game: Game) -> str:
    """Write " OT" or " 2OT", or nothing for a game that ended in regulation."""
    return f" {game.overtime if game.overtime > 1 else ''}OT" if game.overtime else ""


def final(game: Game, first: Team, second: Team) -> str:
    """Write a final score, with the winner first."""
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
    """Write a result from one team's side, as "W 28-14"."""
    if game.status is Status.FORFEIT:
        return f"{outcome(game, team)} forfeit"
    score = f"{game.points(team)}-{game.points(game.opponent(team))}"
    return f"{outcome(game, team)} {score}{overtime(game)}"


def freshness(fresh: Freshness) -> str:
    """Say what day the scores run through, and when they were last checked."""

    def dated(when: date) -> str:
        return day(when) + (f", {when.year}" if when.year != fresh.today.year else "")

    parts = [
        f"Scores through {dated(fresh.through)}" if fresh.through else "No scores yet this season"
    ]
    if fresh.ended:
        parts.insert(0, f"The {fresh.ended} season is over")
    elif checked := fresh.checked:
        parts.append(f"checked {dated(checked.date())}, {hour(checked.hour, checked.minute)}")
    if fresh.rehearsal:
        parts.append("rehearsal")
    return " · ".join(parts)
