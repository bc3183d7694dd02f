"""A generated season as the pages of the scoreboard site and of a picks site."""

from collections import Counter
from dataclasses import replace
from datetime import date, datetime, timedelta
from html import escape
from statistics import NormalDist

import httpx

from pressbox.demo.generator import playoff_format
from pressbox.engine.calendar import EASTERN, kickoff_of
from pressbox.engine.league import Game, Season, Status, Team
from pressbox.views.cards.words import ROMAN

REGION_COLUMNS = "Current<br>Rank,Rated<br>W-L,ID #,Mailing City,School,Current<br>Average"
REGION_COLUMNS += ",Level 1,Level 2,L2 divisor <br>(current)"


def ends_at(game: Game) -> datetime:
    return kickoff_of(game, EASTERN) + timedelta(hours=2.5)


def _page(title: str, body: str) -> httpx.Response:
    head = f'<!DOCTYPE html>\n<html><head><meta charset="utf-8"><title>{title}</title></head>'
    return httpx.Response(200, html=f"{head}\n<body>\n<h2>{title}</h2>\n{body}\n</body>\n</html>\n")


def scoreboard(season: Season, week: int) -> httpx.Response:
    """Return a week's scoreboard page."""

    def side(game: Game, team: Team) -> str:
        label = escape(f"{team.name} ({team.city})" + (f" [{team.state}]" if team.state else ""))
        if game.has_result:
            return f'{label} <span class="text-primary">{game.points(team.id)}</span>'
        mark = "" if game.status is Status.CANCELED else '<span class="text-danger">***</span>'
        return f"{label} {mark}"

    def line(game: Game) -> str:
        hour = ""
        if game.kickoff:
            local = game.kickoff.astimezone(EASTERN)
            hour = f"{local:%I:%M}".lstrip("0").removesuffix(":00") + (
                "am" if local.hour < 12 else "pm"
            )
        away = side(game, season.teams[game.away])
        home = side(game, season.teams[game.home])
        text = f"<br>{game.day}{hour:>8} {game.title(away, home)}"
        if game.status is Status.CANCELED:
            return f'{text}<span class="text-danger"><b>cancel</b></span>'
        if game.overtime:
            return f'{text} <span class="text-danger">OT{game.overtime}</span>'
        return text

    lines = "".join(line(game) for game in season.games if game.week == week)
    return _page(f"{season.year} Football, Week {week} Scoreboard", f"<pre>\n{lines}</pre>")


def _record(season: Season, team: Team) -> str:
    games = [game for game in season.schedules[team.id] if game.winner and not game.playoff]
    wins = sum(game.winner == team.id for game in games)
    return f"{wins}-{len(games) - wins}"


def region_table(season: Season, region: int, final: bool) -> httpx.Response:
    """Return a region's page, with ranks and averages only once it is final."""
    teams = [team for team in season.teams.values() if team.region == region]
    if not teams:
        return httpx.Response(404)
    teams.sort(key=lambda team: (team.published.rank if final and team.published else 0, team.name))
    rows = ""
    for team in teams:
        table = team.published if final else None
        link = f"teams.jsp?teamID={team.id}&year={season.year}"
        rows += (
            f"<tr><td>{table.rank if table else '1t'}</td><td>{_record(season, team)}</td>"
            f"<td>{team.id}</td><td>{escape(team.city)}</td>"
            f'<td> <a href="{link}">{escape(team.name)}</a></td>'
            f'<td class="average">{table.average if table else 0:.4f}</td>'
            + "".join(f'<td class="points">{points}</td>' for points in (0.0, 0.0, 100))
            + "</tr>\n"
        )
    header = "".join(f"<th>{column}</th>" for column in REGION_COLUMNS.split(","))
    qualifiers = playoff_format(season.year).qualifiers
    caption = f"Top {qualifiers} teams following week 10 qualify for playoffs"
    status = "<p>Week 10 status: COMPLETE</p>\n" if final else ""
    return _page(
        f"{season.year} Region {region}",
        f'{status}<table class="region">\n<caption>{caption}</caption>\n'
        f"<thead><tr>{header}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table>",
    )


def picks(last: Season, season: Season, now: datetime) -> httpx.Response:
    """Return the coming week's page, by a picker who trusts margins and ignores schedules."""
    week = next((game.week for game in season.games if ends_at(game) > now), None)
    if week is None:
        return _page("Picks", "<p>No picks until next season.</p>")
    before = replace(season, games=tuple(game for game in season.games if game.week < week))
    leads = Counter[int]()
    weights = Counter[int]()
    for games, weight in ((last.games, 1), (before.games, 4)):
        for game in (game for game in games if game.played):
            for team, lead in ((game.home, game.margin), (game.away, -game.margin)):
                leads[team] += weight * lead
                weights[team] += weight
    rating = {team: leads[team] / (weights[team] + 8) for team in season.teams}
    namesakes = Counter(team.name for team in season.teams.values())

    def named(team: Team) -> str:
        name = team.name if namesakes[team.name] == 1 else f"{team.city} {team.name}"
        return f"{escape(name)} ({_record(before, team)})"

    days: dict[date, str] = {}
    for game in season.weeks.get(week, []):
        home = season.teams[game.home]
        away = season.teams[game.away]
        if home.ranked and away.ranked and game.status is not Status.CANCELED:
            gap = rating[home.id] - rating[away.id] + (0 if game.neutral else 2)
            favorite, where, other = (home, "vs", away) if gap >= 0 else (away, "at", home)
            margin = max(1, round(abs(gap)))
            chance = min(0.99, NormalDist(0, 18).cdf(margin))
            line = f"{named(favorite)} by {margin} ({chance:.0%}) {where} {named(other)}<br>\n"
            days[game.day] = days.get(game.day, f"<h3>{game.day:%A}</h3>\n") + line
    return _page(f"Picks for week {week}", "".join(days.values()))


def team_page(season: Season, id: int) -> httpx.Response:
    """Return a team's schedule page, with each opponent's division."""
    team = season.teams[id]
    rows = ""
    for game in season.schedules[id]:
        other = season.teams[game.opponent(id)]
        name = escape(other.name) + (f" ({other.state})" if other.outside else "")
        division = ROMAN.get(other.division or other.assigned_division or 0)
        rows += (
            f'<tr><td class="gameDate">{game.day.month}/{game.day.day}</td><td class="opponent">'
            f'<a class="teamLink" href="teams.jsp?teamID={other.id}">{name}</a></td>'
            f'<td class="divisionRegion">{f"[{division}]" if division else ""}</td></tr>\n'
        )
    caption = f"<caption><strong>{season.year} {escape(team.name)} Football</strong></caption>"
    header = "<tr><th>Date</th><th>Opponent</th><th>Div.</th></tr>"
    table = f'<table class="schedule">{caption}<thead>{header}</thead><tbody>{rows}</tbody></table>'
    county = f"<h4>{escape(team.county)} County</h4>\n" if team.county else ""
    return _page(escape(f"{team.name} {team.mascot}"), county + table)
