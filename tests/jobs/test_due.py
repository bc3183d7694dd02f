"""The rules for posts, on a hand-made league, a real ledger and no Discord."""

from dataclasses import replace
from datetime import timedelta

import pytest

from pressbox.data.store import posts, servers
from pressbox.data.store.database import open_store
from pressbox.data.store.follows import Follow
from pressbox.data.store.post_facts import PostFacts
from pressbox.data.store.posts import Attempt, PostKey, PostKind, PostState
from pressbox.data.store.servers import Server
from pressbox.engine.calendar import EASTERN
from pressbox.engine.league import Status
from pressbox.engine.picks import Member, Pick
from pressbox.jobs.posting import changes, retries
from pressbox.jobs.posting.alerts import format_alerts
from pressbox.jobs.posting.followers import FollowerRules
from pressbox.jobs.posting.moves import schedule_news
from pressbox.jobs.posting.tasks import Due, PostAction
from pressbox.jobs.posting.told import GamesNow, tell
from pressbox.jobs.posting.weekly import WeeklyRules
from tests.making import game, season, team
from tests.replaying import eastern

TEAMS = [team(id) for id in range(1, 41)]
SERVER = Server(id=900, channel=901)
FAN = 77
FOLLOWS = {1: Follow(FAN, True, 1, eastern(8, 1))}
# Week 6 runs from Wednesday, September 24. Its Friday is the 26th.
FRIDAY = eastern(9, 26, 19)
FIXTURE = game(6, 1, 2, kickoff=FRIDAY)
FINAL = replace(FIXTURE, status=Status.FINAL, away_score=21, home_score=14)
REVERSED = replace(FINAL, away_score=14, home_score=21)


def league(*games):
    gone = tuple(each for each in games if each.status is Status.WITHDRAWN)
    return replace(season(TEAMS, [each for each in games if each not in gone]), withdrawn=gone)


def sent(kind, *games, part=1, state=PostState.SENT):
    facts = PostFacts(tell(league(*games), games))
    post = Attempt(tuple(each.id for each in games), state, eastern(9, 26, 22), facts=facts)
    return {PostKey(2025, 6, FAN, kind, part): post}


def moved(each, days=0, hours=0):
    kickoff = each.kickoff + timedelta(days=days, hours=hours)
    return replace(each, kickoff=kickoff, day=kickoff.date())


def week_of_twenty(scored, later=0, days=3, canceled=0):
    games = [game(6, 2 * n + 1, 2 * n + 2, kickoff=FRIDAY) for n in range(20)]
    for n in range(scored):
        games[n] = replace(games[n], status=Status.FINAL, away_score=7, home_score=0)
    for n in range(scored, scored + later):
        games[n] = moved(games[n], days)
    for n in range(20 - canceled, 20):
        games[n] = replace(games[n], status=Status.CANCELED)
    return league(*games)


@pytest.mark.parametrize(
    ("week", "now", "rankings", "accuracy"),
    [
        (week_of_twenty(18), eastern(9, 28, 12), True, True),
        (week_of_twenty(18), eastern(9, 28, 11), False, True),
        (week_of_twenty(16), eastern(9, 28, 12), True, False),
        (week_of_twenty(15), eastern(9, 28, 12), False, False),
        (week_of_twenty(1, later=19), eastern(9, 28, 12), False, False),
        (week_of_twenty(1, canceled=15), eastern(9, 28, 12), False, False),
        (week_of_twenty(9, canceled=10), eastern(9, 28, 12), True, True),
        (week_of_twenty(10), eastern(9, 30, 9), True, True),
        (week_of_twenty(9), eastern(9, 30, 9), False, False),
        (week_of_twenty(11, later=9, days=4), eastern(9, 30, 9), False, False),
    ],
)
def test_weekly_posts_wait_for_a_share_of_all_the_weeks_games(week, now, rankings, accuracy):
    rules = WeeklyRules(week, now, EASTERN)
    assert (rules.rankings_due(SERVER), rules.accuracy_due([])) == (rankings, accuracy)


def test_the_accuracy_post_waits_for_an_unreported_slate_game_until_tuesday():
    week = week_of_twenty(19)
    slate = [each.id for each in week.games]
    assert not WeeklyRules(week, eastern(9, 30, 8), EASTERN).accuracy_due(slate)
    assert WeeklyRules(week, eastern(9, 30, 9), EASTERN).accuracy_due(slate)


