"""/forecaster, for admins, and the forecasters' picks that any member can open"""

import asyncio
import re
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import Outcome, Reply, answer, answers
from pressbox.bot.chat.buttons import on_press
from pressbox.bot.chat.components import Button, controls
from pressbox.bot.chat.forms import Field, form_values, show_form
from pressbox.bot.chat.limits import HEAVY_A_MINUTE
from pressbox.bot.chat.options import Week, Year, for_admins
from pressbox.bot.chat.request import Interaction, Request
from pressbox.bot.chat.screens import screen
from pressbox.data.files.text import text_of
from pressbox.data.store import drafts, outside
from pressbox.engine.errors import BadInput
from pressbox.engine.pasted.lines import MAX_CHARACTERS
from pressbox.services import forecasters, pastes
from pressbox.services.forecasters import LONGEST_NAME
from pressbox.services.pastes import Paste
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Page, plain
from pressbox.views.cards.forecasters import (
    draft_card,
    forecaster_card,
    forecasters_card,
    removal_card,
)
from pressbox.views.cards.links import Link, Screen, Tone

Name = app_commands.Range[str, 1, LONGEST_NAME]
PASTE_LENGTH = 4000  # Discord's limit for a form
FORM_TITLE = "Paste the picks"


@screen(Screen.FORECASTERS)
async def list_forecasters(request: Request, page: int, season: int | None) -> Card:
    """Return a page of the forecasters that are seen here."""
    played = (await request.league.rated(season)).season
    found = await forecasters.listed(request.league.store, request.interaction.guild_id, played)
    return forecasters_card(played.year, found, Page(page))


@screen(Screen.FORECASTER)
async def one_forecaster(request: Request, page: int, season: int, key: int) -> Card:
    """Return a page of one forecaster's picks."""
    played = (await request.league.rated(season)).season
    found = await forecasters.listed(request.league.store, request.interaction.guild_id, played)
    return forecaster_card(played, forecasters.find(found, key), Page(page, 15))


@screen(Screen.REMOVE_FORECASTER, private=True, in_place=True)
async def remove_forecaster(request: Request, _: int, season: int, key: int) -> Card:
    """Delete a forecaster's picks, once the admin has confirmed it."""
    server = request.admin_server()
    league = request.league
    own = await forecasters.added_in(league.store, server, (await league.rated(season)).season)
    name = forecasters.find(own, key).name
    removed = await outside.remove(league.store, server, season, name)
    onward = [Link("All forecasters", Screen.FORECASTERS, (season,))]
    title = f"Removed {words.count(removed, 'pick')} by {plain(name)}"
    return Card(title, dated=False, links=onward)


@screen(Screen.SAVE_PASTE, private=True, in_place=True)
async def save_paste(request: Request, _: int, id: int) -> Card:
    """Save the picks in a stored paste."""
    return draft_card(await pastes.save(request.league, request.admin_server(), id), "Saved")


@screen(Screen.DISCARD_PASTE, private=True, in_place=True)
async def discard_paste(request: Request, _: int, id: int) -> Card:
    """Delete a stored paste."""
    await drafts.remove(request.league.store, request.admin_server(), id)
    return Card("Nothing was saved", dated=False)


async def _preview(request: Request, paste: Paste) -> Outcome:
    """Store a paste and show how it reads. One that cannot be read is kept, to be edited."""
    server = request.admin_server()
    request.limit("paste", HEAVY_A_MINUTE)
    editable = len(paste.text) <= PASTE_LENGTH
    try:
        draft = await pastes.read(request.league, server, paste)
    except BadInput as error:
        if not editable:
            raise
        card = Card("Nothing was saved", [plain(str(error))], dated=False)
        savable = False
    else:
        paste = replace(paste, season=draft.season.year, week=draft.week)
        card = draft_card(draft, "Understood")
        savable = bool(draft.reading.picks)
    id = await pastes.keep(request.league, server, paste)
    choices = [Link("Save", Screen.SAVE_PASTE, (id,), Tone.MAIN)] if savable else []
    choices.append(Link("Discard", Screen.DISCARD_PASTE, (id,)))
    view = controls(replace(card, links=choices))
    if editable:
        view.add_item(Button(label="Edit", custom_id=f"edit-paste:{id}"))
    return Reply(card, view)


def _picks_field(text: str | None = None) -> Field:
    return Field(
        label="One pick a line, as the paper printed them",
        custom_id="picks",
        style=discord.TextStyle.paragraph,
        placeholder="Carey 28, Wynford 21\nPerry vs. Jackson: Jackson",
        default=text,
        max_length=PASTE_LENGTH,
    )


def _form_id(name: str, season: int | None, week: int | None) -> str:
    return f"paste:{season or 0}:{week or 0}:{name}"


@on_press(r"paste:(\d+):(\d+):(.+)")
async def _submitted(interaction: Interaction, id: re.Match[str]) -> None:
    values = form_values(interaction)
    typed_week = re.search(r"\d+", values.get("week", id[2]))
    week = int(typed_week[0]) if typed_week else 0
    paste = Paste(id[3], values["picks"], int(id[1]) or None, week or None)
    await answer(interaction, lambda request: _preview(request, paste), private=True)


@on_press(r"edit-paste:(\d+)")
async def _edit(interaction: Interaction, id: re.Match[str]) -> None:
    request = Request(interaction)
    paste = await pastes.load(request.league.store, request.admin_server(), int(id[1]))
    week = Field(
        label="Week", custom_id="week", default=str(paste.week or ""), required=False, max_length=7
    )
    form = _form_id(paste.name, paste.season, None)
    await show_form(interaction, FORM_TITLE, form, _picks_field(paste.text), week)


@for_admins
class ForecasterCommands(
    commands.GroupCog, name="forecaster", description="TV and newspaper picks"
):
    @app_commands.command()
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
            await show_form(interaction, FORM_TITLE, _form_id(name, season, week), _picks_field())
            return

        async def work(request: Request) -> Outcome:
            request.admin_server()
            if file is None or file.size > MAX_CHARACTERS:
                raise BadInput(
                    f"The file is over {MAX_CHARACTERS // 1000} KB. Send one week's picks."
                )
            text = await asyncio.to_thread(text_of, await file.read(), file.filename)
            return await _preview(request, Paste(name, text, season, week))

        await answer(interaction, work, private=True)

    @app_commands.command(name="list")
    @app_commands.describe(season="An earlier season")
    @answers(private=True)
    async def show(self, request: Request, season: Year | None = None) -> Card:
        """List the forecasters, with their graded and waiting picks"""
        return await list_forecasters(request, 0, season)

    @app_commands.command()
    @answers(private=True)
    async def remove(self, request: Request, name: str, season: Year | None = None) -> Card:
        """Delete a forecaster's picks for the season

        Args:
            name: A forecaster added in this server
            season: An earlier season
        """
        server = request.admin_server()
        played = (await request.league.rated(season)).season
        own = await forecasters.added_in(request.league.store, server, played)
        return removal_card(played.year, forecasters.named(own, name, played.year))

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
