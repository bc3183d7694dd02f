"""A league served in the formats of the outside sources, with no socket.

The formats are those of joeeitel.com, ohfootball.io and Fantastic 50. The content is not theirs.
"""

import csv
import hashlib
import io
import json
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from html import escape
from statistics import NormalDist
from typing import Any

import httpx

from pressbox.data.sources.web import Web
from pressbox.engine.calendar import at, kickoff_of
from pressbox.engine.generated import EASTERN, playoff_format
from pressbox.engine.league import REGULAR_WEEKS, Game, Season, Status, Team
from pressbox.jobs.reading import Sources

HOST = "https://generated.invalid"
GAME_LENGTH = timedelta(hours=2.5)
HISTORY_LAG = timedelta(weeks=2)

TEAM_COLUMNS = """team_key season source_id name mascot city state_code county division region
primary_color_hex secondary_color_hex"""
GAME_COLUMNS = """game_key season game_date_key team_a_key team_b_key team_a_score team_b_score
team_a_result team_b_result is_team_a_home is_team_b_home is_playoff_game notes"""
REGION_COLUMNS = "Current<br>Rank,Rated<br>W-L,ID #,Mailing City,School,Current<br>Average"
REGION_COLUMNS += ",Level 1,Level 2,L2 divisor <br>(current)"


class GeneratedSite:
    """Shows what was known at `now()`. Give `transport` to an httpx client."""

    scores_url = f"{HOST}/hsfoot"
    history_url = f"{HOST}/latest"
    picks_url = f"{HOST}/picks.html"

    def __init__(self, seasons: Iterable[Season], now: Callable[[], datetime]) -> None:
        self.transport = httpx.MockTransport(self._answer)
        self.requests: list[str] = []
        self.broken = False
        self._now = now
        self._seasons = {season.year: season for season in seasons}
        self._games = {y: {game.id: game for game in s.games} for y, s in self._seasons.items()}
        self._history: dict[date, dict[str, bytes]] = {}

    def sources(self, patience: float = 1.0) -> Sources:
        web = Web(0, self.transport, patience)
        return Sources(web, self.scores_url, self.history_url, self.picks_url, "Generated picker")

    def game(self, game_id: int) -> Game:
        for games in self._games.values():
            if game_id in games:
                return games[game_id]
        raise KeyError(game_id)

    def games(self, year: int, week: int) -> list[Game]:
        """The week's games with their eventual results, whatever the time."""
        games = (game for game in self._games.get(year, {}).values() if game.week == week)
        return sorted(games, key=lambda game: (game.day, game.id))

    def add(self, game: Game) -> None:
        self._games[game.season][game.id] = game

    def remove(self, game_id: int) -> None:
        del self._games[self.game(game_id).season][game_id]

    def edit(self, game_id: int, **changes: Any) -> Game:
        """Change a game's fields. Day, kickoff and week follow one another unless given."""
        game = self.game(game_id)
        if kickoff := changes.get("kickoff"):
            changes.setdefault("day", kickoff.astimezone(EASTERN).date())
        if day := changes.get("day"):
            changes.setdefault("week", self._seasons[game.season].week_of(day))
            if game.kickoff:
                hour = game.kickoff.astimezone(EASTERN).timetz()
                changes.setdefault("kickoff", datetime.combine(day, hour))
        self.add(replace(game, **changes))
        return self.game(game_id)

    def _answer(self, request: httpx.Request) -> httpx.Response:
        path, now = request.url.path, self._now().astimezone(EASTERN)
        self.requests.append(path)
        if self.broken:
            return httpx.Response(503)
        if asked := re.fullmatch(r"/hsfoot/scoreboard/(\d{4})/week-(\d\d?)", path):
            year, week = map(int, asked.groups())
            return _scoreboard(self._known(year, now), week)
        if asked := re.fullmatch(r"/hsfoot/rankings/(\d{4})/region-(\d\d?)", path):
            year, region = map(int, asked.groups())
            final = self._is_over(year, REGULAR_WEEKS, now)
            return _region_table(self._known(year, now), region, final)
        if asked := re.fullmatch(r"/(?:latest|[\d-]{10})/(manifest\.json|ohfootball\.zip)", path):
            day = now.date() - HISTORY_LAG
            if day not in self._history:
                then = at(day, 0, EASTERN)
                seasons = [self._known(year, then) for year in self._seasons]
                self._history = {day: _data_set(seasons, day)}
            return httpx.Response(200, content=self._history[day][asked[1]])
        if path == "/picks.html":
            return _picks(self._known(now.year - 1, now), self._known(now.year, now), now)
        return httpx.Response(404)

    def _is_over(self, year: int, week: int, now: datetime) -> bool:
        return all(_end(game) <= now for game in self.games(year, week))

    def _known(self, year: int, now: datetime) -> Season:
        """A season as it stood: empty before its year, and with each round listed in its turn."""
        if year not in self._seasons or year > now.year:
            return Season(year, {}, (), now.date())
        games = sorted(self._games[year].values(), key=lambda game: (game.day, game.id))
        open_weeks = (g.week for g in games if g.week >= REGULAR_WEEKS and _end(g) > now)
        last_listed = min(open_weeks, default=None)
        known = (
            game
            if game.status is Status.CANCELLED or _end(game) <= now
            else replace(
                game, away_score=None, home_score=None, status=Status.SCHEDULED, overtime=0
            )
            for game in games
            if game.status is not Status.WITHDRAWN and game.week <= (last_listed or game.week)
        )
        return replace(self._seasons[year], games=tuple(known))


