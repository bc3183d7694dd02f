"""One person's request: who is asking, where, and which teams they mean."""

from collections.abc import Sequence

import discord

from pressbox.bot.chat.base_client import LeagueClient
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team
from pressbox.engine.names.directory import AmbiguousTeam, UnknownTeam
from pressbox.jobs.opening import deal_again
from pressbox.services.pickem import Player

Interaction = discord.Interaction[LeagueClient]


class Request:
    """`chosen` are the answers so far to menus about this request's unclear names, in order."""

    def __init__(self, interaction: Interaction, chosen: Sequence[Team] = ()) -> None:
        self.interaction = interaction
        self.league = interaction.client.league
        self.odds = interaction.client.odds
        self.arrived = self.league.clock.now()
        self._chosen = iter(chosen)

    @property
    def server(self) -> int:
        """Return the server's id, or refuse a direct message."""
        if self.interaction.guild_id is None:
            raise BadInput("This works in a server, not in a direct message.")
        return self.interaction.guild_id

    @property
    def player(self) -> Player:
        user = self.interaction.user
        return Player(self.server, user.id, user.display_name)

    def team(self, text: str, year: int | None = None) -> Team:
        """Resolve a name with the server's aliases, or else by the member's choice in a menu."""
        aliases = self.league.audiences.aliases(self.interaction.guild_id)
        try:
            return self.league.snapshot.resolve(text, aliases, year)
        except (AmbiguousTeam, UnknownTeam):
            if team := next(self._chosen, None):
                return team
            raise

    async def interests_changed(self) -> None:
        """Deal the server's slate again and amend its post, if it plays pick'em."""
        settings = self.league.audiences.servers.get(self.server)
        if self.league.latest and settings and settings.pickem:
            await deal_again(self.league, self.server)
            await self.interaction.client.sender.amend_slate(self.server)

    def admin_server(self) -> int:
        """Return the server's id, or refuse a member who cannot manage it.

        It is checked at each step, since Discord lets a server open any command to any role.
        """
        if self.server and not self.interaction.permissions.manage_guild:
            raise BadInput("That needs the Manage Server permission. Ask an admin.")
        return self.server

    async def require_owner(self) -> None:
        """Refuse anyone but the person who hosts the bot."""
        if not await self.interaction.client.is_owner(self.interaction.user):
            raise BadInput(
                "Only the person who hosts this bot can do that, as every server sees it."
            )
