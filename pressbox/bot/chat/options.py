"""The options and limits that many commands share."""

from collections.abc import Iterable
from typing import Any, TypeVar

import discord
from discord import app_commands

from pressbox.engine.conferences.counties import county_sizes, suggest_counties
from pressbox.engine.conferences.lookup import suggest_conferences
from pressbox.engine.models.catalog import MODELS
from pressbox.engine.names.directory import CHOICE_LENGTH, as_choice

T = TypeVar("T")


class _NameInput(app_commands.Transformer[Any]):
    @property
    def max_value(self) -> int:
        return CHOICE_LENGTH

    async def transform(self, interaction: discord.Interaction[Any], value: str, /) -> str:
        return value


class _CountyInput(_NameInput):
    async def autocomplete(
        self, interaction: discord.Interaction[Any], value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        """Suggest counties for what has been typed so far."""
        latest = interaction.client.league.latest
        counties = county_sizes(latest.season.teams.values()) if latest else {}
        return _choices(suggest_counties(str(value), counties))


class _ConferenceInput(_NameInput):
    async def autocomplete(
        self, interaction: discord.Interaction[Any], value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        """Suggest conferences, those of the server's own teams first."""
        league = interaction.client.league
        server = interaction.guild_id
        if league.latest is None:
            return []
        own = league.own_teams(server, interaction.user.id)
        found = suggest_conferences(str(value), await league.conferences.of(server), own)
        return _choices(each.name for each in found)


class _TeamInput(_NameInput):
    async def autocomplete(
        self, interaction: discord.Interaction[Any], value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        """Suggest teams for what has been typed so far."""
        league = interaction.client.league
        server = interaction.guild_id
        if league.latest is None:
            return []
        own = league.own_teams(server, interaction.user.id)
        teams = league.latest.directory.suggest(str(value), own, league.audiences.aliases(server))
        return _choices(team.label for team in teams)


def _choices(names: Iterable[str]) -> list[app_commands.Choice[int | float | str]]:
    return [app_commands.Choice(name=name, value=name) for name in map(as_choice, names)]


class _ModelInput(app_commands.Transformer[Any]):
    @property
    def choices(self) -> list[app_commands.Choice[int | float | str]]:
        return [app_commands.Choice(name=name, value=name) for name in MODELS]

    async def transform(self, interaction: discord.Interaction[Any], value: str, /) -> str:
        return value


TeamName = app_commands.Transform[str, _TeamInput]
CountyName = app_commands.Transform[str, _CountyInput]
ConferenceName = app_commands.Transform[str, _ConferenceInput]
ModelName = app_commands.Transform[str, _ModelInput]
Year = app_commands.Range[int, 1850, 2200]
Week = app_commands.Range[int, 1, 60]
Division = app_commands.Range[int, 1, 10]
Region = app_commands.Range[int, 1, 99]


def in_servers(command: T) -> T:
    """Offer a command only in servers where the bot itself has been added."""
    # A flag left unset would take the tree's default, which is everywhere.
    contexts = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    return app_commands.allowed_installs(guilds=True, users=False)(contexts(command))


def for_admins(command: T) -> T:
    """Hide a command from all but admins. `Request.admin_server` is the real check."""
    return app_commands.default_permissions(manage_guild=True)(in_servers(command))
