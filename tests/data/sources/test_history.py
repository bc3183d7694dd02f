import json
from dataclasses import replace
from datetime import date

import pytest

from pressbox.data.intake.history import split_history
from pressbox.data.listings import GameListing, TeamListing
from pressbox.data.sources import history
from pressbox.data.sources.history import parse_history, parse_manifest
from pressbox.engine.errors import SourceError
from pressbox.engine.labels import Label
from pressbox.engine.league import Status
from tests.data.sources.pages import GAME, GAMES, TEAMS, archive

ADA, LINSLY = Label("Ada", "Ada", "", "100"), Label("Linsly", "", "WV", "ohhsfbdb:9")


def read(*rows):
    return parse_history(*archive(GAMES + "".join(rows)))


def test_teams_keep_their_ids_and_survive_empty_fields():
    teams = read(GAME).teams
    assert teams == [
        TeamListing(2025, ADA, 7, 26, "Bulldogs", 0x660099),
        TeamListing(2025, LINSLY),
        TeamListing(2024, ADA),
        TeamListing(2024, LINSLY),
    ]
    assert teams[0].label is teams[2].label


def last_team(*rows):
    """Read rows of season, name, city and state as one program, and return the last."""
    cells = (row.split("|") for row in rows)
    lines = [f"k{year},{year},77,{name},,{city},{state},,,\n" for year, name, city, state in cells]
    return parse_history(*archive(GAMES + GAME, TEAMS + "".join(lines))).teams[-1]


@pytest.mark.parametrize(
    ("rows", "label"),
    [
        (["2023|Elm (KY)|OHSAA Division 3|REGION 0"], "Elm [KY]"),
        (["2023|Elm (JAPAN)|OHSAA Division III|Region 0"], "Elm [Japan]"),
        (["2023|Elm (club)|OHSAA Division 3|REGION 0"], "Elm (club) [??]"),
        (["2023|Elm (KY)|Newport|REGION 0"], "Elm (Newport) [KY]"),
        (["2023|Elm (KY)|Newport|KY"], "Elm (Newport) [KY]"),
        (["2023|Elm (Ky.)|Newport|"], "Elm (Newport) [KY]"),
        (["2023|Elm (Wetzel)|Pine Grove|"], "Elm (Wetzel) (Pine Grove) [??]"),
        (["2023|Elm|co-op|MT"], "Elm (co-op) [MT]"),
        (["2023|Elm||"], "Elm [??]"),
        (["2023|Elm||NULL"], "Elm [??]"),
        (["2024|Elm|Newport|KY", "2023|Elm (KY)|OHSAA Division 3|REGION 0"], "Elm (Newport) [KY]"),
        (["2024|Elm (KY)|OHSAA Division 3|REGION 0", "2023|Elm||"], "Elm [KY]"),
        (["2024|Elm|Kent|OH", "1999|Elm||"], "Elm"),
        (["2010|Ash|Kent|OH", "2022|Elm|Kent|OH", "2023||Kent|OH"], "Elm (Kent)"),
    ],
)
def test_damaged_team_row_is_labeled_as_on_the_scoreboard(rows, label):
    assert str(last_team(*rows).label) == label


def test_division_in_the_citys_place_is_the_assigned_one():
    team = last_team("2023|Elm (KY)|OHSAA Division 3|REGION 0")
    assert team == TeamListing(2023, Label("Elm", "", "KY", "77"), division=3)


