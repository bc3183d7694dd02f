"""The replay site in this process, so that a test can move its date and edit its games."""

import csv
import importlib.util
import sys
import threading
from contextlib import contextmanager
from datetime import date, datetime
from http.server import ThreadingHTTPServer

from pressbox.data.sources.sites import Sources
from pressbox.data.sources.web import Web
from pressbox.engine.calendar import EASTERN


def eastern(month, day, hour=12, minute=0, year=2025):
    return datetime(year, month, day, hour, minute, tzinfo=EASTERN)


def rows(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


class QuietServer(ThreadingHTTPServer):
    def handle_error(self, request, client_address):
        """A client that gave up on a slow page is expected."""


class Replay:
    def __init__(self, site, url):
        self.site, self.url = site, url

    def sources(self, patience=1.0):
        return Sources(Web(0, patience=patience), *self.urls.values())

    @property
    def urls(self):
        return {
            "PRESSBOX_SCORES_URL": f"{self.url}/hsfoot",
            "PRESSBOX_HISTORY_URL": f"{self.url}/latest",
            "PRESSBOX_PICKS_URL": f"{self.url}/picks.html",
        }

    def week(self, week, year=2025):
        return [g for g in self.site.games if (g["season"], g["week"]) == (str(year), str(week))]

    def game(self, week, team):
        [game] = [g for g in self.week(week) if team in (g["away"], g["home"])]
        return game

    def take_requests(self):
        requests, self.site.requests = self.site.requests, []
        return requests


def load(shared, name):
    spec = importlib.util.spec_from_file_location(name, shared / f"{name}.py")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@contextmanager
def replay_site(shared, first_season=2023, rough=False):
    module = load(shared, "replay_site")
    games, teams, harbin = (
        [row for row in rows(shared / "ohio" / f"{stem}.csv") if int(row["season"]) >= first_season]
        for stem in ("games", "teams", "harbin")
    )
    kind = load(shared, "rough_site").RoughSite if rough else module.Site
    site = kind(sorted(games, key=lambda g: g["date"]), teams, harbin, date(2025, 9, 15))
    server = QuietServer(("127.0.0.1", 0), module.handler_for(site))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield Replay(site, f"http://127.0.0.1:{server.server_port}")
    finally:
        server.shutdown()
        server.server_close()
