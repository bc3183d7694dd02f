"""The playoff picture and the pick'em standings, if the reported scores hold."""

from collections.abc import Collection, Sequence
from datetime import date

from pressbox.engine.league import REGULAR_WEEKS
from pressbox.engine.live.holding import HeldPlace, HeldRegion
from pressbox.services.live.holding import HeldStandings
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Page, Section
from pressbox.views.cards.leaderboard import standing_line
from pressbox.views.cards.links import Link, Menu, Screen
from pressbox.views.cards.live import live_links, wording

FOLLOWED_SHOWN = 3
OUTSIDE_SHOWN = 4
STANDINGS_A_PAGE = 15


def region_summary(held: HeldRegion, followed: Collection[int]) -> Section:
    """Return a region's top team, followed teams and cut line, for the scoreboard."""
    cut = held.format.qualifiers
    own = [each.place for each in held.places if each.team.id in followed][:FOLLOWED_SHOWN]
    notes = {cut: "last\N{NBSP}in", cut + 1: "first\N{NBSP}out"}
    lines = [
        wording.dotted(_place_line(each), notes.get(each.place, ""))
        for each in held.places
        if each.place in (1, *own, *notes)
    ]
    return Section(f"Region {held.region} if these scores hold", lines)


def held_region_card(
    night: date, held: HeldRegion, others: Sequence[HeldRegion], followed: Collection[int]
) -> Card:
    """Return a region's table as the week would end."""
    playoff_format = held.format
    cut = playoff_format.qualifiers

    def lines(first: int, last: int) -> list[str]:
        return [_with_points(each, followed) for each in held.places if first <= each.place <= last]

    far_down = [
        _with_points(each, followed)
        for each in held.places[cut + OUTSIDE_SHOWN :]
        if each.team.id in followed
    ]
    ending = "the season" if held.week == REGULAR_WEEKS else f"week {held.week}"
    choices = [
        Link(f"Region {each.region}", Screen.LIVE_REGION, (night.isoformat(), each.region))
        for each in others
    ]
    return Card(
        f"Region {held.region} if these scores hold",
        [
            f"How {ending} would end if the teams reported to lead go on to win, and the"
            " favorites win this week's other games."
        ],
        [
            Section("First-round bye", lines(1, playoff_format.byes)),
            Section("In", lines(playoff_format.byes + 1, cut)),
            Section("Out", lines(cut + 1, cut + OUTSIDE_SHOWN) + far_down),
        ],
        note=f"{wording.UNOFFICIAL} · Harbin averages · ▲▼ places since last week",
        links=[live_links.to_board(night), links.to_region(held.region, "Playoff odds")],
        menu=Menu("Another region", choices),
    )


def held_standings_card(night: date, held: HeldStandings, number: int, viewer: int) -> Card:
    """Return a page of the provisional pick'em table. The viewer is on every page."""
    board = held.board
    page = Page(number, STANDINGS_A_PAGE)
    on_page = page.of(board.standings)
    shown = [each for each in board.standings if each in on_page or each.member == viewer]
    official = board.games - held.reported
    basis = (
        f"If the reported scores hold: {words.count(held.reported, 'game')} reported,"
        f" {official} official and {board.pending} open."
    )
    return Card(
        f"Week {held.week} pick'em, provisional",
        [basis, "", *map(standing_line, shown)],
        note="Only official results count toward the leaderboard",
        pages=page.count(board.standings),
        links=[live_links.to_board(night), links.LEADERBOARD],
    )


def _place_line(each: HeldPlace) -> str:
    return f"No.\N{NBSP}{each.place} {words.name(each.team)}{words.movement(each.moved)}"


def _with_points(each: HeldPlace, followed: Collection[int]) -> str:
    star = " ⭐" if each.team.id in followed else ""
    return f"{_place_line(each)} · {each.average:.2f}{star}"
