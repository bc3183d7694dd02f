"""A week's games and scores."""

from collections.abc import Iterable
from datetime import tzinfo

from pressbox.engine.answers.week import Listing, Week
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Page, plain
from pressbox.views.cards.links import Menu
from pressbox.views.cards.rounds import (
    playoff_line,
    week_name,
)
from pressbox.views.charts.plots import percent


def games_card(week: Week, page: Page, zone: tzinfo) -> Card:
    """Return a page of a week's games, with those still to play first."""
    ordered = sorted(week.listings, key=lambda each: not each.game.pending)
    lines = [
        preview_lines(each, zone) if each.game.pending else final_line(each)
        for each in page.of(ordered)
    ]
    return Card(
        f"{week_name(week.week, week.round)} games · {plain(words.scope(week.scope))}",
        lead=lines or [f"No games are listed for week {week.week} of {week.year}."],
        note="Best matchups first",
        pages=page.count(ordered),
        menu=games_menu(page.of(ordered)),
    )


def scores_card(week: Week, page: Page) -> Card:
    """Return a page of a week's finals."""
    finals = [each for each in week.listings if each.game.has_result]
    waiting = sum(each.game.pending for each in week.listings)
    shown = page.of(finals)
    upsets = [each for each in shown if each.upset]
    notes = []
    if upsets:
        notes.append("⚡ upset, with the winner's chance beforehand")
    if waiting:
        notes.append(f"{words.count(waiting, 'game')} without a score")
    return Card(
        f"{week_name(week.week, week.round)} scores · {plain(words.scope(week.scope))}",
        lead=[final_line(each) for each in shown] or ["No finals yet. /games has the forecasts."],
        note=" · ".join(notes),
        pages=page.count(finals),
        menu=games_menu(shown),
    )


def games_menu(listings: Iterable[Listing]) -> Menu:
    """Return a menu of each game still to play, and of the teams in each that is over."""
    found = []
    for each in listings:
        if each.game.pending:
            names = map(words.unescaped_name, (each.away, each.home))
            found.append(links.to_matchup(each.game, each.game.title(*names)))
        else:
            sides = (team for team in (each.away, each.home) if not team.outside)
            found += (links.to_team(team, each.game.season) for team in sides)
    return Menu("Open a game or a team", found)


def preview_lines(listing: Listing, zone: tzinfo) -> str:
    """Write a game's teams, and below them its kickoff and forecast."""
    game = listing.game
    forecast = listing.forecast
    high, low = sorted(words.projected(forecast), reverse=True)
    call = words.favorite(words.name(listing.home), words.name(listing.away), forecast)
    pairing = words.pairing(game, listing.away, listing.home)
    score = f" · {words.LITTLE_KNOWN}" if listing.little_known else f", {high}-{low}"
    return f"**{pairing}**{_stage(listing)}\n{words.kickoff(game, zone)} · {call}{score}"


def final_line(listing: Listing) -> str:
    """Write a game's final score, marked if it was an upset."""
    upset = f" ⚡{percent(listing.winner_chance)}" if listing.upset else ""
    return words.final(listing.game, listing.away, listing.home) + upset + _stage(listing)


def _stage(listing: Listing) -> str:
    return f"\n{playoff_line(listing.playoff)}" if listing.playoff else ""
