"""Rankings."""

from collections.abc import Sequence

from pressbox.engine.answers.rankings import Ranked, Rankings
from pressbox.engine.answers.season_rankings import Sort
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Page, plain
from pressbox.views.graphics.layouts import Banner, TableGraphic, TableRow

RANKS_A_PAGE = 10
IN_WORDS = 3  # of a page's rows, beside its picture
_SORTS = {Sort.OVERALL: "", Sort.SCHEDULE: " by schedule strength"}


def rankings_card(rankings: Rankings, page: Page, sought: int | None = None) -> Card:
    """Return a page of rankings. `sought` is a team to mark."""
    by = _SORTS.get(rankings.sort, f" by {rankings.sort}")
    scope = words.scope(rankings.scope)
    rows = page.of(rankings.rows)
    told = [row for row in rows if row.team.id == sought] or rows[:IN_WORDS]
    banner = Banner(
        f"{scope} rankings",
        f"{when(rankings)}{by}",
        key=words.model_credit(rankings.model.name),
    )
    table = tuple(ranked_row(rankings, row, marked=row.team.id == sought) for row in rows)
    regions = sorted(rankings.scope.regions)
    return Card(
        f"{plain(scope)} rankings{by} · {when(rankings)}",
        lead=ranked_lines(told) or ["No team is ranked here."],
        note=f"{words.rating_key(rankings.model)} · ▲▼ places since last week",
        color=told[0].team.color if told else None,
        plot=TableGraphic(banner, "Rating", table) if rows else None,
        pages=page.count(rankings.rows),
        without_picture=ranked_lines(rows, rankings),
        links=[links.to_region(region, "Playoff picture") for region in regions],
        menu=links.team_menu((row.team for row in rows), rankings.year),
    )


def when(rankings: Rankings) -> str:
    """Write the season and week of some rankings."""
    return (
        f"{rankings.year} week {rankings.week}" if rankings.week else f"{rankings.year} preseason"
    )


def ranked_row(rankings: Rankings, row: Ranked, marked: bool = False) -> TableRow:
    """Return a team's row in a picture of rankings."""
    team = row.team
    mixed = team.division and not (rankings.scope.divisions or rankings.scope.regions)
    details = [str(row.record), team.town, words.short_division(team.division) if mixed else ""]
    return TableRow(
        str(row.rank),
        team.name,
        " · ".join(filter(None, details)),
        words.figure(row.value, rankings.model),
        movement=row.movement,
        color=team.color,
        marked=marked,
    )


def ranked_lines(rows: Sequence[Ranked], rated_in: Rankings | None = None) -> list[str]:
    """List teams with their places and records, and with their ratings if `rated_in` is given."""
    width = len(str(rows[-1].rank)) if rows else 1
    lines = []
    for row in rows:
        rating = f" · {words.figure(row.value, rated_in.model)}" if rated_in else ""
        team = f"**{words.name(row.team)}**" + (f" {row.record}" if row.record.games else "")
        lines.append(f"{words.place(row.rank, width)} {team}{rating}{words.movement(row.movement)}")
    return lines
