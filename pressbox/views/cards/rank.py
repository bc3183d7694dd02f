"""Rankings, and the weekly post."""

from collections.abc import Mapping, Sequence

from pressbox.engine.answers.rankings import Ranked, Rankings
from pressbox.engine.answers.season_rankings import Sort
from pressbox.engine.answers.week import Review
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Page, Section
from pressbox.views.charts.plots import percent

_SORTS = {Sort.OVERALL: "", Sort.SCHEDULE: " by schedule strength"}
_POST_ROWS = 40  # shared between a post's tables


def rankings_card(rankings: Rankings, page: Page) -> Card:
    by = _SORTS.get(rankings.sort, f" by {rankings.sort}")
    when = f"week {rankings.week}" if rankings.week else "preseason"
    rows = page.of(rankings.rows)
    return Card(
        f"{words.scope(rankings.scope)} rankings{by} · {rankings.year} {when}",
        lead=_lines(rankings, rows) or ["No team is ranked here."],
        note=f"{rankings.model.name} ratings, in {rankings.model.unit} · ▲▼ since last week",
        color=rows[0].team.color if rows else None,
        pages=page.count(rankings.rows),
    )


def review_card(review: Review, bubbles: Mapping[int, Sequence[str]]) -> Card:
    """Return the weekly rankings post, with its movers, upsets and playoff bubbles."""
    state = review.tables[0]
    top = max(3, min(10, _POST_ROWS // len(review.tables)))

    def mover(row: Ranked) -> str:
        return f"{words.movement(row.movement).strip()} {words.name(row.team)}, now #{row.rank}"

    upsets = [
        f"{words.final(each.game, each.away, each.home)} · given {percent(each.winner_chance)}"
        for each in review.upsets
    ]
    replayed = any(not each.frozen for each in review.upsets)
    return Card(
        f"{state.year} week {state.week} rankings",
        lead=_lines(state, state.rows[: 5 if review.tables[1:] else 10]),
        sections=[
            *(Section(words.scope(t.scope), _lines(t, t.rows[:top])) for t in review.tables[1:]),
            Section("Biggest movers", [mover(row) for row in (*review.risers, *review.fallers)]),
            Section("Upsets", upsets),
            *(
                Section(f"Region {region} playoff bubble", lines)
                for region, lines in bubbles.items()
            ),
        ],
        note="Upset chances are from replay" if replayed else "",
        color=state.rows[0].team.color if state.rows else None,
    )


def _lines(rankings: Rankings, rows: Sequence[Ranked]) -> list[str]:
    width = len(str(rows[-1].rank)) if rows else 1
    return [
        f"{words.place(row.rank, width)} **{words.name(row.team)}** {row.record}"
        f" · {words.figure(row.value, rankings.model)}{words.movement(row.movement)}"
        for row in rows
    ]
