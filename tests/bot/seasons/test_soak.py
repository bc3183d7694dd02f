"""A year of faults with every feature on. `make soak` runs it all, and `make test` four weeks."""

import os
import random
from dataclasses import dataclass, field
from datetime import date, timedelta

import pytest

from pressbox.demo.simulated_discord import open_simulated_discord
from pressbox.services.clock import Clock
from tests.bot.seasons import end_state
from tests.bot.seasons.community import KIRTLAND, MOUNT, MT, Community
from tests.bot.seasons.faults import DISCORD_FAULTS, SITE_FAULTS, Faults, unexplained
from tests.bot.seasons.mistakes import KINDS, Mistakes, respell
from tests.bot.seasons.post_checks import POST_CHECKS
from tests.bot.seasons.site_results import SiteResults
from tests.replaying import eastern, replay_site

FULL = "SOAK_SEED" in os.environ
GIRARD = "Girard (Girard)"  # it won its conference alone, by a game
REVERSED = 12, 14, 16  # so that a round, the contest and a state title have the wrong winner
SUMMER = date(2025, 7, 1), date(2025, 7, 22), date(2025, 8, 10)
WINTER = date(2025, 12, 15), date(2025, 12, 31), date(2026, 1, 15)
SPRING = date(2026, 2, 15), date(2026, 3, 8), date(2026, 4, 15), date(2026, 5, 31)
NEXT_SUMMER = date(2026, 6, 3), date(2026, 7, 1)


@pytest.fixture
def rough(shared):
    with replay_site(shared, 2024, rough=True) as site:
        yield site


@dataclass
class Calendar:
    """The weeks that are played, and those in which things go wrong."""

    first: int
    last: int
    lost: int | None  # the bot is down from its Friday until the Monday after next
    deleted: int  # a server deletes its channel
    removed: int  # and then removes the bot
    mistakes: dict = field(default_factory=dict)  # each week's kind

    @property
    def slept(self):
        return self.lost and self.lost + 1

    @property
    def watched(self):
        """Return the weeks whose weekends the bot is up for."""
        weeks = range(self.first, self.last + 1)
        return [week for week in weeks if week not in (self.lost, self.slept)]

    def monday(self, week):
        return date(2025, 8, 18) + timedelta(weeks=week - 1)


def plan(chance):
    if not FULL:
        return Calendar(first=9, last=12, lost=None, deleted=9, removed=9)
    # Weeks 9 to 11 are never lost, since the berths and the bracket contest need them.
    weeks = Calendar(1, 16, lost=chance.choice([2, 3, 4, 5, 6, 12, 13]), deleted=0, removed=0)
    weeks.deleted, weeks.removed = sorted(chance.sample(weeks.watched[:-1], 2))
    return weeks


async def open_week(week, weeks, community, faults):
    """Play Monday, when members make their picks."""
    monday = weeks.monday(week)
    if week - 1 == weeks.slept:
        await faults.tick(monday, 7, "restart")
    await faults.strike(monday, 9)
    await faults.calm(monday, 13)
    for audience in community.servers:
        await community.pick(audience, week)
    await community.pick_off_the_slate(week)
    if week <= 10:
        await community.paste_forecasts(week)
    if week in (weeks.first, 10):
        await community.edit_slate(week)
    if week == 11:
        await community.enter_brackets()


async def play_week(week, weeks, community, faults, mistakes):
    """Play Wednesday to Sunday. Faults strike before each calm run of the bot."""
    wednesday, friday, saturday, sunday = (
        weeks.monday(week) + timedelta(days=days) for days in (2, 4, 5, 6)
    )
    if week != weeks.lost:
        mistakes.on_wednesday(week, "reversed" if week in REVERSED else None)
    await faults.strike(wednesday, 5)
    mistakes.on_friday_morning()
    await faults.strike(friday, 10)
    await faults.calm(friday, 16)
    if week == weeks.lost:
        return

    if week <= 10 and week % 3 == 0:
        await community.report_live(week, str(friday))
    if week == 10:  # so that berths and a title go to the wrong teams
        mistakes.reverse(week, {GIRARD, *community.bubble})
    await faults.strike(friday, 22)
    await faults.calm(saturday, 9)
    if week == 14:
        await community.look_at_the_contest()

    mistakes.on_sunday()
    if week == weeks.deleted:
        await community.delete_channel()
    await faults.strike(sunday, 12)
    if week == weeks.deleted:
        await community.name_new_channel()
    await faults.calm(sunday, 16)
    if week == weeks.removed:
        await community.remove_the_bot()


async def play_season(weeks, community, faults, mistakes):
    for week in range(weeks.first, weeks.last + 1):
        if week == 9:
            respell(community.replay, MOUNT, MT, week)
        if week != weeks.slept:
            await open_week(week, weeks, community, faults)
            await play_week(week, weeks, community, faults, mistakes)
        mistakes.mend()
    await faults.calm(weeks.monday(weeks.last + 1) + timedelta(days=2), 9)  # the next sweep


async def rest_until_july(community, faults):
    """Play the off-season, when nothing is posted, and from January to June nothing is read."""
    audiences = (*community.staying, community.person)
    before = [audience.titles for audience in audiences]
    for day in WINTER:
        await faults.calm(day, 9)
    community.replay.take_requests()
    for day in SPRING:
        await faults.tick(day, 9, "restart" if day.month == 4 else None)
    requests = community.replay.take_requests()
    for day in NEXT_SUMMER:
        await faults.strike(day, 9)
        await faults.calm(day, 13)
    return requests, before == [audience.titles for audience in audiences]


async def test_a_year_of_faults_loses_and_doubles_nothing(
    shared, rough, tmp_path, monkeypatch, caplog, subtests
):
    chance = random.Random(int(os.environ.get("SOAK_SEED", 1)))
    weeks = plan(chance)
    start = SUMMER[0] if FULL else weeks.monday(weeks.first) - timedelta(days=1)
    rough.site.as_of = start
    clock = Clock(start=eastern(start.month, start.day))
    async with open_simulated_discord(
        tmp_path / "bot.db", clock, rough.sources(), runs=100
    ) as simulated:
        community = Community(simulated, SiteResults(shared, rough), chance)
        await community.gather()
        faults = Faults(simulated, rough, community, monkeypatch)
        mistakes = Mistakes(rough, KIRTLAND, chance)
        weeks.mistakes = mistakes.made
        for day in SUMMER[1:] if FULL else ():
            await faults.strike(day, 12)
            await faults.calm(day, 16)
        await play_season(weeks, community, faults, mistakes)
        if FULL:
            requests, is_silent = await rest_until_july(community, faults)
            with subtests.test("the off-season is quiet"):
                assert (requests, is_silent) == ([], True)
        community.write_transcript(tmp_path / "posts.txt")

        with subtests.test("every fault struck"):
            assert set(faults.struck) >= {*SITE_FAULTS, *DISCORD_FAULTS, "restart", "answer lost"}
            assert not FULL or set(mistakes.made.values()) == set(KINDS)
        for check in POST_CHECKS:
            with subtests.test(check.__name__):
                check(community, weeks)
        for check in (end_state.every_pick_is_kept, end_state.standings_equal_the_sites):
            with subtests.test(check.__name__):
                await check(community, weeks)
        with subtests.test("the league equals a clean run's"):
            await end_state.league_equals_a_clean_runs(community, weeks, tmp_path)
    assert unexplained(caplog.records) == []
