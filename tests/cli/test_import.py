"""Importing games as an owner does."""

import csv
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest
from openpyxl import Workbook

from pressbox.data.store import retention

HEADER = "date,away,away_score,home,home_score"
ROUNDS = [("Ada", "Avon", "Elm", "Kent"), ("Ada", "Elm", "Kent", "Avon")]


def write(*lines):
    Path("games.csv").write_text("\n".join(lines) + "\n", "utf-8")
    return "games.csv"


def season(weeks=6, start=date(2024, 8, 23)):
    rows = []
    for week in range(weeks):
        a, b, c, d = ROUNDS[week % 2]
        day = start + timedelta(weeks=week)
        rows += [f"{day},{a},{20 + week},{b},14", f"{day},{c},7,{d},{30 + week}"]
    return rows


def exported(cli, what="games"):
    cli.ok("export", what, "out.csv")
    with Path("out.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def records(cli):
    return {row["team"]: (row["wins"], row["losses"]) for row in cli.json("rank")}


@pytest.mark.parametrize(
    ("name", "games", "ranked", "team", "record"),
    [
        ("poll-ranks.csv", 5, 4, "Alder State", (3, 0)),
        ("statuses.csv", 5, 4, "Dune", (1, 0)),
        ("doubleheader.csv", 4, 4, "Birch", (2, 1)),
        ("unknown-opponent.csv", 2, 3, "Birch", (0, 2)),
        ("blank-opponent.csv", 2, 3, "Birch", (1, 1)),
        ("soccer-headings.csv", 4, 4, "Alder Town", (1, 1)),
        ("date-without-year.csv", 4, 4, "Alder", (2, 0)),
        ("national-league.csv", 4, 4, "Alder (OH)", (2, 0)),
        ("visitors.csv", 6, 4, "Alder", (2, 1)),
        ("at-and-vs.csv", 3, 3, "Alder", (1, 1)),
        ("winner-score-first.csv", 2, 3, "Alder", (1, 1)),
        ("result-cell.csv", 3, 4, "Alder", (1, 2)),
        ("winner-loser-score.csv", 2, 3, "Alder", (1, 1)),
        ("excel-windows-1252.csv", 2, 3, "Cañon Cedar", (1, 0)),
        ("excel-unicode.txt", 2, 3, "Cañon Cedar", (1, 0)),
        ("excel-workbook.xlsx", 2, 3, "St. Alder’s", (1, 1)),
    ],
)
def test_files_as_people_keep_them(cli, shared, name, games, ranked, team, record):
    assert cli.json("import", "games", shared / "inputs/files" / name)["added"] == games
    standings = records(cli)
    assert (len(standings), standings[team]) == (ranked, record)


def test_dry_run_tells_the_reading_and_saves_nothing(cli):
    told = cli.ok("import", "games", write(f"{HEADER},notes", *season()), "--dry-run")
    assert "It would add 12 games" in told
    assert "away_score = away team's score" in told
    assert "Ignored: notes" in told
    assert "Teams: 4" in told
    assert "2024 (12 games, Aug 23, 2024 to Sep 27, 2024)" in told
    assert "Ada beat Avon 20-14 on the road on Fri Aug 23, 2024" in told
    assert cli.json("import", "games", "games.csv")["added"] == 12


@pytest.mark.parametrize(
    ("column", "stray", "warning"),
    [
        ("", "2025-09-06,Ada,9,Kent,3", "line 8, 2025-09-06, is likely 2024-09-06"),
        ("", "2014-09-06,Ada,9,Kent,3", "line 8, 2014-09-06, is likely 2024-09-06"),
        ("", "2042-09-06,Ada,,Kent,", "line 8, 2042-09-06, is likely 2024-09-06"),
        ("", "2024-06-09,Ada,9,Kent,3", "line 8, 2024-06-09, is likely 2024-09-06"),
        (",2024", "2042-09-06,Ada,9,Kent,3,2024", "line 8, 2042-09-06, is likely 2024-09-06"),
        (",2024", "2025-09-06,Ada,9,Kent,3,2025", "line 8, 2025-09-06, is likely 2024-09-06"),
        (",2024", "2024-09-06,Ada,9,Kent,3,2025", "line 8, season 2025, is likely 2024"),
    ],
)
def test_one_stray_row_is_named_and_opens_no_season(cli, column, stray, warning):
    rows = [row + column for row in season()]
    rows.insert(6, stray)
    answer = cli.json("import", "games", write(f"{HEADER},season", *rows))
    assert any(warning in text for text in answer["warnings"])
    games = exported(cli)
    assert stray[:10] in {game["date"] for game in games}
    assert {game["season"] for game in games} == {"2024"}
    assert {(row["season"], row["week"]) for row in exported(cli, "ratings")} == {("2024", "6")}


def test_stray_date_does_not_claim_the_season_that_later_falls_around_it(cli):
    cli.ok("import", "games", write(HEADER, *season(), "2025-09-06,Ada,9,Kent,3"))
    answer = cli.json("import", "games", write(HEADER, *season(start=date(2025, 8, 22))))
    assert [each["season"] for each in answer["seasons"]] == [2025]


def test_importing_again_mends_a_stray_date(cli):
    cli.ok("import", "games", write(HEADER, *season(), "2025-09-07,Ada,9,Kent,3"))
    answer = cli.json("import", "games", write(HEADER, *season(), "2024-09-07,Ada,9,Kent,3"))
    assert (answer["added"], answer["changed"]) == (0, 1)


def test_file_of_one_stray_row_leaves_the_current_season(cli):
    cli.ok("import", "games", write(HEADER, *season()))
    answer = cli.json("import", "games", write(HEADER, "2025-09-06,Ada,9,Kent,3"))
    assert "check the year" in answer["warnings"][0]
    assert {row["season"] for row in exported(cli, "ratings")} == {"2024"}


def test_date_far_from_its_stated_season_is_refused_when_nothing_says_which_is_wrong(cli):
    ran = cli("import", "games", write(f"{HEADER},season", "2025-08-29,Ada,7,Avon,0,2015"))
    assert ran.status == 2
    assert "not in the season 2015" in ran.err


async def test_backup_before_an_import_expires_like_the_others(tmp_path):
    backup = tmp_path / "a.db.backups" / "before-import-20250901-120000-000000.db"
    backup.parent.mkdir()
    backup.touch()
    await retention.expire(tmp_path / "a.db", date(2025, 10, 1))
    assert not backup.exists()


def test_replace_backs_up_and_says_what_it_removed(cli):
    cli.ok("import", "games", write(HEADER, *season()))
    before = exported(cli)
    answer = cli.json("import", "games", write(HEADER, *season()[1:]), "--replace")
    assert answer["removed_games"] == ["Ada beat Avon 20-14 on the road on Fri Aug 23, 2024"]
    assert Path(answer["backup"]).match("before-import-????????-??????-??????.db")
    cli.ok("restore", answer["backup"])
    assert exported(cli) == before


@pytest.mark.parametrize("mended", ["Adda", "Northern Bulldogs"])
def test_mended_name_keeps_its_picks(cli, mended):
    rows = [*season(), "2024-10-04,Ada,,Avon,"]
    cli.ok("import", "games", write(HEADER, *rows))
    Path("picks.txt").write_text("Ada 21, Avon 14")
    cli.ok("import", "picks", "picks.txt", "--forecaster", "TV", "--season", 2024, "--week", 7)
    file = write(HEADER, *(row.replace("Ada", mended) for row in rows))
    answer = cli.json("import", "games", file, "--replace")
    assert (answer["added"], answer["removed"]) == (0, 0)
    assert answer["renamed"] == [{"from": "Ada", "to": mended}]
    assert [pick["pick"] for pick in exported(cli, "picks")] == [mended]


def test_new_opponent_is_no_mended_name(cli):
    cli.ok("import", "games", write(HEADER, *season(), "2024-10-04,Ada,,Avon,"))
    file = write(HEADER, *season(), "2024-10-04,Kent,,Avon,")
    answer = cli.json("import", "games", file, "--replace")
    assert (answer["added"], answer["removed"], answer["renamed"]) == (1, 1, [])


def test_visitor_becomes_a_member_once_it_has_a_full_schedule_and_stays_one(cli):
    rows = [row.replace("Ada", "Ada (Fla.)") for row in season()]
    for part in (rows[:2], rows[:10], rows[10:]):
        cli.ok("import", "games", write(HEADER, *part))
    assert len(exported(cli)) == 12
    assert records(cli)["Ada (FL)"] == (6, 0)


def scores(cli):
    return [(game["away_score"], game["home_score"]) for game in exported(cli)]


def test_doubleheader_imports_again_takes_a_correction_and_survives_an_export(cli, tmp_path):
    file = write(HEADER, "2024-03-23,Ada,6,Avon,3", "2024-03-23,Ada,4,Avon,11")
    cli.ok("import", "games", file)
    cli.ok("import", "games", write(HEADER, "2024-03-23,Ada,4,Avon,11", "2024-03-23,Ada,7,Avon,3"))
    assert scores(cli) == [("7", "3"), ("4", "11")]
    assert "Say which game" in cli("correct", "Ada", 7, "Avon", 3).err
    cli.ok("correct", "Ada", 7, "Avon", 3, "--game", 2)
    assert scores(cli) == [("7", "3"), ("7", "3")]
    again = cli.json("import", "games", "out.csv")
    assert (again["added"], again["changed"]) == (0, 0)
    cli.set(PRESSBOX_DB=tmp_path / "other.db")
    assert cli.json("import", "games", "out.csv")["added"] == 2


def test_later_file_with_only_the_second_game_keeps_the_first(cli):
    cli.ok("import", "games", write(f"{HEADER},time", "2024-03-23,Ada,6,Avon,3,1pm"))
    cli.ok("import", "games", write(f"{HEADER},time", "2024-03-23,Ada,4,Avon,11,4pm"))
    assert scores(cli) == [("6", "3"), ("4", "11")]


def test_picks_from_a_workbook_stay_on_their_games_of_a_doubleheader(cli, tmp_path):
    header = f"{HEADER},game"
    cli.ok("import", "games", write(header, "2024-03-23,Ada,,Avon,,1", "2024-03-23,Ada,,Avon,,2"))
    book = Workbook()
    for row in (["away", "home", "pick"], ["Ada", "Avon", "Ada"], ["Ada", "Avon", "Avon"]):
        book.active.append(row)
    book.save("picks.xlsx")
    picking = "--forecaster", "TV", "--season", 2024, "--week", 1
    assert cli.json("import", "picks", "picks.xlsx", *picking)["matched"] == 2
    cli.ok("import", "games", write(HEADER, "2024-03-23,Ada,6,Avon,3", "2024-03-23,Ada,4,Avon,11"))
    with closing(sqlite3.connect(tmp_path / "pressbox.db")) as db:
        query = "SELECT away_score, program = away FROM outside_picks JOIN games ON id = game"
        assert sorted(db.execute(query)) == [(4, 0), (6, 1)]
    Path("picks.txt").write_text("Ada 5, Avon 3")
    assert "doubleheader" in cli("import", "picks", "picks.txt", *picking).out
