"""A post as a Discord message."""

from dataclasses import dataclass
from datetime import tzinfo

from pressbox.data.store.post_facts import PostFacts
from pressbox.data.store.posts import PostKey
from pressbox.jobs.posting.composed import ComposedPost
from pressbox.views.cards.card import Card
from pressbox.views.cards.posts import post_card


@dataclass(frozen=True)
class PostMessage:
    card: Card
    facts: PostFacts
    shown: str | None  # a fingerprint of its results, if it is ever edited


def as_message(key: PostKey, post: ComposedPost, zone: tzinfo) -> PostMessage:
    """Put a post in words."""
    return PostMessage(post_card(key, post.content, zone), post.facts, post.shown)
