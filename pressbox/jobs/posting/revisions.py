"""Finding the season's edits and corrections without reading the whole ledger every minute.

All of a week's rows are compared when a game up to the following week changes. In between, only
those marked unchecked are: the ones just written, and those whose edit or correction is still due.
"""

import asyncio
from collections.abc import Collection
from dataclasses import replace
from datetime import datetime

from pressbox.data.store import picks, posts, tiebreakers
from pressbox.data.store.database import Store
from pressbox.data.store.post_facts import PostFacts
from pressbox.data.store.posts import PostKey, PostKind, Posts
from pressbox.jobs.posting import changes
from pressbox.jobs.posting.fingerprints import Fingerprints
from pressbox.jobs.posting.tasks import Due, by_audience, next_part
from pressbox.services.pickem import with_present_leaders
from pressbox.services.presence import Presence


async def revisions(
    store: Store,
    fingerprints: Fingerprints,
    servers: Collection[int],
    people: Collection[int],
    presence: Presence,
    now: datetime,
) -> list[Due]:
    """Return the searches, edits and corrections that the season's posts need."""
    checked = await posts.checked_versions(store)
    audiences = {*servers, *people}
    # A server that comes back has missed comparisons. The daily one follows a game that has moved
    # more than a week on from its post.
    occasion = f"{now.date()} {hash(tuple(sorted(servers)))}"
    found = []
    for week, games in (await asyncio.to_thread(lambda: fingerprints.week_versions)).items():
        version = f"{games} {occasion}"
        changed = checked.get(week) != version
        found += await _revise_week(
            store, fingerprints, week, version, changed, audiences, presence, now
        )
    return found


async def _revise_week(
    store: Store,
    fingerprints: Fingerprints,
    week: int,
    version: str,
    changed: bool,
    audiences: Collection[int],
    presence: Presence,
    now: datetime,
) -> list[Due]:
    games_now = fingerprints.games_now
    year = games_now.season.year
    if changed:
        ledger = await posts.attempts(store, year, [week])
    elif not (ledger := await posts.unchecked(store, year, week)):
        return []
    groups = {id: rows for id, rows in by_audience(ledger).items() if id in audiences}
    found, regraded = await asyncio.to_thread(_compare, groups.values(), fingerprints)

    noted: dict[PostKey, PostFacts] = {}
    for key in regraded:
        facts = ledger[key].facts or PostFacts()
        members = await picks.of_server(store, key.audience, year)
        decider = await tiebreakers.game_of(store, key.audience, year, week)
        boards = await asyncio.to_thread(
            changes.then_and_now, facts.slate, games_now, members, decider
        )
        before, after = [await with_present_leaders(presence, key.audience, b) for b in boards]
        if {each.member for each in before.leaders} != {each.member for each in after.leaders}:
            found.append(_numbered(ledger, key, PostKind.WINNER))
        else:  # so that the picks are not read again for this change
            noted[key] = replace(facts, slate=tuple(map(games_now, facts.slate)))

    unsettled = {due.key.audience for due in found}
    settled = {
        key: post
        for key, post in ledger.items()
        if post.unchecked and key.audience not in unsettled
    }
    pending = [key for id in unsettled for key in groups[id] if not ledger[key].unchecked]
    if changed or settled or pending or noted:
        async with store.writing() as db:
            await posts.note_facts(db, noted, now)
            await posts.record_check(db, week, version, settled, pending)
    return found


def _compare(
    groups: Collection[Posts], fingerprints: Fingerprints
) -> tuple[list[Due], list[PostKey]]:
    """Return the work that needs no picks to decide, and the announcements that do need them."""
    found: list[Due] = []
    regraded = []
    for group in groups:
        found += changes.searches(group)
        found += changes.edits(group, fingerprints)
        if wrong := changes.changed_winners(group, fingerprints.games_now):
            correction = _numbered(group, next(iter(group)), PostKind.CORRECTION)
            found.append(replace(correction, changes=wrong))
        if announcement := changes.regraded_announcement(group, fingerprints.games_now):
            regraded.append(announcement)
    return found, regraded


def _numbered(ledger: Posts, beside: PostKey, kind: PostKind) -> Due:
    key = next_part(ledger, beside.season, beside.week, beside.audience, kind)
    return Due(key, earlier=ledger.get(key))
