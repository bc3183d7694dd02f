"""A season's games together with its ratings."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from pressbox.engine.answers.season_rankings import SeasonRankings
from pressbox.engine.league import REGULAR_WEEKS, Game, Season
from pressbox.engine.playoffs.postseason import PlayoffGame, Postseason
from pressbox.engine.playoffs.rounds import Round

LONGEST_BREAK = timedelta(days=21)  # within a season, with no game listed after it


class SavedPostseason(NamedTuple):
    """Loads a season's playoffs, which is quicker than working them out."""

    whole: Callable[[], Postseason]
    games: Callable[[], Mapping[int, PlayoffGame]]  # all that a week needs


@dataclass(frozen=True, eq=False)
class RatedSeason(SeasonRankings):
    season: Season
    digest: str  # of its games and all before them
    saved_postseason: SavedPostseason | None = None
    _rounds: dict[int, Round | None] = field(default_factory=dict, init=False)

    @property
    def key(self) -> str:
        """Return a cache key that changes whenever the games or ratings do."""
        return f"{self.model.name}-{self.digest}"

    @cached_property
    def postseason(self) -> Postseason:
        """Return the playoffs as they stand."""
        if self.saved_postseason:
            return self.saved_postseason.whole()
        # Imported here because a forecast needs none of the playoff code.
        from pressbox.engine.playoffs.progress import postseason_of

        return postseason_of(self.season)

    def playoff_game(self, game: Game) -> PlayoffGame | None:
        """Return a game's round and seeds, if it is in a bracket."""
        return self._playoff_games.get(game.id) if game.playoff else None

    @cached_property
    def _playoff_games(self) -> Mapping[int, PlayoffGame]:
        return self.saved_postseason.games() if self.saved_postseason else self.postseason.games

    def round_in(self, week: int) -> Round | None:
        """Return the playoff round that most of a week's bracket games belong to, if any."""
        if week not in self._rounds:
            games = filter(None, map(self.playoff_game, self.season.weeks.get(week, ())))
            rounds = Counter(game.round for game in games)
            self._rounds[week] = rounds.most_common(1)[0][0] if rounds else None
        return self._rounds[week]

    def is_over(self, today: date) -> bool:
        """Say whether every state final is decided, or the last game is long past."""
        last = self.season.games[-1].day if self.season.games else today
        if last + LONGEST_BREAK < today:
            return True
        return self.week > REGULAR_WEEKS and self.postseason.over

    @cached_property
    def standing(self) -> Mapping[int, float]:
        """Score each team from 0 to 1, mostly by place in its division and partly in the state."""
        ranks = self.ranks(self.week)
        sizes = Counter(self.ranked[team].division for team in ranks)
        ahead: Counter[int | None] = Counter()
        standing = {}
        for team, rank in ranks.items():
            division = self.ranked[team].division
            in_state = 1 - (rank - 1) / len(ranks)
            in_division = 1 - ahead[division] / sizes[division] if division else in_state
            standing[team] = 0.6 * in_division + 0.4 * in_state
            ahead[division] += 1
        return standing
