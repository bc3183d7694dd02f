"""The clinching sheet: who is in, who is out, and what the rest need."""

from collections.abc import Sequence

from pressbox.engine.league import Team
from pressbox.engine.playoffs.odds import Goal
from pressbox.engine.playoffs.status import BerthStatus, TeamStatus
from pressbox.services.clinching import Sheet, SheetLine
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Section, plain
from pressbox.views.cards.clinching import path_line, path_out_line, status_words
from pressbox.views.cards.links import Link, Menu, Screen
from pressbox.views.charts.plots import percent
from pressbox.views.graphics.layouts import Banner, TableGraphic, TableRow

MOST_NAMED = 30
NOTE = "Clinched, eliminated and words in bold are proven. Percentages are from simulated seasons"


def sheet_card(sheet: Sheet) -> Card:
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
    return Card(
        f"Week {sheet.week} clinching sheet · {plain(scope)}",
        [counts],
        races if sheet.page else [clinched, *races, *out],
        note=NOTE,
        plot=TableGraphic(Banner("Playoff race", f"{scope} · week {sheet.week}"), "Chance", rows)
        if rows
        else None,
        page=sheet.page,
        pages=sheet.pages,
        menu=Menu(
            "See all that a team needs",
            [Link(team.full_name, Screen.OUTLOOK, (team.id,)) for team in teams],
        ),
    )


def _heading(line: SheetLine) -> str:
    return f"{words.name(line.status.team)} {line.record}"


def _needs(line: SheetLine) -> list[str]:
    status = f"Region {line.status.team.region} · {status_words(line.status.berth, Goal.BERTH)}"
    ways = [path_line(path, Goal.BERTH) for path in line.ways_in]
    return [status, *ways, *(path_out_line(path, Goal.BERTH) for path in line.ways_out)]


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
        "",
        words.unescaped_name(team),
        f"{line.record} · Region {team.region} · {status}",
        percent(berth.chance.value),
        color=team.color,
    )
