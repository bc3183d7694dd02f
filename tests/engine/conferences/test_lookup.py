import pytest

from pressbox.engine.conferences.counties import county_name, resolve_county, suggest_counties
from pressbox.engine.conferences.lookup import resolve_conference, suggest_conferences
from pressbox.engine.conferences.membership import find_conferences
from pressbox.engine.errors import BadInput
from pressbox.engine.names.directory import Directory
from tests.engine.conferences.leagues import league, round_robin
from tests.making import game

SCHOOLS = [
    "Marion Local,Coldwater,Minster,Anna",
    "Poland Seminary,Girard,Hubbard,Lakeview",
    "Colerain,Princeton,Mason,Sycamore",
    "Tinora,Ayersville,Edgerton,Antwerp",
    "Hudson,Wadsworth,Nordonia,Solon",
    "Aurora,Copley,Revere,Tallmadge",
    "GlenOak,Hoover,Jackson,Green",
    "Federal Hocking,Owl Creek,Lark Hill,Wren Valley",
    "St Edward",
]
NAMES = dict(enumerate(",".join(SCHOOLS).split(","), 1))
GAMES = [each for first in range(1, 33, 4) for each in round_robin(range(first, first + 4))]
SEASON = league([*GAMES, game(1, 33, 1)], NAMES)
FOUND = find_conferences(SEASON)
COUNTIES = ["Mahoning", "Marion", "Van Wert", "Clark", "Darke", "Columbiana", "Trumbull"]


def resolve(text):
    return resolve_conference(text, FOUND, Directory(SEASON.teams.values()))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("MAC", "Midwest Athletic Conference"),
        ("the m.a.c.", "Midwest Athletic Conference"),
        ("Coldwater", "Midwest Athletic Conference"),
        ("NE-8", "Northeast 8"),
        ("northeast eight", "Northeast 8"),
        ("Federal", "Federal League"),
        ("Fedral League", "Federal League"),
        ("Suburban League National Division", "Suburban League National"),
        ("Owl Creek", "Federal Hocking’s conference"),
        ("Owl Creek's conference", "Federal Hocking’s conference"),
    ],
)
def test_text_finds_its_conference(text, name):
    assert resolve(text).name == name


def test_every_name_and_key_finds_its_own_conference():
    assert len(FOUND.conferences) == 8
    for each in FOUND.conferences:
        assert resolve(each.name) == resolve(each.key) == each


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("GMC", "Greater Miami Conference or Green Meadows Conference"),
        ("Suburban League", "Suburban League American or Suburban League National"),
        ("St Edward", "No 2025 conference is known for St Edward"),
        ("Big Ten", "No conference matches"),
        ("", "No conference matches"),
        ("g" + "9" * 5000, "No conference matches"),
    ],
    ids=lambda text: text[:20],
)
def test_unclear_text_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        resolve(text)


def test_completion_offers_names_before_schools():
    names = [each.name for each in suggest_conferences("fed", FOUND)]
    assert names == ["Federal League", "Federal Hocking’s conference"]
    assert suggest_conferences("", FOUND, first=[5])[0].name == "Northeast 8"


@pytest.mark.parametrize(
    ("text", "county"),
    [
        ("MAHONING COUNTY", "Mahoning"),
        (" van  wert Co. ", "Van Wert"),
        ("mcdowell", "McDowell"),
        ("PRINCE GEORGE’S", "Prince George's"),
        ("Pasco", "Pasco"),
        ("Unknown County", ""),
        ("0", ""),
        ("#REF!", ""),
    ],
)
def test_a_county_has_one_spelling(text, county):
    assert county_name(text) == county


@pytest.mark.parametrize(
    ("text", "county"),
    [
        ("mahoning co.", "Mahoning"),
        ("Mahoning County, Ohio", "Mahoning"),
        ("vanwert", "Van Wert"),
        ("Mahonning", "Mahoning"),
        ("Clarke", "Clark"),
        ("trum", "Trumbull"),
    ],
)
def test_text_finds_its_county(text, county):
    assert resolve_county(text, COUNTIES) == county


def test_an_unclear_county_is_refused_with_suggestions():
    with pytest.raises(BadInput, match="Did you mean Mahoning or Marion"):
        resolve_county("Ma", COUNTIES)
    with pytest.raises(BadInput, match="No school has a county"):
        resolve_county("Mahoning", [])
    assert suggest_counties("co", COUNTIES) == ["Columbiana"]
