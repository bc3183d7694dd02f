"""The slate, a member's picks, and the leaderboard."""

from collections.abc import Sequence
from datetime import tzinfo

from pressbox.engine.league import Game, Season
from pressbox.engine.pickem.standings import Entrant, Leaderboard, Standing, points_at_stake
from pressbox.engine.picks import Grade, Pick
from pressbox.services.pickem import PickHistory, Standings
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Page, Section, clipped, plain

LOCKS = "Each game locks at kickoff, or as its day begins if no time is listed"
_MARKS = {Grade.WAITING: "⏳", Grade.RIGHT: "✅", Grade.WRONG: "❌", Grade.VOID: "➖"}
_ICONS = {Entrant.MEMBER: "", Entrant.MODEL: "🤖 ", Entrant.CROWD: "👥 "}


def schedule_lines(season: Season, games: Sequence[Game], zone: tzinfo) -> list[str]:
    """List the games, grouped under their kickoffs."""
    lines = []
    heading = ""
    for game in games:
        when = f"{words.day(game.day)}, {words.kickoff(game, zone)}"
        if when != heading:
            lines.append(f"**{when}**")
        lines.append(words.pairing(game, season.teams[game.away], season.teams[game.home]))
        heading = when
    return lines


def slate_card(season: Season, week: int, games: Sequence[Game], zone: tzinfo) -> Card:
    lines = schedule_lines(season, games, zone) or [
        "The slate is empty. /slate add puts a game in."
    ]
    return Card(f"Week {week} pick'em", lines, note=LOCKS, dated=False)


def reminder_card(
    season: Season, week: int, games: Sequence[Game], zone: tzinfo, server: str, channel: int
) -> Card:
    """Remind a member of the games that are still unpicked."""
    lead = [f"You have {words.count(len(games), 'game')} left. Use /pickem in <#{channel}>."]
    return Card(
        f"Week {week} picks in {plain(server)}",
        [*lead, *schedule_lines(season, games, zone)],
        note="/remind in that server turns these off",
        dated=False,
    )


def picked_card(season: Season, game: Game, pick: Pick, on_slate: bool, zone: tzinfo) -> Card:
    """Confirm one pick."""
    team = season.teams[pick.team]
    other = season.teams[game.opponent(pick.team)]
    lead = [f"You can change it until {words.lock(game, zone)}."]
    if pick.confidence is not None:
        right, wrong = points_at_stake(pick.confidence)
        lead.append(
            f"At {pick.confidence:.0%}: {right:+z.0f} points if right, {wrong:+z.0f} if not."
        )
    if not on_slate:
        lead.append("It is off the slate: it counts against the model, not on the leaderboard.")
    title = f"Picked {words.name(team)} over {words.name(other)}"
    return Card(title, lead, color=team.color, dated=False)


def picks_card(history: PickHistory, page: Page) -> Card:
    """Return a page of a member's picks, by week."""
    duel = history.against_model
    teams = history.season.teams
    lead = ["No graded picks yet." if history.picks else "No picks to show yet. Try /pickem."]
    if duel.games:
        lead = [f"**{duel.correct} of {duel.games}** right. The model had {duel.model_correct}."]
    weeks: dict[int, list[str]] = {}
    for game, pick, on_slate in page.of(history.picks):
        grade = pick.grade(game)
        mark = _MARKS[grade]
        details = [] if pick.confidence is None else [f"{pick.confidence:.0%}"]
        if grade in (Grade.RIGHT, Grade.WRONG):
            details.append(words.result(game, pick.team)[2:])
        elif grade is Grade.VOID:
            details.append("void")
        if not on_slate:
            details.append("off slate")
        sides = (
            f"**{words.name(teams[pick.team])}** over {words.name(teams[game.opponent(pick.team)])}"
        )
        weeks.setdefault(game.week, []).append(" · ".join([f"{mark} {sides}", *details]))
    return Card(
        f"{plain(duel.forecaster)}'s picks · {history.season.year}",
        lead,
        [Section(f"Week {week}", lines) for week, lines in weeks.items()],
        note=f"{words.count(duel.replayed, 'model pick')} from replay" if duel.replayed else "",
        pages=page.count(history.picks),
    )


def leaderboard_card(standings: Standings, page: Page, viewer: int) -> Card:
    board = standings.board
    shown = page.of(board.standings)
    # The viewer, the model and the crowd are on every page.
    pinned = [
        each for each in board.standings if each.member in (viewer, None) and each not in shown
    ]
    lead = [*winner_lines(board, standings.week is not None), *map(standing_line, shown)]
    lead += ["…", *map(standing_line, pinned)] if pinned else []
    notes = [f"{words.count(board.games, 'game')} graded"]
    if board.pending:
        notes.append(f"{board.pending} to come")
    notes += ["pts: 25 − 100 × Brier, on picks with a confidence"]
    when = f"Week {standings.week}" if standings.week else f"{standings.year} season"
    return Card(
        f"{when} leaderboard",
        lead if shown else ["No slate game has been decided yet."],
        note=" · ".join(notes),
        pages=page.count(board.standings),
    )


def winner_lines(board: Leaderboard, weekly: bool) -> list[str]:
    """Name a week's leading or winning members, if there are any."""
    leaders = board.leaders
    if not (leaders and weekly):
        return []
    names = ", ".join(plain(each.name) for each in leaders[:5])
    if len(leaders) > 5:
        names += f" and {len(leaders) - 5} more"
    members = "members" if len(leaders) > 1 else "member"
    role = f"Leading {members}" if board.pending else f"Winning {members}"
    return [f"🏆 {role}: **{names}**"]


def standing_line(standing: Standing) -> str:
    name = _ICONS[standing.entrant] + plain(clipped(standing.name, 24))
    points = "" if standing.points is None else f" · {standing.points:+z.0f} pts"
    return f"{words.place(standing.rank)} {name} · **{standing.correct}**/{standing.graded}{points}"
