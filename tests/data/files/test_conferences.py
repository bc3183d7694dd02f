import pytest

from pressbox.data.files.conferences import stated_conferences
from pressbox.data.files.games import read_games
from pressbox.data.files.teams import read_teams


def stated(path):
    games = read_games(path).games
    return stated_conferences((game, game.away.name, game.home.name) for game in games)


def test_a_teams_file_gives_counties_and_conferences(saved):
    lines = "School,County,League", "Ada,HARDIN CO.,BVC", "Avon,n/a,indep.", "Linsly [WV],Ohio,-"
    teams = read_teams(saved(*lines), state="OH").teams
    assert [(t.county, t.conference) for t in teams] == [
        ("Hardin", "BVC"),
        ("", "Independent"),
        ("", ""),
    ]


def test_each_side_keeps_its_conference_when_the_first_team_is_away(saved):
    header = "date,team,site,opponent,pf,pa,team_conference,opponent_conference"
    path = saved(header, "2025-08-22,Ada,A,Avon,7,21,BVC,SWC")
    assert stated(path) == {"Ada": "BVC", "Avon": "SWC"}


def test_a_games_conference_is_its_regulars_and_not_their_one_time_opponents(saved):
    path = saved(
        "date,away,away_score,home,home_score,conference",
        "2025-08-22,Ada,7,Guest,21,BVC",
        "2025-08-29,Ada,7,Leipsic,21,BVC",
        "2025-09-05,Leipsic,7,McComb,21,BVC",
        "2025-09-12,McComb,7,Ada,21,BVC",
        "2025-09-19,McComb,7,Avon,21,Non-conference",
    )
    assert stated(path) == dict.fromkeys(["Ada", "Leipsic", "McComb"], "BVC")


@pytest.mark.parametrize("flag", ["1", "0", "Yes", "N", "TRUE", "*", "League", "#REF!"])
def test_a_column_of_flags_names_no_conference(saved, flag):
    header = "date,away,away_score,home,home_score,conference"
    assert stated(saved(header, f"2025-08-22,Ada,7,Avon,21,{flag}")) == {}
