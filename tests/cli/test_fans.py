"""The terminal's playoff, conference and picture commands, on the real seasons."""

from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from tests.replaying import rows


@pytest.fixture
def ohio_cli(cli, shared):
    for kind in ("teams", "games"):
        cli.ok("import", kind, str(shared / "ohio" / f"{kind}.csv"))
    return cli


def test_champions_conferences_series_and_the_column_match_the_files(ohio_cli, shared, monkeypatch):
    cli = ohio_cli
    games = rows(shared / "ohio" / "games.csv")

    def sides(game):
        return [game[s] for s in sorted(("away", "home"), key=lambda s: -int(game[f"{s}_score"]))]

    finals = {(int(g["season"]), *sides(g)) for g in games if g["week"] == "16"}
    listed = cli.json("champions")
    assert {(row["season"], row["champion"], row["runner_up"]) for row in listed} == finals
    assert [row["division"] for row in cli.json("champions", "--season", "2024")] == [*range(1, 8)]

    pair = "Elder (Cincinnati)", "St Xavier (Cincinnati)"
    wins = Counter(sides(g)[0] for g in games if {g["away"], g["home"]} == set(pair))
    series = cli.json("series", "Elder", "St. X")
    assert [series["wins_a"], series["wins_b"]] == [wins[team] for team in pair]

    cli.ok("import", "teams", str(shared / "ohio-full" / "counties.csv"))
    counties = rows(shared / "ohio-full" / "counties.csv")
    mahoning = {row["team"] for row in counties if row["county"] == "Mahoning"}
    ranked = {row["team"] for row in cli.json("rank", "--county", "mahoning")}
    assert len(mahoning) - 2 <= len(ranked)
    assert ranked <= mahoning

    monkeypatch.setenv("PRESSBOX_NOW", "2025-10-06T12:00:00-04:00")
    known = rows(shared / "inputs" / "conferences-2025.csv")
    mac = {row["team"] for row in known if row["conference"] == "Midwest Athletic Conference"}
    [race] = [each for each in cli.json("conferences") if each["name"] == known[0]["conference"]]
    assert {row["team"] for row in race["teams"]} == mac
    assert {row["team"] for row in cli.json("rank", "--conference", "MAC")} == mac
    assert sum(row["title"] for row in race["teams"]) >= 1
    now = cli.json("column", "--conference", "MAC")["text"]
    then = cli.json("column", "--conference", "MAC", "--week", "4")["text"]
    assert ("Marion Local (7-0)" in now, "PLAYOFF PICTURE" in now) == (True, True)
    assert ("Marion Local (4-0)" in then, "PLAYOFF PICTURE" in then) == (True, False)
    for table, count in (("harbin", 702), ("odds", 702)):
        cli.ok("export", table, "out.csv")
        assert len(rows(Path("out.csv"))) == count


def test_each_picture_can_be_saved(ohio_cli):
    commands = [
        ("rank", "--division", "3"),
        ("predict", "Avon", "Hoban"),
        ("team", "Avon"),
        ("playoffs", "--region", "7", "--runs", "200"),
        ("bracket", "--region", "21", "--season", "2024"),
        ("bracket", "--division", "6", "--season", "2024"),
        ("champions",),
        ("conferences", "MAC", "--season", "2024"),
    ]
    saved = set()
    for command in commands:
        ohio_cli.ok(*command, "--picture", "out.png")
        with Image.open("out.png") as picture:
            assert picture.width == 855
        saved.add(Path("out.png").read_bytes())
    assert len(saved) == len(commands)
    assert ohio_cli("playoffs", "--picture", "out.png").status == 2
    assert ohio_cli("rank", "--picture", "nowhere/out.png").status == 2
