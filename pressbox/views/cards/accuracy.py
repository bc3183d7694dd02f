"""The model against people."""

from dataclasses import replace

from pressbox.data.sources.sites import FANTASTIC_50
from pressbox.engine.league import Season
from pressbox.engine.pickem.duels import Duel
from pressbox.engine.pickem.record import Tally
from pressbox.engine.pickem.standings import Leaderboard
from pressbox.services.accuracy import Accuracy
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Page, Section, plain
from pressbox.views.cards.pickem import standing_line, winner_lines
from pressbox.views.charts.plots import RaceLine, RacePlot, percent

BEYOND_LUCK = 0.05
RUNNERS = 6


def accuracy_card(accuracy: Accuracy, page: Page, splits: int = 2) -> Card:
    """Return the model's record against each forecaster.

    `splits` is how many of each forecaster's latest disagreements to list.
    """
    record = accuracy.record
    season = accuracy.season
    lead = [f"Statewide: {_tally(record.frozen)}"] if record.frozen.games else []
    if record.replayed.games:
        lead.append(f"By replay, where no forecast was frozen: {_tally(record.replayed)}")
    if not accuracy.duels:
        lead.append("No forecaster has a graded pick yet.")
    duels = page.of(accuracy.duels)
    when = f"{season.year} week {accuracy.week}" if accuracy.week else f"{season.year}"
    note = "Only games that both picked · lower Brier is better"
    if any(duel.forecaster == FANTASTIC_50 for duel in duels):
        note += " · Fantastic 50 is Drew Pasteur's"
    return Card(
        f"The model against people · {when}",
        lead,
        [Section(plain(duel.forecaster), _duel(season, duel, splits)) for duel in duels],
        note=note,
        pages=page.count(accuracy.duels),
    )


def weekly_card(week: Accuracy, season: Accuracy, board: Leaderboard) -> Card:
    """Return the weekly post of the model's record, the pick'em leaders and the best call."""
    card = accuracy_card(week, Page(size=RUNNERS), splits=0)
    frozen = season.record.frozen
    so_far = [f"Frozen this season: {_tally(frozen)}"] if frozen != week.record.frozen else []
    upset = []
    if call := week.record.best_call:
        game = call.game
        teams = week.season.teams
        upset.append(words.final(game, teams[game.away], teams[game.home]))
        source = "The model" if call.frozen else "The replay"
        upset.append(f"{source} gave the team with the worse record {percent(call.chance)}.")
    pickem = [*winner_lines(board, weekly=True), *map(standing_line, board.standings[:5])]
    return replace(
        card,
        lead=[*card.lead, *so_far],
        sections=[
            Section("Pick'em", pickem if board.leaders else []),
            *card.sections,
            Section("Best upset call", upset),
        ],
        plot=race(season),
    )


def race(accuracy: Accuracy) -> RacePlot | None:
    """Return the chart of the forecasters' race, or None if no week has been graded."""
    duels = accuracy.duels[:RUNNERS]
    played = sorted({week for duel in duels for week in duel.weeks})
    if not played:
        return None
    weeks = tuple(range(played[0], played[-1] + 1))
    runners = tuple(
        RaceLine(d.forecaster, tuple(d.lead_after(w) if w >= d.weeks[0] else None for w in weeks))
        for d in duels
    )
    return RacePlot(f"The {accuracy.season.year} race", weeks, runners)


def _tally(tally: Tally) -> str:
    return (
        f"**{tally.correct:,}-{tally.games - tally.correct:,}** ({tally.correct / tally.games:.1%})"
    )


def _duel(season: Season, duel: Duel, splits: int) -> list[str]:
    own, model = (f"{n}-{duel.games - n}" for n in (duel.correct, duel.model_correct))
    late = f" ({duel.late} entered late)" if duel.late else ""
    lines = [f"**{own}**{late} · model **{model}**", _verdict(duel)]
    if duel.brier is not None:
        lines.append(f"Brier {duel.brier:.3f} · model {duel.model_brier:.3f}")
    if duel.replayed:
        lines.append(f"{words.count(duel.replayed, 'model pick')} from replay, not frozen.")
    for split in duel.splits[::-1][:splits]:
        game = split.game
        who = "They were" if split.forecaster_won else "Model"
        lines.append(
            f"{who} right: {words.final(game, season.teams[game.away], season.teams[game.home])}"
        )
    return lines


def _verdict(duel: Duel) -> str:
    won = duel.splits_won
    lost = duel.splits_lost
    if not duel.splits:
        return "They agreed on every game."
    split = f"Disagreed on {len(duel.splits)}"
    if won == lost:
        return f"{split} and won {won} each."
    leader = f"they won {won}" if won > lost else f"the model won {lost}"
    luck = "Unlikely to be luck" if duel.p_value < BEYOND_LUCK else "That could be luck"
    p_value = "p < 0.001" if duel.p_value < 0.001 else f"p = {duel.p_value:.2g}"
    return f"{split}; {leader}. {luck} ({p_value})."
