"""/report, and /reporting for admins"""

from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Outcome, answers
from pressbox.bot.chat.live_screens import show_board, tonight
from pressbox.bot.chat.options import for_admins, in_servers
from pressbox.bot.chat.report_panel import report_score, require_reporter
from pressbox.bot.chat.request import Request
from pressbox.data.store import reporting_rules
from pressbox.data.store.reporting_rules import ReportingRule
from pressbox.engine.errors import BadInput
from pressbox.engine.live.score_phrases import LONGEST_REPORT
from pressbox.services.live import reporting
from pressbox.views.cards.card import Card
from pressbox.views.cards.live.reporting import rule_card, which_score_card

TypedScore = app_commands.Range[str, 1, LONGEST_REPORT]


class ReportCommands(commands.Cog):
    @app_commands.command()
    @in_servers
    @answers(private=True)
    async def report(self, request: Request, score: TypedScore | None = None) -> Outcome:
        """Report a live score to this server's scoreboard, or see the scoreboard

        Args:
            score: Such as Fitch 7 Harding 13 half, or Poland up 21-14, 4:10 3rd
        """
        if score is None:
            return await show_board(request, 0, None)
        await require_reporter(request)
        understood = reporting.understand(request.league, request.player, score, request.arrived)
        if understood.sure:
            return await report_score(request, understood.scores[0])
        return which_score_card(request.league.snapshot.season, understood.scores)

    @app_commands.command(name="reporting")
    @for_admins
    @answers(private=True)
    async def set_rule(
        self,
        request: Request,
        reports: Literal["on", "off"] | None = None,
        role: discord.Role | None = None,
    ) -> Card:
        """Choose who may report live scores. Options left out stay as they are

        Args:
            reports: Off stops new reports and hides those already made. At first, on
            role: Only this role and admins may report. @everyone lifts the limit
        """
        server = request.admin_server()
        store = request.league.store
        sender = request.interaction.client.scoreboards
        rule = await reporting_rules.of_server(store, server)
        if role and not request.interaction.client.get_guild(server):
            raise BadInput("I can see members' roles only once I am added to the server.")
        if role:
            rule = ReportingRule(role=None if role.is_default() else role.id)
        if reports:
            rule = replace(rule, enabled=reports == "on")
        if role or reports:
            await reporting_rules.save(store, server, rule)
            sender.note_change(server, tonight(request))
        channel = sender.channel_for(server, request.interaction.channel_id)
        return rule_card(rule, channel, sender.sends_alerts(server))
