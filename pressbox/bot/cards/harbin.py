"""Harbin points."""

from collections.abc import Sequence

from pressbox.bot.cards import words
from pressbox.bot.cards.card import Card, cell, table
from pressbox.engine.playoffs.formats import division_of
from pressbox.engine.playoffs.harbin import Standing

ESTIMATE = "~ estimated: an opponent's division or record is not known"


def average(standing: Standing, digits: int = 1) -> str:
    return f"{'~' * standing.estimated}{standing.average:.{digits}f}"


def region_name(region: int) -> str:
    return f"Region {region} ({words.division(division_of(region))})"


def harbin_card(year: int, region: int, standings: Sequence[Standing], cut: int) -> Card:
    rows = [f"{'':3}{'Team':34}{'W-L':>5}{'Average':>10}{'L1':>7}{'L2':>8}{'Divisor':>9}"]
    for line in standings:
        points = line.points
        rows.append(
            f"{line.rank:>2} {cell(line.team.short, 34)}{f'{points.wins}-{points.losses}':>5}"
            f"{average(line, 4):>10}{points.level1:>7.1f}{points.level2:>8.1f}"
            f"{points.divisor:>9.0f}"
        )
        rows += [" cut ".center(76, "-")] * (line.rank == cut < len(standings))
    published = any(line.published for line in standings)
    notes = ["Averages are Joe Eitel's final ones" if published else "Open dates count once passed"]
    notes += [ESTIMATE] * any(line.estimated for line in standings)
    return Card(
        f"{year} Harbin points · {region_name(region)}", [table(rows)], note=" · ".join(notes)
    )
