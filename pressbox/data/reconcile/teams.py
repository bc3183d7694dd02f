"""A season's teams, from what each source now says."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from pressbox.engine.labels import Label


class TeamOrigin(IntEnum):
    """Who lists a team. The higher outranks the lower, which only fills its blanks."""

    GAMES_FILE = 0
    HISTORY = 1
    FILE = 2
    TEAM_PAGE = 3
    TABLE = 4
    NEWER_FILE = 5  # imported since the team's region table was last read


# The others only describe a team that has games.
ENROLLING = TeamOrigin.HISTORY, TeamOrigin.FILE, TeamOrigin.TABLE, TeamOrigin.NEWER_FILE


class TeamRow(NamedTuple):
    """One listing of a program in a season, or what its listings come to."""

    program: int
    name: str = ""
    city: str = ""
    division: int | None = None
    region: int | None = None
    published_rank: int | None = None
    published_average: float | None = None
    ineligible: bool | None = None
    conference: str = ""

    def filled_from(self, other: "TeamRow") -> "TeamRow":
        """Return this row with its blanks filled from another listing of the team."""
        return TeamRow._make(
            [
                theirs if ours in (None, "") else ours
                for ours, theirs in zip(self, other, strict=True)
            ]
        )


ListedTeam = tuple[TeamOrigin, TeamRow]


def derive_teams(
    listings: Sequence[ListedTeam],
    spelled: Mapping[int, Label],
    playing: Collection[int],
    whole_tables: Collection[int],
    stored: Mapping[int, TeamRow],
) -> dict[int, TeamRow]:
    """Combine one season's team listings, which come best first.

    `spelled` is how the scoreboard writes each program, and `whole_tables` the regions whose
    tables list all their teams.
    """
    by_program: dict[int, list[ListedTeam]] = defaultdict(list)
    for origin, row in listings:
        by_program[row.program].append((origin, row))
    enrolled = {row.program for origin, row in listings if origin in ENROLLING}
    teams = {}
    for program in enrolled.union(playing):
        own = by_program[program]
        rows = [row for origin, row in own if origin is not TeamOrigin.GAMES_FILE]
        if label := spelled.get(program):
            rows.append(TeamRow(program, label.name, label.city))
        rows += (row for origin, row in own if origin is TeamOrigin.GAMES_FILE)
        team = _merged(rows) if rows else TeamRow(program)
        if not team.name and program in stored:
            team = team._replace(name=stored[program].name, city=stored[program].city)
        if team.region in whole_tables and all(origin < TeamOrigin.TABLE for origin, _ in own):
            if program not in playing and all(origin != TeamOrigin.HISTORY for origin, _ in own):
                continue  # the table has dropped it, and no other source knows of it
            team = team._replace(region=None)
        if team.name:
            teams[program] = team if team.ineligible else team._replace(ineligible=False)
    return teams


def _merged(rows: Iterable[TeamRow]) -> TeamRow:
    team, *others = rows
    for other in others:
        team = team.filled_from(other)
    return team
