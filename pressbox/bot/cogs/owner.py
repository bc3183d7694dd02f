"""/owner: corrections that every server sees"""

from datetime import date

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.options import TeamName, for_admins
from pressbox.bot.chat.request import Request
from pressbox.data.files.cells import MAX_SCORE
from pressbox.data.store.corrections import log as correction_log
from pressbox.engine.errors import BadInput
from pressbox.services import corrections
from pressbox.views.cards.card import Card
from pressbox.views.cards.corrections import corrections_card

Score = app_commands.Range[int, 0, MAX_SCORE]
Reason = app_commands.Range[str, 1, 200]
_GAME = {
    "team_a": "One team",
    "team_b": "Its opponent",
    "day": "The game's date, such as 2025-09-19, if they met twice or in an earlier season",
    "reason": "For the log",
    "game": "1 or 2, in a doubleheader",
}


def _day(text: str | None) -> date | None:
    try:
        return date.fromisoformat(text.strip()) if text else None
    except ValueError:
        raise BadInput(f"“{text}” is not a date. Write it like 2025-09-19.") from None


@for_admins
class OwnerCommands(
    commands.GroupCog, name="owner", description="For the person who hosts the bot"
):
    @app_commands.command()
    @app_commands.describe(
        score_a="Its points", score_b="Their points", forfeit="Scored 1 to 0", **_GAME
    )
    @answers(private=True)
    async def correct(
        self,
        request: Request,
        team_a: TeamName,
        score_a: Score,
        team_b: TeamName,
        score_b: Score,
        day: str | None = None,
        reason: Reason = "",
        forfeit: bool = False,
        game: app_commands.Range[int, 1] | None = None,
    ) -> Card:
        """Correct a score, whatever the source says"""
        await request.require_owner()
        pair = (request.team(team_a), request.team(team_b))
        score = (score_a, score_b)
        made = await corrections.correct(
            request.league, pair, score, _day(day), reason, forfeit, game
        )
        return corrections_card("Corrected", [made])

    @app_commands.command()
    @app_commands.describe(**_GAME)
    @answers(private=True)
    async def void(
        self,
        request: Request,
        team_a: TeamName,
        team_b: TeamName,
        day: str | None = None,
        reason: Reason = "",
        game: app_commands.Range[int, 1] | None = None,
    ) -> Card:
        """Strike out a game"""
        await request.require_owner()
        pair = request.team(team_a), request.team(team_b)
        made = await corrections.correct(
            request.league, pair, None, _day(day), reason, game_of_day=game
        )
        return corrections_card("Voided", [made])

    @app_commands.command()
    @app_commands.describe(number="The correction's number in /owner log")
    @answers(private=True)
    async def undo(self, request: Request, number: int) -> Card:
        """Undo a correction"""
        await request.require_owner()
        return corrections_card("Undone", [await corrections.undo(request.league, number)])

    @app_commands.command()
    @answers(private=True)
    async def log(self, request: Request) -> Card:
        """Every correction, newest first"""
        await request.require_owner()
        return corrections_card("Corrections", await correction_log(request.league.store))
