"""A file of teams, in and out."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pressbox.data.files import cells
from pressbox.data.files.faults import read_each, shown, summary
from pressbox.data.files.headings import is_heading, team_columns
from pressbox.data.files.table import Row, read_table, read_text, write_table
from pressbox.data.files.team_names import TeamNames, spelled, tidy
from pressbox.data.listings import TeamListing
from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label
from pressbox.engine.league import Team

HEADER = ("season", "team_id", "team", "division", "region", "mascot", "color")


@dataclass(frozen=True)
class TeamFile:
    teams: list[TeamListing]
    state: str  # the home state; empty if nothing says
    warnings: list[str]


def read_teams(path: Path, state: str | None = None, league_state: str = "") -> TeamFile:
    """All of a file's teams, or BadInput."""
    table = read_table(read_text(path), is_heading).without_totals()
    columns = team_columns(table.header)
    if not table.rows:
        raise BadInput("The file has a header but no teams.")
    mentions = columns.mentions(table.rows, "team")
    roster = TeamNames(Counter(mentions), state, league_state)
    seen: dict[tuple[int | None, Label | str], tuple[int, TeamListing]] = {}
    repeats, odd_colors = [], []
    classes = _classes({columns.cell(row, "division") for row in table.rows})

    def read(at: int, row: Row) -> None:
        mascot, color = columns.cell(row, "mascot"), columns.cell(row, "color")
        division = columns.cell(row, "division")
        team = TeamListing(
            season=cells.season(columns.cell(row, "season")),
            label=roster.label(mentions[at]),
            division=classes.get(division) or cells.division(division),
            region=cells.region(columns.cell(row, "region")),
            mascot=tidy(mascot) if cells.plain(mascot) else "",
            color=cells.color(color),
        )
        if team.color is None and cells.plain(color):
            odd_colors.append(f"{shown(color)} on line {row.line}")
        key = (team.season, team.label.source_id or team.label)
        line, earlier = seen.setdefault(key, (row.line, team))
        if earlier != team:
            what = f"the id {team.label.source_id}" if team.label.source_id else team.label
            raise BadInput(f"{what} is also on line {line}, with different details")
        if line != row.line:
            repeats.append(f"line {row.line}")

    read_each(table, read)
    warnings = roster.warnings + summary("Repeated teams, counted once", repeats)
    warnings += summary("Colors left out, because they are not written as #RRGGBB", odd_colors)
    warnings += summary("Classes read as divisions", [f"{c} is {n}" for c, n in classes.items()])
    return TeamFile([team for _, team in seen.values()], roster.state, warnings)


def _classes(written: Iterable[str]) -> dict[str, int]:
    """States that have classes count up from A, as AAA or 3A. Division 1 is the largest."""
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
    return season, source_id, label, division, team.region, team.mascot, color
