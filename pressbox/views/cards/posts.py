"""The card for each kind of post."""

from dataclasses import replace
from datetime import tzinfo
from typing import assert_never

from pressbox.data.store.posts import PostKey
from pressbox.services.post_contents import (
    AccuracyPost,
    BerthPost,
    BracketsPost,
    CorrectionPost,
    DroppedPickPost,
    FinalsPost,
    FormatPost,
    OutagePost,
    PostContent,
    PreviewPost,
    RankingsPost,
    RecoveryPost,
    ReminderPost,
    RoundPost,
    SchedulePost,
    SeedsPost,
    SheetPost,
    SlatePost,
    TitlePost,
    UnreadPost,
    WinnerPost,
    WrapUpPost,
)
from pressbox.views.cards import notices, playoff_posts
from pressbox.views.cards.accuracy import weekly_card
from pressbox.views.cards.card import Card, Section, clipped, plain
from pressbox.views.cards.conference import title_news_card
from pressbox.views.cards.digest import finals_card, preview_card
from pressbox.views.cards.links import Link, Screen
from pressbox.views.cards.pickem import dropped_pick_card, reminder_card, slate_card
from pressbox.views.cards.review import review_card
from pressbox.views.cards.sheet import sheet_card
from pressbox.views.cards.words import count

_REPORT_ADVICE = "`pressbox doctor --report report.zip` saves a file to attach to a bug report."
_OUTAGE_ADVICE = f"Stored scores are safe, and I will keep trying. {_REPORT_ADVICE}"
_FORMAT_ADVICE = "Rankings, forecasts and the pick'em still work. Look for a newer Pressbox."
_PAGES_SHOWN = 3
_EXAMPLES = 3  # a page
_EXAMPLE_WIDTH = 150
_MOST_COUNTED = 100  # not every line of a long list is kept


def post_card(key: PostKey, post: PostContent, zone: tzinfo) -> Card:
    """Put a post in words."""
    match post:
        case RankingsPost():
            return review_card(post.review, post.bubbles, post.races)
        case AccuracyPost():
            return weekly_card(post.week, post.season, post.board)
        case SlatePost():
            off = [notices.pairing(game) for game in post.called_off]
            card = slate_card(post.rated, key.week, post.games, zone)
            return replace(card, sections=[Section("Called off", off)])
        case PreviewPost():
            return preview_card(key.week, post.round, post.games, post.called_off, zone)
        case FinalsPost():
            return finals_card(key.week, post.round, key.part, post.games, post.unscored)
        case ReminderPost():
            return reminder_card(
                post.rated, key.week, post.games, zone, post.server_name, post.channel
            )
        case DroppedPickPost():
            return dropped_pick_card(post.season, post.game, post.server_name, post.channel)
        case CorrectionPost():
            return notices.correction_card(key.week, key.part, post.changes)
        case SchedulePost():
            return notices.schedule_card(key.week, key.part, post.changes, zone)
        case WinnerPost():
            return notices.winner_card(key.week, key.part, post.board)
        case SheetPost():
            return replace(sheet_card(post.sheet), source=Link("", Screen.SHEET, (None, None)))
        case BerthPost():
            return playoff_posts.berth_card(post, key.part)
        case BracketsPost():
            return playoff_posts.brackets_card(post)
        case SeedsPost():
            return playoff_posts.seeds_card(post, key.part)
        case RoundPost():
            return playoff_posts.round_card(post, key.week)
        case WrapUpPost():
            return playoff_posts.wrap_up_card(post)
        case TitlePost():
            return title_news_card(post, key.part)
        case OutagePost():
            return _alert(f"{post.source} is failing", plain(post.error), _OUTAGE_ADVICE)
        case RecoveryPost():
            return _alert(f"{post.source} is working again", "Pressbox has caught up.")
        case FormatPost():
            title = f"The {key.season} playoff format is unknown"
            return _alert(title, plain(post.problem), _FORMAT_ADVICE)
        case UnreadPost():
            return _unread_alert(post)
        case _:
            assert_never(post)


def _unread_alert(post: UnreadPost) -> Card:
    total = sum(len(page.lines) for page in post.pages)
    lines = f"over {_MOST_COUNTED} lines" if total > _MOST_COUNTED else count(total, "line")
    where = post.pages[0].page if len(post.pages) == 1 else f"{len(post.pages)} pages"
    sections = [
        Section(
            f"From {page.page}",
            [f"• {plain(clipped(line, _EXAMPLE_WIDTH))}" for line in page.lines[:_EXAMPLES]],
        )
        for page in post.pages[:_PAGES_SHOWN]
    ]
    lead = ["I read the rest. A game, team or pick may be missing or out of date.", _REPORT_ADVICE]
    return Card(f"I could not read {lines} on {where}", lead, sections, dated=False)


def _alert(title: str, *lead: str) -> Card:
    return Card(title, lead, dated=False)
