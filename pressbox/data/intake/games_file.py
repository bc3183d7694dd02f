"""Storing an imported file of games."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import tzinfo

from pressbox.data.files.conferences import stated_conferences
from pressbox.data.identity import KnownPrograms, Mention
from pressbox.data.intake.replacement import (
    Replacement,
    compare_games,
    find_mended_names,
    note_games,
)
from pressbox.data.intake.rows import game_row
from pressbox.data.intake.watching import SeasonWatcher, unwatched, watched
from pressbox.data.listings import GameListing, teams_of
from pressbox.data.reconcile.continuity import StoredGame
from pressbox.data.reconcile.files import FileMerge, merge_file
from pressbox.data.reconcile.rows import GameRow, Origin, week_finder
from pressbox.data.store import corrections, games, listings, programs, teams
from pressbox.data.store.corrections import Override
from pressbox.data.store.games import WriteTime
from pressbox.data.store.rebuild import Rebuilt, rebuild_seasons
from pressbox.data.store.sql import Sql
from pressbox.engine.calendar import STRAY_GAMES
from pressbox.engine.errors import BadInput


@dataclass(frozen=True)
class SavedFile:
    rebuilt: Rebuilt
    notes: tuple[str, ...]
    replacement: Replacement | None  # None unless the file replaced earlier ones


async def save_games_file(
    db: Sql,
    seasons: Mapping[int, Sequence[GameListing]],
    moment: WriteTime,
    replacing: bool = False,
    watcher: SeasonWatcher = unwatched,
) -> SavedFile:
    """Lay a file over earlier ones. With `replacing`, it is all that files say of its seasons."""
    roster = await programs.load_roster(db, seasons.keys())
    mentions = ((year, label) for year, own in seasons.items() for label in teams_of(own))
    identified = await programs.identify(db, roster, mentions)
    found = identified.programs
    if roster.unclear:
        _refuse_unclear(seasons, roster)
    named = defaultdict(list)
    for (year, label), id in found.items():
        named[year].append((year, id, label))
    earlier = await listings.imported_seasons(db)

    def rows_of(year: int) -> list[GameRow]:
        return [_row(game, year, found, moment.zone) for game in seasons[year]]

    async def save(years: Collection[int]) -> SavedFile:
        filed = {}
        for year in sorted(seasons.keys() & years):
            await teams.name_from_games(db, named[year])
            filed[year] = await asyncio.to_thread(rows_of, year)
        return await _save_seasons(db, years, seasons, filed, earlier, moment, replacing)

    years = {*seasons, *identified.merged_seasons}
    if earlier or replacing:
        return await save(years)
    # With no earlier file to mend, no season bears on another, and each is finished in turn.
    rebuilt = Rebuilt()
    async for year in watched(db, years, watcher):
        rebuilt += (await save([year])).rebuilt
    return SavedFile(rebuilt, (), None)


async def _save_seasons(
    db: Sql,
    years: Collection[int],
    seasons: Mapping[int, Sequence[GameListing]],
    filed: Mapping[int, Sequence[GameRow]],
    earlier: Mapping[int, int],
    moment: WriteTime,
    replacing: bool,
) -> SavedFile:
    """Store the `filed` rows and rebuild `years`. `earlier` counts each season's imported games."""
    notes: list[str] = []
    renamed: dict[int, int] = {}
    written = {}
    for year, rows in filed.items():
        merge = await _merge(db, year, rows, replacing)
        written[year] = await listings.replace(db, year, listings.FILE_ORIGINS, merge.listings)
        sides = zip(seasons[year], rows, strict=True)
        stated = stated_conferences((game, row.away, row.home) for game, row in sides)
        await teams.set_conferences_from_games(db, year, stated, replacing)
        notes += await _doubts(db, year, merge, len(rows))
        if merge.removed:
            renamed |= await find_mended_names(db, year, rows)
    refiled = await _drop_misfiled(db, earlier, filed, replacing) if earlier else []
    years = {*years, *refiled}
    before = await note_games(db, years) if replacing else None
    intact = {year: own for year, own in written.items() if year not in refiled}
    rebuilt = await rebuild_seasons(db, years, moment, renamed.items(), intact)
    replacement = await compare_games(db, before) if before else None
    return SavedFile(rebuilt, tuple(notes), replacement)


def _row(game: GameListing, year: int, found: Mapping[Mention, int], zone: tzinfo) -> GameRow:
    away = found[year, game.away]
    home = found[year, game.home]
    if away == home:
        raise BadInput(f"Line {game.line}: {game.away} and {game.home} are one team.")
    row = game_row(game, year, away, home, Origin.NEWER_FILE, zone)
    return row if game.site_known else row._replace(neutral=None)


