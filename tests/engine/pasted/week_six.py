"""A small week of games, with the names that trip a reader up."""

from pressbox.engine.names.directory import Directory
from pressbox.engine.pasted.reading import read_picks
from tests.making import game, team

_SCHOOLS = [
    ("Mapleton", "Ashland", "Mounties"),
    ("Chippewa", "Doylestown", "Chipps"),
    ("Wynford", "Bucyrus", "Royals"),
    ("Mohawk", "Sycamore", "Warriors"),
    ("Jonathan Alder", "Plain City", "Pioneers"),
    ("Tecumseh", "New Carlisle", "Arrows"),
    ("Perry", "Massillon", "Panthers"),
    ("Jackson", "Massillon", "Polar Bears"),
    ("Perry", "Lima", "Commodores"),
    ("Van Wert", "Van Wert", "Cougars"),
    ("Benedictine", "Cleveland", "Bengals"),
    ("Liberty Union", "Baltimore", "Lions"),
    ("St John's", "Delphos", "Blue Jays"),
    ("St Vincent-St Mary", "Akron", "Fighting Irish"),
    ("Eastern", "Beaver", ""),
    ("Eastern", "Reedsville", ""),
    ("Avon Lake", "Avon Lake", ""),
    ("Minford", "Minford", ""),
    # No game this week.
    ("Avon", "Avon", ""),
    ("Milford", "Milford", ""),
]
TEAMS = {
    number: team(number, name, city=city, mascot=mascot)
    for number, (name, city, mascot) in enumerate(_SCHOOLS, 1)
}
GAMES = [game(6, away, away + 1) for away in range(1, 19, 2)]
DIRECTORY = Directory(TEAMS.values())


def read(text, games=GAMES, **options):
    return read_picks(text, games, TEAMS, DIRECTORY, "Paper", **options)


def picks(text):
    """Each pick as (forecaster, school, probability), from text that must be read in full."""
    reading = read(text)
    assert reading.unmatched == ()
    return [(pick.forecaster, TEAMS[pick.team].name, pick.probability) for pick in reading.picks]
