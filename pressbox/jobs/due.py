"""Which posts are due. Only the latest week's ever are, so downtime leaves no backlog."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from pressbox.data.store import forecasts, picks, posts, slates
from pressbox.data.store.follows import Follow
from pressbox.data.store.posts import Attempt, Kind, PostKey
from pressbox.data.store.servers import Server
from pressbox.engine.calendar import at, kickoff_of
from pressbox.engine.league import Game
from pressbox.engine.pickem.locks import is_pickable, locks_at
from pressbox.jobs.newsroom import Newsroom
from pressbox.jobs.slates import current_week

SATURDAY, SUNDAY, TUESDAY = 3, 4, 6  # days into a week
MORNING = 9
REMINDER_LEAD = timedelta(hours=4)
DIGEST_GAP = timedelta(minutes=45)
STILL_PLAYING = timedelta(hours=4)  # after a kickoff
OLD_NEWS = timedelta(days=3)
LONGEST_WAIT = timedelta(hours=1)  # between tries


@dataclass(frozen=True)
class Due:
    key: PostKey
    channel: int | None  # None for a direct message
    games: tuple[int, ...] = ()
    earlier: Attempt | None = None  # a try that failed, or may have
    source: str = ""  # these two are for an alert to the owner
    error: str = ""


def is_time_to_try(earlier: Attempt | None, now: datetime) -> bool:
    if earlier is None:
        return True
    wait = min(timedelta(minutes=2 ** min(earlier.tries - 1, 6)), LONGEST_WAIT)
    return not earlier.finished and not earlier.tried_at <= now < earlier.tried_at + wait


async def due_posts(room: Newsroom, present: Collection[int]) -> list[Due]:
    """For the servers that the bot is in, and for people. Each audience's are in order."""
    season, week = room.snapshot.season, current_week(room)
    ledger = await posts.attempts(room.store, season.year, (week - 2, week))
    calendar = _Calendar(room, ledger)
    dealt = {w: await slates.dealt(room.store, season.year, w) for w in {week, calendar.finished}}
    played = [game.id for game in season.weeks.get(calendar.finished, ())]
    frozen = len(await forecasts.unfrozen(room.store, played)) < len(played)
    servers = {id: server for id, server in room.audiences.servers.items() if id in present}

    found: list[tuple[PostKey, int | None, Sequence[int]]] = []
    for server in servers.values():
        last_slate, slate = (dealt[w].get(server.id, []) for w in (calendar.finished, week))
        wanted = (
            (Kind.ACCURACY, calendar.finished, frozen and calendar.graded(last_slate)),
            (Kind.RANKINGS, calendar.finished, calendar.rankings_due(server)),
            (Kind.SLATE, week, server.pickem and bool(calendar.pickable(slate))),
        )
        keys = (PostKey(season.year, w, server.id, kind) for kind, w, due in wanted if due)
        found += ((key, server.channel, ()) for key in keys)
    for follower, follows in room.audiences.follows.items():
        if follower in servers or any(follow.personal for follow in follows.values()):
            channel = servers[follower].channel if follower in servers else None
            found += ((key, channel, games) for key, games in calendar.news(follower, follows))
    missing = defaultdict(list)
    for id, member, game in await picks.unpicked(room.store, season.year, week):
        if id in servers and servers[id].pickem:
            missing[PostKey(season.year, week, member, Kind.REMINDER, id)].append(game)
    found += ((key, None, due) for key, ids in missing.items() if (due := calendar.remind(ids)))
    return [
        Due(key, channel, tuple(games), ledger.get(key))
        for key, channel, games in found
        if is_time_to_try(ledger.get(key), calendar.now)
    ]


class _Calendar:
    def __init__(self, room: Newsroom, ledger: Mapping[PostKey, Attempt]) -> None:
        self.now, self._zone, self._today = room.clock.now(), room.clock.zone, room.clock.today()
        self._season = room.snapshot.season
        # The latest week whose Friday is over.
        self.finished = self._season.week_of(self._today - timedelta(days=SATURDAY))
        past = [g for g in self._season.weeks.get(self.finished, ()) if g.day < self._today]
        rated = self.finished in room.snapshot.rated.trace.tables
        self._reported = sum(not game.pending for game in past) / len(past) if past and rated else 0
        self._digests: dict[tuple[int, int], dict[int, Attempt]] = defaultdict(dict)
        for key, attempt in ledger.items():
            if key.kind is Kind.FINALS:
                self._digests[key.audience, key.week][key.part] = attempt

    def rankings_due(self, server: Server) -> bool:
        days = SATURDAY + (server.weekday - 5) % 7
        return self._reached(days, server.hour) and self._settled(self._reported >= 0.8)

    def graded(self, slate: Sequence[int]) -> bool:
        games = (self._season.by_id[game] for game in slate)
        waiting = any(game.pending and game.week == self.finished for game in games)
        return self._reached(SUNDAY, MORNING) and self._settled(
            self._reported >= 0.9 and not waiting
        )

    def pickable(self, ids: Sequence[int]) -> list[Game]:
        games = (self._season.by_id[id] for id in ids if id in self._season.by_id)
        return [game for game in games if is_pickable(game, self.now, self._zone)]

    def remind(self, missing: Sequence[int]) -> list[int]:
        games = self.pickable(missing)
        soon = any(locks_at(game, self._zone) - REMINDER_LEAD <= self.now for game in games)
        return [game.id for game in games] if soon else []

    def news(
        self, follower: int, follows: Mapping[int, Follow]
    ) -> Iterator[tuple[PostKey, Sequence[int]]]:
        """One preview a week, and the finals in digests."""
        year, this_week = self._season.year, self._season.week_of(self._today)
        since = {
            game: follow.since
            for team, follow in follows.items()
            for game in self._season.schedules.get(team, ())
            if this_week - 1 <= game.week <= this_week
        }
        ahead = [g for g in since if g.pending and kickoff_of(g, self._zone) > self.now]
        if ahead and at(min(game.day for game in ahead), MORNING, self._zone) <= self.now:
            yield PostKey(year, this_week, follower, Kind.PREVIEW), [game.id for game in ahead]
        for week in (this_week - 1, this_week):
            fresh = [
                game
                for game, followed in since.items()
                if game.week == week and self._today - game.day <= OLD_NEWS
                if followed <= kickoff_of(game, self._zone) + STILL_PLAYING
            ]
            if digest := self._digest(self._digests[follower, week], fresh):
                yield PostKey(year, week, follower, Kind.FINALS, digest[0]), digest[1]

    def _digest(
        self, parts: Mapping[int, Attempt], games: Sequence[Game]
    ) -> tuple[int, Sequence[int]] | None:
        """The next part's number and games. The night's last final does not wait its turn."""
        last = parts.get(len(parts))
        if last and not last.finished:
            return (len(parts), last.games) if games else None
        told = {game for part in parts.values() for game in part.games}
        new = [game.id for game in games if game.has_result and game.id not in told]
        playing = any(game.pending and kickoff_of(game, self._zone) <= self.now for game in games)
        wait = DIGEST_GAP if playing else DIGEST_GAP / 3
        too_soon = last is not None and self.now < last.tried_at + wait
        return (len(parts) + 1, new) if new and not too_soon else None

    def _reached(self, days: int, hour: int) -> bool:
        day = self._season.week_start(self.finished) + timedelta(days=days)
        return at(day, hour, self._zone) <= self.now

    def _settled(self, complete: bool) -> bool:
        """By Tuesday, scores that are still missing are not waited for."""
        return complete or (self._reported >= 0.5 and self._reached(TUESDAY, MORNING))
