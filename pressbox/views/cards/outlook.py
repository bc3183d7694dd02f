"""One team's playoff picture: its way in, or its run."""

from dataclasses import replace

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.league import Team
from pressbox.engine.names.joining import listed
from pressbox.engine.playoffs.odds import Goal
from pressbox.engine.playoffs.outlook import Outlook, Scenario, WinTotal
from pressbox.engine.playoffs.postseason import PlayoffRun
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.engine.playoffs.status import BerthStatus
from pressbox.services.clinching import TeamPicture
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Section
from pressbox.views.cards.chances import is_ruled_out, schedule_caveat, settled_or_percent
from pressbox.views.cards.clinching import GOAL_NAMES, status_words, way_lines
from pressbox.views.cards.harbin import ESTIMATE, average, region_name
from pressbox.views.cards.links import Link, Screen
from pressbox.views.cards.rounds import next_step, round_name, run_words, seeded
from pressbox.views.charts.plots import SeedPlot, percent

ROOTING_SHOWN = 3
_GOALS = {Goal.BERTH: "Playoffs", Goal.HOME_GAME: "Home game", Goal.BYE: "Bye"}
_VERDICTS = {
    BerthStatus.CLINCHED: "clinched a playoff berth",
    BerthStatus.CONTROLS: "in if it wins out",
    BerthStatus.ELIMINATED: "eliminated",
}


def ineligible_card(team: Team, year: int) -> Card:
    """Tell a team's fans that it has no playoff odds, and why."""
    return Card(
        f"{words.name(team)}: ineligible for the {year} playoffs",
        [
            "It has opted out of the playoffs or is barred from them, so it has no seed or odds.",
            "Its games still count toward its opponents' Harbin points, and it is still ranked.",
        ],
        color=team.color,
        links=[links.to_team(team, label="Team page")],
    )


def outlook_card(rated: RatedSeason, picture: TeamPicture) -> Card:
    """Return a team's status and what it needs or, once it is seeded, its run."""
    simulation = picture.simulation
    outlook = picture.outlook
    team = outlook.odds.team
    if run := rated.postseason.runs.get(team.id):
        return _run_card(rated, outlook, run)
    berth = picture.status.berth
    verdict = _VERDICTS.get(berth.status, f"playoff chance {percent(berth.chance.value)}")
    in_race = berth.status is not BerthStatus.ELIMINATED
    goals = [goal for goal in Goal if goal is not Goal.BYE or simulation.format.byes]
    statuses = [f"**{_GOALS[g]}**: {status_words(picture.status.of(g), g)}" for g in goals]
    sections = [
        Section(f"What it needs for {GOAL_NAMES[outlook.goal]}", way_lines(picture.ways, 3)),
        *_by_results(rated, outlook),
        Section(f"Root for (chance of {GOAL_NAMES[outlook.goal]})", _rooting(outlook)),
        Section("Likely first opponents", _opponents(outlook)),
    ]
    onward = [links.to_region(team.region or 0), links.to_team(team, label="Team page")]
    if in_race and outlook.next_game:
        onward.append(Link("What if it wins?", Screen.WHAT_IF, (team.id, True)))
    return Card(
        f"{words.name(team)}: {verdict}",
        [
            *schedule_caveat(simulation),
            *([*statuses, _titles(outlook)] if in_race else []),
            *_standing(rated, simulation, outlook),
        ],
        sections if in_race else [],
        note=ESTIMATE if outlook.odds.standing.estimated else "",
        color=team.color,
        plot=_seed_plot(simulation, outlook) if in_race else None,
        links=onward,
    )


def _run_card(rated: RatedSeason, outlook: Outlook, run: PlayoffRun) -> Card:
    team = run.team
    teams = rated.season.teams
    results = []
    for each in run.games:
        opponent = each.game.opponent(team.id)
        if each.game.has_result:
            against = seeded(teams[opponent], each.seed(opponent))
            results.append(
                f"**{words.result(each.game, team.id)}** {against}, {round_name(each.round)}"
            )
    seed = f"No. {run.seed} seed" if run.seed else "Seeded"
    lead = [f"{rated.records()[team.id]} · {seed} in {region_name(team.region or 1)}"]
    onward = [
        Link("Bracket", Screen.BRACKET, (team.region, None)),
        links.to_team(team, label="Team page"),
    ]
    if run.alive:
        lead += [next_step(rated, run), _titles(outlook)]
        onward.append(Link("What if it wins?", Screen.WHAT_IF, (team.id, True)))
    return Card(
        f"{'🏆 ' if run.champion else ''}{words.name(team)}: {run_words(run, current=True)}",
        lead,
        [Section("Its run", results)],
        color=team.color,
        links=onward,
    )


