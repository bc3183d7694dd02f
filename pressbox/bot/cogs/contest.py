"""/contest"""

import re

import discord
from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answer, answers
from pressbox.bot.chat.ballots import Side, ballot, turn_buttons
from pressbox.bot.chat.buttons import on_press
from pressbox.bot.chat.components import Button, link_button
from pressbox.bot.chat.options import Year, in_servers
from pressbox.bot.chat.request import Interaction, Request
from pressbox.bot.chat.screens import screen
from pressbox.data.store import bracket_picks
from pressbox.engine.contest.entries import BracketPick, EntryGame, entry_games
from pressbox.engine.errors import BadInput
from pressbox.engine.picks import Grade
from pressbox.services.contest import Contest, advance, contest_board, contest_of
from pressbox.views.cards import contest as cards
from pressbox.views.cards.card import Card, Page
from pressbox.views.cards.leaderboard import STANDINGS_A_PAGE
from pressbox.views.cards.links import Link, Screen, Tone

GAMES_A_PAGE = 4  # so that a page is a round


async def _contest(request: Request, year: int | None) -> Contest:
    return await contest_of(request.league, request.odds, request.server, year)


async def _own_picks(request: Request, contest: Contest) -> list[BracketPick]:
    store = request.league.store
    return await bracket_picks.of_member(
        store, request.server, contest.rated.year, request.player.id
    )


@screen(Screen.ENTER_CONTEST, private=True)
async def own_entry(request: Request, _: int) -> Card:
    """Return the member's entry: to fill in while the contest is open, and then as graded."""
    contest = await _contest(request, None)
    if contest.closed:
        return await closed_entry(request, 0, contest.rated.year, request.player.id)
    request.league.audiences.require_pickem(request.server)
    return cards.entry_card(contest, await _own_picks(request, contest), request.league.clock.zone)


@screen(Screen.ENTRY, private=True)
async def closed_entry(request: Request, page: int, year: int, member: int) -> Card:
    """Return one region of anyone's entry, once the contest has closed."""
    contest = await _contest(request, year)
    if not contest.closed:
        raise BadInput("Entries are hidden until round 1 kicks off.")
    entries = (await contest_board(request.league, request.server, contest)).entries
    if member not in entries:
        raise BadInput("The contest has closed, with no entry to show. See /contest standings.")
    return cards.graded_card(contest, entries[member], Page(page, 1))


@screen(Screen.CONTEST)
async def standings(request: Request, page: int, year: int | None) -> Card:
    """Return a page of the standings, or until the contest closes, how many have entered."""
    league = request.league
    contest = await _contest(request, year)
    if not contest.closed:
        entrants = await bracket_picks.entrants(league.store, request.server, contest.rated.year)
        return cards.hidden_card(contest, entrants, league.clock.zone)
    board = await contest_board(league, request.server, contest)
    shown = Page(page, STANDINGS_A_PAGE)
    return cards.standings_card(contest.rated.year, board, shown, request.player.id)


@screen(Screen.FILL_BRACKET, private=True)
async def fill_in(request: Request, number: int, year: int, region: int) -> discord.ui.LayoutView:
    """Return a page of a region's games, as the member's earlier picks set them up."""
    contest = await _contest(request, year)
    if region not in contest.fields:
        raise BadInput(f"Region {region} is no longer in the contest. Use /contest enter.")
    field = contest.fields[region]
    games = entry_games(field, await _own_picks(request, contest))
    page = Page(number, GAMES_A_PAGE)

    def sides(game: EntryGame) -> list[Side]:
        id = f"advance:{year}:{region}:{number}:{game.round.number}:{game.slot}"
        return [
            Side(
                cards.ballot_label(contest, field, team),
                f"{id}:{side}:{team or 0}",
                Grade.WAITING if team and team == game.pick else None,
                is_open=bool(team) and not contest.closed,
            )
            for side, team in enumerate((game.top, game.bottom))
        ]

    foot = turn_buttons(f"entry:{year}:{region}", number, page.count(games))
    if number >= page.count(games) - 1:
        later = [each for each in contest.fields if each > region]
        if later:
            label = f"Region {later[0]} ▶"
            id = f"entry:{year}:{later[0]}:0"
            foot.append(Button(label=label, style=discord.ButtonStyle.primary, custom_id=id))
        else:
            foot.append(link_button(Link("Done", Screen.ENTER_CONTEST, tone=Tone.MAIN)))
    listed = ((cards.ballot_caption(game), sides(game)) for game in page.of(games))
    return ballot(cards.ballot_heading(field, games, page), listed, foot)


@on_press(r"entry:(\d+):(\d+):(\d)")
async def _turn(interaction: Interaction, id: re.Match[str]) -> None:
    year, region, page = map(int, id.groups())
    await answer(
        interaction, lambda request: fill_in(request, page, year, region), private=True, edit=True
    )


@on_press(r"advance:(\d+):(\d+):(\d):(\d):(\d+):\d:(\d+)")
async def _advance(interaction: Interaction, id: re.Match[str]) -> None:
    year, region, page, stage, slot, team = map(int, id.groups())

    async def work(request: Request) -> discord.ui.LayoutView:
        choice = BracketPick(region, stage, slot, team)
        await advance(request.league, await _contest(request, year), request.player, choice)
        return await fill_in(request, page, year, region)

    await answer(interaction, work, private=True, edit=True)


@in_servers
class ContestCommands(commands.GroupCog, name="contest", description="The playoff bracket contest"):
    @app_commands.command()
    @answers(private=True)
    async def enter(self, request: Request) -> Card:
        """Fill in your playoff bracket, a tap for each game"""
        return await own_entry(request, 0)

    @app_commands.command(name="standings")
    @app_commands.describe(season="An earlier season")
    @answers()
    async def show(self, request: Request, season: Year | None = None) -> Card:
        """Who leads the bracket contest, and who can still win it"""
        return await standings(request, 0, season)
