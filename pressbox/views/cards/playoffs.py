"""Harbin points and playoff odds."""

from collections.abc import Sequence

from pressbox.engine.league import REGULAR_WEEKS, Team
from pressbox.engine.playoffs.formats import Format
from pressbox.engine.playoffs.odds import Chance, Odds, region_odds
from pressbox.engine.playoffs.outlook import Goal, Outlook, Scenario
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Section, cell, table
from pressbox.views.cards.harbin import ESTIMATE, average, ineligible_lines, region_name
from pressbox.views.charts.plots import SeedPlot, percent

MOST_ROWS = 32
_GOALS = {Goal.BERTH: "a berth", Goal.HOME_GAME: "a home game", Goal.BYE: "a bye"}


def chance(value: Chance) -> str:
    """Write a chance as a percentage, or as "clinched" or "eliminated" if it is certain."""
    if value.certain:
        return "clinched" if value.value else "eliminated"
    return percent(value.value)


def mark(value: Chance) -> str:
    """Write a chance for a table: a percentage, or "yes" or "no" if it is certain."""
    return ("yes" if value.value else "no") if value.certain else percent(value.value)


def region_card(simulation: Simulation, region: int, spare: int = 0) -> Card:
    """Return a region's playoff odds.

    `spare` is how many characters wider than a phone the screen is.
    """
    odds = region_odds(simulation, region)
    playoff_format = simulation.format
    runs = simulation.runs
    cuts = {playoff_format.byes: "bye", playoff_format.hosts: "home game"}
    cuts[playoff_format.qualifiers] = "playoff cut"
    berths = [f"{'':3}{'Team':{12 + spare}}{'In':>4}{'Now':>6}{'Proj':>5}"]
    for place, line in enumerate(odds[:MOST_ROWS], 1):
        berths.append(
            f"{place:>2} {cell(line.team.short, 12 + spare)}{mark(line.chances.berth):>4} "
            f"{average(line.standing):>5}{line.projected_average:>5.1f}"
        )
        if place in cuts and place < len(odds):
            berths.append(f" {cuts[place]} ".center(30 + spare, "-"))
    goals = {"Home": "home_game", "Bye": "bye", "Reg": "region_title", "St": "state_title"}
    if not playoff_format.byes:
        del goals["Bye"]
    further = [f"{'Team':{10 + spare}}" + "".join(f"{title:>5}" for title in goals)]
    further += [
        cell(line.team.short, 10 + spare)
        + "".join(f"{mark(getattr(line.chances, g)):>5}" for g in goals.values())
        for line in odds[: MOST_ROWS - 4]
        if line.chances.berth.value >= 0.01
    ]
    notes = [
        f"Harbin points now and projected · {runs:,} simulated seasons · yes and no are proven"
    ]
    if not simulation.picture.points_are_final(region):
        notes.insert(0, "In projected order")
    if any(line.standing.estimated for line in odds):
        notes.append(ESTIMATE)
    return Card(
        f"Playoff odds · {region_name(region)}",
        lead=[*_caveat(simulation), table(berths), *ineligible_lines(simulation.season, region)],
        sections=[Section("Home game, bye and titles", [table(further)])],
        note=" · ".join(notes),
        color=odds[0].team.color,
    )


def bubble_lines(bubble: Sequence[Odds]) -> list[str]:
    """List the five teams whose chances of a berth are closest to even."""
    closest = sorted(bubble, key=lambda odds: abs(odds.chances.berth.value - 0.5))[:5]
    return [f"{words.name(o.team)} · {chance(o.chances.berth)}" for o in bubble if o in closest]


def ineligible_card(team: Team, year: int) -> Card:
    """Tell a team's fans that it has no playoff odds, and why."""
    return Card(
        f"{words.name(team)}: ineligible for the {year} playoffs",
        [
            "It has opted out of the playoffs or is barred from them, so it has no seed or odds.",
            "Its games still count toward its opponents' Harbin points, and it is still ranked.",
        ],
        color=team.color,
    )


