"""State champions."""

from collections.abc import Sequence

from pressbox.engine.league import Team
from pressbox.engine.playoffs.postseason import StateTitle
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.links import Link, Menu, Screen
from pressbox.views.graphics.layouts import Banner, TableGraphic, TableRow

ON_RECORD = "Only finals that are on record are listed"


def season_champions_card(year: int, titles: Sequence[StateTitle], years: Sequence[int]) -> Card:
    """Return a season's champions. `years` are the seasons that have any, newest first."""
    nearest = sorted(sorted(years, key=lambda other: abs(other - year))[:25], reverse=True)
    return Card(
        f"{year} state champions",
        [title_line(title) for title in titles] or [f"No {year} state final is on record."],
        note=ON_RECORD,
        plot=champions_graphic(year, titles),
        links=[links.STATE_RANKINGS],
        menu=Menu(
            "Another season", [Link(str(each), Screen.CHAMPIONS, (each, None)) for each in nearest]
        ),
    )


def school_champions_card(
    school: Team, titles: Sequence[StateTitle], since: int, page: Page
) -> Card:
    """Return the state finals that a school has played in."""
    won = sum(title.champion.id == school.id for title in titles)
    lines = [
        f"{'🏆' if title.champion.id == school.id else '🥈'} `{title.season}` {title_line(title)}"
        for title in page.of(titles)
    ]
    seasons = [links.to_team(school, title.season, str(title.season)) for title in page.of(titles)]
    return Card(
        f"{words.full_name(school)} · {words.count(won, 'state title')} since {since}",
        lines or ["It has no state final on record."],
        note=f"{ON_RECORD}, from {since}",
        color=school.color,
        pages=page.count(titles),
        links=[Link("History", Screen.HISTORY, (school.id,))],
        menu=Menu("Open a season", seasons),
    )


def title_line(title: StateTitle) -> str:
    """Write a state final with its division."""
    final = words.final(title.game, title.champion, title.runner_up)
    return f"{words.short_division(title.division)}: {final}"


def champions_graphic(year: int, titles: Sequence[StateTitle]) -> TableGraphic | None:
    """Picture a season's champions, if it has any."""
    rows = tuple(
        TableRow(
            words.ROMAN.get(title.division, str(title.division)),
            words.unescaped_name(title.champion),
            f"over {words.unescaped_name(title.runner_up)}",
            words.result(title.game, title.champion.id).removeprefix("W "),
            color=title.champion.color,
        )
        for title in titles
    )
    return (
        TableGraphic(Banner("State champions", f"{year}, by division"), "Final", rows)
        if rows
        else None
    )