def test_host_becomes_the_home_team():
    hosted, visited, neutral = read(
        GAME, "2025,20250829,a,b,21,14,W,L,0,1,0,\n", "2025,20251107,a,b,21,14,W,L,0,0,1,\n"
    ).games
    day = date(2025, 8, 22)
    assert hosted == GameListing(2025, None, day, LINSLY, ADA, 14, 21, Status.FINAL, playoff=False)
    assert (visited.home, visited.home_score, visited.neutral) == (LINSLY, 14, False)
    assert (neutral.neutral, neutral.playoff) == (True, True)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (",,W,L", (Status.FORFEIT, 1, 0)),
        (",,L,W", (Status.FORFEIT, 0, 1)),
        (",,L,L", (Status.FORFEIT, 0, 0)),
        ("22,21,L,W", (Status.FORFEIT, 0, 1)),
        ("1,0,W,L", (Status.FORFEIT, 1, 0)),
        (",,C,C", (Status.CANCELED, None, None)),
        (",,unknown,unknown", (Status.SCHEDULED, None, None)),
        ("0,0,T,T", (Status.FINAL, 0, 0)),
    ],
)
def test_results_become_statuses(cells, expected):
    (game,) = read(f"2025,20250822,a,b,{cells},0,1,0,\n").games
    assert (game.status, game.away_score, game.home_score) == expected


@pytest.mark.parametrize(
    ("notes", "periods"),
    [
        ("OT", 1),
        ("overtime", 1),
        ("2OT", 2),
        ("OT3", 3),
        ("Double overtime", 2),
        ("not at Scott", 0),
    ],
)
def test_overtime_comes_from_the_notes(notes, periods):
    assert [game.overtime for game in read(GAME.replace("\n", notes)).games] == [periods]


def test_placeholder_is_skipped_and_bad_rows_are_reported():
    odd = [GAME.replace("a,b", "a,c"), GAME.replace("a,b", "a,z"), GAME.replace("0822", "0832")]
    found = read(GAME, GAME, GAME, *odd, "2025,cut\n")
    assert len(found.games) == 3
    assert [line.split(":")[0] for line in found.unread] == [
        "a team is not in the list of teams",
        "the date is not a day of the season",
        "wrong number of cells",
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"bytes": 5}, "the manifest says 5"),
        ({"sha256": "0" * 64}, "its SHA-256"),
        ({"teams_sha256": "0" * 64}, "digest of dim_teams.csv"),
        ({"games_sha256": "0" * 64}, "digest of fct_games.csv"),
    ],
)
def test_archive_must_match_its_manifest(change, cause):
    body, manifest = archive(GAMES + GAME)
    with pytest.raises(SourceError, match=cause):
        parse_history(body, replace(manifest, **change))


@pytest.mark.parametrize(
    ("games", "cause"),
    [
        (GAMES.replace("notes", "memo"), "no column notes"),
        (GAMES, "no games"),
        (b"\xff", "damaged"),
    ],
)
def test_changed_format_is_an_error(games, cause):
    with pytest.raises(SourceError, match=cause):
        parse_history(*archive(games))


@pytest.mark.parametrize("limit", ["MAX_UNPACKED_BYTES", "MAX_ROWS"])
def test_archive_past_a_limit_is_refused(monkeypatch, limit):
    monkeypatch.setattr(history, limit, 3)
    with pytest.raises(SourceError, match="over the limit"):
        read(GAME)


def test_manifest_of_a_huge_archive_is_refused_before_the_download():
    files = [{"name": name, "sha256": "a" * 64} for name in ("dim_teams.csv", "fct_games.csv")]
    huge = {"sha256": "a" * 64, "bytes": 10**10}
    text = json.dumps({"as_of_date": "2025-09-09", "files": files, "archive": huge})
    with pytest.raises(SourceError, match="over the limit"):
        parse_manifest(text.encode())


@pytest.mark.parametrize("body", [b"[]", b"{}", b'{"files": [1]}', b"[" * 5000, b"\xff"])
def test_what_is_no_manifest_is_an_error(body):
    with pytest.raises(SourceError, match="manifest"):
        parse_manifest(body)


def test_a_seasons_digest_is_the_one_that_released_databases_hold():
    """Otherwise an upgraded bot would store every season again, with picks waiting on it."""
    found = read(GAME, "2025,20251107,a,b,21,14,W,L,0,0,1,2OT\n", "2025,20251114,a,b,,,,,1,0,0,\n")
    seasons = split_history(found.teams, found.games)
    assert {year: season.digest[:12] for year, season in seasons.items()} == {
        2025: "3bc035a78535",
        2024: "5d419fce2c6f",
    }