def outlook_card(simulation: Simulation, outlook: Outlook) -> Card:
    """Return one team's playoff odds."""
    playoff_format = simulation.format
    odds = outlook.odds
    team = outlook.odds.team
    standing = odds.standing
    berth = odds.chances.berth
    by_wins = {f"{total.wins}-{total.losses}": total.scenario for total in outlook.by_wins}
    sections = [Section("By final record", _scenarios(by_wins, playoff_format))]
    if game := outlook.next_game:
        results = {key: each for key, each in (("Win", game.win), ("Lose", game.loss)) if each}
        title = f"Next: {words.JOINTS[game.game.site(team.id)]} {words.name(game.opponent)}"
        sections.insert(0, Section(title, _scenarios(results, playoff_format, game.game.playoff)))
    rooting = [
        f"**{words.name(each.root_for)}** over {words.name(each.against)}"
        f"\n{percent(each.if_won)} if so, {percent(each.if_lost)} if not"
        for each in outlook.rooting[:5]
    ]
    if outlook.by_wins and not rooting:
        rooting = ["No other game this week moves it by more than the noise."]
    sections.append(Section(f"Root for (chance of {_GOALS[outlook.goal]})", rooting))
    plot = SeedPlot(
        f"{team.name}: chance of each seed",
        tuple(seed.value for seed in outlook.seeds),
        outlook.missed.value,
        playoff_format.byes,
        playoff_format.hosts,
        settled=all(seed.certain for seed in outlook.seeds),
        proven_in=berth.certain and bool(berth.value),
    )
    return Card(
        f"{words.name(team)}: {_verdict(outlook)}",
        [*_caveat(simulation), *_prospects(simulation, outlook)],
        sections,
        note=ESTIMATE if standing.estimated else "",
        color=team.color,
        plot=None if plot.settled else plot,
    )


def _caveat(simulation: Simulation) -> list[str]:
    last = max(simulation.season.weeks, default=0)
    warning = f"**No games are listed after week {last}, so these odds take the season as over.**"
    return [warning] if last < REGULAR_WEEKS else []


def _verdict(outlook: Outlook) -> str:
    berth = outlook.odds.chances.berth
    title = outlook.odds.chances.state_title
    if not berth.certain:
        return f"playoff chance {chance(berth)}"
    if not berth.value:
        return "eliminated"
    if title.certain:
        return "state champions" if title.value else "out of the playoffs"
    return "clinched a playoff berth" if outlook.by_wins else f"in, state title {chance(title)}"


def _prospects(simulation: Simulation, outlook: Outlook) -> list[str]:
    odds = outlook.odds
    chances = odds.chances
    region = odds.team.region or 1
    place = f"#{outlook.place} in {region_name(region)}"
    points = f"Harbin points {average(odds.standing)}"
    if outlook.by_wins:
        points += f", projected {odds.projected_average:.1f}"
    lines = [place if simulation.picture.points_are_final(region) else f"Projected {place}", points]
    if odds.standing.average and odds.standing.rank != outlook.place:
        lines.append(f"On points alone it is #{odds.standing.rank}")
    if chances.state_title.certain:
        return [*lines, "Region champions"] if chances.region_title.value else lines
    bye = f" · bye {mark(chances.bye)}" if simulation.format.byes else ""
    return [
        *lines,
        f"Home game {mark(chances.home_game)}{bye}",
        f"Region title {mark(chances.region_title)} · state {mark(chances.state_title)}",
    ]


def _scenarios(
    cases: dict[str, Scenario], playoff_format: Format, playoff: bool = False
) -> list[str]:
    goals = {"In": "berth", "Home": "home_game", "Bye": "bye"}
    if not playoff_format.byes:
        del goals["Bye"]
    if playoff:
        goals = {"Reg": "region_title", "St": "state_title"}
    rows = [["", "Prob", *goals] if playoff else ["", "Prob", "Pts", *goals]]
    for label, case in cases.items():
        points = [] if playoff else [f"{case.projected_average:.1f}"]
        marks = [mark(getattr(case.chances, goal)) for goal in goals.values()]
        rows.append([label, percent(case.likelihood), *points, *marks])
    lines = (f"{row[0]:5}" + "".join(f"{each:>5}" for each in row[1:]) for row in rows)
    return [table(lines)] if cases else []
