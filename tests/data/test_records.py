"""Records that are made or pickled the quick way equal those made the usual way."""

import pickle
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

import pytest

from pressbox.data.records import from_columns, pickled
from pressbox.engine.league import Published, Status
from tests.making import game, season, team


@dataclass(frozen=True, slots=True)
class Awkward:
    first: int
    second: int = field(kw_only=True)


def test_columns_become_records():
    made = from_columns(Published, 2, {"average": [30.5, 28.0], "rank": iter([1, 2])})
    assert made == (Published(1, 30.5), Published(2, 28.0))


def test_a_missing_column_is_refused():
    with pytest.raises(KeyError, match="average"):
        from_columns(Published, 1, {"rank": [1]})


@pytest.mark.parametrize("count", [0, 3])
def test_a_season_loads_as_it_was(count):
    teams = [team(1, published=Published(1, 30.5), has_namesake=True), team(2, state="PA")]
    games = [
        game(1, 1, 2, 21, 14, overtime=2, neutral=True),
        game(2, 2, 1, kickoff=datetime(2025, 8, 29, 23, tzinfo=UTC)),
        game(11, 1, 2, 1, 0, status=Status.FORFEIT),
    ]
    before = replace(
        season(teams, games[:count]),
        withdrawn=(game(3, 1, 2, status=Status.WITHDRAWN),),
        qualifiers=frozenset({12}),
    )
    after = pickle.loads(pickled(before))
    assert after == before
    assert after.teams[1].has_namesake
    assert len(after.schedules[1]) == count


def test_a_record_with_a_keyword_field_loads_as_it_was():
    assert pickle.loads(pickled(Awkward(1, second=2))) == Awkward(1, second=2)
