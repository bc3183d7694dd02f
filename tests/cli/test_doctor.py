"""`pressbox doctor`, and the file that it saves for a bug report."""

import json
import platform
import sqlite3
import zipfile
from contextlib import closing
from datetime import date
from importlib import metadata

import pytest

from pressbox.bot import hosting
from pressbox.data.sources import scoreboard
from tests.replaying import replay_site

KINDS = ["History", "Scoreboard", "Region tables", "Team pages", "Fantastic 50"]


@pytest.fixture
def replay(cli, shared):
    with replay_site(shared, first_season=2025, rough=True) as replay:
        replay.site.as_of = date(2025, 9, 22)
        site = replay.site
        site.teams = [team for team in site.teams if int(team["region"]) <= 6]
        site.opted_out = []
        kept = {team["team"] for team in site.teams}
        site.games = [game for game in site.games if kept & {game["away"], game["home"]}]
        cli.set(**replay.urls, PRESSBOX_NOW="2025-09-22T12:00")
        yield replay


def edit_pages(site, edit):
    """Have the site pass each page through a function of its path and its text."""
    content = site.content

    def edited(path, query=""):
        body, kind = content(path, query)
        return (edit(path, body.decode()).encode() if "html" in kind and body else body), kind

    site.content = edited


def verdicts(findings):
    return [finding["verdict"] for finding in findings if finding["subject"] in KINDS]


def report(cli):
    """Run the doctor, and return its exit status, its summary and every file in its report."""
    ran = cli("doctor", "--report", "report.zip", "--json")
    assert json.loads(ran.out)[0]["subject"] == "Token"
    with zipfile.ZipFile("report.zip") as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    return ran.status, json.loads(files["report.json"]), files


def test_each_kind_of_page_is_read_before_any_sync_and_nothing_is_stored(cli, replay):
    assert verdicts(cli.json("doctor")) == ["ok"] * 5
    assert set(replay.take_requests()) == {
        "/latest/manifest.json",
        "/latest/ohfootball.zip",
        "/hsfoot/scoreboard/2025/week-1",
        "/hsfoot/rankings/2025/region-1",
        "/hsfoot/teams.jsp",
        "/picks.html",
    }
    assert "Run `pressbox sync`" in cli("rank").err


def test_the_report_has_the_versions_and_only_the_pages_with_unread_lines(cli, replay):
    replay.game(3, "Avon (Avon)")["date"] = "2025-09-99"
    odd_pick = "Carey (5-0) over Wynford (2-3)"

    def edit(path, text):
        if path.endswith("region-5"):
            return text.replace(">0.0000<", ">soon<", 1)
        if path.endswith("teams.jsp"):
            return text.replace("\n8/22<", "\nlater<", 1)
        return text.replace("<h3>Friday</h3>", f"<h3>Friday</h3>{odd_pick}<br>")

    edit_pages(replay.site, edit)
    _, summary, files = report(cli)
    unread = {page["page"]: page["unread"] for page in summary["pages"] if page["unread"]}
    [team_page] = [name for name in unread if "page of team" in name]
    assert [len(lines) for lines in unread.values()] == [1] * 5
    assert "20250999" in unread["the history file"][0]
    assert unread["the 2025 week 3 scoreboard"][0].startswith("2025-09-99")
    assert "soon" in unread["the 2025 region 5 table"][0]
    assert unread[team_page][0].startswith("later")
    assert unread["the picks page"] == [odd_pick]
    served, _ = replay.site.content("/hsfoot/scoreboard/2025/week-3")
    assert files["pages/2025-week-3-scoreboard.txt"] == served.decode()
    assert "pages/2025-week-4-scoreboard.txt" not in files
    versions = summary["versions"]
    assert versions["pressbox"] == metadata.version("pressbox")
    assert versions["libraries"]["lxml"] == metadata.version("lxml")
    assert versions["sqlite"] == sqlite3.sqlite_version
    assert platform.python_version() in versions["python"]
    assert platform.system() in versions["system"]


