import pytest

from pressbox.data.files.teams import read_teams, write_teams
from pressbox.data.listings import TeamListing
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label
from tests import making


def test_only_the_team_is_required(saved):
    file = read_teams(saved("School", "St John’s (Toledo)"))
    assert file.teams == [TeamListing(None, Label("St John’s", "Toledo"))]


@pytest.mark.parametrize("division", ["3", "3.0", "III", "D3", "D-III", "Division III", "div. 3"])
def test_division_is_read_in_any_dress(saved, division):
    file = read_teams(
        saved("Name,City,Div,Region,Colour", f"Valley (East),Kent,{division},R9,#f00")
    )
    assert file.teams == [TeamListing(None, Label("Valley (East)", "Kent"), 3, 9, "", 0xFF0000)]


def test_repeats_and_color_names_are_warnings(saved):
    file = read_teams(saved("team,color", "Ada,purple", "Ada,"))
    assert len(file.teams) == 1
    assert "line 2, 'purple'" in file.warnings[0]
    assert "counted once: line 3" in file.warnings[1]


def test_row_with_no_team_is_skipped_with_a_warning(saved):
    file = read_teams(saved("team,division", "Ada,1", ",2"))
    assert (len(file.teams), file.warnings) == (1, ["Rows with no team, skipped: line 3."])


def test_unreadable_division_is_left_out_with_a_warning(saved):
    file = read_teams(saved("team,division,region", "Ada,East,9"))
    assert file.teams == [TeamListing(None, Label("Ada"), None, 9)]
    assert "line 2, the division is 'East'" in file.warnings[0]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["date,away,home", "2025-08-22,Ada,Avon"], "pressbox import games"),
        (["division,region", "1,1"], "a team column"),
        (["team"], "no teams"),
        (["Ada,7", "Avon,2"], "no header row"),
        (["team,division", "Ada,1", "Ada,2"], "line 3: Ada is also on line 2"),
        (["id,team", "7,Ada", "7,Avon"], "line 3: the id 7 is also on line 2"),
    ],
)
def test_bad_file_is_refused_with_its_cause(saved, lines, cause):
    with pytest.raises(BadInput, match=cause):
        read_teams(saved(*lines))


def test_ohio_reads_whole(shared):
    teams = read_teams(shared / "ohio/teams.csv").teams
    assert len(teams) == 2108
    assert teams[0] == TeamListing(2023, Label("Ada", "Ada", "", "100"), 7, 26)


def test_export_reads_back_to_the_same_facts(tmp_path):
    ada = making.team(1, "Ada", city="Ada", division=7, region=26, mascot="@Dogs", color=0)
    linsly = making.team(2, "Linsly", state="WV", assigned_division=5)
    write_teams(tmp_path / "teams.csv", [(2025, "100", ada), (2025, "", linsly)])
    assert read_teams(tmp_path / "teams.csv").teams == [
        TeamListing(2025, Label("Ada", "Ada", "", "100"), 7, 26, "@Dogs", 0),
        TeamListing(2025, Label("Linsly", "", "WV"), 5),
    ]


def test_classes_become_divisions_with_the_largest_first(tmp_path):
    path = tmp_path / "teams.csv"
    path.write_text("team,class\nOwls,AAA\nLarks,2A\nWrens,Class A\n")
    assert [team.division for team in read_teams(path).teams] == [1, 2, 3]