def _refuse_unclear(seasons: Mapping[int, Sequence[GameListing]], roster: KnownPrograms) -> None:
    for game in (game for own in seasons.values() for game in own):
        for label in filter(roster.unclear.__contains__, (game.away, game.home)):
            options = " or ".join(map(str, roster.unclear[label]))
            raise BadInput(f"Line {game.line}: {label} could be {options}. Add the city.")


async def _merge(db: Sql, year: int, rows: Sequence[GameRow], replacing: bool) -> FileMerge:
    earlier = await listings.of_season(db, year, listings.FILE_ORIGINS)
    stored = await games.of_season(db, year)
    overrides = await corrections.overrides(db, year)
    return await asyncio.to_thread(_merge_news, earlier, stored, overrides, rows, replacing)


def _merge_news(
    earlier: Sequence[GameRow],
    stored: Sequence[StoredGame],
    overrides: Mapping[int, Override],
    rows: Sequence[GameRow],
    replacing: bool,
) -> FileMerge:
    """Merge only the file's own word: an export repeats the corrections and the sources."""
    live = [game for game in stored if not game.withdrawn]
    corrected = {(game.row.day, game.row.pair) for game in live if game.id in overrides}
    # Both games of a doubleheader are kept here, since a correction may give one the other's score.
    meetings = defaultdict(list)
    for game in live:
        if (game.row.day, game.row.pair) in corrected:
            shown = _corrected(game.row, overrides[game.id]) if game.id in overrides else game.row
            meetings[game.row.day, game.row.pair].append((game.row, shown))

    def uncorrected(row: GameRow) -> GameRow:
        for listed, shown in (own := meetings.get((row.day, row.pair), [])):
            if row.with_result_of(shown)._replace(overtime=row.overtime) == row:
                own.remove((listed, shown))
                return row if shown is listed else row.with_result_of(listed)
        return row

    merge = merge_file(earlier, list(map(uncorrected, rows)) if corrected else rows, replacing)
    sourced = {(g.row.day, g.row.pair): g.row for g in live if not g.row.from_file}
    if not sourced:
        return merge
    week_of = week_finder([game.row for game in live])
    filed_before = {(row.day, row.pair) for row in earlier}

    def is_echo(row: GameRow) -> bool:
        game = sourced.get((row.day, row.pair))
        if game is None or (row.day, row.pair) in filed_before:
            return False
        told = row.filled_from(game)._replace(week=game.week, origin=game.origin)
        return told == game and row.week in (None, week_of(game))

    merge.listings = [row for row in merge.listings if not is_echo(row)]
    return merge


def _corrected(row: GameRow, override: Override) -> GameRow:
    scores = override.scored, override.allowed
    away_score, home_score = scores if override.program == row.away else scores[::-1]
    return row._replace(away_score=away_score, home_score=home_score, status=override.status)


async def _drop_misfiled(
    db: Sql, sizes: Mapping[int, int], filed: Mapping[int, Sequence[GameRow]], replacing: bool
) -> list[int]:
    """Drop earlier copies of these games under another season or a mistyped year.

    `sizes` counts the games that earlier files gave each season.
    """
    rows = [row for own in filed.values() for row in own]
    season_of = {(row.day, row.away, row.home): row.season for row in rows}
    calendar_years = {int(day[:4]) for day, _, _ in season_of}

    def result(row: GameRow) -> tuple[int, int, int | None, int | None]:
        return row.away, row.home, row.away_score, row.home_score

    results = {result(row) for row in rows if row.has_result} if replacing else set()
    changed = []
    for year, size in sizes.items():
        stray = replacing and year not in filed and size <= STRAY_GAMES
        if stray or not calendar_years.isdisjoint((year - 1, year, year + 1)):
            before = await listings.of_season(db, year, listings.FILE_ORIGINS)
            after = [
                row
                for row in before
                if season_of.get((row.day, row.away, row.home), year) == year
                if not (stray and result(row) in results)
            ]
            if len(after) < len(before):
                await listings.replace(db, year, listings.FILE_ORIGINS, after)
                changed.append(year)
    return changed


async def _doubts(db: Sql, year: int, merge: FileMerge, listed: int) -> list[str]:
    """Say what was assumed about the earlier games that the file does not match."""
    # A file of a few games is plainly not meant to be all of them.
    omitted = merge.omitted if len(merge.omitted) <= listed else []
    if not (merge.moved or omitted):
        return []
    names = {
        row.program: row.name for _, row in reversed(await teams.listings(db, year)) if row.name
    }

    def some(rows: Sequence[GameRow]) -> str:
        examples = "; ".join(f"{r.day} {names[r.away]} at {names[r.home]}" for r in rows[:3])
        return f"({len(rows)}): {examples}."

    notes = []
    if merge.moved:
        notes.append(f"Games taken as moved to another day {some(merge.moved)}")
    if omitted:
        notes.append(
            f"Stored games that are no longer listed, and were kept {some(omitted)}"
            " Import with --replace to drop them."
        )
    return notes
