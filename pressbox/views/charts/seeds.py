"""A team's chance of each seed, grouped by how that seed opens the playoffs."""

from pressbox.views.charts.canvas import INNER_WIDTH, LINE_HEIGHT, Canvas
from pressbox.views.charts.plots import SeedPlot
from pressbox.views.charts.theme import BLUE, INK, MARGIN, MUTED, ORANGE, PANEL

BARS_START = 92
LONGEST_BAR = 182
PADDING = 3


def draw_seeds(plot: SeedPlot) -> bytes:
    canvas = Canvas(plot.title)
    canvas.note("Chance of each seed, and how it opens the playoffs")
    rows = [(str(seed), chance, plot.shown(chance)) for seed, chance in enumerate(plot.chances, 1)]
    zones = (
        ("Bye", BLUE, rows[: plot.byes]),
        ("Home", BLUE, rows[plot.byes : plot.hosts]),
        ("Away", BLUE, rows[max(plot.byes, plot.hosts) :]),
        ("Misses", ORANGE, [("", plot.miss, plot.shown_miss)]),
    )
    likeliest = max([*plot.chances, plot.miss, 0.01])
    top = canvas.top + PADDING
    for zone, color, seeds in zones:
        if not seeds:
            continue
        height = len(seeds) * LINE_HEIGHT + 2 * PADDING
        canvas.box(MARGIN, top, INNER_WIDTH, height, PANEL)
        canvas.text(MARGIN + 7, top + height / 2, zone, bold=True)
        for row, (seed, chance, shown) in enumerate(seeds):
            y = top + PADDING + (row + 0.5) * LINE_HEIGHT
            length = LONGEST_BAR * chance / likeliest
            ink = INK if chance >= 0.01 else MUTED
            canvas.text(BARS_START - 6, y, seed, ink, "right")
            canvas.box(BARS_START, y - 5.5, length, 11, color)
            canvas.text(BARS_START + length + 4, y, shown, ink, bold=chance == likeliest)
        top += height + PADDING
    return canvas.png(top - PADDING)
