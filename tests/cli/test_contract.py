"""The command-line contract, on a league filled only by `import`."""

import csv
import json
from pathlib import Path

import pytest

from pressbox.data.files.games import write_games
from pressbox.data.files.teams import write_teams
from pressbox.engine.calendar import EASTERN
from tests.playing import generated_seasons, moment
from tests.replaying import rows

WINTER = """Date,Visitor,Pts,Home,Pts
12/6/2024,Hawks,55,Owls,61
12/13/2024,Larks,70,Hawks,48
1/17/2025,Owls,66,Larks,64
1/24/2025,=Wrens,40,Owls,72
2/14/2025,Hawks,,Larks,
"""


@pytest.fixture
def filled(cli):
    teams = [(s.year, str(id), team) for s in generated_seasons() for id, team in s.teams.items()]
    write_teams(Path("teams.csv"), teams)
    write_games(Path("games.csv"), generated_seasons(), EASTERN)
    cli.ok("import", "teams", "teams.csv")
    cli.ok("import", "games", "games.csv")
    return cli


def a_game(week):
    season = generated_seasons()[-1]
    game = next(
        g
        for g in season.weeks[week]
        if g.decided
        and not g.neutral
        and season.teams[g.away].division
        and season.teams[g.home].division
    )
    return game, season.teams[game.home].label, season.teams[game.away].label


def test_commands_say_so_until_there_is_data(cli):
    ran = cli("rank", "--json")
    assert (ran.status, ran.out) == (1, "")
    assert "pressbox sync" in ran.err


def test_predict_uses_the_scheduled_venue_and_is_the_same_from_either_side(filled):
    _, home, away = a_game(8)
    filled.set(PRESSBOX_NOW=moment(8, "Mon", 9).isoformat())
    listed, reverse = filled.json("predict", home, away), filled.json("predict", away, home)
    assert (listed["team_a"], listed["site"], reverse["site"]) == (home, "home", "away")
    assert listed["win_probability"] == pytest.approx(1 - reverse["win_probability"])
    assert (listed["score_a"] > listed["score_b"]) == (listed["win_probability"] > 0.5)
    neutral = filled.json("predict", home, away, "--site", "neutral")
    assert neutral["win_probability"] < listed["win_probability"]
    elo = filled.json("predict", home, away, "--model", "elo")
    assert elo["win_probability"] == listed["models"]["elo"] != listed["win_probability"]


def test_a_rehearsal_gives_the_forecast_that_the_backtest_records(filled):
    game, home, away = a_game(8)
    filled.ok("backtest", "--seasons", "2025", "--forecasts", "all.csv")
    [row] = [r for r in rows(Path("all.csv")) if (r["date"], r["home"]) == (str(game.day), home)]
    assert list(row) == ["season", "date", "away", "home", "home_win_probability", "home_margin"]
    filled.set(PRESSBOX_NOW=f"{game.day}T09:00")
    chance = filled.json("predict", home, away)["win_probability"]
    assert chance == pytest.approx(float(row["home_win_probability"]), abs=0.005)
    assert max(g["date"] for g in filled.json("team", home)["games"] if g["result"]) < str(game.day)


