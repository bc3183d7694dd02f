"""/column and /export"""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from pressbox.bot.chat.answering import answers
from pressbox.bot.chat.limits import CHARTS_A_MINUTE, HEAVY_A_MINUTE
from pressbox.bot.chat.options import ConferenceName, CountyName, Division, Region
from pressbox.bot.chat.request import Request
from pressbox.data.files.table import csv_bytes
from pressbox.engine.answers.rankings import check_scope
from pressbox.engine.interests import Interests
from pressbox.services.column import column
from pressbox.services.tables import TableKind, export_table
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Attachment, Card, plain
from pressbox.views.column import CREDIT, OWN_CREDIT, column_text, column_title

_SCOPES = {
    "county": "A county. Usually this server's own teams",
    "conference": "A conference",
    "region": "A region",
    "division": "A division",
}


async def _scope(
    request: Request,
    county: str | None,
    conference: str | None,
    region: int | None,
    division: int | None,
) -> Interests:
    asked = await request.scope(division, region, await request.area(county, conference))
    check_scope(request.league.snapshot.rated.participants, asked)
    own = request.league.audiences.interests(request.interaction.guild_id).wide
    return own if asked.statewide else asked


class WriterCommands(commands.Cog):
    @app_commands.command(name="column")
    @app_commands.describe(week="An earlier week", **_SCOPES)
    @answers(private=True)
    async def write_column(
        self,
        request: Request,
        county: CountyName | None = None,
        conference: ConferenceName | None = None,
        region: Region | None = None,
        division: Division | None = None,
        week: app_commands.Range[int, 0, 60] | None = None,
    ) -> Card:
        """The week in plain text, ready to paste"""
        request.limit("column", CHARTS_A_MINUTE)
        scope = await _scope(request, county, conference, region, division)
        found = await column(
            request.league, request.odds, request.interaction.guild_id, scope, week
        )
        text = column_text(found)
        return Card(
            plain(column_title(found)),
            [plain(line) for line in text.splitlines()[2:]],
            note="The attached file has it all, ready to paste",
            file=Attachment("column.txt", text.encode()),
            links=[links.SCORES, links.GAMES],
        )

    @app_commands.command()
    @app_commands.describe(table="Harbin points, playoff odds or conference standings", **_SCOPES)
    @answers(private=True)
    async def export(
        self,
        request: Request,
        table: Literal["harbin", "odds", "standings"],
        county: CountyName | None = None,
        conference: ConferenceName | None = None,
        region: Region | None = None,
        division: Division | None = None,
    ) -> Card:
        """Harbin points, playoff odds or conference standings as a CSV file"""
        request.limit("export", HEAVY_A_MINUTE)
        league = request.league
        scope = await _scope(request, county, conference, region, division)
        found = await export_table(
            league, request.odds, TableKind(table), scope, request.interaction.guild_id
        )
        return Card(
            f"{words.count(len(found.rows), 'row')} · {plain(words.scope(scope))}",
            note=OWN_CREDIT if league.freshness.imported else CREDIT,
            file=Attachment(f"{table}.csv", csv_bytes(found.header, found.rows)),
        )
