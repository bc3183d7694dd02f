"""What the ratings cache holds of each season. Every method blocks."""

import hashlib
import pickle
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from pressbox.data.cache import Cache
from pressbox.data.records import pickled
from pressbox.engine.answers.history import SeasonFinish, finish
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.answers.season_rankings import Participants, SeasonRankings
from pressbox.engine.league import Season
from pressbox.engine.models.interface import Model
from pressbox.engine.replay import Replay, Trace

RESUMABLE_SEASONS = 3  # so a change before last season replays from the start
Keys = Mapping[int, str]


class CachedSeasons:
    """Reads and writes the entries of the seasons that have these keys. A miss gives None."""

    def __init__(self, cache: Cache, default: Model, keys: Keys) -> None:
        self.keys = keys
        self._cache = cache
        self._default = default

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
        teamless, postseason = past
        participants = rankings.participants
        season = replace(teamless, teams=participants.teams)
        saved = partial(pickle.loads, postseason)  # most questions never need it
        return RatedSeason(participants, model, rankings.trace, season, self.keys[year], saved)

    def latest_replay(self, model: Model, years: Sequence[int]) -> tuple[int, Replay | None]:
        """Return the latest of some seasons that can be resumed from, or else year 0."""
        for year in reversed(years):
            if done := self._cache.get(*self._entry("replay", model, year)):
                return year, done
        return 0, None

    def keep_trace(self, model: Model, season: Season, trace: Trace) -> None:
        """Keep a model's trace and, with the default model's, the season itself."""
        year = season.year
        self._cache.put(*self._entry("trace", model, year), trace)
        if model is self._default:
            rated = rated_season(season, model, trace, self.keys)
            self._cache.put(*self._entry("roll", model, year), rated.participants)
            self._cache.put(*self._entry("finish", model, year), finish(rated))
            past = replace(season, teams={}), pickled(rated.postseason)
            self._cache.put(*self._entry("past", model, year), past)

    def keep_replay(self, model: Model, year: int, done: Replay) -> None:
        """Keep what a replay resumes from, if the season is one of the last few."""
        years = list(self.keys)
        if year in years[-RESUMABLE_SEASONS:]:
            self._cache.put(*self._entry("replay", model, year), done)
        if year == years[-1] and len(years) > RESUMABLE_SEASONS:
            self._cache.drop(self._entry("replay", model, years[-RESUMABLE_SEASONS - 1])[0])

    def _entry(self, kind: str, model: Model, year: int) -> tuple[str, str]:
        return f"{kind}-{model.name}-{year}", digest(self.keys.get(year), model)


def rated_season(season: Season, model: Model, trace: Trace, keys: Keys) -> RatedSeason:
    return RatedSeason(Participants.of(season), model, trace, season, keys[season.year])


def digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=10).hexdigest()
