"""Harbin points."""

from collections.abc import Sequence

from pressbox.engine.league import Season
from pressbox.engine.playoffs.formats import division_of, ineligible_teams, season_format
from pressbox.engine.playoffs.harbin import HarbinStanding
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, cell, table

ESTIMATE = "~ estimated: an opponent's division or record is not known"


def average(standing: HarbinStanding, digits: int = 2) -> str:
    """Write a Harbin average, with a tilde if it is an estimate."""
    figure = f"{standing.average:.{digits}f}"
    return f"~{figure}" if standing.estimated else figure


def region_name(region: int) -> str:
    """Name a region with its division."""
    return f"Region {region} ({words.division(division_of(region))})"


def ineligible_lines(season: Season, region: int) -> list[str]:
    """Name a region's ineligible teams, to go below its standings."""
    names = [words.name(team) for team in ineligible_teams(season, region)]
    return [f"Ineligible for the playoffs: {', '.join(names)}"] if names else []


def harbin_card(season: Season, region: int, standings: Sequence[HarbinStanding]) -> Card:
    playoff_format = season_format(season)
    cut = playoff_format.qualifiers if playoff_format else None
    rows = [f"{'':3}{'Team':34}{'W-L':>5}{'Average':>10}{'L1':>7}{'L2':>8}{'Divisor':>9}"]
    for line in standings:
        points = line.points
        rows.append(
            f"{line.rank:>2} {cell(line.team.short, 34)}{f'{points.wins}-{points.losses}':>5}"
            f"{average(line, 4):>10}{points.level1:>7.1f}{points.level2:>8.1f}"
            f"{points.divisor:>9.0f}"
        )
        if line.rank == cut and line.rank < len(standings):
            rows.append(" cut ".center(76, "-"))
    published = any(line.published for line in standings)
    notes = ["Averages are Joe Eitel's final ones" if published else "Open dates count once passed"]
    if any(line.estimated for line in standings):
        notes.append(ESTIMATE)
    return Card(
        f"{season.year} Harbin points · {region_name(region)}",
        [table(rows), *ineligible_lines(season, region)],
        note=" · ".join(notes),
    )
