"""A post that is ready to be put in words."""

from dataclasses import dataclass, field

from pressbox.data.store.post_facts import PostFacts
from pressbox.jobs.posting.tasks import Due, PostAction
from pressbox.services.post_contents import PostContent


@dataclass(frozen=True)
class ComposedPost:
    content: PostContent
    facts: PostFacts = field(default_factory=PostFacts)
    shown: str | None = None  # a fingerprint of its results, if it is ever edited


def first_told(due: Due) -> PostFacts | None:
    """Return the facts of the post being edited. They outlast the edit, for corrections."""
    return due.earlier.facts if due.earlier and due.action is PostAction.EDIT else None
