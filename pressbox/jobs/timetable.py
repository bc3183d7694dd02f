"""What is due, decided from the store and the clock alone, so that a missed run is made up."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo

from pressbox.data.sources.sites import season_year
from pressbox.data.store.runs import SCORE_JOBS, Job, Run, all_runs
from pressbox.data.store.sql import Sql
from pressbox.engine.calendar import at, earliest_final_tables, kickoff_of, wednesday_of
from pressbox.engine.league import REGULAR_WEEKS, Season
from pressbox.engine.pickem.locks import open_week, opens_at
from pressbox.engine.playoffs.formats import REGIONS
from pressbox.services.clock import Clock

LAST_WEEK = 16
POLL = timedelta(minutes=9)
GAME_NIGHT = timedelta(hours=1.5), timedelta(hours=7)  # after a kickoff
SHOULDER = timedelta(days=21)  # either side of a season
RETRY = timedelta(minutes=9), timedelta(hours=3)
REFRESH_REQUESTS = 6
WEEKEND_OVER = timedelta(days=4)  # after a week begins
QUIET_DAYS = 1, 2, 3  # Tuesday to Thursday
QUIET_ENDS = 15  # the hour, on the last of them
FIRST_TABLES = timedelta(days=35)  # before week 1
FINAL_TABLES_POLL = timedelta(minutes=29)


SOURCES = {
    "ohfootball.io": (Job.HISTORY,),
    "joeeitel.com": (Job.NEW_SEASON, Job.REGIONS, *SCORE_JOBS),
    "Fantastic 50": (Job.PICKS,),
    "Reading joeeitel.com's team pages": (Job.TEAM_PAGES,),
}


def part(job: Job, *which: object) -> str:
    """Return the name under which one season's or page's share of a job is logged."""
    return "/".join(map(str, (job, *which)))


@dataclass(frozen=True)
class Timetable:
    runs: Mapping[str, Run]
    now: datetime
    zone: tzinfo

    @property
    def today(self) -> date:
        return self.now.astimezone(self.zone).date()

    def last(self, job: str) -> datetime | None:
        """Return a job's latest success, ignoring one far in the future from a wrong clock."""
        success = self.runs[job].succeeded_at if job in self.runs else None
        # Each command of a rehearsal starts its clock again, a little behind the one before.
        return success if success and success <= self.now + timedelta(hours=1) else None

    def resting(self, job: Job) -> bool:
        """Say whether a failed job must still wait: about as long as it has been failing."""
        run = self.runs.get(job)
        if not (run and run.failing_since):
            return False
        shortest, longest = RETRY
        wait = (
            POLL
            if job is Job.LIVE
            else min(max(run.tried_at - run.failing_since, shortest), longest)
        )
        return run.tried_at <= self.now < run.tried_at + wait

    def older_than(self, job: str, age: timedelta) -> bool:
        """Say whether a job has gone this long without a success."""
        return self._missed(job, [self.now - age])

    @property
    def quiet(self) -> bool:
        """Say whether this is a time for the reading that no score waits for."""
        local = self.now.astimezone(self.zone)
        return (QUIET_DAYS[0], 0) <= (local.weekday(), local.hour) < (QUIET_DAYS[-1], QUIET_ENDS)

    def history(self) -> bool:
        """Say whether the past seasons are due to be read.

        They are due each June, and from August to December after each Tuesday's rebuild.
        """
        due_times = [at(date(season_year(self.today), 6, 1), 0, self.zone)]
        if self.quiet and self.today.month >= 8:
            due_times.append(at(wednesday_of(self.today), 4, self.zone))
        return self._missed(Job.HISTORY, due_times)

    def new_season(self) -> bool:
        """Say whether to look for a new season: weekly June to November, daily near its start."""
        month = self.today.month
        wait = timedelta(days=1 if month in (8, 9) else 7)
        return 6 <= month <= 11 and self.older_than(Job.NEW_SEASON, wait)

    def tables(self, season: Season, final: Collection[int]) -> list[int]:
        """List the regions whose tables are due. `final` are those whose tables are final.

        A third are read on each quiet day until round 1 is over, since schools opt out late.
        """
        running = season.week_one - FIRST_TABLES <= self.today and not self.playoffs_begun(season)

        def due(region: int) -> bool:
            weekday = QUIET_DAYS[(region - 1) * len(QUIET_DAYS) // REGIONS]
            turn = self.today - timedelta(days=(self.today.weekday() - weekday) % 7)
            due_times = [at(turn, 4, self.zone)] if running and self.quiet else []
            if region not in final:
                due_times.append(at(season.week_start(REGULAR_WEEKS + 2), 4, self.zone))
            return self._missed(part(Job.REGIONS, season.year, region), due_times)

        return self._longest_untried(season, filter(due, range(1, REGIONS + 1)))

    def awaited_tables(self, season: Season, final: Collection[int]) -> list[int]:
        """List the regions whose tables should turn final about now."""
        if self.now < earliest_final_tables(season, self.zone) or self.playoffs_begun(season):
            return []
        regions = {team.region for team in season.teams.values() if team.region}
        return self._longest_untried(season, sorted(regions.difference(final)))

    def playoffs_begun(self, season: Season) -> bool:
        """Say whether round 1 is over."""
        return season.week_of(self.today) > REGULAR_WEEKS + 1

    def sweep(self, season: Season) -> bool:
        """Say whether every week's page is due to be read.

        They are due early each Wednesday, and a last time once the season is well over.
        """
        day = max(season.week_one - SHOULDER, min(wednesday_of(self.today), self._over(season)))
        return self._missed(part(Job.SWEEP, season.year), [at(day, 4, self.zone)])

    def unswept(self, year: int) -> bool:
        """Say whether an earlier season's pages have gone unread since its playoffs ended."""
        return self._missed(part(Job.SWEEP, year), [at(date(year, 12, 15), 0, self.zone)])

    def sweep_weeks(self, season: Season) -> list[int]:
        """List a sweep's weeks, latest first so that a broken old page holds up no scores."""
        current = season.week_of(self.today)
        weeks = range(1, min(LAST_WEEK, max(REGULAR_WEEKS, current + 1)) + 1)
        return sorted(weeks, key=lambda week: week != current)

    def results(self, season: Season) -> bool:
        """Say whether results are due: every three hours on busy days, and otherwise daily."""
        if not self.in_season(season):
            return False
        week = season.week_of(self.today)
        # Thursday to Sunday, while there are games.
        busy = week in season.weeks and 1 <= (self.today - season.week_start(week)).days <= 4
        opening = opens_at(season, open_week(season, self.now, self.zone), self.zone)
        return self._missed(Job.RESULTS, [self.now - timedelta(hours=3 if busy else 24), opening])

    def result_weeks(self, season: Season) -> list[int]:
        """List this week, the next, and any that ended unread."""
        current = season.week_of(self.today)
        unread = [
            week
            for week, games in season.weeks.items()
            if week < current and 5 * sum(game.pending for game in games) > len(games) >= 10
        ]
        # History fills in Ohio's scores, so a week can look whole and yet have been read too soon.
        unread += (
            week
            for week in range(1, current)
            if (read := self.last(part(Job.SWEEP, season.year, week)))
            and read < at(season.week_start(week) + WEEKEND_OVER, 0, self.zone)
            and week in season.weeks
        )
        unlisted = range(max(season.weeks, default=0) + 1, current)
        began = at(season.week_start(current), 0, self.zone)
        last = [current - 1] if self._missed(Job.RESULTS, [began]) else []
        weeks = (current, max(1, current + 1), *last, *unread, *unlisted)
        return [week for week in dict.fromkeys(weeks) if 1 <= week <= LAST_WEEK]

    def stalest_weeks(self, season: Season, besides: list[int], spent: int) -> list[int]:
        """List earlier weeks to check for corrections with the requests that a refresh has left."""

        def checked(week: int) -> date:
            last = self.last(part(Job.SWEEP, season.year, week))
            return last.date() if last else date.min

        earlier = [w for w in season.weeks if w < season.week_of(self.today) and w not in besides]
        spare = REFRESH_REQUESTS - spent - len(besides) - self.picks(season)
        return sorted(earlier, key=lambda week: (checked(week), week))[: max(0, spare)]

    def live_weeks(self, season: Season) -> list[int]:
        """List the weeks with a game that should be ending about now."""
        if not self.older_than(Job.LIVE, POLL):
            return []
        start, end = GAME_NIGHT
        current = season.week_of(self.today)
        return [
            week
            for week in (current, current - 1)
            if any(
                game.pending and start <= self.now - kickoff_of(game, self.zone) <= end
                for game in season.weeks.get(week, ())
            )
        ]

    def picks(self, season: Season) -> bool:
        """Say whether the published picks are due: when a week opens, and at three noons."""
        week = open_week(season, self.now, self.zone)
        noons = [at(season.week_start(week) + timedelta(days=n), 12, self.zone) for n in range(3)]
        due_times = [opens_at(season, week, self.zone), *noons]
        ahead = any(game.day >= self.today for game in season.weeks.get(week, ()))
        return ahead and self._missed(Job.PICKS, due_times)

    def team_pages(self, season: Season) -> bool:
        """Say whether team pages are due: on quiet days, once the source has assigned divisions."""
        run = self.runs.get(Job.TEAM_PAGES)
        rested = not run or not run.tried_at <= self.now < run.tried_at + timedelta(hours=20)
        quiet = self.today.weekday() <= 2
        return rested and quiet and 3 <= season.week_of(self.today) <= LAST_WEEK

    def in_season(self, season: Season) -> bool:
        """Say whether today is between the week before week 1 and the end of the last week."""
        start = season.week_one - timedelta(days=7)
        end = season.week_start(LAST_WEEK + 1)
        return start <= self.today <= end

    def _over(self, season: Season) -> date:
        return season.week_start(LAST_WEEK) + SHOULDER

    def _longest_untried(self, season: Season, regions: Iterable[int]) -> list[int]:
        """Order regions so that a broken table cannot hold up the others."""

        def tried(region: int) -> float:
            run = self.runs.get(part(Job.REGIONS, season.year, region))
            return run.tried_at.timestamp() if run else 0

        return sorted(regions, key=tried)

    def _missed(self, job: str, due_times: Iterable[datetime]) -> bool:
        last = self.last(job)
        return last is None or any(last < due <= self.now for due in due_times)


async def load_timetable(db: Sql, clock: Clock) -> Timetable:
    """Read when each job last ran, to tell what is due now."""
    return Timetable(await all_runs(db), clock.now(), clock.zone)
