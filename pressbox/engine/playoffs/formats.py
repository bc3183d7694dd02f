"""How many teams qualify in each season, and who meets whom."""

from dataclasses import dataclass
from functools import cache

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Season, Team

DIVISIONS = 7
REGIONS_PER_DIVISION = 4
REGIONS = DIVISIONS * REGIONS_PER_DIVISION
STATE_ROUNDS = 2


@dataclass(frozen=True, slots=True)
class Format:
    qualifiers: int  # per region
    byes: int
    hosted_rounds: int  # played at the better seed

    @property
    def lines(self) -> int:
        """Return the bracket's size. A bye is a game against an empty line."""
        return self.qualifiers + self.byes

    @property
    def hosts(self) -> int:
        """Return the lowest seed that opens at home in a full region."""
        return self.lines // 2

    @property
    def regional_rounds(self) -> int:
        return self.lines.bit_length() - 1

    @property
    def rounds(self) -> int:
        return self.regional_rounds + STATE_ROUNDS

    @property
    def order(self) -> tuple[int, ...]:
        """Return the seeds from the top line down: 1, 16, 8, 9, 4, 13, 5, 12, 2 and so on."""
        seeds = [1]
        while len(seeds) < self.lines:
            seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
        return tuple(seeds)

    @cache  # noqa: B019 (there are three formats)
    def home_seeds(self, teams: int) -> frozenset[int]:
        """Return the seeds that host their first game, after any bye, in a region this size."""
        field = min(teams, self.qualifiers)
        hosts = set()
        for line, seed in enumerate(self.order):
            for depth in range(self.hosted_rounds):
                start = ((line >> depth) ^ 1) << depth
                rival = min(self.order[start : start + (1 << depth)])
                if rival <= field:
                    if seed < rival:
                        hosts.add(seed)
                    break
        return frozenset(hosts)


FORMATS = {
    8: Format(qualifiers=8, byes=0, hosted_rounds=1),
    12: Format(qualifiers=12, byes=4, hosted_rounds=3),
    16: Format(qualifiers=16, byes=0, hosted_rounds=2),
}


def format_of(year: int) -> Format | None:
    """Return a year's usual format: none before today's point values, or for 2020's open field."""
    if year < 2013 or year == 2020:
        return None
    if year < 2020:
        return FORMATS[8]
    if year < 2025:
        return FORMATS[16]
    return FORMATS[12]


def season_format(season: Season) -> Format | None:
    """Return the format that the season's tables state, or the year's if they state none."""
    if not season.qualifiers:
        return format_of(season.year)
    if len(season.qualifiers) > 1:
        return None
    [qualifiers] = season.qualifiers
    return FORMATS.get(qualifiers)


def format_problem(season: Season) -> str | None:
    """Say why the region tables describe no playoff format that is known here, if they do not."""
    if not season.qualifiers or season_format(season):
        return None
    stated = " or ".join(map(str, sorted(season.qualifiers)))
    return (
        f"The {season.year} region tables say that the top {stated} qualify."
        " Pressbox does not know that playoff format, so it gives no playoff odds."
    )


def division_of(region: int) -> int:
    return (region - 1) // REGIONS_PER_DIVISION + 1


def regions(season: Season) -> dict[int, list[Team]]:
    """Return the teams that compete for each region's berths, by region and then by id."""
    found: dict[int, list[Team]] = {}
    for _, team in sorted(season.teams.items()):
        if team.region and team.competes:
            found.setdefault(team.region, []).append(team)
    return dict(sorted(found.items()))


def ineligible_teams(season: Season, region: int) -> list[Team]:
    """Return a region's teams that opted out or are banned, by name."""
    teams = (team for team in season.teams.values() if team.ineligible and team.region == region)
    return sorted(teams, key=lambda team: team.label)


def has_harbin(season: Season) -> bool:
    """Say whether the year had Harbin points, and the regions are numbered as OHSAA's are."""
    placed = season.placings
    fitting = sum(n for (region, division), n in placed.items() if division_of(region) == division)
    return (
        format_of(season.year) is not None
        and all(1 <= division_of(region) <= DIVISIONS for region, _ in placed)
        # A stray mistake in a source should not switch off a whole season.
        and fitting > 0.9 * placed.total()
    )


def has_odds(season: Season) -> bool:
    """Say whether the season has Harbin points and a bracket that is known here."""
    return season_format(season) is not None and has_harbin(season)


def require_harbin(season: Season) -> None:
    """Refuse a season that has no Harbin points, with the reason."""
    if format_of(season.year) is None:
        raise BadInput(
            f"{season.year} has no Harbin points: they are counted from 2013, and not for 2020."
        )
    if not has_harbin(season):
        raise BadInput(
            f"{season.year} has no Harbin points or playoff odds here: they need Ohio's divisions"
            " and regions. Rankings and forecasts work without them."
        )


def require_format(season: Season) -> Format:
    """Return the season's format, or refuse a season that can have no odds, with the reason."""
    require_harbin(season)
    playoff_format = season_format(season)
    if playoff_format is None:
        raise BadInput(f"{format_problem(season)} Rankings and forecasts still work.")
    return playoff_format
