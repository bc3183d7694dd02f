"""`pressbox sync` against 2025 as it was listed, with sources that change their minds."""

import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.replaying import replay_site, rows

AVON = "Avon (Avon)"
MOUNT, MT = "Mount Vernon (Mount Vernon)", "Mt Vernon (Mount Vernon)"


class Host:
    """A terminal and the site, on one calendar."""

    def __init__(self, cli, replay):
        self.cli, self.replay, self.site = cli, replay, replay.site
        cli.set(**replay.urls)

    def sync(self, month, day, *options, hour=12):
        self.site.as_of = date(2025, month, day)
        self.cli.set(PRESSBOX_NOW=f"2025-{month:02}-{day:02}T{hour:02}:00")
        self.replay.take_requests()
        return self.cli.json("sync", *options)

    def games(self):
        self.cli.ok("export", "games", "games.csv")
        return sorted(tuple(row.values()) for row in rows(Path("games.csv")))

    def fresh_games(self):
        self.cli.set(PRESSBOX_DB="fresh.db")
        self.cli.ok("sync")
        return self.games()

    def results(self, team):
        played = (game for game in self.cli.json("team", team)["games"] if game["result"])
        return [(game["date"], game["result"]) for game in played]

    def tables_read(self):
        return [path for path in self.replay.take_requests() if "region-" in path]


@pytest.fixture
def host(cli, shared):
    with replay_site(shared, first_season=2025, rough=True) as replay:
        yield Host(cli, replay)


@pytest.fixture
def host_with_history(cli, shared):
    with replay_site(shared, first_season=2023, rough=True) as replay:
        yield Host(cli, replay)


def test_all_of_2025_is_read_and_every_record_is_the_listed_one(cli, rough, shared):
    host = Host(cli, rough)
    assert host.sync(12, 28)["warnings"] == []
    assert host.sync(12, 28, "--season", 2025) == {"added": 0, "changed": 0, "warnings": []}
    listed = rows(shared / "ohio-full/games.csv")
    seasons = Counter(game[0] for game in host.games())
    earlier = Counter(game["season"] for game in rows(shared / "ohio/games.csv"))
    assert seasons == {"2023": earlier["2023"], "2024": earlier["2024"], "2025": len(listed)}

    records = defaultdict(lambda: [0, 0])
    for game in listed:
        for side, other in (("home", "away"), ("away", "home")):
            if "[" not in game[side] and "(club)" not in game[side]:
                lead = int(game[f"{side}_score"] or 0) - int(game[f"{other}_score"] or 0)
                records[game[side]][0] += lead > 0
                records[game[side]][1] += lead < 0
    ranked = cli.json("rank")
    unranked = [cli.json("team", team) for team in records.keys() - {r["team"] for r in ranked}]
    assert {row["team"]: [row["wins"], row["losses"]] for row in ranked + unranked} == records
    reasons = {row["team"]: row["unranked"] for row in unranked}
    assert reasons["Ursuline (Youngstown)"] == "it has played 2 games, and a rank takes 6"
    assert "no division" in reasons["Holgate (Holgate)"]  # it plays eight-man football
    assert "Ironton (Ironton)" not in reasons
    border = cli.json("backtest", "--seasons", 2025)["border"]
    assert (border["games"], border["log_loss"] <= 0.45) == (219, True)
    assert cli.json("team", "Bellevue")["team"] == "Bellevue (Bellevue)"
    published = {
        row["team"]: float(row["average"])
        for row in rows(shared / "ohio/harbin.csv")
        if row["season"] == "2025"
    }
    assert {row["team"]: row["average"] for row in cli.json("harbin")} == published

    cli.ok("export", "teams", "teams.csv")
    assigned = {
        row["team"].split(" (")[0]: row["division"]
        for row in rows(Path("teams.csv"))
        if row["season"] == "2025" and "[" in row["team"] and row["division"]
    }
    assert assigned == {"Delbarton School": "2", "Bishop McNamara": "3", "Football North": "4"}


