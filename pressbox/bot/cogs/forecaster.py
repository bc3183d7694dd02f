"""/forecaster, for admins"""

import asyncio
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import MENU_SECONDS, Outcome, Reply, answer, answers
from pressbox.bot.chat.components import Button, TemporaryView
from pressbox.bot.chat.options import HEAVY_A_MINUTE, Week, Year, for_admins, per_minute
from pressbox.bot.chat.request import Interaction, Request
from pressbox.data.files.text import text_of
from pressbox.data.store import outside
from pressbox.engine.errors import BadInput
from pressbox.engine.pasted.lines import MAX_CHARACTERS
from pressbox.services import forecasters
from pressbox.services.forecasters import LONGEST_NAME, Draft
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, plain
from pressbox.views.cards.forecasters import draft_card

Name = app_commands.Range[str, 1, LONGEST_NAME]
PASTE_LENGTH = 4000  # Discord's limit for a form


async def _preview(
    request: Request, name: str, season: int | None, week: int | None, text: str
) -> Outcome:
    draft = await forecasters.understand(
        request.league, request.admin_server(), name, text, season, week
    )
    card = draft_card(draft, "Understood")
    return Reply(card, Confirm(draft)) if draft.reading.picks else card


class Paste(discord.ui.Modal, title="Paste the picks"):
    picks = discord.ui.TextInput["Paste"](
        label="One pick a line, as the paper printed them",
        style=discord.TextStyle.paragraph,
        placeholder="Carey 28, Wynford 21\nPerry vs. Jackson: Jackson",
        max_length=PASTE_LENGTH,
    )

    def __init__(self, name: str, season: int | None, week: int | None) -> None:
        super().__init__(timeout=3 * MENU_SECONDS)
        self._preview = partial(_preview, name=name, season=season, week=week)

    async def on_submit(self, interaction: Interaction, /) -> None:  # type: ignore[override]
        await answer(interaction, partial(self._preview, text=self.picks.value), private=True)


class Confirm(TemporaryView):
    def __init__(self, draft: Draft) -> None:
        super().__init__(timeout=MENU_SECONDS)
        self._draft = draft

    @discord.ui.button(label="Save", style=discord.ButtonStyle.success)
    async def save(self, interaction: Interaction, _: Button) -> None:
        async def work(request: Request) -> Card:
            await forecasters.save_draft(request.league, request.admin_server(), self._draft)
            self.stop()
            return draft_card(self._draft, "Saved")

        await answer(interaction, work, private=True, edit=True)

    @discord.ui.button(label="Discard")
    async def discard(self, interaction: Interaction, _: Button) -> None:
        self.stop()
        await interaction.response.edit_message(content="Nothing was saved.", embed=None, view=None)


@for_admins
class ForecasterCommands(
    commands.GroupCog, name="forecaster", description="TV and newspaper picks"
):
    @app_commands.command()
    @per_minute(HEAVY_A_MINUTE)
    async def add(
        self,
        interaction: Interaction,
        name: Name,
        file: discord.Attachment | None = None,
        week: Week | None = None,
        season: Year | None = None,
    ) -> None:
        """Paste or attach a forecaster's picks, to set against the model in this server

        Args:
            name: Whose picks they are, such as WFMJ
            file: A CSV, Excel or text file. Leave it out to paste
            week: Their week, if it is not plain from the games
            season: An earlier season
        """
        if file is None and interaction.permissions.manage_guild:
            await interaction.response.send_modal(Paste(name, season, week))
            return

        async def work(request: Request) -> Outcome:
            request.admin_server()
            if file is None or file.size > MAX_CHARACTERS:
                raise BadInput(
                    f"The file is over {MAX_CHARACTERS // 1000} KB. Send one week's picks."
                )
            text = await asyncio.to_thread(text_of, await file.read(), file.filename)
            return await _preview(request, name, season, week, text)

        await answer(interaction, work, private=True)

    @app_commands.command()
    @answers(private=True)
    async def remove(self, request: Request, name: str, season: Year | None = None) -> Card:
        """Delete a forecaster's picks for the season

        Args:
            name: A forecaster added in this server
            season: An earlier season
        """
        server = request.admin_server()
        year = season or request.league.snapshot.season.year
        removed = await forecasters.remove_forecaster(request.league.store, server, name, year)
        return Card(f"Removed {words.count(removed, 'pick')} by {plain(name)}", dated=False)

    @add.autocomplete("name")
    @remove.autocomplete("name")
    async def _names(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        league = interaction.client.league
        server = interaction.guild_id
        names = await outside.names(league.store, server) if server else []
        if interaction.command is self.add:  # a panel's pickers are named in the paste
            names = list(dict.fromkeys(name.partition(": ")[0] for name in names))
        matching = [name[:100] for name in names if typed.casefold() in name.casefold()]
        return [app_commands.Choice(name=name, value=name) for name in matching[:25]]
