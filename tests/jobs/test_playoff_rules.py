"""The rules for playoff and title posts, on hand-made ledgers."""

from types import SimpleNamespace

from pressbox.data.store.post_facts import PostFacts, Proven
from pressbox.data.store.posts import Attempt, PostKey, PostKind, PostState
from pressbox.engine.calendar import EASTERN
from pressbox.engine.playoffs.postseason import Postseason
from pressbox.jobs.posting import retries
from pressbox.jobs.posting.fingerprints import Fingerprints
from pressbox.jobs.posting.playoff_rules import PlayoffRules
from pressbox.jobs.posting.tasks import Due
from tests.making import game, season, team
from tests.replaying import eastern

FAN = 77
SEASON = season([team(1), team(2)], [game(1, 1, 2), game(10, 2, 1)])
SATURDAY = eastern(10, 25)  # of week 10


def test_a_berth_that_was_taken_back_is_told_again_as_a_change():
    """Otherwise it has the first post's title, and a failed send is mistaken for that post."""
    ledger = {
        PostKey(2025, 10, FAN, PostKind.BERTH, part): Attempt(
            (), PostState.SENT, SATURDAY, facts=PostFacts(verdicts=((1, verdict),))
        )
        for part, verdict in ((1, Proven.IN), (2, Proven.OPEN))
    }
    rated = SimpleNamespace(season=SEASON, postseason=Postseason(2025))
    news = SimpleNamespace(simulation={1}, now=lambda team: Proven.IN)
    [due] = PlayoffRules(rated, True, SATURDAY, EASTERN).berths(FAN, frozenset({1}), news, ledger)
    assert (due.key.part, due.verdicts, due.teams) == (3, ((1, Proven.IN),), (1,))


def test_new_seeds_alone_have_week_tens_posts_compared_again():
    def versions(lines):
        postseason = Postseason(2025, fields={1: SimpleNamespace(lines=lines)})
        return Fingerprints(SimpleNamespace(season=SEASON, postseason=postseason), {}).week_versions

    before = versions((1, 2))
    after = versions((2, 1))
    assert before[8] == after[8]
    assert before[10] != after[10]


def test_title_news_that_a_server_keeps_refusing_is_given_up():
    due = Due(PostKey(2025, 10, 900, PostKind.TITLE, 1), channel=901)
    refused = Attempt((), PostState.REFUSED, SATURDAY, tries=30)
    assert retries.after_failed_send(due, refused, forbidden=True).state is PostState.DROPPED