def _end(game: Game) -> datetime:
    return kickoff_of(game, EASTERN) + GAME_LENGTH


def _page(title: str, body: str) -> httpx.Response:
    head = f'<!DOCTYPE html>\n<html><head><meta charset="utf-8"><title>{title}</title></head>'
    return httpx.Response(200, html=f"{head}\n<body>\n<h2>{title}</h2>\n{body}\n</body>\n</html>\n")


def _scoreboard(season: Season, week: int) -> httpx.Response:
    def side(game: Game, team: Team) -> str:
        label = escape(f"{team.name} ({team.city})" + (f" [{team.state}]" if team.state else ""))
        if game.has_result:
            return f'{label} <span class="text-primary">{game.points(team.id)}</span>'
        mark = "" if game.status is Status.CANCELLED else '<span class="text-danger">***</span>'
        return f"{label} {mark}"

    def line(game: Game) -> str:
        hour = ""
        if game.kickoff:
            local = game.kickoff.astimezone(EASTERN)
            hour = f"{local:%I:%M}".lstrip("0").removesuffix(":00") + ("am", "pm")[local.hour // 12]
        away, home = side(game, season.teams[game.away]), side(game, season.teams[game.home])
        text = f"<br>{game.day}{hour:>8} {away} {'vs' if game.neutral else 'at'} {home}"
        if game.status is Status.CANCELLED:
            return f'{text}<span class="text-danger"><b>cancel</b></span>'
        return text + (f' <span class="text-danger">OT{game.overtime}</span>' * bool(game.overtime))

    lines = "".join(line(game) for game in season.games if game.week == week)
    return _page(f"{season.year} Football, Week {week} Scoreboard", f"<pre>\n{lines}</pre>")


def _record(season: Season, team: Team) -> str:
    games = [game for game in season.schedules[team.id] if game.winner and not game.playoff]
    wins = sum(game.winner == team.id for game in games)
    return f"{wins}-{len(games) - wins}"


def _region_table(season: Season, region: int, final: bool) -> httpx.Response:
    teams = [team for team in season.teams.values() if team.region == region]
    if not teams:
        return httpx.Response(404)
    teams.sort(key=lambda team: (team.published.rank if final and team.published else 0, team.name))
    rows = ""
    for team in teams:
        table = team.published if final else None
        link = f"{GeneratedSite.scores_url}/teams.jsp?teamID={team.id}&year={season.year}"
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
    return _page(
        f"{season.year} Region {region}",
        f'<table class="region">\n<caption>{caption}</caption>\n'
        f"<thead><tr>{header}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table>",
    )


def _picks(last: Season, season: Season, now: datetime) -> httpx.Response:
    """The coming week, by a picker who trusts average margins and ignores schedules."""
    week = next((game.week for game in season.games if _end(game) > now), None)
    if week is None:
        return _page("Picks", "<p>No picks until next season.</p>")
    before = replace(season, games=tuple(game for game in season.games if game.week < week))
    leads, weights = Counter[int](), Counter[int]()
    for games, weight in ((last.games, 1), (before.games, 4)):
        for game in games:
            for team, lead in ((game.home, game.margin), (game.away, -game.margin)):
                leads[team] += weight * lead * game.played
                weights[team] += weight * game.played
    rating = {team: leads[team] / (weights[team] + 8) for team in season.teams}
    namesakes = Counter(team.name for team in season.teams.values())

    def named(team: Team) -> str:
        name = team.name if namesakes[team.name] == 1 else f"{team.city} {team.name}"
        return f"{escape(name)} ({_record(before, team)})"

    days: dict[date, str] = {}
    for game in season.weeks.get(week, []):
        home, away = season.teams[game.home], season.teams[game.away]
        if home.ranked and away.ranked and game.status is not Status.CANCELLED:
            gap = rating[home.id] - rating[away.id] + (0 if game.neutral else 2)
            favourite, where, other = (home, "vs", away) if gap >= 0 else (away, "at", home)
            margin = max(1, round(abs(gap)))
            chance = min(0.99, NormalDist(0, 18).cdf(margin))
            line = f"{named(favourite)} by {margin} ({chance:.0%}) {where} {named(other)}<br>\n"
            days[game.day] = days.get(game.day, f"<h3>{game.day:%A}</h3>\n") + line
    return _page(f"Picks for week {week}", "".join(days.values()))


def _team_row(year: int, team: Team) -> Sequence[object]:
    color = "" if team.color is None else f"#{team.color:06X}"
    place = team.city, team.state or "OH", "", team.division, team.region
    return f"{year}-{team.id}", year, team.id, team.name, team.mascot, *place, color, ""


def _game_row(game: Game) -> Sequence[object]:
    """Team A is the home team."""
    results: Sequence[str] = "CC" if game.status is Status.CANCELLED else ("unknown", "unknown")
    if game.has_result:
        level = "TT" if game.played else "LL"
        results = "WL" if game.margin > 0 else "LW" if game.margin else level
    keys = f"{game.season}-{game.home}", f"{game.season}-{game.away}"
    scores = (game.home_score, game.away_score) if game.played else ("", "")
    flags = int(not game.neutral), 0, int(game.playoff)
    note = "forfeit" if game.status is Status.FORFEIT else ""
    return (
        game.id,
        game.season,
        str(game.day).replace("-", ""),
        *keys,
        *scores,
        *results,
        *flags,
        note,
    )


def _data_set(seasons: list[Season], day: date) -> dict[str, bytes]:
    """The history archive and its manifest, by file name."""

    def measured(content: bytes) -> dict[str, object]:
        return {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}

    teams = [_team_row(season.year, team) for season in seasons for team in season.teams.values()]
    games = [_game_row(game) for season in seasons for game in season.games]
    packed, files = io.BytesIO(), []
    with zipfile.ZipFile(packed, "w") as archive:
        for name, columns, rows in (
            ("dim_teams.csv", TEAM_COLUMNS.split(), teams),
            ("fct_games.csv", GAME_COLUMNS.split(), games),
        ):
            text = io.StringIO()
            csv.writer(text).writerows([columns, *rows])
            content = text.getvalue().encode()
            # A bare ZipInfo carries no time of writing, so the digest depends on the rows alone.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
            files.append({"name": name, "rows": len(rows), "columns": columns, **measured(content)})
    manifest = {
        "as_of_date": str(day),
        "license": "CC0-1.0",
        "files": files,
        "archive": {"key": f"{day}/ohfootball.zip", **measured(packed.getvalue())},
    }
    return {"ohfootball.zip": packed.getvalue(), "manifest.json": json.dumps(manifest).encode()}