def test_rank_lists_a_region_in_order_with_its_records(filled):
    table = filled.json("rank", "--region", 2)
    season = generated_seasons()[-1]
    wins = {
        t.label: sum(g.winner == t.id for g in season.games)
        for t in season.teams.values()
        if t.region == 2
    }
    assert {row["team"]: row["wins"] for row in table} == wins
    assert [row["rank"] for row in table] == list(range(1, len(wins) + 1))
    assert [row["rating"] for row in table] == sorted(
        (row["rating"] for row in table), reverse=True
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["team", "Xyzzy Plugh"], "No team matches"),
        (["rank", "--division", "6"], "no division 6"),
        (["rank", "--model", "magic"], "no model"),
        (["rank", "--season", "1999"], "no 1999 season"),
        (["backtest", "--seasons", "last year"], "not a run of seasons"),
        (["import", "games", "absent.csv"], "no file absent.csv"),
        (["playoffs", "--runs", "99999999"], "100,000"),
        (["export", "games", "pressbox.db"], "database itself"),
        (["restore", "games.csv"], "not a database"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(filled, words, cause):
    ran = filled(*words)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_a_bad_setting_is_named_without_its_value(cli):
    cli.set(PRESSBOX_NOW="secret o'clock")
    ran = cli("rank")
    assert (ran.status, "PRESSBOX_NOW" in ran.err, "secret" in ran.err) == (2, True, False)


def test_exports_import_back_unchanged(filled):
    for kind in ("teams", "games"):
        filled.ok("export", kind, f"first-{kind}.csv")
        again = filled.json("import", kind, f"first-{kind}.csv")
        assert (again["added"], again["changed"]) == (0, 0)
    filled.set(PRESSBOX_DB="second.db")
    for kind in ("teams", "games"):
        filled.ok("import", kind, f"first-{kind}.csv")
        filled.ok("export", kind, f"second-{kind}.csv")
        assert Path(f"second-{kind}.csv").read_text() == Path(f"first-{kind}.csv").read_text()


def test_a_bad_row_stores_nothing(cli):
    Path("games.csv").write_text(f"{WINTER}2/21/2025,Owls,12,Hawks,lots\n")
    ran = cli("import", "games", "games.csv")
    assert (ran.status, "ine 7" in ran.err) == (2, True)
    assert cli.json("export", "games", "out.csv") == {"rows": 0}


def test_a_winter_league_is_one_season_and_ohio_steps_aside(cli, replay):
    Path("games.csv").write_text(WINTER)
    cli.ok("import", "games", "games.csv")
    assert {row["team"]: row["wins"] for row in cli.json("rank")} == {
        "Owls": 3,
        "Larks": 1,
        "Hawks": 0,
        "=Wrens": 0,
    }
    assert cli.json("predict", "larks", "hawks")["site"] == "home"
    cli.set(**replay.urls)
    assert [cli(command).status for command in ("harbin", "playoffs", "sync")] == [2, 2, 1]
    assert cli("doctor").status == 0
    assert replay.take_requests() == []
    cli.ok("export", "ratings", "out.csv")
    assert "'=Wrens" in [row["team"] for row in rows(Path("out.csv"))]


def test_files_that_only_look_like_ohio_are_not_synced(filled, replay):
    filled.set(**replay.urls, PRESSBOX_NOW="2025-09-15T12:00")
    before = filled.json("rank")
    ran = filled("sync")
    assert (ran.status, "imported from files" in ran.err) == (1, True)
    assert filled.json("rank") == before


def test_a_correction_changes_the_ratings_survives_an_import_and_can_be_undone(filled):
    game, home, away = a_game(4)
    before = filled.json("rank")
    filled.ok("correct", home, 99, away, 0, "--date", game.day, "--reason", "swapped")
    filled.ok("import", "games", "games.csv")
    assert [
        g["score"] for g in filled.json("team", home)["games"] if g["date"] == str(game.day)
    ] == [99]
    assert filled.json("rank") != before
    filled.ok("undo", 1)
    assert filled.json("rank") == before
    [logged] = filled.json("corrections")
    assert (logged["reason"], logged["undone_at"] is not None) == ("swapped", True)


def test_the_cache_is_disposable_and_follows_a_change_to_an_old_season(filled, tmp_path):
    season = generated_seasons()[0]
    game = next(g for g in season.weeks[9] if g.decided)
    before = filled.json("rank")
    filled.ok(
        "void", season.teams[game.home].label, season.teams[game.away].label, "--date", game.day
    )
    after = filled.json("rank")
    for file in (tmp_path / "pressbox.db.cache").iterdir():
        file.write_bytes(b"")
    assert before != after == filled.json("rank")
    assert filled.json("rank", "--season", season.year)


def test_restore_brings_back_a_backup_and_keeps_what_it_replaced(filled, tmp_path):
    game, home, away = a_game(4)
    before = filled.json("rank")
    filled.ok("backup", "copy.db")
    filled.ok("void", home, away, "--date", game.day)
    voided = filled.json("rank")
    filled.ok("restore", "copy.db")
    assert filled.json("rank") == before != voided
    [replaced] = (tmp_path / "pressbox.db.backups").iterdir()
    (tmp_path / "pressbox.db").write_bytes(b"ruined" * 999)
    filled.ok("restore", replaced)
    assert filled.json("rank") == voided


def test_tune_writes_a_file_that_the_bot_loads(filled):
    tuned = filled.json(
        "tune", "--model", "elo", "--train", "2023-2024", "--test", "2025", "--rounds", 1
    )
    assert json.loads(Path(tuned["file"]).read_text())["parameters"] == tuned["parameters"]
    filled.set(PRESSBOX_PARAMETERS=tuned["file"], PRESSBOX_MODEL="elo")
    loaded = filled.json("backtest", "--seasons", "2025")
    assert loaded["log_loss"] == pytest.approx(tuned["test"]["after"]["log_loss"])
    assert loaded["log_loss"] != tuned["test"]["before"]["log_loss"]


@pytest.mark.parametrize("check", ["calibration", "leave-one-out", "residuals"])
def test_plot_writes_a_png(filled, check):
    filled.ok("plot", check, "out.png")
    assert Path("out.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("words", [("plot", "residuals"), ("rank", "--picture")])
def test_a_picture_is_not_written_under_another_formats_name(filled, words):
    ran = filled(*words, "out.SVG")
    assert (ran.status, ran.err) == (2, "Pictures are PNG files. Use the name out.png.\n")
    assert not Path("out.SVG").exists()


def test_playoff_odds_fill_every_berth_and_repeat_with_their_seed(filled):
    filled.set(PRESSBOX_NOW=moment(6, "Mon", 9).isoformat())
    odds = filled.json("playoffs", "--runs", 200, "--seed", 5)
    assert odds == filled.json("playoffs", "--runs", 200, "--seed", 5)
    totals = [sum(row[key] for row in odds) for key in ("berth", "home_game", "bye", "state_title")]
    assert totals == pytest.approx([48, 32, 16, 1])
    assert {row["region"] for row in filled.json("harbin", "--region", 3)} == {3}


def test_picks_imported_in_a_rehearsal_are_late_in_the_real_record_and_export_back(filled):
    _, home, away = a_game(8)
    with Path("picks.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["Away", "Home", "Pick"], [away, home, home]])
    filled.set(PRESSBOX_NOW=moment(8, "Mon", 9).isoformat())
    assert filled.json("import", "picks", "picks.csv", "--forecaster", "Paper")["matched"] == 1
    filled.set(PRESSBOX_NOW=None)
    [record] = filled.json("accuracy")
    assert (record["games"], record["late"], record["replayed"]) == (1, 1, 1)
    filled.ok("export", "picks", "out.csv")
    assert filled.json("import", "picks", "out.csv", "--forecaster", "Paper")["matched"] == 1
    assert filled.json("accuracy") == [record]


def test_a_weekly_file_of_a_low_scoring_league_keeps_its_one_nil(cli):
    header = "date,away,away_score,home,home_score\n"
    Path("first.csv").write_text(f"{header}2025-09-05,Owls,2,Larks,1\n2025-09-12,Larks,3,Owls,0\n")
    Path("second.csv").write_text(f"{header}2025-09-19,Owls,1,Larks,0\n")
    for file in ("first.csv", "second.csv"):
        cli.ok("import", "games", file)
    assert [game["status"] for game in cli.json("team", "Owls")["games"]] == ["final"] * 3


def test_a_mistyped_year_is_warned_of_and_does_not_start_a_season(filled):
    _, home, away = a_game(4)
    Path("typo.csv").write_text(
        f"date,away,away_score,home,home_score\n2152-09-05,{away},7,{home},0"
    )
    assert "future" in filled.json("import", "games", "typo.csv")["warnings"][0]
    assert filled.json("team", home)["season"] == 2025


def test_a_league_past_the_models_limit_is_refused_whole_and_works_under_margin(cli):
    games = (f"2025-09-05,Away {n},7,Home {n},0" for n in range(1800))
    Path("big.csv").write_text("\n".join(["date,away,away_score,home,home_score", *games]))
    ran = cli("import", "games", "big.csv")
    assert (ran.status, "PRESSBOX_MODEL=margin" in ran.err) == (2, True)
    cli.set(PRESSBOX_MODEL="margin")
    assert cli.json("import", "games", "big.csv")["added"] == 1800
    assert len(cli.json("rank")) == 3600


def test_replace_mends_a_mistyped_year_a_misspelled_team_and_a_stray_score(cli):
    games = [f"2025-09-{day:02},Away {day},7,Home {day},0" for day in range(1, 25)]
    mended = [
        "2025-10-03,Owls,21,Larks,0",
        "2025-10-10,Wrens,3,Owls,14",
        "2025-10-17,Larks,,Wrens,",
    ]
    wrong = [
        "2026-10-03,Owls,21,Larks,0",
        "2025-10-10,Wernz,3,Owls,14",
        "2025-10-17,Larks,9,Wrens,6",
    ]
    for name, tail in (("wrong.csv", wrong), ("mended.csv", mended)):
        Path(name).write_text("\n".join(["date,away,away_score,home,home_score", *games, *tail]))
    assert "check the year" in cli.json("import", "games", "wrong.csv")["warnings"][-1]
    cli.ok("correct", "Wernz", 3, "Owls", 17, "--date", "2025-10-10")
    cli.ok("import", "games", "mended.csv", "--replace")
    table = {row["team"]: (row["wins"], row["losses"]) for row in cli.json("rank")}
    assert [table.get(team) for team in ("Owls", "Larks", "Wrens", "Wernz")] == [
        (2, 0),
        (0, 1),
        (0, 1),
        None,
    ]


def test_a_game_filed_again_under_another_season_is_stored_once(cli):
    for season in (2026, 2025, 2026):
        Path("games.csv").write_text(
            f"season,date,away,away_score,home,home_score\n{season},2025-12-05,Owls,50,Larks,40"
        )
        cli.ok("import", "games", "games.csv")
    assert cli.json("export", "games", "out.csv") == {"rows": 1}
    assert cli.json("team", "Owls")["season"] == 2026
