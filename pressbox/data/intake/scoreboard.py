"""Storing scoreboard pages."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pressbox.data.intake.rows import game_row
from pressbox.data.listings import GameListing
from pressbox.data.reconcile.games import score_of
from pressbox.data.reconcile.pages import page_lines, possible_moves
from pressbox.data.reconcile.rows import GameRow, Origin, week_finder
from pressbox.data.store import listings
from pressbox.data.store.games import WriteTime
from pressbox.data.store.rebuild import Rebuilt, rebuild_seasons
from pressbox.data.store.sql import Sql


@dataclass(frozen=True)
class WeekPage:
    games: Sequence[GameListing]
    whole: bool  # no line of it went unread


@dataclass(frozen=True)
class SavedPages:
    rebuilt: Rebuilt
    weeks_needed: frozenset[int]  # some lines are held back until these pages are read too


async def save_pages(
    db: Sql, year: int, pages: Mapping[int, WeekPage], moment: WriteTime
) -> SavedPages:
    """Put each week's page in place of what that page said before."""
    labels = (side for page in pages.values() for g in page.games for side in (g.away, g.home))
    ids = await listings.add_spellings(db, year, labels)
    stored = await listings.scoreboard_lines(db, year)
    was_whole = await listings.whole_weeks(db, year)

    def line(game: GameListing) -> GameRow:
        return game_row(game, year, ids[game.away], ids[game.home], Origin.SCOREBOARD, moment.zone)

    read = await asyncio.to_thread(lambda: {w: list(map(line, p.games)) for w, p in pages.items()})
    waiting = possible_moves(stored, (row for rows in read.values() for row in rows), pages)
    whole = set(was_whole)
    changed = False
    for week, page in pages.items():
        before = [row for row in stored if row.week == week]
        placed = [row for row in read[week] if row not in waiting]
        after = page_lines(before, placed, page.whole, moment.today.isoformat())
        if not after:
            whole.discard(week)
        elif page.whole and placed:
            whole.add(week)
        if after != before:
            changed = True
            await listings.replace_page(db, year, week, after)
            if week in was_whole:
                await _retract(db, year, set(before).difference(after), after)
    if whole != was_whole:
        changed = True
        await listings.set_whole_weeks(db, year, whole)
    changed |= await _outrank_files(db, year, [row for rows in read.values() for row in rows])
    rebuilt = await rebuild_seasons(db, [year] if changed else [], moment)
    return SavedPages(rebuilt, frozenset(waiting.values()))


async def _retract(db: Sql, year: int, dropped: set[GameRow], listed: Sequence[GameRow]) -> None:
    """Remember the scores that a page gave and gives no longer."""
    standing = {score_of(row) for row in listed}
    if lines := [row for row in dropped if row.has_result and score_of(row) not in standing]:
        programs = {id: each.program for id, each in (await listings.spellings(db, year)).items()}
        games = (
            row._replace(away=away, home=home)
            for row in lines
            if (away := programs[row.away]) and (home := programs[row.home])
        )
        await listings.retract(db, year, map(score_of, games))


async def _outrank_files(db: Sql, year: int, read: Sequence[GameRow]) -> bool:
    """Give newly read pages the last word over files. Says whether any file listed those weeks."""
    imported = await listings.of_season(db, year, listings.FILE_ORIGINS)
    if not imported:
        return False
    week_of = week_finder(read)
    weeks = {row.week for row in read}
    outranked = [
        row._replace(origin=Origin.FILE.value) if week_of(row) in weeks else row for row in imported
    ]
    if outranked != imported:
        await listings.replace(db, year, listings.FILE_ORIGINS, outranked)
    return outranked != imported
