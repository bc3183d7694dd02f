"""A league served in the formats of the outside sources, with no socket.

The formats are those of joeeitel.com, ohfootball.io and Fantastic 50. The content is not theirs.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

import httpx

from pressbox.data.sources.sites import Sources
from pressbox.data.sources.web import Web
from pressbox.demo import pages
from pressbox.demo.data_set import data_set
from pressbox.engine.calendar import EASTERN, at
from pressbox.engine.league import REGULAR_WEEKS, Game, Season, Status

HOST = "https://generated.invalid"
HISTORY_LAG = timedelta(weeks=2)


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
        """Return sources that read from this site, with no network."""
        web = Web(0, self.transport, patience)
        return Sources(web, self.scores_url, self.history_url, self.picks_url, "Generated picker")

    def game(self, game_id: int) -> Game:
        for games in self._games.values():
            if game_id in games:
                return games[game_id]
        raise KeyError(game_id)

    def games(self, year: int, week: int) -> list[Game]:
        """Return the week's games with their eventual results, whatever the time."""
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
        path = request.url.path
        now = self._now().astimezone(EASTERN)
        self.requests.append(path)
        if self.broken:
            return httpx.Response(503)
        if asked := re.fullmatch(r"/hsfoot/scoreboard/(\d{4})/week-(\d\d?)", path):
            year, week = map(int, asked.groups())
            return pages.scoreboard(self._known(year, now), week)
        if asked := re.fullmatch(r"/hsfoot/rankings/(\d{4})/region-(\d\d?)", path):
            year, region = map(int, asked.groups())
            final = self._is_over(year, REGULAR_WEEKS, now)
            return pages.region_table(self._known(year, now), region, final)
        if asked := re.fullmatch(r"/(?:latest|[\d-]{10})/(manifest\.json|ohfootball\.zip)", path):
            day = now.date() - HISTORY_LAG
            if day not in self._history:
                then = at(day, 0, EASTERN)
                seasons = [self._known(year, then) for year in self._seasons]
                self._history = {day: data_set(seasons, day)}
            return httpx.Response(200, content=self._history[day][asked[1]])
        if path == "/hsfoot/teams.jsp":
            year, team = (int(request.url.params[key]) for key in ("year", "teamID"))
            return pages.team_page(self._known(year, now), team)
        if path == "/picks.html":
            return pages.picks(self._known(now.year - 1, now), self._known(now.year, now), now)
        return httpx.Response(404)

    def _is_over(self, year: int, week: int, now: datetime) -> bool:
        return all(pages.ends_at(game) <= now for game in self.games(year, week))

    def _known(self, year: int, now: datetime) -> Season:
        """Return a season as it stood: empty before its year, and each round listed in turn."""
        if year not in self._seasons or year > now.year:
            return Season(year, {}, (), now.date())
        games = sorted(self._games[year].values(), key=lambda game: (game.day, game.id))
        open_weeks = (g.week for g in games if g.week >= REGULAR_WEEKS and pages.ends_at(g) > now)
        last_listed = min(open_weeks, default=None)
        known = (
            game
            if game.status is Status.CANCELED or pages.ends_at(game) <= now
            else game.unplayed()
            for game in games
            if game.status is not Status.WITHDRAWN and game.week <= (last_listed or game.week)
        )
        return replace(self._seasons[year], games=tuple(known))
