"""/alias, for admins"""

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.options import TeamName, for_admins
from pressbox.bot.chat.request import Request
from pressbox.bot.chat.screens import screen
from pressbox.engine.names.directory import alias_key, either
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, plain
from pressbox.views.cards.links import Link, Screen, Tone

MOST_NAMED = 5
Alias = app_commands.Range[str, 1, 40]


def _aliases(request: Request, *lead: str) -> Card:
    directory = request.league.snapshot.directory
    aliases = request.league.audiences.aliases(request.admin_server())
    lines = [
        f"{plain(alias)} → {plain(directory[team].full_name)}"
        for alias, team in sorted(aliases.items())
        if team in directory
    ]
    return Card(
        "This server's aliases", [*lead, *lines] or ["None yet. Use /alias add."], dated=False
    )


@screen(Screen.ADD_ALIAS, private=True, in_place=True)
async def add_alias(request: Request, _: int, alias: str, team: int) -> Card:
    """Add an alias, and say which schools it no longer reaches."""
    program = request.program(team)
    await request.league.audiences.add_alias(request.admin_server(), alias, program)
    others = [each for each in request.league.snapshot.directory.meant_by(alias) if each.id != team]
    if not others:
        return _aliases(request)
    reach = f"For {plain(either(others, MOST_NAMED))}, members add the town or use the list."
    return _aliases(request, f"“{plain(alias)}” now means {words.full_name(program)}. {reach}", "")


@for_admins
class AliasCommands(
    commands.GroupCog, name="alias", description="This server's own names for teams"
):
    @app_commands.command()
    @app_commands.describe(alias="What people here call it", team="The school that they mean")
    @answers(private=True)
    async def add(self, request: Request, alias: Alias, team: TeamName) -> Card:
        """Give a team another name in this server"""
        request.admin_server()
        program = request.team(team)
        owners = request.league.snapshot.directory.meant_by(alias)
        if not owners or program.id in {owner.id for owner in owners}:
            return await add_alias(request, 0, alias, program.id)
        take = Link("Use it anyway", Screen.ADD_ALIAS, (alias_key(alias), program.id), Tone.DANGER)
        return Card(
            f"“{plain(alias)}” is already a school's name",
            [
                f"It means {plain(either(owners, MOST_NAMED, exact=False))}."
                " With this alias, anyone here who"
                f" types it would get {words.full_name(program)}."
            ],
            dated=False,
            links=[take, Link("Cancel", Screen.KEEP)],
        )

    @app_commands.command()
    @app_commands.describe(alias="One from /alias list")
    @answers(private=True)
    async def remove(self, request: Request, alias: Alias) -> Card:
        """Remove an alias"""
        await request.league.audiences.remove_alias(request.admin_server(), alias)
        return _aliases(request)

    @app_commands.command(name="list")
    @answers(private=True)
    async def show(self, request: Request) -> Card:
        """List this server's aliases"""
        return _aliases(request)
