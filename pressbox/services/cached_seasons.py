"""What the ratings cache holds of each season. Every method blocks."""

import hashlib
import pickle
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from pressbox.data.cache import Cache
from pressbox.data.records import pickled
from pressbox.engine.answers.history import SeasonFinish, finish
from pressbox.engine.answers.rated import RatedSeason, SavedPostseason
from pressbox.engine.answers.season_rankings import Participants, SeasonRankings
from pressbox.engine.league import Season
from pressbox.engine.models.interface import Model
from pressbox.engine.replay import Carry, Replay, Trace

Keys = Mapping[int, str]


class CachedSeasons:
    """Reads and writes the entries of the seasons that have these keys. A miss gives None.

    `models` holds the default first.
    """

    def __init__(self, cache: Cache, models: Sequence[Model], keys: Keys) -> None:
        self.keys = keys
        self.models = models
        self._cache = cache
        self._default = models[0]

    def trace(self, year: int, model: Model) -> Trace | None:
        trace: Trace | None = self._cache.get(*self._entry("trace", model, year))
        return trace

    def finish(self, year: int) -> SeasonFinish | None:
        found: SeasonFinish | None = self._cache.get(*self._entry("finish", self._default, year))
        return found

    def rankings(self, year: int, model: Model) -> SeasonRankings | None:
        participants = self._cache.get(*self._entry("roll", self._default, year))
        trace = participants and self.trace(year, model)
        return SeasonRankings(participants, model, trace) if trace else None

    def rated(self, year: int, model: Model) -> RatedSeason | None:
        rankings = self.rankings(year, model)
        past = rankings and self._cache.get(*self._entry("past", self._default, year))
        if not (rankings and past):
            return None
        teamless, *playoffs = past
        participants = rankings.participants
        season = replace(teamless, teams=participants.teams)
        saved = SavedPostseason(*(partial(pickle.loads, each) for each in playoffs))  # if needed
        return RatedSeason(participants, model, rankings.trace, season, self.keys[year], saved)

    def current_replay(self, model: Model) -> Replay | None:
        done: Replay | None = self._cache.get(*self._current_entry(model))
        return done

    def latest_carry(self, model: Model, years: Sequence[int]) -> tuple[int, Carry | None]:
        """Return the latest of some seasons that can be resumed from, or else year 0."""
        for year in reversed(years):
            if carry := self._cache.get(*self._entry("carry", model, year)):
                return year, carry
        return 0, None

    def has_replayed(self, year: int) -> bool:
        """Say whether the default model can resume from a season."""
        return self._cache.has(*self._entry("carry", self._default, year))

    def keep_season_end(self, model: Model, year: int, done: Replay) -> None:
        """Keep a model's trace of a season, and what the next one opens from."""
        self._cache.put(*self._entry("trace", model, year), done.trace)
        self._cache.put(*self._entry("carry", model, year), done.carry)

    def keep_current_replay(self, model: Model, done: Replay) -> None:
        """Keep all that forecasts and simulations need of the last season."""
        self._cache.put(*self._current_entry(model), done)

    def keep_season(self, rated: RatedSeason) -> SeasonFinish:
        """Keep a season's teams, games and playoffs, and return its finish by the default model."""
        year = rated.year
        finished = finish(rated)
        postseason = rated.postseason
        past = replace(rated.season, teams={}), pickled(postseason), pickled(postseason.games)
        self._cache.put(*self._entry("roll", self._default, year), rated.participants)
        self._cache.put(*self._entry("past", self._default, year), past)
        self._cache.put(*self._entry("finish", self._default, year), finished)
        return finished

    def _entry(self, kind: str, model: Model, year: int) -> tuple[str, str]:
        return f"{kind}-{model.name}-{year}", digest(self.keys.get(year), model)

    def _current_entry(self, model: Model) -> tuple[str, str]:
        return f"replay-{model.name}", digest(self.keys[max(self.keys)], model)


def rated_season(season: Season, model: Model, trace: Trace, keys: Keys) -> RatedSeason:
    return RatedSeason(Participants.of(season), model, trace, season, keys[season.year])


def digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=10).hexdigest()
