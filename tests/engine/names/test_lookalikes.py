from dataclasses import replace

from pressbox.engine.names.lookalikes import likely_links
from tests.making import game, season, team

RIVALS = [team(number) for number in range(10, 18)]


def year(number, school, rivals):
    games = [game(week, school.id, rival.id, year=number) for week, rival in enumerate(rivals, 1)]
    return season([school, *RIVALS], games, number)


def reasons(old, new, rivals=RIVALS[4:]):
    links = likely_links([year(2024, old, RIVALS[:4]), year(2025, new, rivals)])
    assert all((link.old, link.new, link.season) == (old, new, 2025) for link in links)
    return [link.reason for link in links]


def test_a_rename_is_found_by_name_town_or_schedule():
    old = team(1, "Alder", city="Elm")
    assert reasons(old, team(2, "Alder Regional")) == ["alike names"]
    assert reasons(old, team(2, "Birch", city="Elm")) == ["both in Elm"]
    assert reasons(old, team(2, "Birch"), RIVALS[1:5]) == ["3 of 4 opponents carried over"]


def test_unrelated_outside_and_linked_programs_are_left_out():
    old, new = team(1, "Alder"), team(2, "Alder Regional")
    assert reasons(old, team(2, "Birch")) == []
    assert reasons(replace(old, state="PA"), replace(new, state="PA")) == []
    assert reasons(old, replace(new, inherits=(1,))) == []


def test_west_virginias_rename_and_mergers_are_found(wv):
    found = {(link.old.name, link.new.name, link.season) for link in likely_links([*wv.values()])}
    assert found == {
        ("Chapmanville", "Chapmanville Regional", 2012),
        ("Big Creek", "River View", 2010),
        ("Iaeger", "River View", 2010),
        *((old, "Mingo Central", 2011) for old in ("Burch", "Gilbert", "Matewan", "Williamson")),
    }
