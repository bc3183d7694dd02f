"""When the posts that tell the playoffs are due. None is due once its moment has passed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

from pressbox.data.store.post_facts import Proven
from pressbox.data.store.posts import PostKey, PostKind, Posts
from pressbox.engine.answers.home_regions import bracket_regions, round_games
from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.calendar import at
from pressbox.engine.interests import Interests
from pressbox.engine.league import REGULAR_WEEKS
from pressbox.engine.pickem.locks import open_week
from pressbox.engine.playoffs.odds import finish_of
from pressbox.engine.playoffs.rounds import RoundKind
from pressbox.engine.playoffs.simulation import Simulation
from pressbox.jobs.posting.tasks import Due, last_verdicts, next_part
from pressbox.jobs.posting.weekly import MORNING, SUNDAY, TUESDAY, WeeklyRules

SHEET_WEEKS = REGULAR_WEEKS - 1, REGULAR_WEEKS
MOST_BRACKETS = 7  # one a division; a server with more regions gets one post for them all
SEEDS_A_POST = 15  # the rest follow a minute later
BERTHS_A_POST = 25
ALL_REGIONS = 0  # that post's part
WRAP_UP_WEEK = 16  # its place in the ledger, however long the playoffs run
WRAP_UP_DAYS = timedelta(days=14)  # after the last game
KINDS = (
    PostKind.SHEET,
    PostKind.BERTH,
    PostKind.BRACKET,
    PostKind.SEEDS,
    PostKind.ROUND,
    PostKind.WRAP_UP,
)


@dataclass(frozen=True)
class BerthNews:
    """What is proven of each team's berth now, and what was as week 10 opened."""

    simulation: Simulation
    opening: Mapping[int, tuple[float, bool]]

    def now(self, team: int) -> Proven:
        berth = finish_of(self.simulation, team).through(0)
        return _verdict(berth.value, berth.certain)

    def at_opening(self, team: int) -> Proven:
        return _verdict(*self.opening[team]) if team in self.opening else self.now(team)


def _verdict(chance: float, certain: bool) -> Proven:
    if not certain:
        return Proven.OPEN
    return Proven.IN if chance else Proven.OUT


class PlayoffRules:
    def __init__(self, rated: RatedSeason, has_odds: bool, now: datetime, zone: tzinfo) -> None:
        self._rated = rated
        self._season = rated.season
        self._has_odds = has_odds
        self._now = now
        self._zone = zone
        self._today = now.astimezone(zone).date()
        self._week = self._season.week_of(self._today)
        self._weekly = WeeklyRules(self._season, now, zone)

    @property
    def berths_can_change(self) -> bool:
        """Say whether it is between week 10's first day and round 1's Saturday."""
        round_one = self._season.saturday(REGULAR_WEEKS + 1)
        return self._has_odds and self._week >= REGULAR_WEEKS and self._today < round_one

    def for_server(self, server: int, interests: Interests) -> Iterator[Due]:
        """Yield the server's sheet, brackets, round and wrap-up, whichever are due."""
        if self._has_odds:
            yield from self._sheet(server)
            yield from self._brackets(server, interests)
            yield from self._round(server, interests)
        yield from self._wrap_up(server)

    def seeds(self, follower: int, teams: frozenset[int], ledger: Posts) -> Iterator[Due]:
        """Yield a follower's post of its newly seeded teams."""
        if not (self._has_odds and self._is_before_round_one()):
            return
        postseason = self._rated.postseason
        told = {
            team
            for key, post in ledger.items()
            if key.kind is PostKind.SEEDS and post.finished and post.facts
            for team in post.facts.teams
        }
        seeded = tuple(
            team
            for team in sorted(teams - told)
            if (run := postseason.runs.get(team)) and run.alive and self._is_set(run.team.region)
        )
        if seeded:
            key = next_part(ledger, self._season.year, REGULAR_WEEKS, follower, PostKind.SEEDS)
            yield Due(key, teams=seeded[:SEEDS_A_POST])

    def berths(
        self, follower: int, teams: frozenset[int], news: BerthNews, ledger: Posts
    ) -> Iterator[Due]:
        """Yield a post of the followed teams whose berths are not as the follower last heard.

        After week 10, only what it has been told is put right.
        """
        told = last_verdicts(ledger, PostKind.BERTH)
        watched = teams if self._week == REGULAR_WEEKS else teams.intersection(told)
        changed = []
        for team in sorted(team for team in watched if team in news.simulation):
            now = news.now(team)
            # A team that gets in by the final table hears so with its seed.
            with_seed = now is Proven.IN and self._is_set(self._season.teams[team].region)
            if team in told:
                if told[team] is not now:
                    changed.append((team, now))
            elif now not in (Proven.OPEN, news.at_opening(team)) and not with_seed:
                changed.append((team, now))
        if changed:
            key = next_part(ledger, self._season.year, REGULAR_WEEKS, follower, PostKind.BERTH)
            corrected = tuple(team for team, _ in changed if team in told)
            yield Due(key, verdicts=tuple(changed[:BERTHS_A_POST]), teams=corrected)

    def _sheet(self, server: int) -> Iterator[Due]:
        week = open_week(self._season, self._now, self._zone)
        friday_night = at(self._season.saturday(week) - timedelta(days=1), 19, self._zone)
        ready = self._weekly.finished == week - 1 and self._weekly.is_mostly_in
        if week in SHEET_WEEKS and ready and self._now < friday_night:
            yield Due(PostKey(self._season.year, week, server, PostKind.SHEET))

    def _brackets(self, server: int, interests: Interests) -> Iterator[Due]:
        if not self._is_before_round_one():
            return
        regions = bracket_regions(self._rated, interests)
        parts = [region for region in sorted(regions) if self._is_set(region)]
        if len(regions) > MOST_BRACKETS:
            parts = [ALL_REGIONS] if len(parts) == len(regions) else []
        for part in parts:
            yield Due(PostKey(self._season.year, REGULAR_WEEKS, server, PostKind.BRACKET, part))

    def _round(self, server: int, interests: Interests) -> Iterator[Due]:
        """Yield the latest round, short of the finals, once its games are in or on Tuesday."""
        week = min(self._week, self._rated.week)
        next_friday = self._season.saturday(week + 1) - timedelta(days=1)
        if week <= REGULAR_WEEKS or self._today >= next_friday:
            return
        games = round_games(self._rated, interests, week)
        decided = [each for each in games if each.winner]
        if not decided or decided[0].round.kind is RoundKind.STATE_FINAL:
            return
        if not any(each.game.pending for each in games) or self._reached(week, TUESDAY):
            yield Due(PostKey(self._season.year, week, server, PostKind.ROUND))

    def _wrap_up(self, server: int) -> Iterator[Due]:
        postseason = self._rated.postseason
        if not postseason.over:
            return
        last = max((title.game for title in postseason.titles.values()), key=lambda game: game.day)
        if self._reached(last.week, SUNDAY) and self._today <= last.day + WRAP_UP_DAYS:
            yield Due(PostKey(self._season.year, WRAP_UP_WEEK, server, PostKind.WRAP_UP))

    def _is_before_round_one(self) -> bool:
        return self._today < self._season.saturday(REGULAR_WEEKS + 1) and bool(
            self._rated.postseason
        )

    def _is_set(self, region: int | None) -> bool:
        field = self._rated.postseason.fields.get(region or 0)
        return field is not None and field.final

    def _reached(self, week: int, days: int) -> bool:
        return (
            at(self._season.saturday(week) + timedelta(days=days), MORNING, self._zone) <= self._now
        )