def finals_due(games, now, ledger=None):
    rules = FollowerRules(GamesNow(league(*games)), now, EASTERN)
    found = rules.due(FAN, FOLLOWS, ledger or {})
    return [id for due in found if due.key.kind is PostKind.FINALS for id in due.games]


@pytest.mark.parametrize(
    ("month", "day", "is_sent"), [(9, 30, True), (10, 3, True), (10, 5, False)]
)
def test_a_late_final_is_sent_for_about_a_week(month, day, is_sent):
    assert finals_due([FINAL], eastern(month, day)) == ([FINAL.id] if is_sent else [])


def test_last_weeks_final_is_not_sent_beside_this_weeks():
    newer = game(7, 1, 3, 7, 0)
    assert finals_due([FINAL, newer], eastern(10, 4, 9)) == [newer.id]


@pytest.mark.parametrize("has_facts", [True, False])
def test_a_game_stored_twice_is_not_told_again_when_one_copy_goes(has_facts):
    [(key, post)] = sent(PostKind.FINALS, FINAL).items()
    ledger = {key: post if has_facts else replace(post, facts=None)}
    copy = replace(FINAL, id=9999)
    assert finals_due([copy], eastern(9, 28), ledger) == []
    assert changes.changed_winners(ledger, GamesNow(league(copy))) == ()


@pytest.mark.parametrize(
    ("now", "is_corrected"),
    [
        ([FINAL], False),
        ([replace(FINAL, away_score=28)], False),
        ([replace(FINAL, status=Status.FORFEIT, away_score=1, home_score=0)], False),
        ([replace(REVERSED, away=2, home=1)], False),  # the source swapped the sides
        ([replace(FINAL, away=30)], False),  # the winner was merged with another spelling
        ([REVERSED], True),
        ([replace(FINAL, home_score=21)], True),
        ([replace(FINAL, status=Status.FORFEIT, away_score=0, home_score=1)], True),
        ([FIXTURE], True),
        ([replace(FIXTURE, status=Status.WITHDRAWN)], True),
        ([], True),
        ([replace(FINAL, away=5, home=6)], True),  # its id was given to another game
    ],
)
def test_a_correction_is_due_only_when_the_winner_changes(now, is_corrected):
    found = changes.changed_winners(sent(PostKind.FINALS, FINAL), GamesNow(league(*now)))
    assert len(found) == is_corrected


def test_the_latest_correction_is_what_the_audience_was_told():
    ledger = sent(PostKind.FINALS, FINAL) | sent(PostKind.CORRECTION, FIXTURE)
    assert changes.changed_winners(ledger, GamesNow(league(FIXTURE))) == ()
    [back] = changes.changed_winners(ledger, GamesNow(league(FINAL)))
    assert (back.was.away_score, back.now.away_score) == (None, 21)


def test_a_game_told_as_a_final_and_as_an_upset_gets_one_correction():
    upset = sent(PostKind.RANKINGS, FINAL, part=0)
    for ledger in (upset, upset | sent(PostKind.FINALS, FINAL)):
        assert len(changes.changed_winners(ledger, GamesNow(league(REVERSED)))) == 1


def test_a_final_that_never_arrived_is_not_corrected():
    ledger = sent(PostKind.FINALS, FINAL, state=PostState.DROPPED)
    assert changes.changed_winners(ledger, GamesNow(league(REVERSED))) == ()


def winner_changed(slate, games_now, members):
    before, after = changes.then_and_now(slate, games_now, members, None)
    return [each.member for each in before.leaders] != [each.member for each in after.leaders]


def test_the_pickem_winner_changes_only_if_the_result_reorders_those_who_remain():
    other = game(6, 3, 4, 7, 0)
    slate = tell(league(FINAL, other), [FINAL, other])
    ann = Member(1, "Ann", (Pick(FINAL.id, 1), Pick(other.id, 3)))
    bob = Member(2, "Bob", (Pick(FINAL.id, 2), Pick(other.id, 3)))
    cy = Member(3, "Cy", (Pick(FINAL.id, 1), Pick(other.id, 4)))
    regraded = GamesNow(league(REVERSED, other))
    assert winner_changed(slate, regraded, [ann, bob, cy])
    assert not winner_changed(slate, regraded, [ann, cy])
    assert not winner_changed(slate, GamesNow(league(FINAL, other)), [bob, cy])


UNTIMED = replace(FIXTURE, kickoff=None)
CANCELED = replace(FIXTURE, status=Status.CANCELED)


