"""The model against people."""

from dataclasses import replace

from pressbox.data.sources.sites import FANTASTIC_50
from pressbox.engine.league import Season
from pressbox.engine.names.joining import listed
from pressbox.engine.pickem.duels import Duel
from pressbox.engine.pickem.record import Tally
from pressbox.engine.pickem.standings import Leaderboard
from pressbox.services.accuracy import CROWD, Accuracy
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Page, Section, plain
from pressbox.views.cards.leaderboard import standing_line, winner_lines
from pressbox.views.cards.links import Link, Screen
from pressbox.views.charts.plots import RaceLine, RacePlot, percent

BEYOND_LUCK = 0.05
RUNNERS = 6
WAITING_NAMED = 10


def accuracy_card(accuracy: Accuracy, page: Page, splits: int = 2) -> Card:
    """Return the model's record against each forecaster.

    `splits` is how many of each forecaster's latest disagreements to list.
    """
    record = accuracy.record
    season = accuracy.season
    lead = []
    if record.frozen.games:
        lead.append(
            f"The model went {tally(record.frozen)} across the state, picking before kickoff."
        )
    if record.replayed.games:
        lead.append(
            f"It would have gone {tally(record.replayed)} in games that it was not here to pick,"
            " knowing only earlier scores."
        )
    if not accuracy.duels:
        lead.append("No forecaster has a graded pick yet.")
    duels = page.of(accuracy.duels)
    waiting = [
        f"{plain(name)}: {words.count(picks, 'pick')}"
        for name, picks in sorted(accuracy.waiting.items())[:WAITING_NAMED]
    ]
    when = f"{season.year} week {accuracy.week}" if accuracy.week else f"{season.year}"
    note = "Each pair of records is on the games that both picked"
    if FANTASTIC_50 in (*accuracy.waiting, *(duel.forecaster for duel in duels)):
        note += " · Fantastic 50 is Drew Pasteur's"
    return Card(
        f"The model against people · {when}",
        lead,
        [
            *(Section(plain(duel.forecaster), _duel(season, duel, splits)) for duel in duels),
            Section("Waiting for the games", waiting),
        ],
        note=note,
        pages=page.count(accuracy.duels),
        links=[
            Link("Forecasters' picks", Screen.FORECASTERS, (season.year,)),
            Link("How good is the model?", Screen.MODEL, ("comparison", None, season.year)),
        ],
    )


def weekly_card(week: Accuracy, season: Accuracy, board: Leaderboard) -> Card:
    """Return the weekly post of the model's record, the pick'em leaders and the best call."""
    card = accuracy_card(replace(week, waiting={}), Page(size=RUNNERS), splits=0)
    frozen = season.record.frozen
    so_far = [f"Its season: {tally(frozen)}"] if frozen != week.record.frozen else []
    pickem = [*winner_lines(board, weekly=True), *map(standing_line, board.standings[:5])]
    leaders = Link("Leaderboard", Screen.LEADERBOARD, (week.season.year, week.week))
    return replace(
        card,
        lead=[*card.lead, *so_far],
        sections=[
            Section("Pick'em", pickem if board.leaders else []),
            *card.sections,
            Section("Best upset call", _best_call(week)),
        ],
        plot=race(season),
        pages=1,
        links=[leaders, links.ACCURACY] if board.standings else [links.ACCURACY],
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


def tally(record: Tally) -> str:
    """Write a record of picks with its share."""
    wrong = record.games - record.correct
    return f"**{record.correct:,}-{wrong:,}** ({record.correct / record.games:.1%})"


def records(duel: Duel) -> str:
    """Write a forecaster's record beside the model's on the same games."""
    own, model = (f"{n}-{duel.games - n}" for n in (duel.correct, duel.model_correct))
    late = f" ({duel.late} entered late)" if duel.late else ""
    return f"**{own}**{late} · model **{model}**"


def _best_call(week: Accuracy) -> list[str]:
    call = week.best_call
    if call is None or call.game.winner is None:
        return []
    game = call.game
    teams = week.season.teams
    winner = words.name(teams[call.game.winner])
    loser = words.name(teams[game.opponent(call.game.winner)])
    people = ["the crowd" if name == CROWD else plain(name) for name in call.doubters]
    if len(people) > 3:
        people = [*people[:2], f"{len(people) - 2} others"]
    gave = "gave" if call.frozen else "would have given"
    return [
        words.final(game, teams[game.away], teams[game.home]),
        f"The model {gave} {winner} {percent(call.chance)}.",
        f"{loser} was the pick of {listed(people)}.",
    ]


def _duel(season: Season, duel: Duel, splits: int) -> list[str]:
    lines = [records(duel), _verdict(duel)]
    if duel.brier is not None and duel.model_brier is not None and duel.brier != duel.model_brier:
        closer = "Their" if duel.brier < duel.model_brier else "The model's"
        lines.append(f"{closer} percentages were closer to what happened.")
    if duel.replayed:
        lines.append(words.picked_afterward(duel.replayed))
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
    return f"{split}; {leader}. {luck}."
