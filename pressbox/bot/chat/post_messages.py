"""A post as a Discord message."""

from dataclasses import dataclass
from datetime import tzinfo

import discord

from pressbox.bot.chat.components import open_button
from pressbox.data.store.post_facts import PostFacts
from pressbox.data.store.posts import PostKey, PostKind
from pressbox.jobs.posting.composing import ComposedPost
from pressbox.views.cards.card import Card
from pressbox.views.cards.posts import post_card


@dataclass(frozen=True)
class PostMessage:
    card: Card
    view: discord.ui.View | None
    facts: PostFacts
    shown: str | None  # a fingerprint of its results, if it is ever edited


def as_message(key: PostKey, post: ComposedPost, zone: tzinfo) -> PostMessage:
    """Put a post in words, with its button if it has one."""
    view = open_button(key.season, key.week) if key.kind is PostKind.SLATE else None
    return PostMessage(post_card(key, post.content, zone), view, post.facts, post.shown)
