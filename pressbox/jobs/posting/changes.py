"""What one audience's posts of one week need, now that the games may have changed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pressbox.data.store.post_facts import GameChange, ToldGame
from pressbox.data.store.posts import OWNER_ALERTS, PostKey, PostKind, Posts, PostState
from pressbox.engine.pickem.standings import Leaderboard, leaderboard
from pressbox.engine.picks import Member
from pressbox.jobs.posting.fingerprints import Fingerprints
from pressbox.jobs.posting.tasks import Due, PostAction
from pressbox.jobs.posting.told import GamesNow

_TELL_RESULTS = (
    PostKind.FINALS,
    PostKind.RANKINGS,
    PostKind.ACCURACY,
    PostKind.ROUND,
    PostKind.WRAP_UP,
)


def edits(ledger: Posts, fingerprints: Fingerprints) -> Iterator[Due]:
    """Yield an edit for each post that no longer shows the results behind it."""
    for key, post in ledger.items():
        if post.state is PostState.SENT and post.facts and post.shown is not None:
            wanted = fingerprints.of(key, post.facts)
            if wanted not in (None, post.shown):
                yield Due(key, earlier=post, action=PostAction.EDIT)


def searches(ledger: Posts) -> Iterator[Due]:
    """Yield a search for each send with no answer: if it posted, it may need correcting."""
    for key, post in ledger.items():
        if post.state is PostState.UNSURE and key.kind not in OWNER_ALERTS:
            yield Due(key, earlier=post, action=PostAction.FIND)


def changed_winners(ledger: Posts, games_now: GamesNow) -> tuple[GameChange, ...]:
    """Return the games whose winner is not the one that the audience was last told."""
    told: dict[int, ToldGame] = {}
    for key, post in ledger.items():
        if key.kind in _TELL_RESULTS and post.state is PostState.SENT and post.facts:
            for game in post.facts.games:
                if game.outcome != games_now(game).outcome:
                    told[games_now(game).id] = game
    for key in _finished(ledger, PostKind.CORRECTION):
        if facts := ledger[key].facts:
            told |= {games_now(game).id: game for game in facts.games}
    changes = (GameChange(game, games_now(game)) for game in told.values())
    return tuple(change for change in changes if change.was.outcome != change.now.outcome)


def regraded_announcement(ledger: Posts, games_now: GamesNow) -> PostKey | None:
    """Return the post that last named the pick'em winner, if its slate now grades differently."""
    first = [
        key for key in _finished(ledger, PostKind.ACCURACY) if ledger[key].state is PostState.SENT
    ]
    announcements = [*first, *_finished(ledger, PostKind.WINNER)]
    if not announcements or not (facts := ledger[announcements[-1]].facts):
        return None
    regraded = any(_grade(game) != _grade(games_now(game)) for game in facts.slate)
    return announcements[-1] if regraded else None


def then_and_now(
    slate: Sequence[ToldGame],
    games_now: GamesNow,
    members: Sequence[Member],
    tiebreaker: int | None,
) -> list[Leaderboard]:
    """Return the leaderboards of the same picks under the told results and under today's.

    So the ledger needs no trace of who won, and a member who leaves changes nothing by leaving.
    """
    now = [games_now(told).as_game() for told in slate]
    then = [
        replace(game, status=told.status, away_score=told.away_score, home_score=told.home_score)
        for told, game in zip(slate, now, strict=True)
    ]
    return [leaderboard(games, members, {}, tiebreaker) for games in (then, now)]


def _grade(game: ToldGame) -> tuple[int | None, int] | None:
    """Return what the pick'em takes from a game: who won, and the total for a tiebreaker."""
    total = (game.away_score or 0) + (game.home_score or 0)
    return (game.outcome, total) if game.as_game().decided else None


def _finished(ledger: Posts, kind: PostKind) -> list[PostKey]:
    keys = (key for key, post in ledger.items() if key.kind is kind and post.finished)
    return sorted(keys, key=lambda key: key.part)
