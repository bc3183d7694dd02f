"""When a follower's preview and finals are due. Old weeks never are, so there is no backlog."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta, tzinfo

from pressbox.data.store.follows import Follow
from pressbox.data.store.posts import Attempt, PostKey, PostKind, Posts
from pressbox.engine.calendar import at, kickoff_of
from pressbox.engine.league import Game, Status
from pressbox.jobs.posting.tasks import Due, next_part
from pressbox.jobs.posting.told import GamesNow
from pressbox.jobs.posting.weekly import MORNING

DIGEST_GAP = timedelta(minutes=45)
LAST_DIGEST_GAP = timedelta(minutes=15)
STILL_PLAYING = timedelta(hours=4)  # after a kickoff
FINALS_A_DIGEST = 40  # as many as fit a message
OLDEST_FINAL = timedelta(days=8)


class FollowerRules:
    def __init__(self, games_now: GamesNow, now: datetime, zone: tzinfo) -> None:
        self._games_now = games_now
        self._season = games_now.season
        self._now = now
        self._zone = zone
        self._today = now.astimezone(zone).date()
        self._week = self._season.week_of(self._today)

    def due(self, follower: int, follows: Mapping[int, Follow], ledger: Posts) -> Iterator[Due]:
        """Yield the week's one preview and the next digests, given the follower's recent rows."""
        games = {
            game.id: game
            for follow in follows.values()
            for game in self._season.schedules.get(follow.team, ())
            if self._week - 1 <= game.week <= self._week and self._is_news(game, follow)
        }
        ahead = [game for game in games.values() if game.pending and not self._has_begun(game)]
        if ahead and at(min(game.day for game in ahead), MORNING, self._zone) <= self._now:
            key = PostKey(self._season.year, self._week, follower, PostKind.PREVIEW)
            yield Due(key, games=tuple(game.id for game in ahead))
        for key, post in ledger.items():
            if key.kind is PostKind.FINALS and post.finished:
                for told in self._covered(key, post, list(games.values())):
                    games.pop(told, None)
        for week in (self._week - 1, self._week):
            untold = [game for game in games.values() if game.week == week]
            yield from self._digest(follower, week, untold, ledger)

    def _is_news(self, game: Game, follow: Follow) -> bool:
        """Return whether a game is recent, was followed in time, and is still its team's latest."""
        if self._today - game.day > OLDEST_FINAL:
            return False
        if follow.since > kickoff_of(game, self._zone) + STILL_PLAYING:
            return False
        schedule = self._season.schedules[follow.team]
        return game.week == self._week or not any(
            later.week == self._week and later.has_result for later in schedule
        )

    def _covered(self, key: PostKey, post: Attempt, games: Sequence[Game]) -> list[int]:
        """Return the ids that a digest's games now have."""
        if post.facts:
            return [self._games_now(told).id for told in post.facts.games]
        stored = [self._season.by_id.get(id) for id in post.games]
        if all(game and game.status is not Status.WITHDRAWN for game in stored):
            return list(post.games)
        # It kept only ids, and one has gone: that game may live on under another.
        begun = (game for game in games if kickoff_of(game, self._zone) <= post.tried_at)
        return [*post.games, *(game.id for game in begun if game.week == key.week)]

    def _digest(
        self, follower: int, week: int, untold: Sequence[Game], ledger: Posts
    ) -> Iterator[Due]:
        """Yield the week's next digest, if it is time. The night's last final waits less."""
        finals = tuple(game.id for game in untold if game.has_result)
        if not finals:
            return
        key = next_part(ledger, self._season.year, week, follower, PostKind.FINALS)
        last = ledger.get(PostKey(key.season, week, follower, PostKind.FINALS, key.part - 1))
        playing = any(game.pending and self._has_begun(game) for game in untold)
        gap = DIGEST_GAP if playing else LAST_DIGEST_GAP
        if last is None or last.tried_at + gap <= self._now:
            yield Due(key, games=finals[:FINALS_A_DIGEST])

    def _has_begun(self, game: Game) -> bool:
        return kickoff_of(game, self._zone) <= self._now
