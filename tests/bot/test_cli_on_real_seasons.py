from datetime import date
from pathlib import Path

import pytest

from tests.replaying import rows

AVON = "Avon (Avon)"


@pytest.fixture
def synced(cli, replay):
    replay.site.as_of = date(2025, 9, 22)
    cli.set(**replay.urls, PRESSBOX_NOW="2025-09-22T12:00:00-04:00")
    cli.ok("sync")
    replay.take_requests()
    return cli


def exported(cli):
    cli.ok("export", "games", "games.csv")
    return rows(Path("games.csv"))


def test_imported_ohio_gives_the_reference_figures_and_the_listed_picks(cli, shared):
    assert cli.json("import", "games", shared / "ohio/games.csv")["added"] == 12_248
    cli.ok("import", "teams", shared / "ohio/teams.csv")
    models = cli.json("backtest", "--seasons", "2025")["models"]
    assert {each["games"] for each in models.values()} == {3709}
    assert models["elo"]["log_loss"] == pytest.approx(0.4315, abs=0.004)
    assert models["margin"]["log_loss"] == pytest.approx(0.3775, abs=0.004)
    assert models["pressbox"]["log_loss"] <= 0.368
    ranked = {row["team"] for row in cli.json("rank")}
    assert "Ironton (Ironton)" in ranked
    assert not [team for team in ranked if "[" in team or "(club)" in team]
    assert cli.json("team", "Cloverleaf", "--season", 2023)["team"] == "Cloverleaf (Lodi)"
    for name in rows(shared / "inputs/names.csv"):
        ran, teams = cli("team", name["typed"]), name["team"].split("|")
        if len(teams) == 1:
            assert ran.out.startswith(teams[0])
        else:
            assert (ran.status, ran.err.count(" (")) == (2, len(teams))
            assert all(team in ran.err for team in teams)

    answers = rows(shared / "inputs/picks-2025-week-6.csv")
    read = cli.json(
        "import", "picks", shared / "inputs/picks-2025-week-6.txt", "--forecaster", "TV"
    )
    assert [pick["pick"] for pick in read["picks"]] == [a["pick"] for a in answers if a["pick"]]
    assert read["unmatched"] == ["Browns 20, Lions 17", "Crestview"]
    [record] = cli.json("accuracy", "--season", 2025, "--week", 6)
    assert (record["games"], record["correct"]) == (
        8,
        sum(a["outcome"] == "right" for a in answers),
    )


def test_west_virginia_imports_as_it_stands_and_a_link_carries_a_rating_over(cli, shared):
    assert cli.json("import", "games", shared / "wv/scores.csv")["added"] == 9603
    assert cli.json("team", "Martinsburg")["team"] == "Martinsburg"
    assert 'link "Chapmanville" "Chapmanville Regional"' in cli.ok("doctor")

    def rating(team, *when):
        return next(
            r["rating"] for r in cli.json("rank", "--model", "elo", *when) if r["team"] == team
        )

    opening = ("Chapmanville Regional", "--season", 2012, "--week", 0)
    assert rating(*opening) == 1500
    cli.ok("link", "Chapmanville", "Chapmanville Regional")
    assert rating(*opening) == pytest.approx(
        1500 + 0.85 * (rating("Chapmanville", "--season", 2011) - 1500), abs=0.01
    )
    cli.ok("unlink", "Chapmanville", "Chapmanville Regional")
    assert rating(*opening) == 1500
    assert cli("import", "games", shared / "ohio/games.csv", "--state", "OH").status == 2


def test_syncing_twice_changes_nothing_and_a_weekend_takes_six_requests(synced, replay):
    assert synced.json("sync") == {"added": 0, "changed": 0, "warnings": []}
    replay.site.as_of = date(2025, 9, 29)
    synced.set(PRESSBOX_NOW="2025-09-29T12:00:00-04:00")
    replay.take_requests()
    assert synced.json("sync")["changed"] == len(replay.week(6))
    assert len(replay.take_requests()) <= 6
    [published] = synced.json("accuracy")
    assert (published["forecaster"], published["late"], published["replayed"]) == (
        "Fantastic 50",
        0,
        0,
    )


def test_a_rehearsal_freezes_nothing_into_the_real_record(synced, replay):
    assert synced.json("export", "forecasts", "out.csv")["rows"] == len(replay.week(6))
    synced.set(PRESSBOX_NOW=None)
    assert synced.json("export", "forecasts", "out.csv")["rows"] == 0


def test_a_correction_at_the_source_replaces_the_score(synced, replay):
    before = synced.json("rank")
    replay.site.fault = "correction"
    assert synced.json("sync")["changed"] == 1
    first = synced.json("team", replay.week(1)[0]["home"])["games"][0]
    assert (first["status"], first["rating_change"]) == ("forfeit", None)
    assert synced.json("rank") != before


def test_a_bad_page_is_named_and_leaves_the_games_as_they_were(synced, replay):
    before = exported(synced)
    for fault in ("blank", "truncated", "redesign"):
        replay.site.fault = fault
        ran = synced("sync", "--json")
        assert (ran.status, ran.out) == (1, "")
        assert f"{replay.url}/hsfoot/scoreboard/2025/week-" in ran.err
        assert synced("doctor").status == 1
    assert exported(synced) == before


def test_a_line_that_cannot_be_read_is_reported_and_its_fixture_kept(synced, replay):
    replay.game(6, AVON)["date"] = "2025-09-99"
    result = synced.json("sync")
    assert result["changed"] == 0
    assert any("2025-09-99" in warning for warning in result["warnings"])


def test_imported_ohio_and_the_sources_are_the_same_games(cli, shared, replay):
    cli.ok("import", "teams", shared / "ohio/teams.csv")
    cli.ok("import", "games", shared / "ohio/games.csv")
    replay.site.as_of = date(2025, 12, 20)
    cli.set(**replay.urls)
    assert cli.json("sync") == {"added": 0, "changed": 0, "warnings": []}
    published = {
        r["team"]: float(r["average"])
        for r in rows(shared / "ohio/harbin.csv")
        if r["season"] == "2025"
    }
    assert {row["team"]: row["average"] for row in cli.json("harbin")} == published
