"""The season's race: each forecaster's correct picks, less the model's on the same games."""

import math
from dataclasses import replace

from pressbox.views.charts.canvas import INNER_WIDTH, LINE_HEIGHT, Canvas
from pressbox.views.charts.frame import Frame, Scale
from pressbox.views.charts.plots import RacePlot
from pressbox.views.charts.theme import MARGIN, REFERENCE, SERIES, Pen

COLUMN_GAP = 14
MOST_IN_ONE_COLUMN = 4


def draw_race(plot: RacePlot) -> bytes:
    canvas = Canvas(plot.title)
    canvas.note("Correct picks ahead of the model, or behind it")
    drawn = list(zip(plot.lines, SERIES, strict=False))
    _draw_standings(canvas, [(0, "Model", REFERENCE), *((r.lead, r.name, p) for r, p in drawn)])

    leads = [lead for line, _ in drawn for lead in line.leads if lead is not None]
    up = Scale.around([-1, 1, *leads], whole=True)
    up = replace(up, ticks=tuple((y, _signed(int(y))) for y, _ in up.ticks))
    across = Scale.around(plot.weeks, whole=True, steps=11)
    across = replace(across, ticks=tuple(tick for tick in across.ticks if tick[0] in plot.weeks))
    frame = Frame(canvas, across, up)
    frame.line([(across.low, 0), (across.high, 0)], REFERENCE)
    for line, pen in reversed(drawn):
        course = zip(plot.weeks, line.leads, strict=True)
        frame.line([(x, y) for x, y in course if y is not None], replace(pen, width=1.4))
    return frame.png("Week")


def _signed(lead: int) -> str:
    return f"{lead:+}".replace("-", "−") if lead else "0"


def _draw_standings(canvas: Canvas, entries: list[tuple[int, str, Pen]]) -> None:
    """Draw the key, leader first, so that its order is that of the lines' ends."""
    columns = 1 if len(entries) <= MOST_IN_ONE_COLUMN else 2
    rows = math.ceil(len(entries) / columns)
    width = (INNER_WIDTH + COLUMN_GAP) / columns
    for place, (lead, name, pen) in enumerate(sorted(entries, key=lambda entry: -entry[0])):
        column, row = divmod(place, rows)
        x = MARGIN + column * width
        y = canvas.top + (row + 0.6) * LINE_HEIGHT
        canvas.key(x, y, 16, pen)
        canvas.text(x + 45, y, _signed(lead), align="right", bold=True)
        canvas.text(x + 50, y, name, pen.color, max_width=width - COLUMN_GAP - 50)
    canvas.top += rows * LINE_HEIGHT
