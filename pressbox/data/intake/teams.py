"""Storing region tables, team pages and teams files."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from pressbox.data.intake.rows import team_row
from pressbox.data.intake.watching import SeasonWatcher, watched
from pressbox.data.listings import TeamListing
from pressbox.data.reconcile.teams import TeamOrigin, TeamRow
from pressbox.data.store import counties, programs, teams
from pressbox.data.store.games import WriteTime
from pressbox.data.store.rebuild import Rebuilt, rebuild_seasons
from pressbox.data.store.sql import Sql
from pressbox.data.store.teams import TableState


@dataclass(frozen=True)
class TablePage:
    teams: Sequence[TeamListing]
    state: TableState


async def save_tables(
    db: Sql, year: int, tables: Mapping[int, TablePage], moment: WriteTime
) -> Rebuilt:
    """Put each region's table in place of what it said before."""
    roster = await programs.load_roster(db, [year])
    mentions = ((year, team.label) for table in tables.values() for team in table.teams)
    identified = await programs.identify(db, roster, mentions)
    for region, table in tables.items():
        rows = [team_row(team, identified.programs[year, team.label]) for team in table.teams]
        if table.state.whole:
            await teams.clear_listings(db, year, TeamOrigin.TABLE, region)
        rows = [row._replace(ineligible=bool(row.ineligible)) for row in rows]
        await teams.put_listings(db, year, TeamOrigin.TABLE, rows, region)
        await teams.outrank_files(db, year, [row.program for row in rows])
        await teams.put_table(db, year, region, table.state)
    return await rebuild_seasons(db, {year, *identified.merged_seasons}, moment)


async def save_assigned_divisions(
    db: Sql, year: int, divisions: Mapping[int, int], moment: WriteTime
) -> None:
    """Store what outsiders are worth in Harbin points."""
    rows = [TeamRow(program, division=division) for program, division in divisions.items()]
    await teams.put_listings(db, year, TeamOrigin.TEAM_PAGE, rows)
    await rebuild_seasons(db, [year], moment)


async def save_teams_file(
    db: Sql, listed: Sequence[tuple[int, TeamListing]], moment: WriteTime, watcher: SeasonWatcher
) -> Rebuilt:
    """Lay each (season, team) over what earlier files said of it. A blank never erases."""
    years = {year for year, _ in listed}
    roster = await programs.load_roster(db, years)
    identified = await programs.identify(db, roster, ((year, team.label) for year, team in listed))
    rows = defaultdict(list)
    looks = {}
    located = {}
    for year, team in sorted(listed, key=lambda each: each[0]):
        program = identified.programs[year, team.label]
        rows[year].append(team_row(team, program))
        if team.mascot or team.color:
            looks[program] = team.mascot, team.color
        if team.county:
            located[program] = team.county
    for year in years:
        said = {
            row.program: row
            for origin, row in reversed(await teams.listings(db, year))
            if origin in (TeamOrigin.FILE, TeamOrigin.NEWER_FILE)
        }
        for row in rows[year]:
            said[row.program] = row.filled_from(said.get(row.program, row))
        merged = [said[row.program] for row in rows[year]]
        await teams.put_listings(db, year, TeamOrigin.NEWER_FILE, merged)
    await programs.set_mascots_and_colors(db, looks)
    relocated = await counties.set_from_file(db, located)
    before = {year: await teams.of_season(db, year) for year in years if relocated}
    rebuilt = Rebuilt()
    async for year in watched(db, years | identified.merged_seasons, watcher):
        rebuilt += await rebuild_seasons(db, [year], moment)
    only_relocated = await _count_unchanged(db, before, relocated)
    return replace(rebuilt, teams_changed=rebuilt.teams_changed + only_relocated)


async def _count_unchanged(
    db: Sql, before: Mapping[int, Mapping[int, TeamRow]], among: Collection[int]
) -> int:
    """Count the rows of some programs that are as they were, over several seasons."""
    unchanged = 0
    for year, rows in before.items():
        after = await teams.of_season(db, year)
        unchanged += sum(rows[id] == after.get(id) for id in among if id in rows)
    return unchanged
