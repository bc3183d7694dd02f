"""What the bot promises about people's and servers' data, as they see it."""

from datetime import timedelta
from unittest.mock import patch

import discord
import pytest

from pressbox.data.store import backups, outside
from pressbox.engine.picks import Pick
from tests.playing import moment, said
from tests.traces import files_holding, traces

REMOVED = moment(6, "Fri", 17)


async def take_part(w, server, fan):
    """Give a server and a member some of every kind of data."""
    await server.admin.slash(server.channel, "setup")
    game = (await w.slate(6, server))[0]
    team = w.label(game.home)
    await server.admin.slash(server.channel, "alias add", alias="us", team=team)
    await server.admin.slash(server.channel, "follow", team=team, **{"for": "this server"})
    await fan.slash(server.channel, "pick", winner=team)
    await fan.slash(server.channel, "follow", team=team)
    await fan.slash(server.channel, "remind", reminders="on")
    call = "The Paper", Pick(game.id, game.home)
    await outside.save(w.league.store, server.guild.id, game.season, [call], fetched=False)


async def tables_naming(store, discord_id):
    tables = await store.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return {
        table
        for (table,) in tables
        if any(discord_id in row for row in await store.rows(f"SELECT * FROM {table}"))
    }


async def test_forget_clears_the_database_at_once_and_the_backups_in_thirty_days(world):
    async with world() as w:
        fan = w.simulated.member(w.server, "Zebulon")
        await take_part(w, w.server, fan)
        await w.simulated.go_to(REMOVED)
        database = w.league.store.path
        asked = await fan.slash(w.server.channel, "forget")
        await fan.click(asked.response, label="Delete my data")
        assert traces(database, fan.id, "Zebulon") == []
        assert files_holding(backups.folder(database).iterdir(), fan.id)
        await w.simulated.go_to(REMOVED + timedelta(days=30))
        assert files_holding(backups.folder(database).iterdir(), fan.id, "Zebulon") == []


@pytest.mark.parametrize("removal_is_announced", [True, False])
async def test_a_servers_data_goes_thirty_days_after_a_removal(world, removal_is_announced):
    async with world() as w:
        store = w.league.store
        other = await w.simulated.server("Other")
        await take_part(w, w.server, w.fan)
        await take_part(w, other, w.simulated.member(other, "stays"))
        await w.go(6, "Fri", 16)
        server = w.server.guild.id
        everything = await tables_naming(store, server)
        assert everything >= {"servers", "aliases", "follows", "slates", "picks", "reminders"}
        assert everything >= {"outside_picks", "posts"}
        assert await store.rows("SELECT 1 FROM posts WHERE part = ?", server)

        backend = w.simulated.env.backend
        if removal_is_announced:
            backend.remove_guild(server)
        else:
            with patch.object(backend, "emit"):
                backend.remove_guild(server)
        await w.simulated.env.settle()
        await w.simulated.go_to(REMOVED + timedelta(minutes=1))
        await w.simulated.restart(REMOVED + timedelta(days=29, hours=23))
        assert await tables_naming(store, server) >= everything

        await w.simulated.go_to(REMOVED + timedelta(days=30, hours=1))
        assert traces(store.path, server) == []
        assert list(w.league.audiences.servers) == [other.guild.id]
        assert await tables_naming(store, other.guild.id) >= everything
        assert w.league.audiences.followed(w.fan.id)
        assert await outside.names(store, outside.EVERY_SERVER)


async def test_neither_an_outage_nor_a_shard_that_is_not_ready_is_a_removal(world):
    async with world(1, "Mon", 9) as w:
        await w.admin("setup")
        server = w.server.guild.id
        backend = w.simulated.env.backend

        async def wait_a_month():
            for days in (1, 31):
                await w.simulated.go_to(w.league.clock.now() + timedelta(days=days))
            assert "servers" in await tables_naming(w.league.store, server)

        with patch.dict(backend.guilds, clear=True):
            with patch.object(w.simulated.bot, "is_ready", return_value=False):
                await wait_a_month()
            backend.emit("GUILD_DELETE", {"id": str(server), "unavailable": True})
            await w.simulated.env.settle()
            await wait_a_month()


@pytest.mark.parametrize("installed_in_server", [True, False])
async def test_only_a_server_install_keeps_data_where_the_bot_is_absent(world, installed_in_server):
    async with world() as w:
        await w.admin("setup")
        server = w.server.guild.id
        bot = w.simulated.bot

        async def no_servers(**options):
            for guild in ():
                yield guild

        with (
            patch.object(bot, "fetch_guilds", no_servers),
            patch.object(bot, "get_guild", return_value=None),
            patch.object(
                discord.Interaction, "is_guild_integration", return_value=installed_in_server
            ),
        ):
            await w.go(6, "Mon", 11)
            await w.ask("help")
            await w.simulated.go_to(moment(6, "Mon", 12) + timedelta(days=30))
        assert bool(await tables_naming(w.league.store, server)) == installed_in_server


async def test_about_has_the_privacy_policy_and_help_offers_add_app_only_if_it_works(world):
    async with world() as w:
        about = said(await w.ask("about"))
        for promise in ("display name", "/forget", "within 30 days", "30 days after"):
            assert promise in about
        assert "Add App" not in said(await w.ask("help"))
        w.simulated.bot.application._integration_types_config = {"0": {}, "1": {}}
        assert "Add App" in said(await w.ask("help"))
