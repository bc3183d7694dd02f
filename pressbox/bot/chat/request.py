"""One person's request: who is asking, where, and which teams they mean."""

from collections.abc import Iterator

import discord

from pressbox.bot.chat.base_client import LeagueClient
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team
from pressbox.engine.names.directory import AmbiguousTeam, UnknownTeam
from pressbox.jobs.opening import deal_again
from pressbox.services.pickem import Player

Interaction = discord.Interaction[LeagueClient]


CHOSEN = "chosen"  # in an interaction's extras: the answers so far to menus about unclear names


class Request:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.league = interaction.client.league
        self.odds = interaction.client.odds
        self.arrived = self.league.clock.now()
        self._chosen: Iterator[int] = iter(interaction.extras.get(CHOSEN, ()))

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
            if (chosen := next(self._chosen, None)) is not None:
                return self.program(chosen)
            raise

    def program(self, id: int) -> Team:
        """Return the school whose id a button holds."""
        return self.league.snapshot.directory[id]

    @property
    def plays_pickem(self) -> bool:
        """Say whether picks can be made where this was asked."""
        server = self.interaction.guild_id
        if server is None or self.interaction.client.get_guild(server) is None:
            return False
        settings = self.league.audiences.servers.get(server)
        return settings is None or settings.pickem

    def limit(self, what: str, uses: int) -> None:
        """Refuse a person who has asked for something more than so many times in a minute."""
        self.interaction.client.limits.spend(self.interaction.user.id, what, uses, self.arrived)

    async def interests_changed(self) -> bool:
        """Deal the server's slate again and amend its post. Return whether the old one stays."""
        settings = self.league.audiences.servers.get(self.server)
        if not (self.league.latest and settings and settings.pickem):
            return False
        stays = await deal_again(self.league, self.server)
        if not stays:
            await self.interaction.client.sender.amend_slate(self.server)
        return stays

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
