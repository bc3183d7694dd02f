"""Harbin points and playoff odds."""

from collections.abc import Sequence

from pressbox.bot.cards import words
from pressbox.bot.cards.card import Card, Section, cell, table
from pressbox.bot.cards.harbin import ESTIMATE, average, region_name
from pressbox.bot.charts.plots import SeedPlot, percent
from pressbox.engine.league import REGULAR_WEEKS
from pressbox.engine.playoffs.formats import Format
from pressbox.engine.playoffs.odds import Chance, Odds, region_odds
from pressbox.engine.playoffs.outlook import Goal, Outlook, Scenario
from pressbox.engine.playoffs.simulation import Simulation

MOST_ROWS = 32
_GOALS = {Goal.BERTH: "a berth", Goal.HOME_GAME: "a home game", Goal.BYE: "a bye"}


def chance(value: Chance) -> str:
    if value.certain:
        return "clinched" if value.value else "eliminated"
    return percent(value.value)


def mark(value: Chance) -> str:
    return ("yes" if value.value else "no") if value.certain else percent(value.value)


def region_card(simulation: Simulation, region: int, spare: int = 0) -> Card:
    """`spare` is how many characters wider than a phone the screen is."""
    odds, playoff_format, runs = region_odds(simulation, region), simulation.format, simulation.runs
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
    notes += [ESTIMATE] * any(line.standing.estimated for line in odds)
    return Card(
        f"Playoff odds · {region_name(region)}",
        lead=[*_caveat(simulation), table(berths)],
        sections=[Section("Home game, bye and titles", [table(further)])],
        note=" · ".join(notes),
        color=odds[0].team.color,
    )


def bubble_lines(bubble: Sequence[Odds]) -> list[str]:
    closest = sorted(bubble, key=lambda odds: abs(odds.chances.berth.value - 0.5))[:5]
    return [f"{words.name(o.team)} · {chance(o.chances.berth)}" for o in bubble if o in closest]


def outlook_card(simulation: Simulation, outlook: Outlook) -> Card:
    playoff_format = simulation.format
    odds, team = outlook.odds, outlook.odds.team
    standing, berth = odds.standing, odds.chances.berth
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
        *(outlook.missed.value, playoff_format.byes, playoff_format.hosts),
        settled=all(seed.certain for seed in outlook.seeds),
        proven_in=berth.certain and bool(berth.value),
    )
    return Card(
        f"{words.name(team)}: {_verdict(outlook)}",
        [*_caveat(simulation), *_prospects(outlook, playoff_format)],
        sections,
        note=ESTIMATE * standing.estimated,
        color=team.color,
        plot=None if plot.settled else plot,
    )


def _caveat(simulation: Simulation) -> list[str]:
    last = max(simulation.season.weeks, default=0)
    warning = f"**No games are listed after week {last}, so these odds take the season as over.**"
    return [warning] * (last < REGULAR_WEEKS)


def _verdict(outlook: Outlook) -> str:
    berth, title = outlook.odds.chances.berth, outlook.odds.chances.state_title
    if not berth.certain:
        return f"playoff chance {chance(berth)}"
    if not berth.value:
        return "eliminated"
    if title.certain:
        return "state champions" if title.value else "out of the playoffs"
    return "clinched a playoff berth" if outlook.by_wins else f"in, state title {chance(title)}"


def _prospects(outlook: Outlook, playoff_format: Format) -> list[str]:
    odds, chances, standing = outlook.odds, outlook.odds.chances, outlook.odds.standing
    region = region_name(odds.team.region or 1)
    lines = [f"#{standing.rank} on points in {region}" if standing.average else region]
    projected = f", projected {odds.projected_average:.1f}" * bool(outlook.by_wins)
    lines.append(f"Harbin points {average(standing)}{projected}")
    if chances.state_title.certain:
        return lines + ["Region champions"] * bool(chances.region_title.value)
    bye = f" · bye {mark(chances.bye)}" * bool(playoff_format.byes)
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
    rows = [["", "Prob", *["Pts"] * (not playoff), *goals]]
    rows += (
        [
            *(label, percent(case.likelihood)),
            *[f"{case.projected_average:.1f}"] * (not playoff),
            *(mark(getattr(case.chances, goal)) for goal in goals.values()),
        ]
        for label, case in cases.items()
    )
    lines = (f"{row[0]:5}" + "".join(f"{each:>5}" for each in row[1:]) for row in rows)
    return [table(lines)] if cases else []
