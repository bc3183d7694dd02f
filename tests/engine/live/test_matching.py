"""Scores as people type them. The spellings and their answers are model-labelled."""

import random
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pressbox.engine.errors import BadInput
from pressbox.engine.live.game_time import GameTime, Period
from pressbox.engine.live.matching import NightGames
from pressbox.engine.live.reports import games_of_night
from pressbox.engine.live.time_phrases import read_time
from pressbox.engine.names.directory import Directory
from tests.making import game, season, team

SCHOOLS = {
    "fitch": ("Austintown-Fitch", "Austintown", "Falcons"),
    "harding": ("Warren G Harding", "Warren", "Raiders"),
    "poland": ("Poland Seminary", "Poland", "Bulldogs"),
    "girard": ("Girard", "Girard", "Indians"),
    "perry": ("Perry", "Massillon", "Panthers"),
    "glenoak": ("GlenOak", "Canton", "Eagles"),
    "lima": ("Perry", "Lima", "Commodores"),
    "loramie": ("Fort Loramie", "Fort Loramie", "Redskins"),
    "olmsted": ("Olmsted Falls", "Olmsted Falls", "Bulldogs"),
    "jfk": ("John F Kennedy", "Warren", "Eagles"),
    "avon lake": ("Avon Lake", "Avon Lake", "Shoremen"),
    "berea": ("Berea-Midpark", "Berea", "Titans"),
    "trail": ("Buckeye Trail", "Lore City", "Warriors"),
    "point": ("Point Pleasant", "Point Pleasant", "Knights"),
    "avon": ("Avon", "Avon", "Eagles"),  # no game tonight
}
IDS = {key: number for number, key in enumerate(SCHOOLS, 1)}
TEAMS = [team(IDS[key], name, city=city, mascot=m) for key, (name, city, m) in SCHOOLS.items()]
SEASON = season(TEAMS, [game(9, away, away + 1) for away in range(1, 15, 2)])
DIRECTORY = Directory(TEAMS)

UNSTATED = GameTime(Period.UNSTATED)
HALF = GameTime(Period.SECOND, 0)
FINAL = GameTime(Period.FINAL)


def quarter(number, seconds=None):
    return GameTime(Period(number), seconds)


def understand(text, aliases=None, followed=()):
    return NightGames(SEASON, SEASON.games, DIRECTORY, aliases or {}, followed).understand(text)


def seen_by(key, score):
    """The team's points and its opponent's, or None if the score is of another game."""
    played = SEASON.by_id[score.game]
    if IDS[key] not in (played.away, played.home):
        return None
    return score.points(IDS[key]), score.points(played.opponent(IDS[key]))


