"""The pick'em standings."""

from pressbox.engine.pickem.standings import Entrant, Leaderboard, Standing
from pressbox.services.pickem import LEADERS_NAMED, Standings
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Page, plain
from pressbox.views.cards.links import Link, Screen
from pressbox.views.graphics.layouts import Banner, TableGraphic, TableRow

STANDINGS_A_PAGE = 10
IN_WORDS = 3
CANNOT_WIN = "The model and the crowd play for comparison, and cannot win"
_ICONS = {Entrant.MEMBER: "", Entrant.MODEL: "🤖 ", Entrant.CROWD: "👥 "}


def leaderboard_card(standings: Standings, page: Page, viewer: int | None = None) -> Card:
    """Return a page of the standings. The viewer, the model and the crowd are on every page."""
    board = standings.board
    when = f"Week {standings.week}" if standings.week else f"{standings.year} season"
    other = Link("Whole season", Screen.LEADERBOARD, (standings.year, None))
    if standings.week is None:
        other = Link("Latest week", Screen.LEADERS, (standings.year,))
    onward = [links.MAKE_PICKS, Link("My picks", Screen.PICKS, (None, standings.year)), other]
    if not board.standings:
        return Card(f"{when} leaderboard", ["No slate game has been decided yet."], links=onward)
    members = [each for each in board.standings if each.member]
    on_page = page.of(members)
    shown = [s for s in board.standings if s.member in (viewer, None) or s in on_page]
    winners = winner_lines(board, standings.week is not None)
    own = [_against_the_rest(each) for each in members if each.member == viewer]
    graded = words.count(board.games, "game")
    progress = f"{graded} graded, {board.pending} to come" if board.pending else graded
    notes = [progress, CANNOT_WIN]
    if any(each.member and each.points is not None for each in shown):
        notes.append("Confidence points reward being sure when right, and do not decide places")
    banner = Banner("Pick'em standings", f"{when} · {progress}", key=CANNOT_WIN)
    rows = tuple(_row(each, board, marked=bool(viewer) and each.member == viewer) for each in shown)
    return Card(
        f"{when} leaderboard",
        [*winners, *map(standing_line, on_page[:IN_WORDS]), *own],
        note=" · ".join(notes),
        plot=TableGraphic(banner, "Right", rows),
        pages=page.count(members),
        without_picture=[*winners, *map(standing_line, shown)],
        links=onward,
    )


def winner_lines(board: Leaderboard, weekly: bool) -> list[str]:
    """Name a week's leading or winning members, if there are any."""
    leaders = board.leaders
    if not (leaders and weekly):
        return []
    members = "members" if len(leaders) > 1 else "member"
    role = f"Leading {members}" if board.pending else f"Winning {members}"
    level = sum(each.competes and each.correct == leaders[0].correct for each in board.standings)
    how = " on the tiebreaker" if level > len(leaders) else ""
    return [f"🏆 {role}: **{leader_names([each.name for each in leaders])}**{how}"]


def leader_names(names: list[str]) -> str:
    """Name the first few of those who share first place."""
    more = f" and {len(names) - LEADERS_NAMED} more" if len(names) > LEADERS_NAMED else ""
    return ", ".join(map(plain, names[:LEADERS_NAMED])) + more


def standing_line(standing: Standing) -> str:
    """Write one entrant's place and correct picks."""
    place = f"{words.place(standing.rank)} " if standing.rank else _ICONS[standing.entrant]
    left = " (left the server)" if standing.left else ""
    return f"{place}{plain(standing.name)}{left} · **{standing.correct}**/{standing.graded}"


def _against_the_rest(own: Standing) -> str:
    return (
        f"You have **{own.correct} of {own.graded}**. On those same games the model has"
        f" {own.model_correct} and the crowd {own.crowd_correct}."
    )


def _row(standing: Standing, board: Leaderboard, marked: bool) -> TableRow:
    details = []
    if standing.left:
        details.append("left the server")
    elif standing.member and standing.graded < board.games:
        details.append(
            f"same games: model {standing.model_correct}, crowd {standing.crowd_correct}"
        )
    if standing.tiebreak_miss is not None:
        details.append(f"tiebreaker off by {standing.tiebreak_miss}")
    if standing.member and standing.points is not None:
        details.append(f"confidence {standing.points:+z.0f}")
    return TableRow(
        str(standing.rank or ""),
        standing.name,
        " · ".join(details),
        str(standing.correct),
        f"of {standing.graded}",
        marked=marked,
        faded=not standing.competes,
    )
