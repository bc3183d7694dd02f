"""Which of the schools that fit some text are really in the running."""

from collections.abc import Sequence

from pressbox.engine.names.match import MARGIN, Match, Standing

_HOME_REACH = 15  # how much worse a local school may fit and still put an outsider in doubt


def contenders(matches: Sequence[Match]) -> list[Match]:
    """The best of `matches`, which come best first, and any too close to rule out."""
    if not matches:
        return []
    least = matches[0].cost
    close = [match for match in matches if match.cost <= least + MARGIN]
    if matches[0].plain and matches[0].sure:  # "Alder" is not a slip for Alter
        close = [match for match in close if match.plain or (match.sure and not match.misspelt)]
    standing = min(match.standing for match in [m for m in close if m.sure] or close)
    close = [match for match in close if match.standing <= standing]
    exact = [match for match in close if match.whole and match.cost == least]
    if any(match.by_town for match in exact):
        # "Salem" is a town with a school of that name, so West Liberty-Salem is not in question.
        close = exact
    elif not exact or standing is not Standing.SCHOOL:
        close += _townsfolk(matches, close)
    if standing is not Standing.SCHOOL:
        close += [
            match
            for match in matches
            if match.standing is Standing.SCHOOL
            and match.sure
            and not match.misspelt
            and match.cost <= least + _HOME_REACH
        ]
    distinct = {match.team.id: match for match in close}
    return sorted(distinct.values(), key=lambda match: (match.standing, match.team.label))


def _townsfolk(matches: Sequence[Match], close: Sequence[Match]) -> list[Match]:
    """A town's name asks among its schools, unless one of them alone carries that name."""
    town = [match for match in matches if match.by_town and match.standing is Standing.SCHOOL]
    named = [match for match in town if match.by_name]
    return [] if named == close and len(named) == 1 else town
