"""Gathers the sends and edits that are due, from the store and the rules in `posting`."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, tzinfo

from pressbox.data.store import forecasts, picks, posts, slates
from pressbox.data.store.database import Store
from pressbox.data.store.follows import Follow
from pressbox.data.store.posts import PostKey, PostKind, Posts
from pressbox.data.store.servers import Server
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.league import Season
from pressbox.engine.pickem.locks import open_week
from pressbox.jobs.guard import log_errors
from pressbox.jobs.posting.fingerprints import Fingerprints
from pressbox.jobs.posting.followers import FollowerRules
from pressbox.jobs.posting.moves import ScheduleNews, schedule_news
from pressbox.jobs.posting.playoff_due import playoff_posts
from pressbox.jobs.posting.quiet_hours import must_wait
from pressbox.jobs.posting.retries import is_ready
from pressbox.jobs.posting.revisions import revisions
from pressbox.jobs.posting.tasks import Due, PostAction, by_audience
from pressbox.jobs.posting.titles import title_posts
from pressbox.jobs.posting.told import GamesNow
from pressbox.jobs.posting.weekly import WeeklyRules
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds
from pressbox.services.presence import Presence

EDITS_A_TICK = 30
_EDITED_LAST = PostKind.RANKINGS, PostKind.ACCURACY, PostKind.SHEET  # one score can touch them all


async def due_posts(
    league: LeagueService, odds: PlayoffOdds, present: Collection[int]
) -> list[Due]:
    """Return the work for people, and for the servers that the bot is in, in order."""
    others: list[Due] = []
    # These need the simulation, and the other posts must not wait if it fails.
    with log_errors("Finding conference title news"):
        others += await title_posts(league, odds)
    with log_errors("Finding playoff posts"):
        others += await playoff_posts(league, odds)
    rated = league.snapshot.rated
    return await find_due(
        league.store,
        await fingerprints_of(league, rated),
        dict(league.audiences.servers),
        league.audiences.heard(),
        present,
        league.presence,
        league.clock.now(),
        league.clock.zone,
        others,
    )


async def fingerprints_of(league: LeagueService, rated: RatedSeason) -> Fingerprints:
    """Return the fingerprints that all posts share until the games change."""

    async def make() -> Fingerprints:
        return Fingerprints(rated, await league.calls(rated))

    return await league.seasonal.get(("fingerprints", rated.key), make)


async def find_due(
    store: Store,
    fingerprints: Fingerprints,
    servers: Mapping[int, Server],
    follows: Mapping[int, Mapping[int, Follow]],
    present: Collection[int],
    presence: Presence,
    now: datetime,
    zone: tzinfo,
    others: Sequence[Due] = (),
) -> list[Due]:
    """Return what is due, and note in the ledger the changes that need no message.

    `others` are unsent posts found by other rules, for audiences that may not be reachable.
    """
    season = fingerprints.games_now.season
    this_week = season.week_of(now.astimezone(zone).date())
    ledger = await posts.attempts(store, season.year, (this_week - 1, max(0, this_week + 1)))
    joined = {id: server for id, server in servers.items() if id in present}
    here = {id: server for id, server in joined.items() if server.posts}
    people = {id for id, own in follows.items() if any(f.personal for f in own.values())}
    followers = {id: own for id, own in follows.items() if id in here or id in people}

    news = await asyncio.to_thread(
        _follower_news, fingerprints.games_now, followers, ledger, now, zone
    )
    if news.noted:
        async with store.writing() as db:
            await posts.note_facts(db, news.noted, now)
    sends = [
        *await _weekly_posts(store, season, here, now, zone),
        *await _about_picks(store, season, joined, now, zone),
        *news.due,
    ]
    revised = await revisions(store, fingerprints, here, people, presence, now)
    found = [
        *revised,
        *(replace(due, earlier=ledger.get(due.key)) for due in sends if _is_unsent(due, ledger)),
        *(due for due in others if due.key.audience in here or due.key.audience in people),
    ]
    found = [due for due in found if not must_wait(due, season, here, now, zone)]
    return [
        replace(due, channel=here[due.key.audience].channel) if due.key.audience in here else due
        for due in _this_tick(found, now)
    ]


def _is_unsent(due: Due, ledger: Posts) -> bool:
    return due.key not in ledger or not ledger[due.key].finished


def _this_tick(found: Iterable[Due], now: datetime) -> list[Due]:
    """Return the work that has waited its turn, with only the newest weeks' edits."""
    # A send looks for its earlier try by itself, so it takes the place of a search.
    ready = {due.key: due for due in found if is_ready(due, now)}.values()
    edits = [due for due in ready if due.action is PostAction.EDIT]
    edits.sort(key=lambda due: (due.key.kind in _EDITED_LAST, -due.key.week))
    return [*edits[:EDITS_A_TICK], *(due for due in ready if due.action is not PostAction.EDIT)]


async def _weekly_posts(
    store: Store, season: Season, servers: Mapping[int, Server], now: datetime, zone: tzinfo
) -> list[Due]:
    rules = WeeklyRules(season, now, zone)
    year = season.year
    week = open_week(season, now, zone)
    last_slates = await slates.dealt(store, year, rules.finished)
    open_slates = await slates.dealt(store, year, week)
    played = [game.id for game in season.weeks.get(rules.finished, ())]
    frozen = len(await forecasts.unfrozen(store, played)) < len(played)

    found = []
    for id, server in servers.items():
        if frozen and rules.accuracy_due(last_slates.get(id, ())):
            found.append(Due(PostKey(year, rules.finished, id, PostKind.ACCURACY)))
        if rules.preseason_due(server):
            found.append(Due(PostKey(year, 0, id, PostKind.RANKINGS)))
        if rules.rankings_due(server):
            found.append(Due(PostKey(year, rules.finished, id, PostKind.RANKINGS)))
        if server.pickem and (games := rules.pickable(open_slates.get(id, ()))):
            ids = tuple(game.id for game in games)
            found.append(Due(PostKey(year, week, id, PostKind.SLATE), games=ids))
    return found


async def _about_picks(
    store: Store, season: Season, servers: Mapping[int, Server], now: datetime, zone: tzinfo
) -> list[Due]:
    """Return members' reminders, and their notices of a picked game that has left the slate."""
    rules = WeeklyRules(season, now, zone)
    year = season.year
    week = open_week(season, now, zone)
    playing = {id for id, server in servers.items() if server.pickem}
    found = [
        Due(PostKey(year, week, member, PostKind.DROPPED_PICK, game), games=(game,), server=id)
        for id, member, game in await picks.dropped(store, year, week)
        if id in playing and game in season.by_id
    ]
    unpicked = defaultdict(list)
    for id, member, game in await picks.unpicked(store, year, week):
        if id in playing:
            unpicked[PostKey(year, week, member, PostKind.REMINDER, id)].append(game)
    for key, ids in unpicked.items():
        if games := rules.to_remind_of(ids):
            found.append(Due(key, games=games, server=key.part))
    return found


def _follower_news(
    games_now: GamesNow,
    followers: Mapping[int, Mapping[int, Follow]],
    ledger: Posts,
    now: datetime,
    zone: tzinfo,
) -> ScheduleNews:
    rules = FollowerRules(games_now, now, zone)
    today = now.astimezone(zone).date()
    rows = by_audience(ledger)
    news = ScheduleNews()
    for follower, follows in followers.items():
        moves = schedule_news(games_now, today, follower, follows, rows[follower])
        news.noted |= moves.noted
        news.due += [*moves.due, *rules.due(follower, follows, rows[follower])]
    return news
