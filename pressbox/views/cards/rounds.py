"""How playoff rounds, seeds and runs are written."""

from collections.abc import Iterable

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.league import Team
from pressbox.engine.playoffs.postseason import (
    PlayoffGame,
    PlayoffRun,
    RunSummary,
    possible_opponents,
)
from pressbox.engine.playoffs.rounds import Round, RoundKind
from pressbox.views.cards import words


def round_name(stage: Round) -> str:
    """Write a round as "regional final"."""
    if stage.kind is RoundKind.NUMBERED:
        return f"round {stage.number}"
    return stage.kind.replace("_", " ")


def round_title(stage: Round) -> str:
    """Write a whole round as "Regional finals" or "First round"."""
    plural = "s" if round_name(stage).endswith("final") else ""
    return f"{round_name(stage).capitalize()}{plural}"


def in_round(stage: Round) -> str:
    """Write "in the regional final" or "in round 2"."""
    article = "" if stage.kind is RoundKind.NUMBERED else "the "
    return f"in {article}{round_name(stage)}"


def week_name(week: int, stage: Round | None) -> str:
    """Write a week as "Week 7" or, in the playoffs, as its round."""
    return round_name(stage).capitalize() if stage else f"Week {week}"


def seeded(team: Team, seed: int | None) -> str:
    """Write a team as "(3) Avon"."""
    return f"({seed}) {words.name(team)}" if seed else words.name(team)


def stage_of(game: PlayoffGame) -> str:
    """Write a game's division, region and round."""
    stage = short_round(game.round) if game.region else round_name(game.round)
    return f"{place_of(game)} {stage}"


def place_of(game: PlayoffGame) -> str:
    """Write a game's division and region."""
    region = f" Region {game.region}" if game.region else ""
    return words.short_division(game.division) + region


def short_round(stage: Round) -> str:
    """Write a round beside its region's name, where "regional" goes without saying."""
    return round_name(stage).removeprefix("regional ")


def playoff_line(game: PlayoffGame) -> str:
    """Write a game's stage, with its seeds in the order in which its teams are written."""
    if not (game.away_seed and game.home_seed):
        return stage_of(game)
    seeds = game.game.title(f"No.\N{NBSP}{game.away_seed}", f"No.\N{NBSP}{game.home_seed}")
    if winner := game.game.winner:
        loser = game.game.opponent(winner)
        seeds = f"No.\N{NBSP}{game.seed(winner)} over No.\N{NBSP}{game.seed(loser)}"
    return f"{stage_of(game)} · {seeds}"


def honor(run: RunSummary) -> str:
    """Write the best thing that a team has won, or nothing."""
    if run.champion:
        return "state champions"
    if run.runner_up:
        return "state runners-up"
    return "region champions" if run.region_champion else ""


def run_words(run: RunSummary, current: bool) -> str:
    """Write how far a team went. In a past season, a run with no loss on record just stops."""
    if run.champion or run.runner_up:
        return honor(run)
    if run.alive and current:
        now = f"plays next {in_round(run.reached)}"
    else:
        now = f"{'lost' if run.out else 'played'} {in_round(run.reached)}"
    return ", ".join(filter(None, (honor(run), now)))


def next_step(rated: RatedSeason, run: PlayoffRun) -> str:
    """Write whom a team that is still alive plays next, as far as that is known."""
    team = run.team.id
    opening = "A bye, then " if run.bye and not any(each.winner for each in run.games) else "Next: "
    if listed := next((each for each in run.games if each.winner is None), None):
        game = listed.game
        joint = words.JOINTS[game.site(team)]
        opponent = _seeded_id(rated, game.opponent(team))
        return f"{opening}{joint} {opponent}, {game.day:%a} {words.day(game.day)}"
    rivals = [_seeded_id(rated, id) for id in possible_opponents(rated.postseason, run)]
    if not rivals:
        return f"{opening}an opponent still to be named"
    return f"{opening}{' or '.join(rivals)}"


def next_games(rated: RatedSeason, winners: Iterable[int]) -> list[str]:
    """List the next game of each of some teams, once."""
    lines: dict[frozenset[int], str] = {}
    unpaired = None
    for run in filter(None, map(rated.postseason.runs.get, winners)):
        team = run.team.id
        if listed := next((each.game for each in run.games if each.winner is None), None):
            pairing = listed.title(_seeded_id(rated, listed.away), _seeded_id(rated, listed.home))
            lines[frozenset((listed.away, listed.home))] = f"{pairing}, {words.day(listed.day)}"
        elif rivals := possible_opponents(rated.postseason, run):
            against = " or ".join(_seeded_id(rated, id) for id in rivals)
            lines.setdefault(frozenset((team, *rivals)), f"{_seeded_id(rated, team)} vs {against}")
        elif run.alive:
            unpaired = run.reached
    waiting = [f"{round_title(unpaired)}: pairings still to be named"] if unpaired else []
    return [*lines.values(), *waiting]


def _seeded_id(rated: RatedSeason, team: int) -> str:
    run = rated.postseason.runs.get(team)
    return seeded(rated.season.teams[team], run.seed if run else None)
