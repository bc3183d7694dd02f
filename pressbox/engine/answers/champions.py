"""State champions across the seasons."""

from collections.abc import Iterable

from pressbox.engine.answers.history import SeasonFinish
from pressbox.engine.league import Team
from pressbox.engine.playoffs.postseason import StateTitle


def champions(
    finishes: Iterable[SeasonFinish],
    season: int | None = None,
    school: Team | None = None,
    division: int | None = None,
) -> list[StateTitle]:
    """List state finals, newest first and then by division. A school's include those it lost."""
    titles = (title for finish in finishes for title in finish.titles)
    wanted = (
        title
        for title in titles
        if season in (None, title.season) and division in (None, title.division)
        if school is None or school.id in (title.champion.id, title.runner_up.id)
    )
    return sorted(wanted, key=lambda title: (-title.season, title.division))
