from datetime import date

import pytest

from tests.replaying import rows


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
            school, _, town = teams[0].removesuffix(")").rpartition(" (")
            title = ran.out.splitlines()[0]
            assert (title.startswith(school), town in title) == (True, True)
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
    assert cli.json("team", "Chapmanville")["team"] == "Chapmanville Regional"
    assert cli.json("team", "Chapmanville", "--season", 2010)["team"] == "Chapmanville"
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