def test_syncing_twice_changes_nothing_and_a_weekend_takes_six_requests(host):
    host.sync(9, 22)
    assert host.sync(9, 22) == {"added": 0, "changed": 0, "warnings": []}
    scored = [game for game in host.replay.week(6) if game["home_score"]]
    assert host.sync(9, 29)["changed"] == sum(game["date"] < "2025-09-29" for game in scored)
    assert len(host.replay.take_requests()) <= 6
    [published] = host.cli.json("accuracy")
    assert (published["forecaster"], published["late"]) == ("Fantastic 50", 0)


def test_a_rehearsal_freezes_nothing_into_the_real_record(host):
    host.sync(9, 22)
    in_ohio = [g for g in host.replay.week(6) if "[" not in g["home"] or "[" not in g["away"]]
    assert host.cli.json("export", "forecasts", "out.csv")["rows"] == len(in_ohio)
    host.cli.set(PRESSBOX_NOW=None)
    assert host.cli.json("export", "forecasts", "out.csv")["rows"] == 0


def test_a_forfeit_at_the_source_replaces_the_score(host):
    host.sync(9, 22)
    host.site.fault = "correction"
    assert host.sync(9, 22)["changed"] == 1
    first = host.cli.json("team", host.replay.week(1)[0]["home"])["games"][0]
    assert (first["status"], first["rating_change"]) == ("forfeit", None)


def test_a_bad_page_is_named_and_leaves_the_games_as_they_were(host):
    host.sync(9, 22)
    before = host.games()
    for fault in ("blank", "truncated", "redesign"):
        host.site.fault = fault
        ran = host.cli("sync", "--json")
        assert (ran.status, ran.out) == (1, "")
        assert f"{host.replay.url}/hsfoot/scoreboard/2025/week-" in ran.err
        assert host.cli("doctor").status == 1
    assert host.games() == before


def test_a_line_that_cannot_be_read_is_reported_and_its_game_kept(host):
    host.sync(9, 22)
    host.replay.game(6, AVON)["date"] = "2025-09-99"
    result = host.sync(9, 22)
    assert result["changed"] == 0
    assert any("2025-09-99" in warning for warning in result["warnings"])


def test_a_season_of_second_thoughts_ends_as_a_fresh_sync_does(host):
    suspended, early = host.replay.game(5, AVON), host.replay.game(6, AVON)
    own, other = ("home", "away") if suspended["home"] == AVON else ("away", "home")
    suspended.update({f"{own}_score": "7", f"{other}_score": "0"})
    host.sync(9, 20)
    assert host.results(AVON)[4:] == [("2025-09-19", "W")]
    suspended.update(home_score="", away_score="")
    host.sync(9, 22)
    assert host.results(AVON)[4:] == []
    suspended.update({"date": "2025-09-23", f"{own}_score": "7", f"{other}_score": "21"})
    host.site.played = lambda game: game is early or type(host.site).played(host.site, game)
    host.sync(9, 24)
    del host.site.played
    host.sync(9, 24, hour=16)
    host.cli.set(PRESSBOX_NOW=None)
    assert host.results(AVON)[4:] == [("2025-09-23", "L")]

    for game in host.site.games:
        for side in ("home", "away"):
            if game[side] == MOUNT and int(game["week"]) >= 7:
                game[side] = MT
    for day in (2, 4, 8, 13, 22):
        host.sync(10, day)
    [school] = [row for row in host.cli.json("rank") if "Vernon" in row["team"]]
    assert (school["wins"] + school["losses"], school["region"] is not None) == (9, True)
    assert host.games() == host.fresh_games()


def test_a_correction_survives_an_export_and_import_and_can_still_be_undone(host):
    host.sync(9, 22)
    before, game = host.games(), host.replay.game(3, AVON)
    host.cli.ok("correct", game["home"], 280, game["away"], 0)
    assert host.games() != before
    assert host.cli.json("import", "games", "games.csv")["changed"] == 0
    host.cli.ok("undo", 1)
    assert host.games() == before


