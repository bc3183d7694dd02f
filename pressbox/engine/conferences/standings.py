"""Which games count in a conference, and its standings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import mean, median_high

from pressbox.engine.answers.season_rankings import Record, SeasonRankings, outcome
from pressbox.engine.conferences.membership import Conference, SeasonConferences
from pressbox.engine.league import Game, Season, Team


@dataclass(frozen=True)
class ConferenceStanding:
    team: Team
    place: int  # level teams share one
    record: Record  # in conference games


@dataclass(frozen=True)
class ConferenceStrength:
    conference: Conference
    rank: int
    rating: float  # its members' mean
    best: Team


def conference_games(season: Season, conference: Conference, last_week: int) -> list[Game]:
    """List the regular season games between members that count, played or not, in order.

    Where a pair meets more often than is usual in the conference, the meetings that count are
    those in the weeks with the most conference games, and then the later ones.
    """
    meetings = defaultdict(list)
    for team in conference.members:
        for game in season.schedules[team]:
            is_regular = not game.playoff and game.week <= last_week
            is_on = game.pending or game.has_result
            if game.home == team and game.away in conference.members and is_regular and is_on:
                meetings[frozenset((game.home, game.away))].append(game)
    if not meetings:
        return []
    usual = median_high(map(len, meetings.values()))
    in_week = Counter(game.week for games in meetings.values() for game in games)
    counted = []
    for games in meetings.values():
        counted += sorted(games, key=lambda game: (in_week[game.week], game.day, game.id))[-usual:]
    return sorted(counted, key=lambda game: (game.day, game.id))


def record_in(games: Iterable[Game], team: int) -> Record:
    """Return a team's record in some games. Forfeits count."""
    own = (game for game in games if game.has_result and team in (game.home, game.away))
    outcomes = Counter(outcome(game, team) for game in own)
    return Record(outcomes["W"], outcomes["L"], outcomes["T"])


def conference_record(season: Season, found: SeasonConferences, team: int) -> Record | None:
    """Return a team's record in its conference's games, or None if it has no conference."""
    conference = found.by_team.get(team)
    if conference is None:
        return None
    return record_in(conference_games(season, conference, found.last_week), team)


def conference_standings(conference: Conference, games: Sequence[Game]) -> list[ConferenceStanding]:
    """Order the members by share of games won, and then by wins less losses."""
    records = {team.id: record_in(games, team.id) for team in conference.teams}

    def merit(team: Team) -> tuple[Fraction, int]:
        record = records[team.id]
        points = 2 * record.wins + record.ties
        share = Fraction(points, 2 * record.games) if record.games else Fraction(1, 2)
        return share, record.wins - record.losses

    merits = {team.id: merit(team) for team in conference.teams}
    standings = []
    for team in sorted(conference.teams, key=lambda team: merits[team.id], reverse=True):
        ahead = sum(other > merits[team.id] for other in merits.values())
        standings.append(ConferenceStanding(team, 1 + ahead, records[team.id]))
    return standings


def by_strength(found: SeasonConferences, rated: SeasonRankings) -> list[ConferenceStrength]:
    """Rank the conferences by their members' mean rating."""
    table = rated.trace.latest
    rows = []
    for conference in found.conferences:
        if ratings := {t: table[t.id].overall for t in conference.teams if t.id in table}:
            best = max(ratings, key=ratings.__getitem__)
            rows.append((mean(ratings.values()), conference, best))
    rows.sort(key=lambda row: -row[0])
    return [
        ConferenceStrength(conference, rank, rating, best)
        for rank, (rating, conference, best) in enumerate(rows, 1)
    ]
