"""An import's account of itself: how the file was read, and what it changed."""

from collections.abc import Sequence
from datetime import date

from pressbox.data.intake.replacement import Replacement
from pressbox.data.listings import GameListing, TeamListing
from pressbox.engine.league import Status
from pressbox.services.import_summary import ImportSummary, SeasonRead
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Section, clipped, plain

NAMED = 5  # teams, seasons or games, before "and so many more"
COLUMNS_NAMED = 12

_MEANINGS = {
    "home": "home team",
    "away": "away team",
    "one": "first team",
    "two": "second team",
    "site": "home or away",
    "stage": "regular season or playoffs",
    "score": "both scores",
    "game number": "game of the day",
}


def import_card(summary: ImportSummary) -> Card:
    """Lay out how a games or teams file was read."""
    noun = "game" if isinstance(summary.example, GameListing) else "team"
    changes = summary.changes
    title = f"{noun.title()}s added: {changes.added:,}. Changed: {changes.changed:,}."
    if summary.dry_run:
        title = (
            f"Dry run, so nothing was saved. It would add {words.count(changes.added, noun)} and"
            f" change {changes.changed:,}."
        )
    reading = [
        *_columns(summary),
        _teams(summary),
        f"Seasons: {_seasons(summary.seasons, noun)}",
        f"For example: {in_words(summary.example)}",
    ]
    sections = [Section("How the file was read", list(map(plain, reading)))]
    if summary.replacement:
        heading = "What it would replace" if summary.dry_run else "What it replaced"
        lines = _replaced(summary.replacement)
        if summary.backup:
            lines.append(f"To undo it: pressbox restore {summary.backup}")
        sections.append(Section(heading, list(map(plain, lines))))
    return Card(title, sections=sections, dated=False)


def column_meaning(field: str) -> str:
    """Say what a column that was read as this field holds."""
    side, _, part = field.partition(" ")
    if field in _MEANINGS or not part:
        return _MEANINGS.get(field, field)
    return f"{_MEANINGS.get(side, side)}'s {part}"


def in_words(listing: GameListing | TeamListing) -> str:
    """Tell one row of a file as a sentence, so that a misreading shows."""
    if isinstance(listing, TeamListing):
        details = [
            str(listing.label),
            words.division(listing.division) if listing.division else "",
            f"Region {listing.region}" if listing.region else "",
            listing.mascot,
        ]
        return ", ".join(filter(None, details))
    when = f"{listing.day:%a} {_day(listing.day)}"
    if listing.kickoff:
        when += f", {words.hour(listing.kickoff.hour, listing.kickoff.minute)}"
    return f"{_game(listing)} on {when}"


def _game(game: GameListing) -> str:
    if game.home_score is None or game.away_score is None:
        verb = "was to play" if game.status is Status.CANCELED else "plays"
        if game.neutral:
            return f"{game.away} {verb} {game.home} at a neutral site"
        return f"{game.away} {verb} at {game.home}"
    away_won = game.away_score > game.home_score
    first, second = (game.away, game.home) if away_won else (game.home, game.away)
    low, high = sorted((game.away_score, game.home_score))
    verb = "beat" if high > low else "tied"
    score = "by forfeit" if game.status is Status.FORFEIT else f"{high}-{low}"
    site = "on the road" if away_won else "at home"
    return f"{first} {verb} {second} {score} {'at a neutral site' if game.neutral else site}"


def _columns(summary: ImportSummary) -> list[str]:
    read = [
        f"{clipped(use.heading, 40)} = {column_meaning(use.field)}"
        for use in summary.columns
        if use.field
    ]
    ignored = [clipped(use.heading, 40) for use in summary.columns if not use.field]
    lines = [f"Columns: {', '.join(read)}"]
    if ignored:
        lines.append(f"Ignored: {_some(ignored, ', ', COLUMNS_NAMED)}")
    return lines


def _teams(summary: ImportSummary) -> str:
    line = f"Teams: {len(summary.teams):,}: {_some([str(team) for team in summary.teams], ', ')}"
    if summary.outsiders:
        outside = f"From outside {summary.state or 'the state'} and not ranked"
        line += f". {outside}: {summary.outsiders:,}"
    return line


def _seasons(seasons: Sequence[SeasonRead], noun: str) -> str:
    def told(season: SeasonRead) -> str:
        days = (
            f", {_day(season.first)} to {_day(season.last)}" if season.first and season.last else ""
        )
        return f"{season.year} ({words.count(season.listings, noun)}{days})"

    if len(seasons) <= NAMED:
        return "; ".join(map(told, seasons))
    return ", ".join(f"{season.year} ({words.count(season.listings, noun)})" for season in seasons)


def _replaced(replacement: Replacement) -> list[str]:
    removed = [in_words(game) for game in replacement.removed]
    lines = [f"Games removed: {len(removed):,}" + (f". {_some(removed)}" if removed else "")]
    if replacement.removed_with_picks:
        games = words.count(replacement.removed_with_picks, "removed game")
        lines.append(f"Any picks or corrections on {games} no longer count")
    if scores := [in_words(game) for game in replacement.scores_removed]:
        lines.append(f"Scores removed: {len(scores):,}. {_some(scores)}")
    if renamed := [f"{old} is now {new}" for old, new in replacement.renamed]:
        lines.append(f"Renamed, with any picks kept: {_some(renamed)}")
    return lines


def _some(items: Sequence[str], joint: str = "; ", most: int = NAMED) -> str:
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return joint.join(items[:most]) + more


def _day(day: date) -> str:
    return f"{words.day(day)}, {day.year}"