def test_a_school_that_opts_out_in_midseason_is_noticed_within_the_week(host):
    host.sync(9, 22)
    [avon] = [team for team in host.site.teams if team["team"] == AVON]
    host.site.teams.remove(avon)
    host.site.opted_out.append(avon)
    read = {}
    for day in (date(2025, 9, 23) + timedelta(days=n) for n in range(7)):
        host.sync(day.month, day.day)
        requests = host.replay.take_requests()
        read[f"{day:%a}"] = [path for path in requests if "region-" in path]
        assert len(requests) <= 6 or read[f"{day:%a}"]
    assert {day: len(paths) for day, paths in read.items() if paths} == {
        "Tue": 10,
        "Wed": 9,
        "Thu": 9,
    }
    odds = {row["team"]: row for row in host.cli.json("playoffs", "--runs", 100)}
    for team in (AVON, "Ironton (Ironton)"):
        assert (odds[team]["status"], odds[team]["berth"]) == ("ineligible", 0)


def test_tables_are_final_only_once_they_say_so(host, monkeypatch):
    def published():
        host.cli.set(PRESSBOX_NOW=None)
        return not any(row["estimated"] for row in host.cli.json("harbin"))

    host.sync(10, 23)
    table = host.site.region
    with monkeypatch.context() as patch:
        patch.setattr(host.site, "region", lambda *a: table(*a).replace(b"COMPLETE", b"PENDING"))
        host.sync(10, 26)
        requests = host.replay.take_requests()
        assert (len(requests) <= 6, sum("region-" in path for path in requests)) == (True, 1)
        assert not published()
    host.sync(10, 26, hour=14)
    assert len(host.tables_read()) == 28
    assert published()
    host.sync(10, 27)
    assert host.tables_read() == []


@pytest.mark.parametrize(("top", "berths"), [(16, 16 * 28), (14, None)])
def test_the_tables_say_how_many_qualify(host, top, berths):
    host.sync(9, 22)
    table = host.site.region
    host.site.region = lambda *asked: table(*asked).replace(b"Top 12", b"Top %d" % top)
    host.sync(9, 23)
    if berths:
        odds = host.cli.json("playoffs", "--runs", 100)
        assert sum(row["berth"] for row in odds) == pytest.approx(berths)
    else:
        ran = host.cli("playoffs")
        assert (ran.status, "top 14" in ran.err) == (2, True)


def test_doctor_names_a_harbin_average_that_differs_from_the_sources(host):
    host.sync(10, 26)
    host.cli.set(PRESSBOX_NOW="2025-10-26T12:30")

    def findings():
        return {finding["subject"]: finding for finding in host.cli.json("doctor")}

    before = findings()
    assert before["Harbin points"]["text"].startswith("0 exact figures")
    assert before["Region tables"]["verdict"] == "ok"
    # Its average rests on no outsider, and so is no estimate.
    [line] = [row for row in host.site.harbin if row["team"] == "Solon (Solon)"]
    ours, line["average"] = float(line["average"]), "1.2345"
    host.sync(10, 26, "--season", 2025)
    after, gap = findings(), f"Solon (Solon): ours {ours:.4f}, the source's 1.2345"
    assert after["Harbin points"]["text"].startswith("1 exact figures")
    assert after["Harbin points"]["details"][0] == gap
    assert after["Region tables"]["details"] == [gap]


def test_an_outsider_gets_a_projected_score_only_once_its_other_games_are_known(host_with_history):
    host = host_with_history
    massillon = "Massillon Washington (Massillon)"
    visitor = "Football North (via Clarkson SS) [ON]"
    score = re.compile(r".+ \d+, .+ \d+ · ")
    host.sync(8, 11)
    ahead = [line for line in host.cli.ok("team", massillon).splitlines() if "%" in line]
    assert [line for line in ahead if "little to go on" in line] == [x for x in ahead if "[" in x]
    title, reason, *_ = host.cli.ok("predict", massillon, visitor).splitlines()
    assert (score.match(title), "no projected score" in reason) == (None, True)
    host.sync(10, 1)
    assert score.match(host.cli.ok("predict", massillon, visitor))
    assert host.cli.json("predict", massillon, visitor)["little_known"] == []