@pytest.mark.parametrize(
    ("was", "now", "is_told"),
    [
        (FIXTURE, [FIXTURE], False),
        (FIXTURE, [moved(FIXTURE, days=1)], True),
        (FIXTURE, [replace(moved(FIXTURE, days=21), week=9)], True),
        (FIXTURE, [moved(FIXTURE, hours=-1)], True),
        (FIXTURE, [UNTIMED], False),
        (UNTIMED, [FIXTURE], False),
        (FIXTURE, [CANCELED], True),
        (FIXTURE, [], True),
        (CANCELED, [], False),
        (CANCELED, [FIXTURE], True),
        (FIXTURE, [moved(FINAL, days=-1)], False),
    ],
)
def test_followers_hear_of_a_move_or_a_call_off(was, now, is_told):
    noted = sent(PostKind.SCHEDULE, was, part=0, state=PostState.NOTED)
    news = schedule_news(GamesNow(league(*now)), eastern(9, 25).date(), FAN, {1}, noted)
    assert [due.key.part for due in news.due] == ([1] if is_told else [])


@pytest.fixture
async def store(tmp_path):
    async with open_store(tmp_path / "posts.db") as store:
        await servers.save(store, SERVER)
        yield store


async def test_an_hour_that_was_learned_quietly_is_told_when_it_changes(store):
    told = []
    for listed in (UNTIMED, FIXTURE, UNTIMED, moved(FIXTURE, hours=1)):
        ledger = await posts.attempts(store, 2025, [6])
        news = schedule_news(GamesNow(league(listed)), eastern(9, 22).date(), 900, {1}, ledger)
        await posts.note_facts(store, news.noted, eastern(9, 22))
        told.append([change.was.kickoff for due in news.due for change in due.changes])
    assert told == [[], [], [], [FRIDAY]]


async def test_a_row_written_during_a_check_is_checked_again(store):
    await servers.save(store, Server(id=800, channel=801))
    first, second = (PostKey(2025, 6, server, PostKind.FINALS, 1) for server in (800, 900))
    for key in (first, second):
        await posts.record(store, key, Attempt((), PostState.UNSURE, FRIDAY))
    read = await posts.unchecked(store, 2025, 6)
    await posts.record(store, second, Attempt((), PostState.SENT, FRIDAY))
    await posts.record_check(store, 6, "version", read, [])
    assert list(await posts.unchecked(store, 2025, 6)) == [second]


async def test_nothing_is_written_for_a_member_who_has_left(store):
    key = PostKey(2025, 6, FAN, PostKind.FINALS, 1)
    assert not await posts.record(store, key, Attempt((), PostState.SENT, FRIDAY))
    await posts.note_facts(store, {key: PostFacts()}, FRIDAY)
    assert await posts.attempts(store, 2025, [6]) == {}


async def test_the_owner_is_told_once_of_an_unknown_playoff_format(store):
    known, unknown = (replace(league(), qualifiers=frozenset({top})) for top in (12, 10))
    assert await format_alerts(store, known, FAN, FRIDAY) == []
    [alert] = await format_alerts(store, unknown, FAN, FRIDAY)
    assert "top 10" in alert.error
    await posts.record(store, alert.key, Attempt((), PostState.SENT, FRIDAY))
    assert await format_alerts(store, unknown, FAN, FRIDAY + timedelta(days=9)) == []


def test_a_refused_correction_is_given_up_within_two_days():
    due = Due(PostKey(2025, 6, SERVER.id, PostKind.CORRECTION, 1), SERVER.channel)
    tries = []
    for minute in range(4 * 24 * 60):
        now = FRIDAY + timedelta(minutes=minute)
        if retries.is_ready(due, now):
            tries.append(now)
            refused = Attempt((), PostState.REFUSED, now, len(tries))
            due = replace(due, earlier=retries.after_failed_send(due, refused, forbidden=True))
    assert len(tries) == 30
    assert tries[-1] - FRIDAY < timedelta(days=2)


def test_a_refused_edit_is_given_up_until_the_next_change():
    post = Attempt((), PostState.SENT, FRIDAY, shown="old")
    tries = 0
    for minute in range(24 * 60):
        now = FRIDAY + timedelta(minutes=minute)
        due = Due(PostKey(2025, 6, 1, PostKind.FINALS), earlier=post, action=PostAction.EDIT)
        if post.shown != "new" and retries.is_ready(due, now):
            tries += 1
            post = retries.after_failed_edit(post, "new", deleted=False, now=now)
    assert (tries, post.shown) == (8, "new")
