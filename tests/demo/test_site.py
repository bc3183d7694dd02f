import csv
import hashlib
import io
import zipfile
from datetime import date, datetime
from types import SimpleNamespace

import httpx
import pytest
from bs4 import BeautifulSoup

from pressbox.demo.site import GeneratedSite
from pressbox.engine.calendar import EASTERN
from pressbox.engine.league import Published, Status
from tests.making import game, season, team

FRIDAY = datetime(2025, 8, 22, 19, tzinfo=EASTERN)


def at(month, day, hour=12, minute=0):
    return datetime(2025, month, day, hour, minute, tzinfo=EASTERN)


@pytest.fixture
def clock():
    return SimpleNamespace(now=at(8, 20))


@pytest.fixture
def site(clock):
    teams = [
        team(1, "Ash", city="Elm", division=1, region=1, published=Published(2, 1.5)),
        team(2, "Oak & Ivy", city="Yew", division=1, region=1, published=Published(1, 20.25)),
        team(3, "Fir", state="PA"),
    ]
    games = [
        game(1, 1, 2, 14, 21, id=1, kickoff=FRIDAY, overtime=1),
        game(2, 3, 1, 0, 1, id=2, status=Status.FORFEIT, neutral=True),
        game(10, 2, 1, 30, 0, id=3),
        game(11, 1, 2, 7, 10, id=4),
    ]
    return GeneratedSite([season(teams, games)], lambda: clock.now)


def get(site, url):
    return httpx.Client(transport=site.transport).get(url)


def scoreboard(site, week):
    page = get(site, f"{site.scores_url}/scoreboard/2025/week-{week}").text
    return " ".join(BeautifulSoup(page, "lxml").pre.get_text(" ").split())


def test_a_score_appears_two_and_a_half_hours_after_kickoff(site, clock):
    clock.now = at(8, 22, 21, 29)
    assert scoreboard(site, 1) == "2025-08-22 7pm Ash (Elm) *** at Oak & Ivy (Yew) ***"
    clock.now = at(8, 22, 21, 30)
    assert scoreboard(site, 1) == "2025-08-22 7pm Ash (Elm) 14 at Oak & Ivy (Yew) 21 OT1"


def test_a_playoff_round_is_listed_once_the_week_before_is_over(site, clock):
    clock.now = at(10, 24, 20)
    assert scoreboard(site, 11) == ""
    clock.now = at(10, 25)
    assert scoreboard(site, 11) == "2025-10-31 Ash (Elm) *** at Oak & Ivy (Yew) ***"


def test_a_moved_game_takes_its_kickoff_and_week_along(site):
    site.edit(1, day=date(2025, 9, 6))
    assert scoreboard(site, 1) == ""
    assert scoreboard(site, 3).startswith("2025-09-06 7pm Ash")
    assert site.edit(1, kickoff=at(8, 23, 11, 30)).day == date(2025, 8, 23)
    assert scoreboard(site, 1).startswith("2025-08-23 11:30am Ash")


def test_games_can_be_canceled_removed_and_added(site):
    site.edit(2, status=Status.CANCELED)
    assert scoreboard(site, 2) == "2025-08-29 Fir () [PA] vs Ash (Elm) cancel"
    site.remove(2)
    site.add(extra := game(2, 2, 3, id=5))
    assert site.games(2025, 2) == [extra]
    assert scoreboard(site, 2) == "2025-08-29 Oak & Ivy (Yew) *** at Fir () [PA] ***"


def test_a_region_table_has_averages_only_after_week_ten(site, clock):
    def rows():
        page = BeautifulSoup(get(site, f"{site.scores_url}/rankings/2025/region-1").text, "lxml")
        return [[cell.text.strip() for cell in row("td")[:6]] for row in page.tbody("tr")]

    clock.now = at(10, 24)
    assert rows()[0] == ["1t", "1-1", "1", "Elm", "Ash", "0.0000"]
    clock.now = at(10, 25)
    assert rows()[0] == ["1", "2-0", "2", "Yew", "Oak & Ivy", "20.2500"]


@pytest.mark.parametrize("path", ["rankings/2025/region-2", "rankings/2024/region-1"])
def test_what_the_league_lacks_is_not_found(site, path):
    assert get(site, f"{site.scores_url}/{path}").status_code == 404


def test_a_broken_site_answers_503_and_still_logs(site):
    site.broken = True
    assert get(site, site.picks_url).status_code == 503
    assert site.requests == ["/picks.html"]


def test_history_is_two_weeks_behind_and_keeps_its_digest_through_an_edit(site, clock):
    clock.now = at(9, 12)
    manifest = get(site, f"{site.history_url}/manifest.json").json()
    site.edit(1, home_score=20)
    archive = get(site, f"{site.history_url}/ohfootball.zip").content
    assert manifest["as_of_date"] == "2025-08-29"
    assert manifest["archive"]["sha256"] == hashlib.sha256(archive).hexdigest()
    rows = csv.DictReader(zipfile.Path(io.BytesIO(archive), "fct_games.csv").open())
    assert [(row["team_a_score"], row["team_a_result"]) for row in rows] == [
        ("21", "W"),
        ("", "unknown"),
        ("", "unknown"),
    ]


def test_picks_name_the_favorite_first_and_ignore_the_weeks_own_results(site, clock):
    clock.now = at(10, 22)
    page = get(site, site.picks_url).text
    # Each is 7 × 4 / 12 from level, and the underdog has 2 for home: 2.67 rounds to 3.
    assert "Picks for week 10" in page
    assert "Oak &amp; Ivy (1-0) by 3 (57%) at Ash (1-1)" in page
    site.edit(3, away_score=0, home_score=60)
    assert get(site, site.picks_url).text == page
