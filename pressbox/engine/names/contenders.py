"""Which of the schools that fit some text are really in the running."""

from collections.abc import Sequence

from pressbox.engine.names.match import MARGIN, Match, NameRank


def contenders(matches: Sequence[Match]) -> list[Match]:
    """Return the best of `matches`, which come best first, and any too close to rule out.

    The league's playing schools are judged by themselves, so no other team can crowd them out.
    """
    schools = _closest([match for match in matches if match.rank is NameRank.SCHOOL])
    claims = [match for match in schools if match.sure]
    if not claims:
        return _closest(matches)
    least = min(match.cost for match in claims)
    others = _closest([match for match in matches if match.rank is not NameRank.SCHOOL])
    better = [each for each in others if each.sure and each.plain and each.cost + MARGIN < least]
    if all(match.misspelled for match in claims) or any(match.by_state for match in better):
        return better or schools
    if any(match.plain and match.by_name for match in claims):
        # An outsider can be asked for by its state. A club or a closed school has only its name.
        better = [match for match in better if not match.team.outside]
    return schools + better


def _closest(matches: Sequence[Match]) -> list[Match]:
    if not matches:
        return []
    least = matches[0].cost
    close = [match for match in matches if match.cost <= least + MARGIN]
    if matches[0].plain and matches[0].sure:  # "Alder" is not a slip for Alter
        close = [match for match in close if match.plain or (match.sure and not match.misspelled)]
    rank = min(match.rank for match in [m for m in close if m.sure] or close)
    close = [match for match in close if match.rank <= rank]
    exact = [match for match in close if match.whole and match.cost == least]
    if any(match.by_town for match in exact):
        # "Salem" is a town with a school of that name, so West Liberty-Salem is not in question.
        close = exact
    elif not exact or rank is not NameRank.SCHOOL:
        close += _town_schools(matches, close)
    distinct = {match.team.id: match for match in close}
    return sorted(distinct.values(), key=lambda match: (match.rank, match.team.label))


def _town_schools(matches: Sequence[Match], close: Sequence[Match]) -> list[Match]:
    """Return the schools of a town that was named, unless one alone carries its name."""
    town = [match for match in matches if match.by_town and match.rank is NameRank.SCHOOL]
    named = [match for match in town if match.by_name]
    return [] if named == close and len(named) == 1 else town
