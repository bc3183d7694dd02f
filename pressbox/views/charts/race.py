"""The season's race: each forecaster's correct picks, less the model's on the same games."""

import math
from dataclasses import replace

from pressbox.views.charts.axes import add_axes, finish, round_ticks, span_x
from pressbox.views.charts.canvas import INNER_WIDTH, LINE_HEIGHT, Canvas
from pressbox.views.charts.plots import RacePlot
from pressbox.views.charts.theme import MARGIN, REFERENCE, SERIES, Pen

COLUMN_GAP = 14
MOST_IN_ONE_COLUMN = 4


def draw_race(plot: RacePlot) -> bytes:
    canvas = Canvas(plot.title)
    canvas.note("Correct picks ahead of the model, or behind it")
    drawn = list(zip(plot.lines, SERIES, strict=False))
    _draw_standings(canvas, [(0, "Model", REFERENCE), *((r.lead, r.name, p) for r, p in drawn)])

    axes = add_axes(canvas)
    span_x(axes, plot.weeks)
    axes.xaxis.set_major_locator(round_ticks(11, whole=True))
    axes.yaxis.set_major_locator(round_ticks(whole=True))
    axes.yaxis.set_major_formatter(lambda lead, _: _signed(round(lead)))
    axes.update_datalim([(0, -1), (0, 1)], updatex=False)
    axes.axhline(0, **REFERENCE.style)
    for line, pen in reversed(drawn):
        leads = [math.nan if lead is None else lead for lead in line.leads]
        axes.plot(plot.weeks, leads, **replace(pen, width=1.4).style)
    return finish(canvas, axes, "Week")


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