def _titles(outlook: Outlook) -> str:
    chances = outlook.odds.chances
    region = settled_or_percent(chances.region_title, "won")
    return f"Region title {region} · state title {settled_or_percent(chances.state_title)}"


def _standing(rated: RatedSeason, simulation: Simulation, outlook: Outlook) -> list[str]:
    """Write the real record, the place and the points, and name any game that earns none."""
    odds = outlook.odds
    team = odds.team
    final = simulation.picture.points_are_final(team.region or 1)
    place = f"{'' if final else 'projected '}#{outlook.place} in {region_name(team.region or 1)}"
    points = f"Harbin points {average(odds.standing)}"
    if not final:
        points += f" (#{odds.standing.rank} now), projected {odds.projected_average:.2f}"
    season = simulation.season
    counted = {game.id for game in simulation.picture.rated_games.schedules[team.id].games}
    uncounted = [
        words.name(season.teams[game.opponent(team.id)])
        for game in season.schedules[team.id]
        if game.id not in counted and not game.playoff and (game.pending or game.has_result)
    ]
    lines = [f"{rated.records()[team.id]} · {place}", points]
    if uncounted:
        games = "Its game against {} does" if len(uncounted) == 1 else "Its games against {} do"
        lines.append(f"{games.format(listed(uncounted))} not count in Harbin points.")
    return lines


def _by_results(rated: RatedSeason, outlook: Outlook) -> list[Section]:
    """Return the goal's chance by the next result, and by the final record if that says more."""
    team = outlook.odds.team
    goal = outlook.goal
    if outlook.odds.chances.of(goal).certain:
        return []

    def line(label: str, scenario: Scenario) -> str:
        chance = settled_or_percent(scenario.chances.of(goal))
        return (
            f"**{label}** ({percent(scenario.likelihood)} likely): {_GOALS[goal].lower()} {chance}"
        )

    def final_record(total: WinTotal) -> str:
        now = rated.records()[team.id]
        counted = outlook.odds.standing.points
        wins = total.wins - counted.wins
        losses = total.losses - counted.losses
        left = sum(game.pending and not game.playoff for game in rated.season.schedules[team.id])
        if wins + losses != left:  # a game that earns no points could still go either way
            return f"{wins}-{losses} in the games that count"
        return str(replace(now, wins=now.wins + wins, losses=now.losses + losses))

    sections = []
    one_left = sum(game.pending for game in rated.season.schedules[team.id]) == 1
    if (game := outlook.next_game) and not one_left:
        results = (("Win", game.win), ("Loss", game.loss))
        title = f"Next: {words.JOINTS[game.game.site(team.id)]} {words.name(game.opponent)}"
        sections.append(Section(title, [line(name, each) for name, each in results if each]))
    by_record = [line(final_record(total), total.scenario) for total in outlook.by_wins]
    return [*sections, Section("By final record", by_record)]


def _rooting(outlook: Outlook) -> list[str]:
    return [
        f"**{words.name(each.root_for)}** over {words.name(each.against)}:"
        f" {percent(each.if_won)} if so, {percent(each.if_lost)} if not"
        for each in outlook.rooting[:ROOTING_SHOWN]
    ]


def _opponents(outlook: Outlook) -> list[str]:
    return [
        f"{'vs' if each.at_home else 'at'} {words.name(each.team)}"
        f" · {settled_or_percent(each.chance, 'set')}"
        for each in outlook.opponents
        if each.chance.value >= 0.02
    ]


def _seed_plot(simulation: Simulation, outlook: Outlook) -> SeedPlot | None:
    if all(seed.certain for seed in outlook.seeds):
        return None
    by_seed = enumerate((outlook.missed, *outlook.seeds))
    return SeedPlot(
        words.unescaped_name(outlook.odds.team),
        tuple(seed.value for seed in outlook.seeds),
        outlook.missed.value,
        simulation.format.byes,
        simulation.format.hosts,
        frozenset(seed for seed, chance in by_seed if is_ruled_out(chance)),
    )
