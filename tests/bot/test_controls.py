"""Buttons from earlier releases, and the choice of games."""

import discord
import pytest

from pressbox.demo.transcript import buttons
from tests.playing import said


async def press(w, custom_id):
    """Press a button on a message that the bot might have sent long ago."""
    view = discord.ui.View().add_item(discord.ui.Button(label="Old", custom_id=custom_id))
    view.stop()
    await w.simulated.bot.get_channel(w.server.channel.id).send("Old", view=view)
    return await w.fan.click(w.server.channel.history()[-1], custom_id=custom_id)


async def test_a_page_button_keeps_the_id_that_it_was_released_with(world):
    released = 'page:ranks:2:1:[null,null,"overall",null,null,null]'
    async with world() as w:
        first = await w.ask("rank state")
        assert released in [button["custom_id"] for button in buttons(first.response.components)]
        assert "Page 2 of" in said(await press(w, released))


@pytest.mark.parametrize(
    "custom_id",
    ["page:retired:2:1:[]", 'page:ranks:2:1:[null,null,"offence",null,null,null]', "0f3a9c"],
)
async def test_a_button_that_is_no_longer_known_says_so_in_private(world, custom_id):
    async with world() as w:
        result = await press(w, custom_id)
        assert "no longer in use" in said(result)
        assert result.response.ephemeral


async def test_games_of_followed_teams_are_only_theirs(world):
    async with world() as w:
        assert "Use /follow first" in said(await w.ask("games", teams="followed"))
        own, servers, *others = (game for game in w.season.weeks[6] if game.pending)
        await w.admin("setup")
        await w.ask("follow", team=w.label(own.home))
        await w.admin("follow", team=w.label(servers.home), **{"for": "this server"})
        text = said(await w.ask("games", teams="followed"))

        def is_shown(game):
            away, home = (w.season.teams[side].short for side in (game.away, game.home))
            return any(f"{away} {joint} {home}" in text for joint in ("at", "vs"))

        assert [game for game in (own, servers, *others) if is_shown(game)] == [own, servers]
