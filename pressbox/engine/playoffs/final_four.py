"""A division's regional champions, state games and title odds."""

from dataclasses import dataclass

from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team
from pressbox.engine.playoffs.formats import division_of
from pressbox.engine.playoffs.odds import Chance, region_odds
from pressbox.engine.playoffs.postseason import PlayoffGame, Postseason, StateTitle
from pressbox.engine.playoffs.rounds import STATE_KINDS, RoundKind
from pressbox.engine.playoffs.simulation import Simulation


@dataclass(frozen=True, slots=True)
class TitleContender:
    team: Team
    seed: int | None
    reach: Chance  # of the state rounds, which is its region's title wherever there are regions
    title: Chance


@dataclass(frozen=True, slots=True)
class FinalFour:
    season: int
    division: int
    teams: tuple[TitleContender, ...]  # each region's champion or likeliest one, by region
    semifinals: tuple[PlayoffGame, ...]  # those listed
    final: PlayoffGame | None
    title: StateTitle | None
    odds: tuple[TitleContender, ...]  # every team that can still win the title, best first


def final_four(postseason: Postseason, division: int, simulation: Simulation | None) -> FinalFour:
    """Return a division's final four. With no simulation, it holds only what has happened."""
    if simulation:
        contenders = _forecast(postseason, division, simulation)
        likeliest = sorted(contenders, key=lambda each: each.reach.value)
        teams = list({each.team.region: each for each in likeliest}.values())
    else:
        contenders = _on_record(postseason, division)
        teams = contenders
    games = [game for game in postseason.games.values() if game.division == division]
    possible = (each for each in contenders if each.title.value or not each.title.certain)
    return FinalFour(
        season=postseason.year,
        division=division,
        teams=tuple(sorted(teams, key=lambda each: (each.team.region or 0, each.team.label))),
        semifinals=tuple(g for g in games if g.round.kind is RoundKind.STATE_SEMIFINAL),
        final=next((g for g in games if g.round.kind is RoundKind.STATE_FINAL), None),
        title=postseason.titles.get(division),
        odds=tuple(sorted(possible, key=lambda each: (-each.title.value, -each.reach.value))),
    )


def _forecast(
    postseason: Postseason, division: int, simulation: Simulation
) -> list[TitleContender]:
    regions = [region for region in simulation.regions if division_of(region) == division]
    if not regions:
        raise BadInput(f"Division {division} has no teams in {postseason.year}.")
    seeds = {team: run.seed for team, run in postseason.runs.items()}
    return [
        TitleContender(
            odds.team, seeds.get(odds.team.id), odds.chances.region_title, odds.chances.state_title
        )
        for region in regions
        for odds in region_odds(simulation, region)
    ]


def _on_record(postseason: Postseason, division: int) -> list[TitleContender]:
    reached = Chance(1, certain=True)
    contenders = [
        TitleContender(run.team, run.seed, reached, Chance(float(run.champion), certain=True))
        for run in postseason.runs.values()
        if run.division == division and (run.region_champion or run.reached.kind in STATE_KINDS)
    ]
    if not contenders:
        raise BadInput(
            f"No Division {division} state playoff games are on record for {postseason.year}."
        )
    return contenders
