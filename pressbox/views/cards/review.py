"""The weekly rankings post."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from pressbox.engine.answers.rankings import Ranked
from pressbox.engine.answers.week import UNBEATEN_NAMED, Review
from pressbox.engine.conferences.race import TitleRace
from pressbox.engine.league import Team
from pressbox.engine.playoffs.odds import Odds
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Section, plain
from pressbox.views.cards.chances import chance
from pressbox.views.cards.conference import race_summary, to_conference
from pressbox.views.cards.links import Menu
from pressbox.views.cards.rank import RANKS_A_PAGE, ranked_lines, ranked_row, when
from pressbox.views.charts.plots import percent
from pressbox.views.graphics.layouts import Banner, TableGraphic

POST_ROWS = 35  # shared between a post's tables
FEWEST_ROWS = 3
MOST_REGIONS = 10
BUBBLE_TEAMS = 5
PRESEASON_TEAMS = 12


def review_card(
    review: Review, bubbles: Mapping[int, Sequence[Odds]], races: Sequence[TitleRace]
) -> Card:
    """Return the top of each table, then the unbeatens, movers, upsets and playoff bubbles."""
    tables = [table for table in review.tables if table.rows]
    top = max(FEWEST_ROWS, min(RANKS_A_PAGE, POST_ROWS // max(1, len(tables))))
    if len(tables) == 1:
        top = FEWEST_ROWS  # the picture has the top ten
    upsets = [
        f"{words.final(each.game, each.away, each.home)} · {percent(each.winner_chance)}"
        for each in review.upsets
    ]
    begun = [race for race in races if any(line.record.games for line in race.lines)]
    sections = [
        *(Section(plain(words.scope(t.scope)), ranked_lines(t.rows[:top])) for t in tables),
        Section(f"Unbeaten ({len(review.unbeaten)})", unbeaten_lines(review.unbeaten)),
        Section(
            "Conference leaders, with title chances",
            [f"• {plain(r.conference.name)}: {race_summary(r)}" for r in begun],
        ),
        Section(
            "Biggest moves in state rank",
            [_mover(row) for row in (*review.risers, *review.fallers)],
        ),
        Section("Upsets, with the winner's chance", upsets),
        *_odds_sections(bubbles, review),
    ]
    full = [links.to_rankings(t.scope, f"{words.scope(t.scope)} rankings") for t in tables]
    standings = [to_conference(r.conference, r.year, f"{r.conference.name} race") for r in races]
    return Card(
        f"{when(review.state)} rankings",
        sections=sections,
        note="▲▼ places since last week" if review.state.week else "From earlier seasons alone",
        color=tables[0].rows[0].team.color if tables else None,
        plot=_graphic(review) if tables else None,
        links=[links.SCORES, links.GAMES] if review.state.week else [links.GAMES],
        menu=Menu(
            "See more", [*full, replace(links.STATE_RANKINGS, label="State rankings"), *standings]
        ),
    )


def unbeaten_lines(unbeaten: Sequence[Team]) -> list[str]:
    """List the unbeaten teams by division, or the best of them while there are many."""
    named = sorted(unbeaten[:UNBEATEN_NAMED], key=lambda team: team.division or 99)
    lines = []
    for division, teams in groupby(named, key=lambda team: team.division):
        label = f"**{words.short_division(division)}** " if division else ""
        lines.append(label + ", ".join(map(words.name, teams)))
    if more := len(unbeaten) - len(named):
        lines.append(f"…and {more} more")
    return lines


def _odds_sections(bubbles: Mapping[int, Sequence[Odds]], review: Review) -> list[Section]:
    """Return each region's odds or, for too many regions to list, each division's favorite."""
    if len(bubbles) <= MOST_REGIONS:
        week = review.state.week
        return [_odds_section(region, odds, week) for region, odds in sorted(bubbles.items())]
    teams = sorted(
        (each for odds in bubbles.values() for each in odds),
        key=lambda each: each.chances.state_title.value,
    )
    best = {each.team.division or 0: each for each in teams}
    lines = [
        f"{words.short_division(division)}: {words.name(each.team)}"
        f" · {percent(each.chances.state_title.value)}"
        for division, each in sorted(best.items())
    ]
    return [Section("Playoff odds: state title favorites", lines)]


def _odds_section(region: int, odds: Sequence[Odds], week: int) -> Section:
    """List the teams whose berths are most in doubt or, before the season, the likeliest."""
    shown = sorted(odds, key=lambda each: -each.chances.berth.value)[:PRESEASON_TEAMS]
    if week:
        closest = sorted(odds, key=lambda each: abs(each.chances.berth.value - 0.5))[:BUBBLE_TEAMS]
        shown = [each for each in odds if each in closest]
    lines = [f"{words.name(each.team)} · {chance(each.chances.berth)}" for each in shown]
    return Section(f"Region {region} playoff {'bubble' if week else 'odds'}", lines)


def _mover(row: Ranked) -> str:
    moved = words.movement(row.movement).strip()
    return f"{moved} {words.name(row.team)}, now #{row.rank}"


def _graphic(review: Review) -> TableGraphic:
    """Picture one table's top ten, or the leaders of several."""
    tables = [table for table in review.tables if table.rows][:RANKS_A_PAGE]
    subtitle = when(review.state)
    each = RANKS_A_PAGE // len(tables)
    rows = []
    for table in tables:
        first, *rest = (ranked_row(table, row) for row in table.rows[:each])
        heading = words.scope(table.scope) if len(tables) > 1 else ""
        rows += [replace(first, heading=heading), *rest]
    title = f"{words.scope(tables[0].scope)} rankings" if len(tables) == 1 else "Top teams"
    return TableGraphic(Banner(title, subtitle), "Rating", tuple(rows))
