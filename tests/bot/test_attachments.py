"""A forecaster's picks, attached in the forms that Excel saves."""

import io

from openpyxl import Workbook

from tests.playing import said


async def test_unicode_text_and_a_workbook_are_read_as_picks(world):
    async with world() as w:
        game = w.league.snapshot.season.weeks[6][0]
        rows = ["away", "home", "pick"], [w.label(game.away), *[w.label(game.home)] * 2]
        book = Workbook()
        for row in rows:
            book.active.append(row)
        packed = io.BytesIO()
        book.save(packed)
        text = "\r\n".join(map("\t".join, rows)).encode("utf-16")
        for file in (("p.txt", text), ("p.xlsx", packed.getvalue())):
            answer = await w.admin("forecaster add", name="Paper", file=file)
            assert "Understood 1 pick " in said(answer)