@pytest.mark.parametrize(
    ("text", "key", "points", "time"),
    [
        ("Fitch 7 Harding 13 half", "fitch", (7, 13), HALF),
        ("2nd Fitch 0 Harding 13", "fitch", (0, 13), quarter(2)),
        ("Poland up 21-14, 4:10 3rd", "poland", (21, 14), quarter(3, 250)),
        ("F Girard 28-27 OT", "girard", (28, 27), GameTime(Period.FINAL, None, 1)),
        ("FINAL: Austintown Fitch 35, Warren Harding 0", "fitch", (35, 0), FINAL),
        ("Fitch-7 Harding-13 Q2", "fitch", (7, 13), quarter(2)),
        ("Fitch: 7 Harding: 13 (2Q)", "fitch", (7, 13), quarter(2)),
        ("fitch7 harding13 3q", "fitch", (7, 13), quarter(3)),
        ("7 Fitch 13 Harding end of 1st", "fitch", (7, 13), quarter(1, 0)),
        ("Fitch 7–13 Harding HT", "fitch", (7, 13), HALF),
        ("Fitch @ Harding 7-13 halftime", "fitch", (7, 13), HALF),
        ("Fitch at Harding 21-14 Harding 3rd", "fitch", (14, 21), quarter(3)),
        ("Fitch Harding scoreless after 1", "fitch", (0, 0), quarter(1, 0)),
        ("21-14 Poland 3rd", "poland", (21, 14), quarter(3)),
        ("Poland 14-21 3rd", "poland", (14, 21), quarter(3)),
        ("Poland 21-14", "poland", (21, 14), UNSTATED),
        ("Poland 21-14, 4:10 left", "poland", (21, 14), GameTime(Period.UNSTATED, 250)),
        ("Poland 21-14 2nd half", "poland", (21, 14), UNSTATED),
        ("Girard down 21-14 4th", "girard", (14, 21), quarter(4)),
        (
            "Girard trails Poland 21 to 14 with 4 min left in the 3rd",
            "girard",
            (14, 21),
            quarter(3, 240),
        ),
        ("Girard falls to Poland 52-8", "girard", (8, 52), FINAL),
        ("Poland wins 28-27 in 2OT", "poland", (28, 27), GameTime(Period.FINAL, None, 2)),
        ("Poland 28 Girard 28 going to OT", "poland", (28, 28), GameTime(Period.OVERTIME, None, 1)),
        ("Poland and Girard tied at 14, 3rd", "poland", (14, 14), quarter(3)),
        ("Poland Girard 14 all half", "poland", (14, 14), HALF),
        ("Poland up 21 nothing early 2nd", "poland", (21, 0), quarter(2, 600)),
        ("Touchdown Poland 21 Girard 14 0:45 left in the half", "poland", (21, 14), quarter(2, 45)),
        ("#3 Poland (8-1) 21, Girard (4-5) 14, Q3 4:10", "poland", (21, 14), quarter(3, 250)),
        ("🏈 **Poland 21** Girard 14 <:fire:123456> 3rd", "poland", (21, 14), quarter(3)),
        ("Poland 21 Girard 14, 3rd and 7 at the 20, 2:00 4th", "poland", (21, 14), quarter(4, 120)),
        ("Poland 21 Girard 14 4th. Smith 40 yd TD run", "poland", (21, 14), quarter(4)),
        ("Poland 21-14 3rd go Bulldogs", "poland", (21, 14), quarter(3)),
        ("Olmsted Falls 21-14 Kennedy, 4th 11:02:", "olmsted", (21, 14), quarter(4, 662)),
        ("Poland 21 Girard 3 quarter 4", "poland", (21, 3), quarter(4)),
        ("Poland 6 Girard 3 OT", "poland", (6, 3), GameTime(Period.OVERTIME, None, 1)),
        ("Poland 21 Girard 14 start of the 4th", "poland", (21, 14), quarter(4, 720)),
        ("Polnd 21 Indians 14 3rd", "poland", (21, 14), quarter(3)),
        ("Perry 14 GlenOak 7 2nd", "perry", (14, 7), quarter(2)),
        ("Perry Lima 14-7 2nd", "lima", (14, 7), quarter(2)),
        ("Ft Loramie up 21-14 3rd", "loramie", (21, 14), quarter(3)),
        ("Olmsted Falls 21-14 F", "olmsted", (21, 14), FINAL),
        ("John F Kennedy up 21-14 3rd", "jfk", (21, 14), quarter(3)),
        ("Buckeye Trail up 21-14 3rd", "trail", (21, 14), quarter(3)),
        ("Buckeye Trail 2 Point Pleasant 0 1st", "trail", (2, 0), quarter(1)),
        ("Berea-Midpark 21-14 3rd", "berea", (21, 14), quarter(3)),
    ],
)
def test_a_score_is_read_as_it_was_meant(text, key, points, time):
    understood = understand(text)
    [score] = understood.scores
    assert (understood.sure, seen_by(key, score), score.time) == (True, points, time)


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("Perry up 14-7 2nd", {("perry", (14, 7)), ("lima", (14, 7))}),
        ("Fitch at Harding 21-14 half", {("fitch", (21, 14)), ("fitch", (14, 21))}),
        ("Poland gets within 21-14", {("poland", (21, 14)), ("poland", (14, 21))}),
        ("Poland 21 them 14 3rd", {("poland", (21, 14))}),
    ],
)
def test_doubt_is_put_as_a_question(text, meanings):
    understood = understand(text)
    keys = {key for key, _ in meanings}
    found = {(key, seen_by(key, score)) for score in understood.scores for key in keys}
    assert not understood.sure
    assert {each for each in found if each[1]} == meanings


