"""A fictional league of any size, for the demo, the tests and the benchmarks.

Each school has a true strength in points: a lasting level, plus form that partly carries over
to the next year and drifts week by week. A margin is the gap in strength plus noise.
"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from random import Random

from pressbox.engine.calendar import EASTERN, wednesday_of
from pressbox.engine.errors import BadInput
from pressbox.engine.league import REGULAR_WEEKS, Game, Published, Season, Status, Team
from pressbox.engine.playoffs.formats import Format, division_of, format_of
from pressbox.engine.playoffs.harbin import standings

MAX_TEAMS = 10_000

# In points; all but the first two are standard deviations.
HOME_EDGE = 1.5
MEAN_TOTAL = 47
MARGIN_NOISE = 13
TOTAL_NOISE = 13
SIZE_EFFECT = 9
PROGRAM_SPREAD = 12
YEARLY_CHANGE = 7
WEEKLY_DRIFT = 1.2
FORM_KEPT = 0.6  # share, from one year to the next
FORFEIT_RATE = 0.002
CANCEL_RATE = 0.003

CONFERENCE_SIZE = 8
AREA_SIZE = 4 * CONFERENCE_SIZE
COUNTY_SIZE = 9
# Days after Wednesday and the time, each as often as it occurs.
KICKOFFS = [(2, time(19))] * 27 + [(1, time(19)), (3, time(13)), (3, time(19, 30))]

STEMS = """Acorn Amber Anvil Badger Barley Bramble Cinder Clover Cobble Copper Cricket Dapple Ember
Fable Fennel Fiddle Gable Ginger Glimmer Harrow Heron Hickory Juniper Kestrel Kettle Lantern Lark
Mallow Marble Meadow Nettle Nutmeg Otter Pebble Pepper Pewter Quill Quince Rook Russet Saffron
Sorrel Sparrow Tallow Thimble Thistle Tinder Umber Velvet Walnut Wicker Wren Yarrow Zephyr"""
ENDINGS = """bank,barrow,brook,combe,croft,dale,fell,ford,gate,haven,holt,hurst,mere,moor,stead,\
vale,wick,worth, Bend, Bluff, Crossing, Falls, Ferry, Gap, Hollow, Landing, Mills, Springs"""
QUARTERS = ("", "North ", "South ", "East ", "West ", "New ", "Upper ", "Lower ")
SHARED_NAMES = ("Twin Forks", "Old Orchard", "Beacon Ridge", "Three Mills", "Far Valley")
MASCOTS = """Anvils Badgers Bison Comets Cyclones Falcons Foxes Griffins Herons Hornets Lancers Lynx
Mariners Millers Otters Owls Pilots Quarrymen Ravens Rockets Stags Thunder Voyagers Wolves"""
COLORS = (0xB3202C, 0x1D4E9E, 0x1E7B45, 0xE8731A, 0x5B2C8F, 0xD9A514, 0x7A1F35, 0x3C9BD6, 0x14757A)


@dataclass(slots=True, eq=False)
class _School:
    team: Team
    place: float  # along a line across the state, 0 to 1
    size: float  # enrollment, as a standard score
    level: float
    form: float
    met: set[int] = field(default_factory=set)  # this season's opponents


_Pair = tuple[_School, _School]  # away, home


def generate(
    seasons: int = 3, teams: int = 700, seed: int = 0, last_year: int = 2025, divisions: int = 7
) -> list[Season]:
    """Return finished seasons, oldest first, of `teams` schools and a few clubs and outsiders."""
    if not 1 <= divisions <= 7 or not 4 * divisions <= teams <= MAX_TEAMS:
        raise BadInput(
            f"A generated league has 1 to 7 divisions, at least 4 teams in each, and at most "
            f"{MAX_TEAMS:,} teams; {teams:,} teams in {divisions} divisions will not do."
        )
    random = Random(seed)
    schools = _make_schools(random, teams)
    rated = schools[:teams]
    _draw_counties([school for school in schools if not school.team.outside])
    conferences = _form_conferences(random, rated)
    ids = itertools.count(1)
    league = []
    for year in range(last_year - seasons + 1, last_year + 1):
        for school in schools:
            school.form = FORM_KEPT * school.form + random.gauss(0, YEARLY_CHANGE)
            school.met.clear()
            school.team = replace(
                school.team, published=None
            )  # it would outrank this year's points
        _draw_regions(random, rated, divisions)
        play = _SeasonInPlay(year, random, schools, ids)
        play.regular_season(conferences)
        play.playoffs()
        league.append(play.season())
    return league


def playoff_format(year: int) -> Format:
    """Return a year's playoff format, or eight to a region for a year that had none."""
    return format_of(year) or Format(qualifiers=8, byes=0, hosted_rounds=1)


