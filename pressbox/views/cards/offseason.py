"""What to look at once the season is over."""

from collections.abc import Sequence

from pressbox.engine.playoffs.postseason import StateTitle
from pressbox.views.cards import links
from pressbox.views.cards.card import Card, Section
from pressbox.views.cards.champions import title_line
from pressbox.views.cards.links import Link, Screen

WORTH_A_LOOK = (
    Link("Final rankings", links.STATE_RANKINGS.screen, links.STATE_RANKINGS.args),
    Link("State champions", Screen.CHAMPIONS, (None, None)),
    links.ACCURACY,
)


def offseason_card(year: int, titles: Sequence[StateTitle]) -> Card:
    """Say that the season is over, and who won it."""
    return Card(
        f"The {year} season is over",
        ["Games return here once next season's schedule is out. /history and /predict still work."],
        [Section("State champions", [title_line(title) for title in titles])],
        links=WORTH_A_LOOK,
    )
