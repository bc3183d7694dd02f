"""A fingerprint of the results behind a post. The post is edited when it changes.

Ratings, ranks and odds are left out: every score in the state moves them a little.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from pressbox.data.store.post_facts import PostFacts, ToldGame
from pressbox.data.store.posts import PostKey, PostKind
from pressbox.engine.answers.home_regions import round_games
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.week import Listing, listings, unbeaten
from pressbox.engine.interests import Interests
from pressbox.engine.league import REGULAR_WEEKS, Game
from pressbox.engine.picks import Calls
from pressbox.jobs.posting.told import GamesNow

UPSETS_SHOWN = 3


class Fingerprints:
    """Works for one version of the games, and shares each week's sums between audiences."""

    def __init__(self, rated: RatedSeason, calls: Calls) -> None:
        self.games_now = GamesNow(rated.season)
        self._rated = rated
        self._calls = calls
        self._upsets: dict[int, list[Listing]] = {}
        self._winners: dict[int, str] = {}
        self._rounds: dict[tuple[int, Interests], str] = {}
        self._standings: dict[tuple[int, int], str] = {}

    @cached_property
    def week_versions(self) -> Mapping[int, str]:
        """Return for each week a digest of all the games up to the week after it.

        The brackets count as week 10's, since a region's table can change them with no new score.
        """
        season = self._rated.season
        weeks: dict[int, list[str]] = defaultdict(list)
        for game in season.games:
            weeks[game.week].append(f"{game.id} {game.day} {game.kickoff} {_score(game)}")
        if fields := self._rated.postseason.fields:
            weeks[REGULAR_WEEKS].append(self._fields(fields))
        version = _digest([str(season.year), *weeks[1]])
        versions = {}
        for week in range(1, max(weeks) + 2):
            version = _digest([version, *weeks[week + 1]])
            versions[week] = version
        return versions

    def of(self, key: PostKey, facts: PostFacts) -> str | None:
        """Return what the post should now show, or None if it cannot be edited."""
        week = key.week
        if key.kind in (PostKind.PREVIEW, PostKind.SLATE):
            return _digest([_schedule_entry(self.games_now(told)) for told in facts.games])
        if key.kind is PostKind.FINALS:
            results = [_result(self.games_now(told)) for told in facts.games]
            records = self._rated.records(week)
            return _digest([*results, *(str(records.get(team)) for team in facts.teams)])
        if key.kind is PostKind.ROUND:
            results = [_result(self.games_now(told)) for told in facts.games]
            return _digest([*results, self._round(week, facts.scope)])
        if key.kind is PostKind.SHEET:
            return self._before(week)
        if key.kind is PostKind.WRAP_UP:
            finals = [_result(self.games_now(told)) for told in facts.games]
            return _digest([*finals, *map(self._week_winners, sorted(self._rated.season.weeks))])
        if key.kind is PostKind.BRACKET:
            return self._fields([key.part] if key.part else self._rated.postseason.fields)
        if key.kind is PostKind.SEEDS:
            teams = filter(None, map(self._rated.season.teams.get, facts.teams))
            return self._fields({team.region or 0 for team in teams})
        if week > self._rated.week or week not in self._rated.season.weeks:
            return None  # the week has lost every score, for now
        if key.kind is PostKind.RANKINGS:
            standings = [self._standing(week, team) for team in facts.teams]
            perfect = sorted(str(row.id) for row in unbeaten(self._rated, week, facts.scope.wide))
            return _digest([*standings, *perfect, *self._upsets_in(week, facts.scope)])
        if key.kind is PostKind.ACCURACY:
            results = [_result(self.games_now(told)) for told in (*facts.games, *facts.slate)]
            return _digest([self._week_winners(week), *results])
        return None

    def _round(self, week: int, scope: Interests) -> str:
        """Return a digest of the decided games of a server's playoff round."""
        if (week, scope) not in self._rounds:
            decided = (each for each in round_games(self._rated, scope, week) if each.winner)
            results = sorted(f"{each.winner} {_score(each.game)}" for each in decided)
            self._rounds[week, scope] = _digest(results)
        return self._rounds[week, scope]

    def _before(self, week: int) -> str | None:
        """Return a digest of the winners before a week, or None once half of that week is in."""
        weeks = self._rated.season.weeks
        games = weeks.get(week, ())
        if 2 * sum(game.has_result for game in games) >= len(games):
            return None
        return _digest([self._week_winners(each) for each in sorted(weeks) if each < week])

    def _fields(self, regions: Iterable[int]) -> str:
        """Return a digest of who is on each line of some regions' brackets."""
        fields = filter(None, map(self._rated.postseason.fields.get, sorted(regions)))
        return _digest([str(field.lines) for field in fields])

    def _standing(self, week: int, team: int) -> str:
        """Return a team's record after a week, and its scores in that week."""
        if (week, team) not in self._standings:
            schedule = self._rated.season.schedules.get(team, ())
            scores = [_score(game) for game in schedule if game.week == week and game.has_result]
            self._standings[week, team] = f"{self._rated.records(week).get(team)} {scores}"
        return self._standings[week, team]

    def _upsets_in(self, week: int, scope: Interests) -> list[str]:
        if week not in self._upsets:
            games = listings(self._rated, self._rated.season.weeks[week], self._calls)
            upsets = (listing for listing in games if listing.upset)
            self._upsets[week] = sorted(upsets, key=lambda listing: listing.winner_chance)
        wide = scope.wide
        near = [x.game for x in self._upsets[week] if wide.covers(x.away) or wide.covers(x.home)]
        return sorted(_score(game) for game in near[:UPSETS_SHOWN])

    def _week_winners(self, week: int) -> str:
        """Return a digest of who won each game."""
        if week not in self._winners:
            games = self._rated.season.weeks[week]
            winners = sorted(str(game.winner) for game in games if game.decided)
            self._winners[week] = _digest(winners)
        return self._winners[week]


def _schedule_entry(game: ToldGame) -> str:
    hour = game.kickoff.timestamp() if game.kickoff else None
    return "off" if game.called_off else f"{game.day} {hour}"


def _result(game: ToldGame) -> str:
    if game.called_off:
        return "off"
    return f"{game.status} {game.away_score} {game.home_score} {game.overtime}"


def _score(game: Game) -> str:
    sides = sorted((team, game.points(team)) for team in (game.away, game.home))
    return f"{game.status} {sides} {game.overtime}"


def _digest(parts: Sequence[str]) -> str:
    return hashlib.blake2b("\n".join(parts).encode(), digest_size=8).hexdigest()
