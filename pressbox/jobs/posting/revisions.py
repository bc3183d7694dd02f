"""Finding the season's edits and corrections without reading the whole ledger every minute.

All rows are compared when the games change. In between, only those marked unchecked are: the ones
just written, and the ones whose edit or correction has yet to go out.
"""

import asyncio
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from datetime import datetime

from pressbox.data.store import picks, posts
from pressbox.data.store.database import Store
from pressbox.data.store.post_facts import PostFacts
from pressbox.data.store.posts import Attempt, Kind, PostKey, Posts
from pressbox.jobs.posting import changes
from pressbox.jobs.posting.fingerprints import Fingerprints
from pressbox.jobs.posting.tasks import Due, next_part


async def revisions(
    store: Store,
    fingerprints: Fingerprints,
    version: str,
    audiences: Collection[int],
    now: datetime,
) -> list[Due]:
    """Return the searches, edits and corrections that a version of the games calls for."""
    games_now = fingerprints.games_now
    year = games_now.season.year
    changed = await posts.checked_version(store) != version
    ledger = await (posts.of_season if changed else posts.unchecked)(store, year)
    groups: dict[tuple[int, int], dict[PostKey, Attempt]] = defaultdict(dict)
    for key, post in ledger.items():
        if key.audience in audiences:
            groups[key.audience, key.week][key] = post
    found, regraded = await asyncio.to_thread(_compare, groups.values(), fingerprints)

    noted: dict[PostKey, PostFacts] = {}
    for key in regraded:
        facts = ledger[key].facts or PostFacts()
        members = await picks.of_server(store, key.audience, year)
        if await asyncio.to_thread(changes.pickem_winner_changed, facts.slate, games_now, members):
            found.append(_numbered(ledger, key, Kind.WINNER))
        else:  # so that the picks are not read again for this change
            noted[key] = replace(facts, slate=tuple(map(games_now, facts.slate)))

    unsettled = {(due.key.audience, due.key.week) for due in found}
    settled = {
        key: post
        for key, post in ledger.items()
        if post.unchecked and (key.audience, key.week) not in unsettled
    }
    pending = [key for group in unsettled for key in groups[group] if not ledger[key].unchecked]
    if changed or settled or pending or noted:
        async with store.writing() as db:
            await posts.note_facts(db, noted, now)
            await posts.record_check(db, version, settled, pending)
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
            correction = _numbered(group, next(iter(group)), Kind.CORRECTION)
            found.append(replace(correction, changes=wrong))
        if announcement := changes.regraded_announcement(group, fingerprints.games_now):
            regraded.append(announcement)
    return found, regraded


def _numbered(ledger: Posts, beside: PostKey, kind: Kind) -> Due:
    key = next_part(ledger, beside.season, beside.week, beside.audience, kind)
    return Due(key, earlier=ledger.get(key))
