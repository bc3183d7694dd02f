"""Storing games from any origin."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo

from pressbox.data.identity import Mention, Roster
from pressbox.data.listings import Changes, GameListing
from pressbox.data.reconcile import GameRow, Origin, Plan, reconcile
from pressbox.data.store import programs
from pressbox.data.store.leftovers import doubts, retire_corrections, withdraw_misfiled
from pressbox.data.store.sql import Sql, instant_or_none, seconds
from pressbox.engine.errors import BadInput
from pressbox.engine.league import REGULAR_WEEKS
from pressbox.engine.pickem.locks import lock_time

_FACTS = GameRow._fields[2:-1]
# A regular-season page with this many games, all marked neutral, does not know its sites.
_TOO_MANY_NEUTRAL = 20


@dataclass(frozen=True)
class Batch:
    origin: Origin
    seasons: Mapping[int, Sequence[GameListing]]
    weeks_read: Collection[int] = ()  # see `reconcile`
    weeks_whole: Collection[int] = ()
    replacing: bool = False
    sites_known: bool = True
    newest_before: int | None = None  # a game after this one was added in the same sync


@dataclass(frozen=True)
class Saved:
    changes: Changes
    weeks_needed: frozenset[int]  # pages to read before some listings can be placed


async def save_games(db: Sql, batch: Batch, now: datetime, zone: tzinfo) -> Saved:
    roster = await programs.load_roster(db, batch.seasons.keys())
    if batch.origin is Origin.SCOREBOARD:
        for year, listings in batch.seasons.items():
            stored = await _stored(db, year)
            await asyncio.to_thread(_adopt_new_labels, roster, year, listings, stored)
    mentions = (
        (year, label)
        for year, listings in batch.seasons.items()
        for game in listings
        for label in (game.away, game.home)
    )
    found = await programs.identify(db, roster, mentions)
    if batch.origin is Origin.FILE:
        _refuse_unclear(batch, roster, found)
    await programs.enrol(db, found)
    changes, needed = Changes(), set[int]()
    for year, listings in sorted(batch.seasons.items()):
        stored = await _stored(db, year)
        plan, notes = await asyncio.to_thread(_plan, batch, year, listings, stored, found, zone)
        await _apply(db, plan, now, zone)
        await retire_corrections(db, plan, batch.replacing, now)
        notes += await doubts(db, batch.origin, year, plan, len(listings))
        changes += Changes(len(plan.added), _news(plan, batch.newest_before), notes)
        needed |= plan.weeks_needed
    if batch.origin is Origin.FILE:
        changes += Changes(changed=await withdraw_misfiled(db, batch.seasons, batch.replacing))
    return Saved(changes, frozenset(needed))


async def newest_game(db: Sql) -> int:
    [(newest,)] = await db.rows("SELECT coalesce(max(id), 0) FROM games")
    return int(newest)


async def keep_locks(db: Sql, games: Iterable[int], now: datetime) -> None:
    await db.many(
        "INSERT OR IGNORE INTO locks VALUES (?, ?, ?)",
        [(db.rehearsal, game, seconds(now)) for game in games],
    )


async def _stored(db: Sql, year: int) -> list[GameRow]:
    return [GameRow(*row) for row in await db.rows("SELECT * FROM games WHERE season = ?", year)]


def _adopt_new_labels(
    roster: Roster, year: int, listings: Sequence[GameListing], stored: Sequence[GameRow]
) -> None:
    """A new label that takes a like-named team's place in a stored game is that team."""
    opponents = defaultdict(set)
    for row in stored:
        opponents[row.away, row.day].add(row.home)
        opponents[row.home, row.day].add(row.away)
    for game in listings:
        for label, other in ((game.away, game.home), (game.home, game.away)):
            if not roster.knows(label):
                day = game.day.isoformat()
                due = {p for each in roster.namesakes(other) for p in opponents[each, day]}
                matches = due and due.intersection(roster.alike(label))
                if len(matches) == 1:
                    roster.adopt(matches.pop(), year, label)


def _refuse_unclear(batch: Batch, roster: Roster, found: Mapping[Mention, int]) -> None:
    for year, listings in batch.seasons.items():
        for game in listings:
            for label in (game.away, game.home) if roster.unclear else ():
                if label in roster.unclear:
                    options = " or ".join(map(str, roster.unclear[label]))
                    raise BadInput(f"Line {game.line}: {label} could be {options}. Add the city.")
            if found[year, game.away] == found[year, game.home]:
                raise BadInput(f"Line {game.line}: {game.away} and {game.home} are one team.")


def _plan(
    batch: Batch,
    year: int,
    listings: Sequence[GameListing],
    stored: Sequence[GameRow],
    found: Mapping[Mention, int],
    zone: tzinfo,
) -> tuple[Plan, tuple[str, ...]]:
    early = [game.neutral for game in listings if game.week and game.week <= REGULAR_WEEKS]
    sites_unknown = not batch.sites_known or (
        batch.origin is Origin.SCOREBOARD and len(early) > _TOO_MANY_NEUTRAL and all(early)
    )
    rows, notes = [], []
    for game in listings:
        away, home = found[year, game.away], found[year, game.home]
        if away == home:
            notes.append(f"{game.day} {game.away} at {game.home}: both sides are one team")
            continue
        kickoff = seconds(datetime.combine(game.day, game.kickoff, zone)) if game.kickoff else None
        week = None if game.week is None else max(1, game.week)
        neutral = None if sites_unknown else game.neutral
        rows.append(
            GameRow(
                *(None, year, week, game.day.isoformat(), away, home),
                *(game.away_score, game.home_score, game.status.value, neutral, game.overtime),
                *(kickoff, game.playoff, batch.origin),
            )
        )
    plan = reconcile(stored, rows, batch.weeks_read, batch.weeks_whole, batch.replacing)
    return plan, tuple(notes)


async def _apply(db: Sql, plan: Plan, now: datetime, zone: tzinfo) -> None:
    def would_reopen(old: GameRow, new: GameRow) -> bool:
        if old.has_result and not new.has_result:
            return True
        was, will_be = (
            lock_time(date.fromisoformat(row.day), instant_or_none(row.kickoff), zone)
            for row in (old, new)
        )
        return was <= now < will_be

    changed = [(old, new) for old, new in plan.changed if old[:-1] != new[:-1]]
    await keep_locks(db, [old.id for old, new in changed if old.id and would_reopen(old, new)], now)
    await db.many(f"INSERT INTO games VALUES ({', '.join('?' * len(GameRow._fields))})", plan.added)
    await db.many(
        f"UPDATE games SET ({', '.join(_FACTS)}) = ({', '.join('?' * len(_FACTS))}) WHERE id = ?",
        [(*new[2:-1], new.id) for _, new in changed],
    )
    await db.many(
        "UPDATE games SET origin = ? WHERE id = ?",
        [(new.origin, new.id) for old, new in plan.changed if old.origin != new.origin],
    )


def _news(plan: Plan, newest_before: int | None) -> int:
    """Learning a game's week, hour or playoff flag, or a neutral game's sides, is no change."""
    gist = slice(GameRow._fields.index("day"), GameRow._fields.index("kickoff"))
    return sum(
        old[gist] != (new.facing(old) if new.neutral else new)[gist]
        or old.kickoff not in (None, new.kickoff)
        for old, new in plan.changed
        if newest_before is None or (old.id or 0) <= newest_before
    )
