"""The season's race: each forecaster's correct picks, less the model's on the same games."""

import math
from collections.abc import Sequence
from dataclasses import replace

from pressbox.views.charts.axes import ChartGrid, fit_scale
from pressbox.views.charts.canvas import KEY_WIDTH, Canvas
from pressbox.views.charts.pens import REFERENCE, SERIES, Pen
from pressbox.views.charts.plots import RaceLine, RacePlot
from pressbox.views.graphics.lettering import BLACK, NAME, TextStyle
from pressbox.views.graphics.theme import CARD, MARGIN, RIGHT, STRIPE, WIDTH

LEAD = TextStyle(14, BLACK)
FAR_OFF = 4  # times as far from the model as anyone else
LEAST_REACH = 4  # picks
NAME_LEFT = MARGIN + KEY_WIDTH + 7
NAME_WIDTH = RIGHT - NAME_LEFT - 36


def draw_race(plot: RacePlot) -> bytes:
    canvas = Canvas(plot.title, "Correct picks ahead of the model, or behind it")
    drawn = list(zip(plot.lines, SERIES, strict=False))
    if plot.weeks:
        far_off = _far_off(plot.lines)
        near = [(line, pen) for line, pen in drawn if line is not far_off]
        weeks = fit_scale(plot.weeks, most=11, whole=True)
        reached = [lead for line, _ in near for lead in line.leads if lead is not None]
        grid = ChartGrid(
            canvas, weeks, fit_scale([-1, 1, *reached], whole=True, label=_signed), "Week"
        )
        grid.stroke([(weeks.low, 0), (weeks.high, 0)], REFERENCE)
        for line, pen in reversed(near):
            leads = [math.nan if lead is None else lead for lead in line.leads]
            grid.stroke(zip(plot.weeks, leads, strict=True), replace(pen, width=1.4))
        if far_off:
            canvas.note(f"{far_off.name} is off the chart.")
        canvas.top += 6
    _standings(canvas, [(0, "The model", REFERENCE), *((r.lead, r.name, p) for r, p in drawn)])
    return canvas.finish(plot.footer)


def _far_off(lines: Sequence[RaceLine]) -> RaceLine | None:
    """Return a line that would flatten all the others, as one who picks the whole state can."""
    if len(lines) < 3:
        return None
    *_, second, farthest = sorted(lines, key=_reach)
    return farthest if _reach(farthest) > FAR_OFF * _reach(second) else None


def _reach(line: RaceLine) -> int:
    return max([LEAST_REACH, *(abs(lead or 0) for lead in line.leads)])


def _signed(lead: float) -> str:
    return f"{lead:+.0f}".replace("-", "−") if lead else "0"


def _standings(canvas: Canvas, entries: list[tuple[int, str, Pen]]) -> None:
    """Add the key, leader first, so that its order is that of the lines' ends."""
    for place, (lead, name, pen) in enumerate(sorted(entries, key=lambda entry: -entry[0])):
        height = max(NAME.height(name, NAME_WIDTH), NAME.line_height) + 8
        middle = canvas.top + height / 2
        canvas.box(0, canvas.top, WIDTH, height, CARD if place % 2 else STRIPE)
        canvas.key(MARGIN, middle, pen)
        canvas.paragraph(NAME_LEFT, canvas.top + 4, NAME_WIDTH, name, NAME)
        canvas.text(RIGHT, middle, _signed(lead), LEAD, pen.color, "right")
        canvas.top += height
