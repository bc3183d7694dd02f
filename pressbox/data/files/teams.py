"""A file of teams, in and out."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from pressbox.data.files import cells
from pressbox.data.files.conferences import conference_name
from pressbox.data.files.faults import Oddities, read_each, shown, summary
from pressbox.data.files.game_columns import find_layout
from pressbox.data.files.headings import (
    GAME_WORDS,
    TEAM_WORDS,
    Columns,
    ColumnUse,
    find_places,
    header_lacks,
    is_heading,
    refuse_twins,
)
from pressbox.data.files.table import Row, Table, open_table, write_table
from pressbox.data.files.team_names import TeamNames, spelled, tidy
from pressbox.data.listings import TeamListing
from pressbox.engine.conferences.counties import county_name
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label
from pressbox.engine.league import Team

HEADER = (
    "season",
    "team_id",
    "team",
    "division",
    "region",
    "mascot",
    "color",
    "county",
    "conference",
)


@dataclass(frozen=True)
class TeamFile:
    teams: list[TeamListing]
    state: str  # the home state; empty if nothing says
    warnings: list[str]
    columns: tuple[ColumnUse, ...]


def read_teams(
    path: Path, state: str | None = None, league_state: str = "", stored: Collection[Label] = ()
) -> TeamFile:
    """Read all of a file's teams, or raise BadInput. `stored` are the league's teams."""
    table, columns, warnings = open_table(path, is_heading, _team_columns)
    if not "".join(columns.column(table.rows, "team")).strip():
        raise BadInput("The file has a header but no teams.")
    mentions = columns.mentions(table.rows, "team")
    # A team has one row here, which says nothing of how full its schedule is.
    names = TeamNames(Counter(mentions), state, league_state, stored, rows_are_games=False)
    classes = _classes(set(columns.column(table.rows, "division")))
    seen: dict[tuple[int | None, Label | str], tuple[int, TeamListing]] = {}
    oddities = Oddities()

    def read(at: int, row: Row) -> None:
        if not mentions[at].team.strip():
            oddities.add("Rows with no team, skipped", row.line)
            return
        team = _listing(row, columns, names.label(mentions[at]), classes, oddities)
        key = (team.season, team.label.source_id or team.label)
        line, earlier = seen.setdefault(key, (row.line, team))
        if earlier != team:
            what = f"the id {team.label.source_id}" if team.label.source_id else team.label
            raise BadInput(f"{what} is also on line {line}, with different details")
        if line != row.line:
            oddities.add("Repeated teams, counted once", row.line)

    read_each(table, read)
    warnings += names.warnings + oddities.warnings()
    warnings += summary("Classes read as divisions", [f"{c} is {n}" for c, n in classes.items()])
    teams = [team for _, team in seen.values()]
    return TeamFile(teams, names.state, warnings, columns.uses(table.header))


def _team_columns(table: Table) -> Columns:
    if find_layout(find_places(table.header, GAME_WORDS)):
        raise BadInput(
            "This looks like a list of games: each row has two teams. "
            "Use `pressbox import games` for it."
        )
    if not any(map(is_heading, table.header.cells)):
        raise BadInput("The file has no header row. Add one with a team column: team,division")
    places = find_places(table.header, TEAM_WORDS)
    if "team" not in places:
        raise header_lacks(table.header, "a team column")
    refuse_twins(table.header, places.values())
    return Columns(places)


def _listing(
    row: Row, columns: Columns, label: Label, classes: Mapping[str, int], oddities: Oddities
) -> TeamListing:
    mascot = columns.cell(row, "mascot")
    color = columns.cell(row, "color")
    division = columns.cell(row, "division")
    county = columns.cell(row, "county")
    if cells.plain(color) and cells.color(color) is None:
        kind = "Colors left out, because they are not written as #RRGGBB"
        oddities.add(kind, row.line, shown(color))
    return TeamListing(
        season=cells.season(columns.cell(row, "season")),
        label=label,
        division=classes.get(division) or oddities.optional(row.line, cells.division, division),
        region=oddities.optional(row.line, cells.region, columns.cell(row, "region")),
        mascot=tidy(mascot) if cells.plain(mascot) else "",
        color=cells.color(color),
        county=county_name(tidy(county)) if cells.plain(county) and not label.state else "",
        conference=conference_name(columns.cell(row, "conference")),
    )


def _classes(written: Iterable[str]) -> dict[str, int]:
    """Number the classes that count up from A, as AAA or 3A do. Division 1 is the largest."""
    sizes = {
        cell: int(found[1] or len(found[2]))
        for cell in sorted(written)
        if (found := re.fullmatch(r"(?:class )?(?:([1-9])-?a|(a{1,9}))", cells.plain(cell)))
    }
    return {cell: max(sizes.values()) - size + 1 for cell, size in sizes.items()}


def write_teams(path: Path, rows: Iterable[tuple[int, str, Team]]) -> int:
    """Write each (season, source id, team), and return how many."""
    return write_table(path, HEADER, (_row(*row) for row in rows))


def _row(season: int, source_id: str, team: Team) -> tuple[object, ...]:
    label = spelled(Label(team.name, team.city, team.state))
    division = team.division or team.assigned_division
    color = "" if team.color is None else f"#{team.color:06X}"
    return (
        season,
        source_id,
        label,
        division,
        team.region,
        team.mascot,
        color,
        team.county,
        team.stated_conference,
    )
