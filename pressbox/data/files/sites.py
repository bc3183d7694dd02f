"""Who was at home in each of a file's games."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pressbox.data.files import cells
from pressbox.data.files.faults import Oddities, shown
from pressbox.data.files.game_columns import GameColumns, Layout
from pressbox.data.files.name_marks import split_site, split_site_letter
from pressbox.data.files.table import Row
from pressbox.data.files.team_names import Mention
from pressbox.engine.league import Site

_WORDS = {
    Site.HOME: "h home vs v 1 yes y true",
    Site.AWAY: "a away at @ road r visitor 0 no false",
    Site.NEUTRAL: "n neutral neutralsite",
}
_SITE_OF = {word: site for site, words in _WORDS.items() for word in words.split()}


@dataclass(frozen=True)
class RowSides:
    """Each row's two teams, and the first one's site. The site is None where nothing says."""

    firsts: list[Mention]
    seconds: list[Mention]
    sites: Sequence[Site | None]
    warnings: list[str]


def read_sides(rows: Sequence[Row], columns: GameColumns, oddities: Oddities) -> RowSides:
    """Read the sites from a site column, from `at` or `vs` beside a name, or from `neutral`."""
    layout = columns.layout
    firsts, seconds = (columns.mentions(rows, side, f"{side} ") for side in layout.value)
    written = columns.column(rows, "site")
    if layout is Layout.HOME_AWAY:  # here the column may well hold a stadium's name
        sites = [Site.NEUTRAL if _named(cell) is Site.NEUTRAL else Site.HOME for cell in written]
        return RowSides(firsts, seconds, sites, [])

    split_second = split_site_letter if layout is Layout.TEAM_OPPONENT else split_site
    told: list[Site | None] = []
    for at, cell in enumerate(written):
        first, second_site = split_site(firsts[at].team)
        second, first_site = split_second(seconds[at].team)
        firsts[at] = firsts[at]._replace(team=first)
        seconds[at] = seconds[at]._replace(team=second)
        hosts = {cells.plain(first): Site.HOME, cells.plain(second): Site.AWAY}
        flipped = None if second_site is None else Site(-second_site)
        clues = _named(cell), hosts.get(cells.plain(cell)), first_site, flipped
        told.append(next((site for site in clues if site is not None), None))

    unread = [at for at, cell in enumerate(written) if cells.plain(cell) and told[at] is None]
    says_sites = any(site is not None for site in told) or "site" in columns.places
    if says_sites and 2 * len(unread) <= len(rows):
        with_blanks: list[Site | None] = [Site.HOME if site is None else site for site in told]
        for at in unread:
            with_blanks[at] = None
            kind = "Sites other than H, A or N, read as neutral"
            oddities.add(kind, rows[at].line, shown(written[at]))
        return RowSides(firsts, seconds, with_blanks, [])
    # The winner is not always the one at home, but the first of two other teams may be.
    if layout is not Layout.WINNER_LOSER and any(columns.column(rows, "neutral")):
        return RowSides(firsts, seconds, [Site.HOME if s is None else s for s in told], [])
    warning = "No column says who was at home (H, A or N), so each new site is neutral."
    return RowSides(firsts, seconds, told, [warning])


@cells.remembered
def _named(cell: str) -> Site | None:
    return _SITE_OF.get(re.sub(r"\.0$|[ .]", "", cells.plain(cell)))