def test_a_shared_name_goes_to_the_followed_team_and_an_alias_to_its_own():
    [followed] = understand("Perry up 14-7 2nd", followed={IDS["lima"]}).scores
    [aliased] = understand("Dogs up 14-7 2nd", aliases={"dogs": IDS["poland"]}).scores
    assert seen_by("lima", followed) == seen_by("poland", aliased) == (14, 7)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Poland 21 Fitch 14 3rd", "do not play each other"),
        ("Poland 21-14 Fitch", "do not play each other"),
        ("Poland over Fitch 21-14", "do not play each other"),
        ("Poland vs Fitch 14-21", "do not play each other"),
        ("Avon up 21-14 3rd", r"No game is listed today for Avon\."),
        ("Xyzzy 21 Plugh 14", "No team playing today matches “Xyzzy”"),
        ("Poland up 7", "both teams' points"),
        ("21-14 3rd", "Name at least one"),
        ("Poland 21 Girard 14, Fitch 7 Harding 0", "one game at a time"),
        ("Poland 21 Girard 14 15:00 3rd", "12 minutes"),
        ("Poland 21 Girard 123456789012345678901234567890", "not a number of points"),
        ("Poland 21 Girard 14" + "!" * 200, "at most 200"),
    ],
)
def test_a_refusal_names_its_cause(text, reason):
    with pytest.raises(BadInput, match=reason):
        understand(text)


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("", UNSTATED),
        ("3", quarter(3)),
        ("4:10 3", quarter(3, 250)),
        ("3 4:10", quarter(3, 250)),
        ("end 3", quarter(3, 0)),
        ("after 1", quarter(1, 0)),
        ("qtr 2", quarter(2)),
        ("F", FINAL),
    ],
)
def test_a_time_alone_may_give_its_quarter_as_a_bare_number(text, time):
    assert read_time(text) == time


PIECES = (
    "Poland Girard Perry up down F OT half 3rd q end of at - : , ( ) | 0 7 21 4:10 tied İ ſ ² @"
)


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*PIECES.split(), " "]) | st.text(max_size=3), max_size=12),
    st.booleans(),
)
def test_any_text_gives_a_score_or_a_reason(pieces, spaced):
    try:
        understood = understand((" " if spaced else "").join(pieces))
    except BadInput as error:
        assert str(error)
    else:
        assert all(score.game in SEASON.by_id for score in understood.scores)


SHAPES = [
    "{a} {x} {b} {y}",
    "{b} {y}, {a} {x}",
    "{a}: {x} {b}: {y}",
    "{a} {x} - {b} {y}",
    "{a} {x} at {b} {y}",
    "{x} {a} {y} {b}",
    "{a} {x}-{y} {b}",
    "{a} {x}-{y}",
    "{a} up {x}-{y}",
    "{x}-{y} {a}",
    "{a} leads {b} {x} to {y}",
    "{a} over {b}, {x}-{y}",
    "{b} down {x}-{y} to {a}",
    "{b} trails {y}-{x}",
    "{b} vs {a} {y}-{x}",
]
TIMES = {
    "1st": quarter(1),
    "Q2": quarter(2),
    "3Q": quarter(3),
    "fourth quarter": quarter(4),
    "half": HALF,
    "Halftime": HALF,
    "end of 3rd": quarter(3, 0),
    "4:10 3rd": quarter(3, 250),
    "4th 11:02": quarter(4, 662),
    "0:45 left in the 2nd": quarter(2, 45),
    "2OT": GameTime(Period.OVERTIME, None, 2),
    "Final": FINAL,
    "F": FINAL,
    "F/OT": GameTime(Period.FINAL, None, 1),
}
ORDERS = [
    "{score} {time}",
    "{time} {score}",
    "{score}, {time}",
    "{time}: {score}",
    "{score} ({time})",
]


def test_every_real_game_is_understood_in_any_shape_and_never_as_another(ohio):
    real = ohio[2025]
    directory = Directory(real.teams.values())
    games = [each.unplayed() for each in games_of_night(real, date(2025, 10, 17))]
    rng = random.Random(17)
    asked = []
    for played in games * 8:
        a, b = rng.sample([real.teams[played.away], real.teams[played.home]], 2)
        y, x = sorted(rng.sample(range(64), 2))
        names = [rng.choice((each.short, each.label)) for each in (a, b)]
        score = rng.choice(SHAPES).format(a=names[0], b=names[1], x=x, y=y)
        time = rng.choice(list(TIMES))
        text = rng.choice(ORDERS).format(score=score, time=time)
        text = rng.choice((str, str.lower, str.upper))(text)
        understood = NightGames(real, games, directory, {}).understand(text)
        read = [(s.game, s.points(a.id), s.points(b.id), s.time) for s in understood.scores]
        assert (played.id, x, y, TIMES[time]) in read, text
        asked += [] if understood.sure else [text]
    assert len(games) > 300
    assert len(asked) < 0.01 * 8 * len(games), asked
