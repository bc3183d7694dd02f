"""What a file that replaces earlier ones renames and takes away."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from pressbox.data.listings import GameListing
from pressbox.data.reconcile.files import find_renames
from pressbox.data.reconcile.rows import GameRow
from pressbox.data.store import games, programs, stakes, teams
from pressbox.data.store.sql import Sql
from pressbox.engine.labels import Label
from pressbox.engine.league import Status


@dataclass(frozen=True)
class Replacement:
    removed: tuple[GameListing, ...]
    removed_with_picks: int  # of those, the ones that were picked, corrected or on a slate
    scores_removed: tuple[GameListing, ...]  # of games that are still listed
    renamed: tuple[tuple[Label, Label], ...]


@dataclass(frozen=True)
class SeasonGames:
    """A season's games that are not withdrawn, by id, and its teams' labels."""

    rows: Mapping[int, GameRow]
    labels: Mapping[int, Label]

    def listing(self, game: int) -> GameListing:
        row = self.rows[game]
        return GameListing(
            season=row.season,
            week=row.week,
            day=date.fromisoformat(row.day),
            away=self.labels[row.away],
            home=self.labels[row.home],
            away_score=row.away_score,
            home_score=row.home_score,
            status=Status(row.status),
            neutral=bool(row.neutral),
            overtime=row.overtime,
        )


async def find_mended_names(db: Sql, year: int, listed: Sequence[GameRow]) -> dict[int, int]:
    """Find each team of earlier files that this one lists under another name, and that other."""
    stored = [game.row for game in await games.of_season(db, year) if not game.withdrawn]
    renames = find_renames([row for row in stored if row.from_file], listed)
    sourced = {team for row in stored if not row.from_file for team in row.pair}
    schedule = Counter(team for row in stored for team in row.pair)
    has_played = {team for row in stored if row.has_result for team in row.pair}
    states = await programs.states(db)

    def may_be_new_opponent(team: int) -> bool:
        """Say whether it is a visitor with one game to come, which leaves no trace if dropped."""
        return bool(states[team]) and schedule[team] == 1 and team not in has_played

    return {
        old: new
        for old, new in renames.items()
        if old not in sourced and not may_be_new_opponent(old)
    }


async def note_games(db: Sql, years: Iterable[int]) -> dict[int, SeasonGames]:
    """Read these seasons' games as they stand."""
    states = await programs.states(db)
    noted = {}
    for year in sorted(years):
        stored = await games.of_season(db, year)
        named = await teams.of_season(db, year)
        noted[year] = SeasonGames(
            rows={game.id: game.row for game in stored if not game.withdrawn},
            labels={id: Label(team.name, team.city, states[id]) for id, team in named.items()},
        )
    return noted


async def compare_games(db: Sql, before: Mapping[int, SeasonGames]) -> Replacement:
    """Say what has been taken from these seasons since they were noted."""
    removed: list[GameListing] = []
    with_picks = 0
    scores_removed = []
    renamed = {}
    for year, now in (await note_games(db, before)).items():
        then = before[year]
        gone = then.rows.keys() - now.rows.keys()
        removed += map(then.listing, sorted(gone))
        with_picks += len(gone & (await stakes.picked_at(db, year)).keys())
        for game in sorted(then.rows.keys() - gone):
            old = then.rows[game]
            new = now.rows[game]
            if old.has_result and not new.has_result:
                scores_removed.append(then.listing(game))
            left = [team for team in (old.away, old.home) if team not in new.pair]
            joined = [team for team in (new.away, new.home) if team not in old.pair]
            for was, is_now in zip(left, joined, strict=True):
                renamed[then.labels[was]] = now.labels[is_now]
    return Replacement(tuple(removed), with_picks, tuple(scores_removed), tuple(renamed.items()))