@pytest.mark.parametrize(
    ("fault", "cause"), [("blank", "blank"), ("truncated", "cut off"), ("redesign", "redesigned")]
)
def test_a_bad_site_fails_each_kind_and_is_not_asked_for_every_page(cli, replay, fault, cause):
    replay.site.fault = fault
    status, summary, files = report(cli)
    assert status == 1
    assert verdicts(summary["findings"]) == ["failed", "failed", "failed", "note", "failed"]
    [page] = [page for page in summary["pages"] if page["page"] == "the 2025 week 1 scoreboard"]
    assert page["url"] == "[PRESSBOX_SCORES_URL]/scoreboard/2025/week-1"
    assert cause in page["error"]
    assert len(files) == 1 + len(replay.take_requests()) == 7


def test_a_parsers_own_fault_is_a_finding_with_its_page(cli, replay, monkeypatch):
    monkeypatch.setattr(scoreboard, "_game_lines", lambda box: [][0])
    status, summary, files = report(cli)
    assert status == 1
    assert "IndexError at test_doctor.py:" in summary["pages"][0]["error"]
    assert "Week 1 Scoreboard" in files["pages/2025-week-1-scoreboard.txt"]


def test_the_report_has_nothing_private(cli, replay, tmp_path, monkeypatch):
    async def accept(settings):
        return "accepted, for QuietBot#1234"

    monkeypatch.setattr(hosting, "check_token", accept)
    home = tmp_path / "Jo Quimby"
    database = home / "jquimby.db"
    site = replay.url.replace("://", "://siteuser:s3cret%21word@")
    cli.set(
        HOME=home,
        PRESSBOX_DB=database,
        DISCORD_TOKEN="Bot abc.tokenpart.xyz",
        PRESSBOX_SCORES_URL=f"{site}/hsfoot",
        PRESSBOX_HISTORY_URL=f"{site}/latest",
        PRESSBOX_PICKS_URL=f"{site}/picks.html?key=querykey",
    )
    cli.ok("sync")
    server = 112233445566778899
    member = 998877665544332211
    old_error = (
        f"Cannot write {database}.backups or /mnt/jquimby/x or C:\\Users\\jquimby\\x, row {server}."
        " Could not read https://olduser:oldword@mirror.example/hsfoot?key=oldkey: it is gone."
        f" Nor {replay.url}/picks.html?key=oldkey, or {home}/copies/jquimby.bak."
    )
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("INSERT INTO runs VALUES (1, 'backup', 1, NULL, 1, ?)", [old_error])
        db.execute(
            "INSERT INTO picks SELECT 1, ?, 2025, ?, id, home, NULL, 'Membername', 1"
            " FROM games LIMIT 1",
            [server, member],
        )
    echo = "<html>siteuser s3cret!word ?key=querykey abc.tokenpart.xyz is not welcome</html>"
    edit_pages(replay.site, lambda path, text: echo)

    _, summary, files = report(cli)
    everything = " ".join([*files, *files.values()]).lower()
    private = (
        f"tokenpart quietbot quimby siteuser s3cret querykey olduser oldword oldkey mirror.example"
        f" 127.0.0.1 membername {server} {member} {tmp_path}"
    )
    assert [word for word in private.lower().split() if word in everything] == []
    assert "is not welcome" in files["pages/picks-page.txt"]
    found = {finding["subject"]: finding for finding in summary["findings"]}
    assert found["Database"]["text"] == "[PRESSBOX_DB] is sound, with seasons 2025 to 2025"
    assert found["Job: backup"]["details"] == [
        "Cannot write [PRESSBOX_DB].backups or [path] or [path], row [id]."
        " Could not read [address]: it is gone. Nor [PRESSBOX_PICKS_URL], or [path]."
    ]
    printed = cli("doctor").out + cli("sync").err
    assert f"{replay.url}/picks.html" in printed
    assert [word for word in ("siteuser", "s3cret", "querykey") if word in printed] == []


@pytest.mark.parametrize("database", ["jquimby", "jquimby/inner/pressbox.db"])
def test_a_database_that_cannot_be_opened_still_gets_a_report(cli, tmp_path, database):
    (tmp_path / "jquimby").write_text("neither a database nor a folder")
    cli.set(PRESSBOX_DB=database)
    status, summary, files = report(cli)
    assert (status, summary["findings"][1]["verdict"]) == (1, "failed")
    assert str(tmp_path) not in files["report.json"]
    assert "jquimby" not in files["report.json"]


@pytest.mark.parametrize("file", ["pressbox.db", "absent/report.zip", "."])
def test_a_report_that_could_not_be_saved_is_refused_before_any_request(cli, replay, file):
    assert cli("doctor", "--report", file).status == 2
    assert replay.take_requests() == []
