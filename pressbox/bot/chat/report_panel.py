"""The private panel on which a member reports a game, by taps or in a form, or takes one back."""

import re
from dataclasses import replace
from datetime import date

import discord

from pressbox.bot.chat.answering import Outcome, Reply, answer
from pressbox.bot.chat.buttons import on_press
from pressbox.bot.chat.components import Button, controls, link_button, stateless
from pressbox.bot.chat.forms import Field, form_values, show_form
from pressbox.bot.chat.live_screens import tonight
from pressbox.bot.chat.request import Interaction, Request
from pressbox.bot.chat.screens import screen
from pressbox.data.store import reporting_rules
from pressbox.engine.errors import BadInput
from pressbox.engine.live.board import BoardGame
from pressbox.engine.live.game_time import GameTime, Period
from pressbox.engine.live.reports import LiveScore, goes_backward
from pressbox.engine.live.score_phrases import read_points
from pressbox.engine.live.time_phrases import read_time
from pressbox.services.live import reporting
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, clipped
from pressbox.views.cards.links import Screen
from pressbox.views.cards.live import reporting as cards
from pressbox.views.cards.live import wording
from pressbox.views.cards.live.scoreboard import TURNED_OFF

REPORTS_A_MINUTE = 10
FORM_LABEL_LENGTH = 45


async def require_reporter(request: Request) -> None:
    """Refuse a member who may not report here, or who has reported too often."""
    if reason := await _why_not_reporter(request):
        raise BadInput(reason)
    request.limit("reports", REPORTS_A_MINUTE)


async def report_score(request: Request, score: LiveScore, confirmed: bool = False) -> Outcome:
    """Store a reporter's score and show the game, or first ask about what is in doubt."""
    league = request.league
    game = await reporting.open_game(league, request.server, score.game, request.arrived)
    if score.time.period is Period.UNSTATED:
        return cards.which_period_card(game, score)
    if not confirmed and game.latest and goes_backward(game.game, game.latest.score, score):
        return cards.backward_card(game, score, request.arrived, league.clock.zone)
    game = await reporting.save(league, request.player, game, score, request.arrived)
    night = tonight(request)
    sender = request.interaction.client.scoreboards
    sender.note_change(request.server, night, request.interaction.channel_id)
    channel = await sender.whereabouts(request.server, night)
    news = f"✅ It is on the scoreboard{f' in <#{channel}>' if channel else ''}."
    return _reply(_panel(request, game, night, closed=""), news)


@screen(Screen.LIVE_REPORT, private=True, in_place=True)
async def _report_by_tap(
    request: Request,
    _: int,
    game: int,
    team: int,
    scored: int,
    allowed: int,
    period: int,
    seconds: int | None,
    overtimes: int,
    confirmed: int,
) -> Outcome:
    await require_reporter(request)
    time = GameTime(Period(period), seconds, overtimes)
    return await report_score(
        request, LiveScore(game, team, scored, allowed, time), bool(confirmed)
    )


@screen(Screen.LIVE_GAME, private=True)
async def _show_game(request: Request, _: int, night: str, game: int) -> Reply:
    return _reply(await _load_panel(request, date.fromisoformat(night), game))


@screen(Screen.LIVE_REPORTS, private=True, in_place=True)
async def _list_reports(request: Request, _: int, night: str, game: int) -> Card:
    request.admin_server()
    return cards.reports_card(await _load_panel(request, date.fromisoformat(night), game))


@screen(Screen.LIVE_TAKE_BACK, private=True, in_place=True)
async def _take_back(
    request: Request, _: int, night: str, game: int, report: int, whole: int
) -> Reply:
    day = date.fromisoformat(night)
    taken = await reporting.take_back(
        request.league,
        request.player,
        day,
        game,
        report,
        is_admin=_is_admin(request),
        with_the_rest=bool(whole),
    )
    request.interaction.client.scoreboards.note_change(request.server, day)
    news = f"Took back {words.count(taken.reports, 'report')} from {wording.reporter(taken.name)}."
    return _reply(await _load_panel(request, day, game), news)


@on_press(r"report-form:(\d+)")
async def _open_form(interaction: Interaction, id: re.Match[str]) -> None:
    request = Request(interaction)
    game = await reporting.open_game(request.league, request.server, int(id[1]), request.arrived)
    score = game.latest and game.latest.score
    points = [
        Field(
            label=clipped(words.unescaped_name(team), FORM_LABEL_LENGTH),
            custom_id=side,
            default=str(score.points(team.id)) if score else None,
            max_length=3,
        )
        for side, team in (("away", game.away), ("home", game.home))
    ]
    time = Field(
        label="Quarter and clock",
        custom_id="time",
        placeholder="4:10 3rd, half, OT or final",
        required=False,
        max_length=40,
    )
    await show_form(
        interaction, "Report the score", f"reported:{id[1]}:{game.away.id}", *points, time
    )


@on_press(r"reported:(\d+):(\d+)")
async def _report_by_form(interaction: Interaction, id: re.Match[str]) -> None:
    typed = form_values(interaction)

    async def work(request: Request) -> Outcome:
        await require_reporter(request)
        score = LiveScore(
            int(id[1]),
            int(id[2]),
            read_points(typed["away"]),
            read_points(typed["home"]),
            read_time(typed.get("time", "")),
        )
        return await report_score(request, score)

    await answer(interaction, work, private=True, edit=True)


def _is_admin(request: Request) -> bool:
    return request.interaction.permissions.manage_guild


async def _why_not_reporter(request: Request) -> str:
    """Say why a member may not report in this server, or nothing if they may."""
    rule = await reporting_rules.of_server(request.league.store, request.server)
    member = request.interaction.user
    if not rule.enabled:
        return f"{TURNED_OFF} /reporting turns them on."
    if rule.role is None or _is_admin(request):
        return ""
    if isinstance(member, discord.Member) and member.get_role(rule.role):
        return ""
    role = request.interaction.guild and request.interaction.guild.get_role(rule.role)
    who = f"admins and members with the {role.name} role" if role else "admins"
    return f"Only {who} can report scores here."


def _panel(request: Request, game: BoardGame, night: date, closed: str) -> cards.GamePanel:
    viewer = request.interaction.user.id
    zone = request.league.clock.zone
    return cards.GamePanel(game, night, request.arrived, zone, viewer, _is_admin(request), closed)


async def _load_panel(request: Request, night: date, id: int) -> cards.GamePanel:
    game = await reporting.reported_game(request.league, request.server, night, id)
    closed = reporting.why_closed(request.league, game.game, request.arrived)
    return _panel(request, game, night, closed or await _why_not_reporter(request))


def _reply(panel: cards.GamePanel, news: str = "") -> Reply:
    """Return the panel with a row for each team, a row for the clock, its menu and its links."""
    card = cards.game_card(panel, news)
    rows: list[list[discord.ui.Item[discord.ui.View]]] = [
        [link_button(link) for link in row] for row in cards.scoring_rows(panel)
    ]
    if not panel.closed:
        form = Button(label="Type the score", custom_id=f"report-form:{panel.game.game.id}")
        rows.append([*map(link_button, cards.next_period(panel)), form])
    rows.append(controls(replace(card, links=())).children)
    rows.append([link_button(link) for link in card.links])
    view = discord.ui.View()
    for number, row in enumerate(rows):
        for item in row:
            item.row = number
            view.add_item(item)
    return Reply(card, stateless(view))
