"""The league at one moment. A refresh builds the next one and swaps it in whole."""

from collections.abc import Mapping
from dataclasses import dataclass

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.league import Season, Team
from pressbox.engine.names.directory import NO_ALIASES, Directory
from pressbox.engine.replay import Replay


@dataclass(frozen=True, eq=False)
class Snapshot:
    keys: Mapping[int, str]  # each season up to the current one, with a digest of all behind it
    rated: RatedSeason  # the current season under the default model
    by_model: Mapping[str, RatedSeason]
    replays: Mapping[str, Replay]
    directory: Directory
    last_seasons: Mapping[int, int]  # of the programs that are not playing this season

    @property
    def season(self) -> Season:
        return self.rated.season

    def resolve(
        self, text: str, aliases: Mapping[str, int] = NO_ALIASES, year: int | None = None
    ) -> Team:
        """Find the school that the text means. In its own years, a closed school has its name."""
        closed = self.directory.closed(text)
        if closed and year is not None and year <= self.last_seasons[closed.id]:
            return closed
        return self.directory.resolve(text, aliases)

    def warm(self) -> None:
        """Work out now what the first questions would otherwise wait for."""
        self.directory.warm()
        rated = self.rated
        _ = self.season.by_id, rated.standing, rated.season.last_played, rated.records()
        _ = rated.postseason
