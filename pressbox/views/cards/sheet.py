"""The clinching sheet: who is in, who is out, and what the rest need."""

from collections.abc import Sequence

from pressbox.engine.league import Team
from pressbox.engine.playoffs.formats import DIVISIONS
from pressbox.engine.playoffs.odds import Goal
from pressbox.engine.playoffs.status import BerthStatus, TeamStatus
from pressbox.services.clinching import ClinchingSheet, SheetLine
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Section, plain
from pressbox.views.cards.clinching import status_words, way_lines
from pressbox.views.cards.links import Link, Menu, Screen
from pressbox.views.charts.plots import percent
from pressbox.views.graphics.layouts import Banner, TableGraphic, TableRow

MOST_NAMED = 30
NOTE = "Clinched, eliminated and words in bold are proven. Percentages are from simulated seasons"


def sheet_card(sheet: ClinchingSheet) -> Card:
    """Return one page of the teams still in doubt. The first page also names the settled ones."""
    scope = words.scope(sheet.scope)
    counts = (
        f"**{len(sheet.clinched)}** clinched · **{sheet.in_doubt}** in the race"
        f" · **{len(sheet.eliminated)}** eliminated"
    )
    clinched = Section("Clinched", _clinched_lines(sheet.clinched))
    out = [
        Section("Eliminated", _names(sheet.eliminated)),
        Section("Ineligible", _names(sheet.ineligible)),
    ]
    races = [Section(_heading(line), _needs(line)) for line in sheet.lines]
    rows = tuple(map(_row, sheet.lines))
    teams = [each.team for each in (*(line.status for line in sheet.lines), *sheet.clinched)]
    sections = races if sheet.page else [clinched, *races, *out]
    menu = Menu(
        "See all that a team needs", [Link(t.full_name, Screen.OUTLOOK, (t.id,)) for t in teams]
    )
    lead = [counts]
    if sheet.scope.statewide:  # too many teams to tell in words
        lead.append(
            "The picture has the closest races. Choose a division for what each team needs."
        )
        sections = []
        divisions = range(1, DIVISIONS + 1)
        menu = Menu(
            "See a division's sheet",
            [Link(words.division(each), Screen.SHEET, (each, None)) for each in divisions],
        )
    return Card(
        f"Week {sheet.week} clinching sheet · {plain(scope)}",
        lead,
        sections,
        note=NOTE,
        plot=TableGraphic(Banner("Playoff race", f"{scope} · week {sheet.week}"), "Chance", rows)
        if rows
        else None,
        page=sheet.page,
        pages=sheet.pages,
        menu=menu,
    )


def field_is_set_card(year: int, regions: Sequence[int]) -> Card:
    """Stand in for the sheet once nothing is left to clinch."""
    return Card(
        f"The {year} playoff field is set",
        ["Nothing is left to clinch. /playoffs team has any team's seed and next game."],
        menu=Menu(
            "See a bracket",
            [Link(f"Region {each}", Screen.BRACKET, (each, year)) for each in regions],
        ),
    )


def _heading(line: SheetLine) -> str:
    return f"{words.name(line.status.team)} {line.record}"


def _needs(line: SheetLine) -> list[str]:
    status = f"Region {line.status.team.region} · {status_words(line.status.berth, Goal.BERTH)}"
    return [status, *way_lines(line.ways, 1)]


def _clinched_lines(clinched: Sequence[TeamStatus]) -> list[str]:
    groups: dict[str, list[Team]] = {"A bye": [], "A home game": [], "A berth": []}
    for each in clinched:
        won = (
            status.status is BerthStatus.CLINCHED
            for status in (each.bye, each.home_game, each.berth)
        )
        best = next(name for name, has in zip(groups, won, strict=True) if has)
        groups[best].append(each.team)
    return [f"**{name}**: {line}" for name, teams in groups.items() for line in _names(teams)]


def _names(teams: Sequence[Team]) -> list[str]:
    if len(teams) > MOST_NAMED:
        return [f"{len(teams)} teams. Ask for a region to see them."]
    return [", ".join(map(words.name, teams))] if teams else []


def _row(line: SheetLine) -> TableRow:
    team = line.status.team
    berth = line.status.berth
    status = status_words(berth, Goal.BERTH).partition(" · ")[0]
    return TableRow(
        f"R{team.region}",
        words.unescaped_name(team),
        f"{line.record} · {status}",
        percent(berth.chance.value),
        color=team.color,
    )
