"""The season's accuracy as it stood after one week, for that week's post."""

from collections.abc import Sequence
from dataclasses import replace

from pressbox.engine.pickem.record import Tally
from pressbox.services.accuracy import Accuracy


def through_week(season: Accuracy, weeks: Sequence[Accuracy], last: int) -> Accuracy:
    """Return the season with its frozen record and its race cut off after the given weeks."""
    tallies = [week.record.frozen for week in weeks]
    frozen = Tally(sum(tally.correct for tally in tallies), sum(tally.games for tally in tallies))
    duels = (
        replace(duel, weeks=tuple(week for week in duel.weeks if week <= last))
        for duel in season.duels
    )
    return replace(
        season,
        record=replace(season.record, frozen=frozen),
        duels=tuple(duel for duel in duels if duel.weeks),
    )
