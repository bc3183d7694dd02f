"""The slate, and a member's picks."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import tzinfo

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.league import Game, Season
from pressbox.engine.pickem.standings import points_at_stake
from pressbox.engine.picks import Grade, Pick
from pressbox.services.pickem import PickHistory
from pressbox.services.slates import SlateEdit
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Page, Section, plain
from pressbox.views.cards.links import Link, Screen, Tone
from pressbox.views.cards.rounds import (
    playoff_line,
    week_name,
)

MY_PICKS = Link("My picks", Screen.PICKS, (None, None))
LOCKS = "Each game locks at kickoff, or as its day begins if no time is listed"


def schedule_lines(rated: RatedSeason, games: Sequence[Game], zone: tzinfo) -> list[str]:
    """List the games, grouped under their kickoffs."""
    season = rated.season
    lines = []
    heading = ""
    for game in games:
        when = f"{words.day(game.day)}, {words.kickoff(game, zone)}"
        if when != heading:
            lines.append(f"**{when}**")
        lines.append(f"• {words.pairing(game, season.teams[game.away], season.teams[game.home])}")
        if stage := rated.playoff_game(game):
            lines[-1] += f"\n{playoff_line(stage)}"
        heading = when
    return lines


def slate_card(rated: RatedSeason, week: int, games: Sequence[Game], zone: tzinfo) -> Card:
    lines = schedule_lines(rated, games, zone) or ["The slate is empty. /slate add puts a game in."]
    picks = Link("Make your picks", Screen.PICK_CARD, (rated.year, week), Tone.MAIN)
    return Card(
        f"{week_name(week, rated.round_in(week))} pick'em",
        lines,
        note=LOCKS,
        dated=False,
        links=[picks, links.LEADERBOARD],
    )


def slate_edit_card(
    rated: RatedSeason, week: int, edit: SlateEdit, games: Sequence[Game], zone: tzinfo
) -> Card:
    """Say what an admin's change did, above the slate as it now stands."""
    season = rated.season
    done = [
        f"{verb} **{words.pairing(game, season.teams[game.away], season.teams[game.home])}**."
        for verb, game in (("Took off", edit.removed), ("Put on", edit.added))
        if game
    ]
    if edit.pickers:
        done.append(
            f"{words.count(edit.pickers, 'member')} had picked the game that is off."
            " I will tell them by direct message and on their pick cards."
        )
    card = slate_card(rated, week, games, zone)
    return replace(card, lead=done, sections=[Section("The slate now", card.lead)])


def dropped_pick_card(season: Season, game: Game, server: str, channel: int) -> Card:
    """Tell a member that a game they picked is off the slate."""
    pairing = words.pairing(game, season.teams[game.away], season.teams[game.home])
    lead = [
        f"An admin of {plain(server)} took it off, so your pick there is off the leaderboard.",
        f"Use /pickem in <#{channel}> to see the slate as it is now.",
    ]
    return Card(f"{pairing} is off the week {game.week} slate", lead, dated=False)


def reminder_card(
    rated: RatedSeason, week: int, games: Sequence[Game], zone: tzinfo, server: str, channel: int
) -> Card:
    """Remind a member of the games that are still unpicked."""
    lead = [f"You have {words.count(len(games), 'game')} left. Use /pickem in <#{channel}>."]
    return Card(
        f"Week {week} picks in {plain(server)}",
        [*lead, *schedule_lines(rated, games, zone)],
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
            f"At {pick.confidence:.0%}: {right:+z.0f} confidence points if right,"
            f" {wrong:+z.0f} if not."
        )
    if not on_slate:
        lead.append("It is off the slate: it counts against the model, not on the leaderboard.")
    title = f"Picked {words.name(team)} over {words.name(other)}"
    return Card(title, lead, color=team.color, dated=False, links=[links.MAKE_PICKS, MY_PICKS])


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
        mark = words.GRADES[grade]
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
        note=words.picked_afterward(duel.replayed) if duel.replayed else "",
        links=[links.MAKE_PICKS, links.LEADERBOARD],
        pages=page.count(history.picks),
    )
