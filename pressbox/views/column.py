"""A week as plain text that is ready to paste. Every sentence is read off the data."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from pressbox.engine.answers.week import Listing
from pressbox.engine.conferences.titles import TitleStatus
from pressbox.engine.league import Team
from pressbox.engine.names.joining import listed
from pressbox.engine.playoffs.rounds import RoundKind
from pressbox.services.column import ColumnRace, WeeklyColumn
from pressbox.views.cards import words
from pressbox.views.cards.chances import is_ruled_out
from pressbox.views.cards.rank import when
from pressbox.views.cards.rounds import stage_of
from pressbox.views.charts.plots import percent

TOP_TEAMS = 5
MOST_NAMED = 20
MOST_GAMES = 25
UPSETS = 3
LIKELY = 0.9
LONG_SHOT = 0.1
CREDIT = "Rankings and picks by Pressbox. Scores from Joe Eitel; history from ohfootball.io."
OWN_CREDIT = "Rankings and picks by Pressbox."
_PRIZES = {
    RoundKind.REGIONAL_FINAL: " to win the region",
    RoundKind.STATE_FINAL: " to win the state",
}
name = words.unescaped_name


def column_text(column: WeeklyColumn) -> str:
    """Return the column. A part with nothing to say is left out."""
    table = column.rankings
    parts = {
        "Top teams": [
            f"{row.rank}. {name(row.team)}" + (f" ({row.record})" if row.record.games else "")
            for row in table.rows[:TOP_TEAMS]
        ],
        "Unbeaten": _unbeaten(column),
        "Upsets": [
            f"{_result(each)}. The winner's chance had been {percent(each.winner_chance)}."
            for each in column.upsets[:UPSETS]
        ],
        "Title races": [_race(race) for race in column.races],
        "Playoff picture": list(_playoffs(column)),
        "Next week": _capped([_pick(each) for each in column.next_games], MOST_GAMES, "game"),
    }
    blocks = ["\n".join([title.upper(), *lines]) for title, lines in parts.items() if lines]
    credit = OWN_CREDIT if column.imported else CREDIT
    if by := words.model_credit(table.model.name):
        credit += f" The ratings are from {by}."
    if any(race.today is None or race.today.conference.inferred for race in column.races):
        credit += " Conferences are inferred from the schedule."
    return "\n\n".join([column_title(column), *blocks, credit]) + "\n"


def column_title(column: WeeklyColumn) -> str:
    return f"{words.scope(column.rankings.scope)}: {when(column.rankings)}"


def _unbeaten(column: WeeklyColumn) -> list[str]:
    if not column.unbeaten:
        return ["No team is unbeaten."] if column.rankings.week else []
    return [f"{_subject(column.unbeaten, 'is', 'are')} unbeaten."]


def _result(listing: Listing) -> str:
    game = listing.game
    winner, loser = (
        (listing.home, listing.away) if game.margin > 0 else (listing.away, listing.home)
    )
    score = f"{game.points(winner.id)}-{game.points(loser.id)}" if game.played else "by forfeit"
    return f"{name(winner)} beat {name(loser)} {score}{' in overtime' if game.overtime else ''}"


def _race(race: ColumnRace) -> str:
    leaders = [each for each in race.standings if each.place == 1]
    record = leaders[0].record
    if race.today and (clinched := race.today.clinched):
        alone = clinched[0].status is TitleStatus.OUTRIGHT
        prize = "the title outright" if alone else "a share of the title"
        return (
            f"{race.name}: {_subject([x.team for x in clinched], 'has', 'have')} clinched {prize}."
        )
    lead = _subject([each.team for each in leaders], "leads", "share the lead")
    chances = [(x.title, name(x.team)) for x in race.today.lines if x.title] if race.today else []
    sentence = f"{race.name}: {lead} at {record}."
    if not chances:
        return sentence
    chance, favorite = max(chances)
    return f"{sentence} {favorite} has the best chance of at least a share, {percent(chance)}."


def _playoffs(column: WeeklyColumn) -> Iterator[str]:
    games = [(each.playoff, each) for each in column.playoff_games if each.playoff]
    games.sort(key=lambda each: (each[0].division, each[0].region or 0))
    results = [
        f"{stage_of(stage)}: {_result(x)}{_PRIZES.get(stage.round.kind, '')}." for stage, x in games
    ]
    yield from _capped(results, MOST_GAMES, "result")
    for region, runs in groupby(column.seeded, key=lambda run: run.team.region):
        seeds = (f"No. {run.seed} {name(run.team)}{' (bye)' if run.bye else ''}" for run in runs)
        yield f"Region {region} seeds: {_listed(seeds)}."
    berths = {each.team: each.chances.berth for each in column.odds}
    clinched = [team for team, berth in berths.items() if berth.certain and berth.value]
    open_berths = {team: berth.value for team, berth in berths.items() if not berth.certain}
    likely = [team for team, chance in open_berths.items() if chance >= LIKELY]
    bubble = [
        f"{name(t)} ({percent(c)})" for t, c in open_berths.items() if LONG_SHOT <= c < LIKELY
    ]
    if clinched:
        yield f"{_subject(clinched, 'has', 'have')} clinched a berth."
    if likely:
        yield f"{_subject(likely, 'has', 'have')} at least a {percent(LIKELY)} chance of a berth."
    if bubble:
        yield f"On the bubble: {_listed(bubble)}."
    if out := sum(map(is_ruled_out, berths.values())):
        yield f"{words.count(out, 'team')} {'has' if out == 1 else 'have'} been eliminated."


def _pick(listing: Listing) -> str:
    game = listing.game
    pairing = game.title(name(listing.away), name(listing.home))
    high, low = sorted(words.projected(listing.forecast), reverse=True)
    pick = words.favorite(name(listing.home), name(listing.away), listing.forecast)
    score = "" if listing.little_known or pick == "toss-up" else f", {high}-{low}"
    stage = f" ({stage_of(listing.playoff)})" if listing.playoff else ""
    return f"{pairing}{stage}, {game.day:%a} {words.day(game.day)}: {pick}{score}"


def _subject(teams: Sequence[Team], singular: str, plural: str) -> str:
    return f"{_listed(map(name, teams))} {singular if len(teams) == 1 else plural}"


def _listed(names: Iterable[str]) -> str:
    named = list(names)
    if len(named) > MOST_NAMED + 1:
        named = [*named[:MOST_NAMED], f"{len(named) - MOST_NAMED} others"]
    return listed(named)


def _capped(lines: list[str], most: int, noun: str) -> list[str]:
    if len(lines) <= most + 1:
        return lines
    return [*lines[:most], f"And {len(lines) - most} more {noun}s."]
