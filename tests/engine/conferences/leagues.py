"""Small conferences."""

from dataclasses import replace

from pressbox.engine.conferences.membership import find_conferences
from pressbox.engine.conferences.schedule import schedule_of
from tests.making import game, season, team


def rounds(ids):
    """The rounds of a round robin, each a list of pairs."""
    fixed, *rest = [*ids, None][: len(ids) + len(ids) % 2]
    for turn in range(len(rest)):
        circle = [fixed, *rest[turn:], *rest[:turn]]
        pairs = [(circle[seat], circle[-1 - seat]) for seat in range(len(circle) // 2)]
        yield [pair for pair in pairs if None not in pair]


def round_robin(ids, skip=()):
    """Games that end in week 10, less the rounds to skip."""
    kept = [pairs for turn, pairs in enumerate(rounds(ids)) if turn not in skip]
    return [game(week, *pair) for week, pairs in enumerate(kept, 11 - len(kept)) for pair in pairs]


def league(games, names=None, stated=None):
    ids = sorted({id for each in games for id in (each.away, each.home)})
    teams = [team(id, (names or {}).get(id), city="Town") for id in ids]
    return season(
        [replace(t, stated_conference=(stated or {}).get(t.id, "")) for t in teams], games
    )


def groups(games, *earlier):
    found = find_conferences(league(games), [schedule_of(league(each)) for each in earlier])
    return sorted(sorted(conference.members) for conference in found.conferences)
