"""Which followed games have moved, been called off or come back.

A follower's games are noted in the ledger, with no message, from the week before they are played.
That note is part 0 of the week's schedule posts, and each later part tells a change to it.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, timedelta

from pressbox.data.store.post_facts import GameChange, PostFacts, ToldGame
from pressbox.data.store.posts import PostKey, PostKind, Posts
from pressbox.jobs.posting.tasks import Due, next_part
from pressbox.jobs.posting.told import GamesNow, tell

LATEST_CALL_OFF = timedelta(days=3)  # after the day of the game


@dataclass
class ScheduleNews:
    due: list[Due] = field(default_factory=list)
    noted: dict[PostKey, PostFacts] = field(default_factory=dict)  # to store without a message


def schedule_news(
    games_now: GamesNow, today: date, follower: int, teams: Collection[int], ledger: Posts
) -> ScheduleNews:
    """Compare a follower's games with what its recent rows say of them."""
    season = games_now.season
    rows = {
        key: list(post.facts.games)
        for key, post in ledger.items()
        if key.kind is PostKind.SCHEDULE and post.finished and post.facts
    }
    latest = {
        games_now(told).id: (key, told)
        for key in sorted(rows, key=lambda key: (key.week, key.part))
        for told in rows[key]
    }
    changes: dict[int, list[GameChange]] = defaultdict(list)
    rewritten = set()
    for key, was in latest.values():
        now = games_now(was)
        if not _differs(was, now):
            continue
        followed = now.away in teams or now.home in teams
        if followed and _is_news(was, now, today) and not _is_corrected(now, games_now, ledger):
            changes[key.week].append(GameChange(was, now))
        else:
            rows[key][rows[key].index(was)] = now
            rewritten.add(key)

    this_week = season.week_of(today)
    unnoted = {
        game.id: game
        for team in teams
        for game in season.schedules.get(team, ())
        if this_week <= game.week <= this_week + 1 and game.id not in latest
    }
    for game in unnoted.values():
        key = PostKey(season.year, game.week, follower, PostKind.SCHEDULE)
        rows.setdefault(key, []).extend(tell(season, [game]))
        rewritten.add(key)

    return ScheduleNews(
        due=[
            Due(
                next_part(ledger, season.year, week, follower, PostKind.SCHEDULE),
                changes=tuple(found),
            )
            for week, found in changes.items()
        ],
        noted={key: PostFacts(tuple(rows[key])) for key in rewritten},
    )


def _differs(was: ToldGame, now: ToldGame) -> bool:
    """Return whether the schedule has changed. An hour that is no longer listed still stands."""
    new_hour = now.kickoff is not None and now.kickoff != was.kickoff
    return new_hour or now.day != was.day or now.called_off != was.called_off


def _is_news(was: ToldGame, now: ToldGame, today: date) -> bool:
    if now.called_off:
        return not was.called_off and today - was.day <= LATEST_CALL_OFF
    if now.has_result or now.day < today:
        return False
    return was.called_off or was.day != now.day or was.kickoff is not None


def _is_corrected(now: ToldGame, games_now: GamesNow, ledger: Posts) -> bool:
    """Return whether a game that is off had been sent as a final, so that a correction says so."""
    return now.called_off and any(
        games_now(told).id == now.id
        for key, post in ledger.items()
        if key.kind is PostKind.FINALS and post.facts
        for told in post.facts.games
    )
