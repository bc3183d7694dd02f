"""Whatever happens to a page, its parser gives a sound result or a SourceError."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from pressbox.data.sources.fantastic50 import parse_picks
from pressbox.data.sources.history import parse_history
from pressbox.data.sources.regions import parse_region
from pressbox.data.sources.scoreboard import parse_scoreboard
from pressbox.data.sources.team_page import parse_team_page
from pressbox.engine.errors import SourceError
from tests.data.sources.pages import GAME, GAMES, TEAMS, archive, page, scoreboard, sha256, table

SCRAPS = ["", "<", "<br>", "<td>", "</table>", "<!--", "(", ")", "[", '"', ",", "\n", "\0", "²"]
SCRAPS += ["٣", "9" * 5000, " at ", "***", "&#0;"]
scraps = st.sampled_from([scrap.encode() for scrap in SCRAPS]) | st.binary(max_size=4)


@st.composite
def damaged(draw, body):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(body)))
        body = body[:at] + draw(scraps) + body[at + draw(st.integers(0, 6)) :]
    return body


def check_games(games):
    for game in games:
        assert game.away.name
        assert game.away != game.home
        assert (game.away_score is None) == (game.home_score is None)


@given(damaged(scoreboard(*["2025-08-22 7:30pm Ada (Ada) [WV] 21 at Avon (Avon) 14 OT1"] * 2)))
def test_scoreboard(body):
    with suppress(SourceError):
        check_games(parse_scoreboard(body, 2025, 1).games)


@given(damaged(page(table("Rank|ID|City|School|Average", "1t|7|Ada|Ada|1.5", "2|8|A|B|1.0"))))
def test_region(body):
    with suppress(SourceError):
        assert all(t.label.name and t.label.source_id for t in parse_region(body, 2025, 1).teams)


SCHEDULE = table(
    "Date|Opponent|Div.", *["8/22|Ada (WV) (1-0)|[IV:13]"] * 2, caption="2025 A Football"
)


@given(damaged(page(SCHEDULE)))
def test_team_page(body):
    with suppress(SourceError):
        assert all(opponent.name for opponent in parse_team_page(body, 2025).opponents)


@given(damaged(page("Picks for week 2" + "<br>Ada (1-0) by 4 (60%) at Avon (0-1)" * 2)))
def test_picks(body):
    with suppress(SourceError):
        picks = parse_picks(body)
        assert (picks.week is None) == (not picks.lines)


@given(damaged((GAME * 4).encode()), st.just(TEAMS) | damaged(TEAMS.encode()))
def test_history_rows(games, teams):
    with suppress(SourceError):
        check_games(parse_history(*archive(GAMES.encode() + games, teams)).games)


ZIP, MANIFEST = archive(GAMES + GAME)


@given(damaged(ZIP))
def test_history_archive(body):
    with suppress(SourceError):
        history = parse_history(body, replace(MANIFEST, sha256=sha256(body), bytes=len(body)))
        assert [game.home_score for game in history.games] == [21]
