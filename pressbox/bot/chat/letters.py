"""What each kind of post says."""

from dataclasses import dataclass

import discord

from pressbox.bot.cards.accuracy import weekly_card
from pressbox.bot.cards.card import Card, plain
from pressbox.bot.cards.digest import finals_card, preview_card
from pressbox.bot.cards.pickem import reminder_card, slate_card
from pressbox.bot.cards.playoffs import bubble_lines
from pressbox.bot.cards.rank import review_card
from pressbox.bot.chat.ballot import open_button
from pressbox.data.store.posts import Kind
from pressbox.engine.answers.week import review
from pressbox.jobs import pickem
from pressbox.jobs.accuracy import accuracy
from pressbox.jobs.digests import digest
from pressbox.jobs.due import Due
from pressbox.jobs.newsroom import Newsroom
from pressbox.jobs.odds import OddsDesk
from pressbox.jobs.slates import in_order, slate_games


@dataclass(frozen=True)
class Letter:
    card: Card
    view: discord.ui.View | None = None


async def write(room: Newsroom, odds: OddsDesk, due: Due, server_name: str) -> Letter:
    key, zone = due.key, room.clock.zone
    if key.kind in (Kind.OUTAGE, Kind.RECOVERY):
        return Letter(_alert(due))
    rated, season = room.snapshot.rated, room.snapshot.season
    match key.kind:
        case Kind.RANKINGS:
            interests = room.audiences.interests(key.audience)
            week = review(rated, key.week, interests, await room.calls(rated))
            bubbles = await odds.bubbles(interests, key.week)
            return Letter(review_card(week, {r: bubble_lines(b) for r, b in bubbles.items()}))
        case Kind.ACCURACY:
            records = [await accuracy(room, key.audience, key.season, w) for w in (key.week, None)]
            standings = await pickem.standings(room, key.audience, key.season, key.week)
            return Letter(weekly_card(records[0], records[1], standings.board))
        case Kind.SLATE:
            games = await slate_games(room, key.audience, season, key.week)
            card = slate_card(season, key.week, games, zone)
            return Letter(card, open_button(key.season, key.week))
        case Kind.REMINDER:
            games = in_order(season.by_id[game] for game in due.games)
            channel = room.audiences.servers[key.part].channel
            return Letter(reminder_card(season, key.week, games, zone, server_name, channel))
    items = await digest(room, odds, room.audiences.followed(key.audience), key.week, due.games)
    if key.kind is Kind.PREVIEW:
        return Letter(preview_card(key.week, items, zone))
    return Letter(finals_card(key.week, key.part, items))


def _alert(due: Due) -> Card:
    if due.key.kind is Kind.RECOVERY:
        return Card(f"{due.source} is working again", ["Pressbox has caught up."], dated=False)
    advice = "Stored scores are safe, and I will keep trying. `pressbox doctor` checks each source."
    return Card(f"{due.source} is failing", [plain(due.error), advice], dated=False)
