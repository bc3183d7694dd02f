"""A server's settings."""

import calendar
from zoneinfo import ZoneInfo

from pressbox.data.store.servers import Server
from pressbox.engine.interests import Interests
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, plain

SLATE_STAYS = (
    "This week's slate stays as it is, since it is already in use. Next week's will follow the"
    " change, and /slate edits this one."
)


def setup_card(
    server: Server, covering: Interests, zone: ZoneInfo, loaded: bool, slate_stays: bool = False
) -> Card:
    """Return a server's settings, and what to expect next."""
    when = f"{calendar.day_name[server.weekday]}s at {words.hour(server.hour)}"
    place = zone.key.rpartition("/")[2].replace("_", " ")
    next_up = (
        "Anything due this week arrives in a minute. Next, /follow your school for this server."
    )
    if not server.posts:
        next_up = (
            "Nothing is posted in the channel. These settings are kept, and commands still work."
        )
    elif not loaded:
        next_up = "The scores are still loading. Posts begin once they are in."
    lead = [
        f"**Channel** <#{server.channel}>",
        f"**Covering** {plain(words.scope(covering))}",
        f"**Rankings** {when}, {place} time",
        f"**Pick'em** {'a new slate each week' if server.pickem else 'off'}",
        f"**Posts** {'on' if server.posts else 'off'}",
        "",
        *([SLATE_STAYS] if slate_stays else []),
        next_up,
    ]
    return Card("Pressbox is set up" if server.posts else "Posts are off", lead, dated=False)
