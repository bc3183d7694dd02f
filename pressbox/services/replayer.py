"""Taking the models through the seasons in order, and caching what each season gives."""

from collections.abc import Sequence

from pressbox.engine.league import Season
from pressbox.engine.models.interface import Model
from pressbox.engine.models.roster import Rosters
from pressbox.engine.replay import Replay, replay
from pressbox.services.cached_seasons import CachedSeasons

RATING = "Rating seasons"  # as the progress is reported


class Replayer:
    """Starts each model after the latest of `years` that it has in the cache. It blocks."""

    def __init__(self, cached: CachedSeasons, models: Sequence[Model], years: Sequence[int]):
        self._starts = {model: cached.latest_carry(model, years) for model in models}

    @property
    def reached(self) -> list[int]:
        """List the latest season that each model has been through, or 0."""
        return [year for year, _ in self._starts.values()]

    def step(self, cached: CachedSeasons, season: Season) -> dict[str, Replay]:
        """Replay the next season under each model that has not been through it."""
        rosters = None
        replays = {}
        for model, (reached, carry) in self._starts.items():
            if reached < season.year:
                rosters = rosters or Rosters(season)
                done = replay(model, season, carry, rosters)
                cached.keep_season_end(model, season.year, done)
                self._starts[model] = season.year, done.carry
                replays[model.name] = done
        return replays
