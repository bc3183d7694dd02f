"""An import's account of itself, as JSON."""

from typing import TYPE_CHECKING

from pressbox.data.listings import GameListing
from pressbox.services.import_summary import ImportSummary
from pressbox.views.cards.imports import column_meaning, in_words

if TYPE_CHECKING:  # slow to import, and only picks need it
    from pressbox.services.forecasters import Draft


def import_json(summary: ImportSummary) -> dict[str, object]:
    """Return how a games or teams file was read, and what it changed."""
    unit = "games" if isinstance(summary.example, GameListing) else "teams"
    answer: dict[str, object] = {
        "added": summary.changes.added,
        "changed": summary.changes.changed,
        "warnings": summary.changes.notes,
        "dry_run": summary.dry_run,
        "columns": [
            {"heading": use.heading, "read_as": column_meaning(use.field) or None}
            for use in summary.columns
        ],
        "teams": len(summary.teams),
        "outsiders": summary.outsiders,
        "state": summary.state or None,
        "seasons": [
            {"season": each.year, unit: each.listings, "first": each.first, "last": each.last}
            for each in summary.seasons
        ],
        "example": in_words(summary.example),
    }
    if replacement := summary.replacement:
        answer |= {
            "removed": len(replacement.removed),
            "removed_games": [in_words(game) for game in replacement.removed],
            "removed_scores": [in_words(game) for game in replacement.scores_removed],
            "renamed": [{"from": str(old), "to": str(new)} for old, new in replacement.renamed],
            "backup": summary.backup,
        }
    return answer


def picks_import_json(draft: "Draft") -> dict[str, object]:
    """Return the picks that a file's lines were read as, and the lines that fit no game."""
    teams = draft.season.teams
    unmatched = draft.reading.unmatched
    return {
        "matched": len(draft.reading.picks),
        "unmatched": [line.text for line in unmatched],
        "season": draft.season.year,
        "week": draft.week,
        "picks": [
            {"line": pick.line, "forecaster": pick.forecaster, "pick": teams[pick.team].label}
            for pick in draft.reading.picks
        ],
        "reasons": [{"line": line.line, "reason": line.reason} for line in unmatched],
    }
