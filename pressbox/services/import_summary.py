"""How an imported file was read, and what it did."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from pressbox.data.files.headings import ColumnUse
from pressbox.data.intake.replacement import Replacement
from pressbox.data.listings import Changes, GameListing, TeamListing
from pressbox.engine.labels import Label


@dataclass(frozen=True)
class SeasonRead:
    year: int
    listings: int  # games, or teams in a teams file
    first: date | None = None
    last: date | None = None


@dataclass(frozen=True)
class ImportSummary:
    changes: Changes  # in a dry run, those that it would make
    dry_run: bool
    columns: tuple[ColumnUse, ...]
    teams: tuple[Label, ...]
    state: str  # the home state; empty if there is none
    seasons: tuple[SeasonRead, ...]
    example: GameListing | TeamListing
    replacement: Replacement | None = None
    backup: Path | None = None

    @property
    def outsiders(self) -> int:
        """Count the teams from outside the league's state."""
        return sum(bool(team.state) for team in self.teams)
