"""/conference and /series, and /conference-edit for admins"""

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.options import ConferenceName, TeamName, Year, for_admins
from pressbox.bot.chat.request import Request
from pressbox.bot.chat.screens import screen
from pressbox.engine.conferences.lookup import AmbiguousConference
from pressbox.engine.conferences.membership import Conference
from pressbox.engine.conferences.standings import by_strength
from pressbox.engine.errors import BadInput
from pressbox.services.races import title_races
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Page, plain
from pressbox.views.cards.conference import (
    TEAMS_A_PAGE,
    members_card,
    race_card,
    strength_card,
    which_card,
)
from pressbox.views.cards.links import Link, Screen, Tone
from pressbox.views.cards.rank import RANKS_A_PAGE
from pressbox.views.cards.series import series_card

_CONFERENCE = "Its name, its initials or one of its schools"


@screen(Screen.CONFERENCE)
async def show_race(request: Request, page: int, key: str, season: int | None) -> Card:
    """Return a conference's standings and title chances."""
    league = request.league
    conference = await league.conferences.resolve(key, request.interaction.guild_id, season)
    [race] = await title_races(league, request.odds, [conference], season)
    over = (await league.rated(season)).is_over(league.clock.today())
    return race_card(race, Page(page, TEAMS_A_PAGE), over)


@screen(Screen.CONFERENCES)
async def show_strength(request: Request, page: int, season: int | None) -> Card:
    """Return a page of the conferences by strength."""
    rated = await request.league.rated(season)
    found = await request.league.conferences.of(request.interaction.guild_id, season)
    return strength_card(
        rated.year, by_strength(found, rated), rated.model, Page(page, RANKS_A_PAGE)
    )


@screen(Screen.SERIES)
async def show_series(request: Request, _: int, a: int, b: int) -> Card:
    """Return two schools' series."""
    series = await request.league.conferences.series(request.program(a), request.program(b))
    return series_card(series, request.league.clock.zone)


@screen(Screen.RESET_CONFERENCES, private=True, in_place=True)
async def reset_conferences(request: Request, _: int, key: str | None) -> Card:
    """Undo the server's changes to one conference, or to all."""
    conference = await _own(request, key) if key else None
    undone = await request.league.conferences.reset(request.admin_server(), conference)
    return await _changed(request, f"Undid {words.count(undone, 'change')}", key)


async def _own(request: Request, text: str) -> Conference:
    return await request.league.conferences.resolve(text, request.admin_server())


async def _changed(request: Request, title: str, *keys: str | None) -> Card:
    """Pass an edit on to the server's slate and posts, and show the conferences that it touched."""
    league = request.league
    await league.resolve_areas(request.server)
    await request.interests_changed()
    found = await league.conferences.of(request.server)
    touched = (found.get(key) for key in dict.fromkeys(keys) if key)
    return members_card(title, list(filter(None, touched)))


class ConferenceCommands(commands.Cog):
    @app_commands.command()
    @answers()
    async def conference(
        self, request: Request, name: ConferenceName | None = None, season: Year | None = None
    ) -> Card:
        """A conference's standings and title race, or all of them by strength

        Args:
            name: Its name, its initials or one of its schools. Leave it out to rank them all
            season: An earlier season
        """
        if name is None:
            return await show_strength(request, 0, season)
        server = request.interaction.guild_id
        try:
            found = await request.league.conferences.resolve(name, server, season)
        except AmbiguousConference as several:
            return which_card(several.candidates, season)
        return await show_race(request, 0, found.key, season)

    @app_commands.command()
    @answers()
    async def series(self, request: Request, team_a: TeamName, team_b: TeamName) -> Card:
        """Two schools' record against each other

        Args:
            team_a: A school, as you would say it
            team_b: Its rival
        """
        return await show_series(request, 0, request.team(team_a).id, request.team(team_b).id)


@for_admins
class ConferenceEditCommands(
    commands.GroupCog, name="conference-edit", description="Mend a conference for this server"
):
    @app_commands.command()
    @app_commands.describe(conference=_CONFERENCE, name="What it is really called")
    @answers(private=True)
    async def rename(
        self, request: Request, conference: ConferenceName, name: app_commands.Range[str, 1, 60]
    ) -> Card:
        """Give a conference its name"""
        found = await _own(request, conference)
        await request.league.conferences.rename(request.server, found, name)
        return await _changed(request, f"Renamed {plain(found.name)}", found.key)

    @app_commands.command()
    @app_commands.describe(name="Its name", team="One of its schools. Add the rest with move")
    @answers(private=True)
    async def create(
        self, request: Request, name: app_commands.Range[str, 1, 60], team: TeamName
    ) -> Card:
        """Add a conference that the schedule does not show"""
        server = request.admin_server()
        made = await request.league.conferences.create(server, name, request.team(team))
        return await _changed(request, f"Added {plain(made.name)}", made.key)

    @app_commands.command()
    @app_commands.describe(team="The school", to=f"{_CONFERENCE}. Leave it out for an independent")
    @answers(private=True)
    async def move(
        self, request: Request, team: TeamName, to: ConferenceName | None = None
    ) -> Card:
        """Put a school in another conference, or in none"""
        conferences = request.league.conferences
        server = request.admin_server()
        school = request.team(team)
        new = await _own(request, to) if to else None
        old = (await conferences.of(server)).by_team.get(school.id)
        await conferences.move(server, school, new)
        title = f"{words.name(school)} is now in {plain(new.name) if new else 'no conference'}"
        return await _changed(request, title, *(each.key for each in (new, old) if each))

    @app_commands.command()
    @app_commands.describe(conference=f"{_CONFERENCE}. Leave it out for all")
    @answers(private=True)
    async def reset(self, request: Request, conference: ConferenceName | None = None) -> Card:
        """Undo this server's changes to a conference"""
        if conference:
            return await reset_conferences(request, 0, (await _own(request, conference)).key)
        changes = len(await request.league.conferences.edits(request.admin_server()))
        if not changes:
            raise BadInput("This server has not changed any conference.")
        undo = Link("Undo them all", Screen.RESET_CONFERENCES, (None,), Tone.DANGER)
        title = f"Undo {words.count(changes, 'change')} to conferences?"
        return Card(title, dated=False, links=[undo, Link("Keep them", Screen.KEEP)])
