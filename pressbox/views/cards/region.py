"""A region's playoff picture."""

from dataclasses import replace

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.playoffs.formats import division_of
from pressbox.engine.playoffs.odds import Odds, region_odds
from pressbox.engine.playoffs.postseason import PlayoffRun
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Page, table
from pressbox.views.cards.chances import GOALS, is_ruled_out, schedule_caveat, settled_or_percent
from pressbox.views.cards.harbin import ESTIMATE, average, ineligible_lines, region_name
from pressbox.views.cards.links import Link, Menu, Screen
from pressbox.views.cards.rounds import honor, round_name
from pressbox.views.charts.plots import percent
from pressbox.views.graphics.layouts import Banner, TableGraphic, TableRow

TEAMS_A_PAGE = 16
BUBBLE_NAMED = 4


def region_card(simulation: Simulation, rated: RatedSeason, region: int, page: Page) -> Card:
    """Return a page of a region: the race for berths, or once the field is set, for the title."""
    odds = region_odds(simulation, region)
    field = rated.postseason.fields.get(region)
    is_set = bool(field and field.final)
    runs = rated.postseason.runs
    if is_set:
        odds.sort(key=lambda each: (each.team.id in runs and runs[each.team.id].seed) or len(runs))
    headings = _headings(simulation, is_set)
    rows = []
    for place, line in enumerate(odds, 1):
        row = _in_playoffs(line, runs.get(line.team.id)) if is_set else _in_race(line, simulation)
        detail = f"{rated.records().get(line.team.id, '')} · {row.detail}"
        rows.append(replace(row, place=str(place), detail=detail, heading=headings.get(place, "")))
    final = simulation.picture.points_are_final(region)
    keys = ["Points are Harbin points" if final else "Harbin points now, then projected"]
    if any(line.standing.estimated for line in odds):
        keys.append("~ is an estimate")
    when = f"{rated.year} playoffs" if is_set else f"{rated.year} playoff picture"
    banner = Banner(
        f"Region {region}", f"{when} · {words.division(division_of(region))}", key=". ".join(keys)
    )
    notes = [] if final else [f"In projected order, from {simulation.runs:,} simulated seasons"]
    above = schedule_caveat(simulation)
    below = ineligible_lines(simulation.season, region)
    teams = [Link(each.team.full_name, Screen.OUTLOOK, (each.team.id,)) for each in page.of(odds)]
    return Card(
        f"Playoff picture · {region_name(region)}",
        [*above, *(_title_race(odds) if is_set else _berth_race(odds)), *below],
        note=" · ".join([*notes, ESTIMATE] if len(keys) > 1 else notes),
        color=odds[0].team.color,
        plot=TableGraphic(banner, "Region title" if is_set else "Playoffs", tuple(page.of(rows))),
        pages=page.count(rows),
        without_picture=[*above, _table(rated, odds, headings), *below],
        links=[Link("Bracket", Screen.BRACKET, (region, None))],
        menu=Menu("What does a team need?", teams),
    )


def _headings(simulation: Simulation, is_set: bool) -> dict[int, str]:
    """Name each group of seeds, by the place at which it starts."""
    playoff_format = simulation.format
    cut = playoff_format.qualifiers + 1
    if is_set:
        return {cut: "Missed the playoffs"}
    headings = {1: "Bye", playoff_format.byes + 1: "Home game"}
    return headings | {playoff_format.hosts + 1: "On the road", cut: "Below the cut"}


def _in_race(odds: Odds, simulation: Simulation) -> TableRow:
    chances = odds.chances
    points = f"{average(odds.standing)} pts"
    if not simulation.picture.points_are_final(odds.team.region or 0):
        points += f", then {odds.projected_average:.2f}"
    hopes = (("bye", chances.bye), ("home game", chances.home_game))
    hope = next((f"{name} {settled_or_percent(c)}" for name, c in hopes if c.value >= 0.05), "")
    return TableRow(
        "",
        words.unescaped_name(odds.team),
        points,
        settled_or_percent(chances.berth, "In", "Out"),
        hope,
        color=odds.team.color,
        faded=is_ruled_out(chances.berth),
    )


def _in_playoffs(odds: Odds, run: PlayoffRun | None) -> TableRow:
    name = words.unescaped_name(odds.team)
    row = TableRow("", name, f"{average(odds.standing)} pts", color=odds.team.color)
    if run is None:
        return replace(row, faded=True)
    state = f"state {percent(odds.chances.state_title.value)}"
    if run.region_champion:
        ended = honor(run) if run.champion or run.runner_up else round_name(run.reached)
        return replace(row, figure="Won", figure_detail=state if run.alive else ended)
    if run.out:
        return replace(row, figure="Lost", figure_detail=round_name(run.reached), faded=True)
    return replace(row, figure=percent(odds.chances.region_title.value), figure_detail=state)


def _berth_race(odds: list[Odds]) -> list[str]:
    clinched = sum(each.chances.berth.certain and bool(each.chances.berth.value) for each in odds)
    lines = [f"Projected top seed: **{words.name(odds[0].team)}**"]
    if clinched:
        lines.append(
            f"{words.count(clinched, 'team')} {'has' if clinched == 1 else 'have'} clinched."
        )
    unsettled = (each for each in odds if 0.05 <= each.chances.berth.value <= 0.95)
    closest = sorted(unsettled, key=lambda each: abs(each.chances.berth.value - 0.5))[:BUBBLE_NAMED]
    bubble = [
        f"{words.name(each.team)}\N{NBSP}{percent(each.chances.berth.value)}"
        for each in odds
        if each in closest
    ]
    return [*lines, f"On the bubble: {', '.join(bubble)}"] if bubble else lines


def _title_race(odds: list[Odds]) -> list[str]:
    best = max(odds, key=lambda each: each.chances.region_title.value)
    title = best.chances.region_title
    if title.certain and title.value:
        return [f"**{words.name(best.team)}** won the region."]
    return [f"**{words.name(best.team)}** is the favorite, at {percent(title.value)}."]


def _table(rated: RatedSeason, odds: list[Odds], headings: dict[int, str]) -> str:
    """Return every figure, for a terminal."""
    names = [words.unescaped_name(line.team) for line in odds]
    width = max(map(len, names))
    goals = "".join(f"{goal:>13}" for goal in GOALS)
    rows = [f"{'':3}{'Team':{width}}{'W-L':>7}{'Points':>8}{'Projected':>10}{goals}"]
    for place, (name, line) in enumerate(zip(names, odds, strict=True), 1):
        if place in headings:
            rows.append(f"-- {headings[place]}")
        record = str(rated.records().get(line.team.id, ""))
        chances = "".join(f"{settled_or_percent(each, 'yes', 'no'):>13}" for each in line.chances)
        points = f"{average(line.standing):>8}{line.projected_average:>10.2f}"
        rows.append(f"{place:>2} {name:{width}}{record:>7}{points}{chances}")
    return table(rows)
