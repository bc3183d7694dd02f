"""Asking which school was meant, and running the command again with the answer."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from pressbox.bot.chat.components import MENU_OPTIONS, OPTION_LENGTH, chosen_values, stateless
from pressbox.bot.chat.request import CHOSEN, Interaction
from pressbox.data.store import drafts
from pressbox.engine.league import Team
from pressbox.engine.names.directory import AmbiguousTeam, UnknownTeam
from pressbox.views.cards import words
from pressbox.views.cards.card import clipped, plain

_COMMAND = "command"  # in an interaction's extras, when a menu runs a command again


async def name_menu(
    interaction: Interaction, error: AmbiguousTeam | UnknownTeam, options: Mapping[str, Any]
) -> tuple[str, discord.ui.View]:
    """Return the question and its menu. The command is stored, so the menu outlives a restart."""
    typed = plain(clipped(error.typed, 100))
    if isinstance(error, AmbiguousTeam):
        teams = error.candidates
        text = f"Which “{typed}” do you mean?"
        if len(teams) > MENU_OPTIONS:
            text += " Add the town if it is not listed."
    else:
        teams = error.suggestions
        text = f"No team matches “{typed}”. Is it one of these?"
    command = interaction.extras.get(_COMMAND) or interaction.command
    asked = {
        "command": command and command.qualified_name,
        "options": options,
        "chosen": interaction.extras.get(CHOSEN, []),
    }
    league = interaction.client.league
    id = await drafts.save(league.store, drafts.NO_SERVER, json.dumps(asked), league.clock.now())
    menu = discord.ui.Select[Any](
        placeholder="Choose a school",
        options=[_option(team) for team in teams[:MENU_OPTIONS]],
        custom_id=f"which:{id}",
    )
    return text, stateless(discord.ui.View().add_item(menu))


async def run_again(interaction: Interaction, draft: int) -> bool:
    """Run a menu's command with the school chosen. Return False if it is no longer known."""
    content = await drafts.load(interaction.client.league.store, drafts.NO_SERVER, draft)
    if content is None:
        return False
    asked = json.loads(content)
    commands = {each.qualified_name: each for each in interaction.client.tree.walk_commands()}
    command = commands.get(asked["command"])
    if not isinstance(command, app_commands.Command):
        return False
    interaction.extras[_COMMAND] = command
    interaction.extras[CHOSEN] = [*asked["chosen"], int(chosen_values(interaction)[0])]
    callback: Any = command.callback
    await callback(command.binding, interaction, **asked["options"])
    if interaction.message:
        with suppress(discord.HTTPException):  # a menu that stays still works
            await interaction.followup.delete_message(interaction.message.id)
    return True


def _option(team: Team) -> discord.SelectOption:
    parts = [team.mascot, team.division and words.division(team.division)]
    about = " · ".join(str(part) for part in parts if part)
    return discord.SelectOption(
        label=clipped(team.label, OPTION_LENGTH),
        value=str(team.id),
        description=clipped(about, OPTION_LENGTH) or None,
    )
