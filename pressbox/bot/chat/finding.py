"""Looking in a channel for a post that the ledger is unsure of, or lost in a restore."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta, tzinfo

import discord

from pressbox.bot.chat.post_messages import PostMessage
from pressbox.data.store.post_facts import PostFacts, ToldGame
from pressbox.data.store.posts import Attempt, PostKind
from pressbox.data.store.restores import LedgerGap
from pressbox.data.store.sql import instant
from pressbox.jobs.posting.tasks import Due
from pressbox.views.cards import notices
from pressbox.views.cards.reading_back import as_told

CLOCK_SKEW = timedelta(minutes=5)
MESSAGES_SEARCHED = 500
MESSAGES_SEARCHED_AFTER_RESTORE = 5000
OLDEST_SEARCHED = timedelta(days=150)  # titles repeat from one season to the next
LONGEST_NIGHT = timedelta(days=1)
_TEAM_NEWS = re.compile(r"(?m)\*\*([^*\n]+)\*\*(?: \([\d-]+\))? (.+)\.$")


@dataclass(frozen=True)
class FoundPost:
    message: int
    title: str
    facts: PostFacts
    outdated: bool


async def find_unanswered(client: discord.Client, attempt: Attempt) -> int | None:
    """Return the message that a send with no answer left, if it left one."""
    posts = _own_posts(client, attempt.channel, attempt.after_message, MESSAGES_SEARCHED)
    return await _first_titled(posts, attempt.title)


async def find_unrecorded_live(
    client: discord.Client, channel: int, gap: LedgerGap, title: str
) -> int | None:
    """Return tonight's scoreboard or upset alert, if it went out before a restore."""
    earliest = discord.utils.utcnow() - LONGEST_NIGHT
    if gap.resumed_at < earliest:
        return None
    after = discord.utils.time_snowflake(earliest)
    posts = _own_posts(client, channel, after, MESSAGES_SEARCHED_AFTER_RESTORE)
    return await _first_titled(posts, title)


async def find_unrecorded(
    client: discord.Client,
    channel: int,
    gap: LedgerGap,
    due: Due,
    post_message: PostMessage,
    zone: tzinfo,
) -> FoundPost | None:
    """Return a post from the ledger's gap that says what a post does, or some of it."""
    key = due.key
    if key.kind in (PostKind.OUTAGE, PostKind.RECOVERY) and instant(key.part) > gap.resumed_at:
        return None  # the outage began after the restore
    after = max(gap.after_message, discord.utils.time_snowflake(gap.resumed_at - OLDEST_SEARCHED))
    posts = _own_posts(client, channel, after, MESSAGES_SEARCHED_AFTER_RESTORE)
    messages = [post async for post in posts if post.created_at <= gap.resumed_at + CLOCK_SKEW]
    messages.sort(key=lambda message: -message.id)
    if key.kind in (PostKind.FINALS, PostKind.CORRECTION, PostKind.SCHEDULE, PostKind.WINNER):
        series = notices.series_of(post_message.card.title)
        return _in_series(
            [m for m in messages if _title(m).startswith(series)], due, post_message, zone
        )
    if key.kind in (PostKind.BERTH, PostKind.TITLE, PostKind.SEEDS):
        return _about_teams(messages, post_message)
    same = (message for message in messages if _title(message) == post_message.card.title)
    return next((as_sent(due, post_message, message.id) for message in same), None)


def as_sent(due: Due, post_message: PostMessage, message: int) -> FoundPost:
    """Return a message taken to say what a post does. A slate may have been dealt afresh."""
    return FoundPost(
        message, post_message.card.title, post_message.facts, due.key.kind is PostKind.SLATE
    )


def _in_series(
    messages: Sequence[discord.Message], due: Due, post_message: PostMessage, zone: tzinfo
) -> FoundPost | None:
    """Return a numbered post, matched by its lines: the numbers may have fallen differently."""
    if due.key.kind is PostKind.WINNER:
        same = messages and _lines(messages[0]) == list(post_message.card.lead)
        return as_sent(due, post_message, messages[0].id) if same else None
    untold = list(post_message.facts.games)
    for message in messages:
        named = {game: line for game in untold if (line := _line_about(game, message))}
        untold = [game for game in untold if game not in named]
        if games := tuple(as_told(named, due.key.kind, due.changes, zone)):
            playing = {team for game in games for team in (game.away, game.home)}
            teams = tuple(team for team in post_message.facts.teams if team in playing)
            outdated = any(game not in post_message.facts.games for game in games)
            facts = replace(post_message.facts, games=games, teams=teams)
            return FoundPost(message.id, _title(message), facts, outdated)
    return None


def _about_teams(
    messages: Sequence[discord.Message], post_message: PostMessage
) -> FoundPost | None:
    """Return a post that says of some teams what this one does, however they were grouped."""
    facts = post_message.facts
    teams = [team for team, _ in facts.verdicts] or facts.teams
    news = _team_news(post_message.card.title, post_message.card.lead)
    for message in messages:
        said = _team_news(_title(message), _lines(message))
        if told := {team for team, each in zip(teams, news, strict=False) if each in said}:
            verdicts = tuple(each for each in facts.verdicts if each[0] in told)
            seeded = tuple(team for team in facts.teams if team in told)
            found = replace(facts, verdicts=verdicts, teams=seeded)
            return FoundPost(message.id, _title(message), found, outdated=False)
    return None


def _team_news(title: str, lines: Sequence[str]) -> list[str]:
    """Return a sentence for each team, without its record. A lone team's can be the title."""
    found = _TEAM_NEWS.findall("\n".join(lines))
    return [" ".join(each) for each in found] or [notices.series_of(title)]


def _line_about(game: ToldGame, message: discord.Message) -> str | None:
    away, home = notices.team_names(game)
    return next((line for line in _lines(message) if away in line and home in line), None)


async def _first_titled(posts: AsyncIterator[discord.Message], title: str) -> int | None:
    return await anext((message.id async for message in posts if _title(message) == title), None)


def _title(message: discord.Message) -> str:
    return message.embeds[0].title or ""


def _lines(message: discord.Message) -> list[str]:
    return (message.embeds[0].description or "").split("\n")


async def _own_posts(
    client: discord.Client, channel: int, after: int, limit: int
) -> AsyncIterator[discord.Message]:
    history = client.get_partial_messageable(channel).history(
        limit=limit, after=discord.Object(after)
    )
    with suppress(discord.NotFound):  # the channel has gone, and any post with it
        async for message in history:
            ours = message.author == client.user and not message.interaction_metadata
            if ours and message.embeds:
                yield message