def _make_schools(random: Random, rated: int) -> list[_School]:
    """Make rated schools, then clubs, then outsiders. Each has its own town, and so its label."""
    clubs = 2 + rated // 200
    outsiders = 4 + rated // 40
    bare = [stem + ending for stem in STEMS.split() for ending in ENDINGS.split(",")]
    random.shuffle(bare)
    towns = (quarter + town for quarter in QUARTERS for town in bare)
    schools = []
    for index, town in enumerate(itertools.islice(towns, rated + clubs + outsiders)):
        name = random.choices([town, f"{town} Academy", f"{town} Central"], [12, 1, 1])[0]
        if index % 25 in (7, 8):
            name = SHARED_NAMES[index // 25 % len(SHARED_NAMES)]
        mascot = random.choice(MASCOTS.split())
        color = random.choice(COLORS)
        team = Team(index + 1, name, town, mascot=mascot, color=color)
        size = random.gauss(0, 1)
        if index >= rated + clubs:
            state = random.choice(["IN", "KY", "MI", "PA", "WV"])
            division = min(7, max(1, round(4 - 2 * size)))
            team = replace(team, state=state, assigned_division=division)
        elif index >= rated:
            team = replace(team, name=f"{town} (club)")
            size = -2.5
        level = SIZE_EFFECT * size + random.gauss(0, PROGRAM_SPREAD)
        schools.append(_School(team, random.random(), size, level, random.gauss(0, YEARLY_CHANGE)))
    return schools


def _split(schools: Sequence[_School], parts: int) -> list[Sequence[_School]]:
    cuts = [len(schools) * part // parts for part in range(parts + 1)]
    return [schools[start:end] for start, end in itertools.pairwise(cuts)]


def _draw_counties(schools: list[_School]) -> None:
    """Put neighbors in one county. It draws no random number, so it changes no game."""
    names = STEMS.split()
    by_place = sorted(schools, key=lambda school: school.place)
    counties = _split(by_place, min(len(names), 1 + len(schools) // COUNTY_SIZE))
    for name, county in zip(names, counties, strict=False):
        for school in county:
            school.team = replace(school.team, county=name)


def _form_conferences(random: Random, rated: list[_School]) -> list[list[_School]]:
    """Group neighbors of like size. Schools left over play as independents."""
    by_place = sorted(rated, key=lambda school: school.place)
    ordered = []
    for start in range(0, len(rated), AREA_SIZE):
        ordered += sorted(
            by_place[start : start + AREA_SIZE], key=lambda s: random.gauss(s.size, 0.4)
        )
    ends = range(CONFERENCE_SIZE, len(rated) + 1, CONFERENCE_SIZE)
    return [ordered[end - CONFERENCE_SIZE : end] for end in ends]


def _draw_regions(random: Random, rated: list[_School], divisions: int) -> None:
    """Assign divisions by this year's enrollment, and cut each into four regions by place."""
    by_size = sorted(rated, key=lambda school: -random.gauss(school.size, 0.04))
    regions = [
        region
        for division in _split(by_size, divisions)
        for region in _split(sorted(division, key=lambda school: school.place), 4)
    ]
    for number, region in enumerate(regions, 1):
        for school in region:
            school.team = replace(school.team, division=division_of(number), region=number)


def _week_one(year: int) -> date:
    """Return the Wednesday before the first Friday on or after August 18."""
    return wednesday_of(date(year, 8, 22))


@lru_cache(maxsize=128)
def _kickoff(year: int, week: int, days: int, at: time) -> tuple[date, datetime]:
    day = _week_one(year) + timedelta(weeks=week - 1, days=days)
    return day, datetime.combine(day, at, EASTERN).astimezone(UTC)


def _football_score(points: float) -> int:
    """Round to a common score, favoring whole touchdowns."""
    touchdowns = 7 * round(points / 7)
    if abs(points - touchdowns) < 1.7:
        return touchdowns
    return touchdowns + 3 if points > touchdowns else touchdowns - (1 if points % 7 > 4.5 else 4)


@dataclass
class _SeasonInPlay:
    """One season as it is played."""

    year: int
    random: Random
    schools: list[_School]
    ids: Iterator[int]
    games: list[Game] = field(default_factory=list)

    def regular_season(self, conferences: list[list[_School]]) -> None:
        """Play the non-conference weeks, then each conference's round robin."""
        for week in range(1, REGULAR_WEEKS + 1):
            turn = week - 1 - (REGULAR_WEEKS - (CONFERENCE_SIZE - 1))
            pairs = []
            for fixed, *rest in conferences if turn >= 0 else []:
                circle = [fixed, *rest[turn:], *rest[:turn]]
                for seat in range(CONFERENCE_SIZE // 2):
                    pair = circle[seat], circle[-1 - seat]
                    pairs.append(pair if ((seat or turn) + self.year) % 2 else (pair[1], pair[0]))
            if week == 1:
                for conference in conferences:
                    for school in conference:
                        school.met.update(rival.team.id for rival in conference)
            busy = {school for pair in pairs for school in pair}
            for away, home in pairs + self.match([s for s in self.schools if s not in busy]):
                self.play(week, away, home)
            for school in self.schools:
                school.form += self.random.gauss(0, WEEKLY_DRIFT)

    def match(self, free: list[_School]) -> list[_Pair]:
        """Pair schools of like size from one part of the state, with no rematches."""
        gauss = self.random.gauss
        free.sort(key=lambda s: (round(gauss(6 * s.place, 0.5)), gauss(s.size, 0.6)))
        waiting: list[_School] = []
        pairs = []
        for school in free:
            other = next((other for other in waiting if other.team.id not in school.met), None)
            if other is None:
                waiting.append(school)
                continue
            waiting.remove(other)
            school.met.add(other.team.id)
            other.met.add(school.team.id)
            pairs.append((school, other) if self.random.random() < 0.5 else (other, school))
        return pairs

    def play(self, week: int, away: _School, home: _School, neutral: bool = False) -> _School:
        """Record the game, and return the side that won it on the field."""
        random = self.random
        playoff = week > REGULAR_WEEKS
        gap = home.level + home.form - away.level - away.form + (0 if neutral else HOME_EDGE)
        margin = random.gauss(gap, MARGIN_NOISE)
        total = max(abs(margin), random.gauss(MEAN_TOTAL, TOTAL_NOISE))
        visitors = _football_score((total - margin) / 2)
        hosts = _football_score((total + margin) / 2)
        overtime = 0
        if visitors == hosts:
            overtime = random.choice([1, 1, 1, 2])
            lead = random.choice([3, 6, 7])
            if margin > 0:
                hosts += lead
            else:
                visitors += lead
        scores: tuple[int | None, int | None] = visitors, hosts
        status = Status.FINAL
        luck = 1 if playoff else random.random()
        if luck < FORFEIT_RATE:
            status = Status.FORFEIT
            scores = random.choice([(0, 1), (1, 0)])
            overtime = 0
        elif luck < FORFEIT_RATE + CANCEL_RATE:
            status = Status.CANCELED
            scores = (None, None)
            overtime = 0
        days, at = KICKOFFS[0] if playoff else random.choice(KICKOFFS)
        day, kickoff = _kickoff(self.year, week, days, at)
        game = Game(
            id=next(self.ids),
            season=self.year,
            week=week,
            day=day,
            away=away.team.id,
            home=home.team.id,
            away_score=scores[0],
            home_score=scores[1],
            status=status,
            neutral=neutral,
            overtime=overtime,
            kickoff=kickoff,
            playoff=playoff,
        )
        self.games.append(game)
        return home if hosts > visitors else away

    def season(self) -> Season:
        games = tuple(sorted(self.games, key=lambda game: (game.day, game.id)))
        teams = {school.team.id: school.team for school in self.schools}
        return Season(self.year, teams, games, _week_one(self.year))

    def playoffs(self) -> None:
        """Publish the final Harbin tables, and play the brackets that they seed."""
        # Years that had no Harbin points are seeded as if they had.
        season = replace(self.season(), year=2025)
        schools = {school.team.id: school for school in self.schools}
        ranks = {}
        for line in standings(season, season.week_start(REGULAR_WEEKS + 1)):
            school = schools[line.team.id]
            school.team = replace(line.team, published=Published(line.rank, line.average))
            ranks[school] = line.rank
        self.play_brackets(ranks)

    def play_brackets(self, seeds: Mapping[_School, int]) -> None:
        """Play each division's bracket through to its final, given the regions' seeds."""
        rules = playoff_format(self.year)
        lines = {(s.team.region, seed): s for s, seed in seeds.items() if seed <= rules.qualifiers}
        regions = dict.fromkeys(region for region, _ in lines)
        alive = [lines.get((region, seed)) for region in regions for seed in rules.order]
        for stage in range(1, rules.rounds + 1):
            pairs = zip(alive[::2], alive[1::2], strict=True)
            alive = []
            for one, other in pairs:
                if one and other:
                    home, away = sorted((one, other), key=seeds.__getitem__)
                    neutral = stage > rules.hosted_rounds
                    alive.append(self.play(REGULAR_WEEKS + stage, away, home, neutral))
                else:
                    alive.append(one or other)
