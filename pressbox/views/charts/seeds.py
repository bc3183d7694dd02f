"""A team's chance of each seed, grouped by how that seed opens the playoffs."""

from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.plots import SeedPlot
from pressbox.views.graphics import theme
from pressbox.views.graphics.lettering import BOLD, LABEL, NAME, TextStyle
from pressbox.views.graphics.theme import INK, INNER_WIDTH, MARGIN, MUTED

CHANCE = TextStyle(13, BOLD)
ROW_HEIGHT = 18
BAR_HEIGHT = 12
BARS_START = 56
LONGEST_BAR = 182


def draw_seeds(plot: SeedPlot) -> bytes:
    canvas = Canvas(plot.title, "Where it could be seeded in the playoffs")
    rows = [(f"No. {n}", chance, plot.shown(n)) for n, chance in enumerate(plot.chances, 1)]
    zones = (
        ("First-round bye", theme.GOLD, rows[: plot.byes]),
        ("Opens at home", theme.GREEN, rows[plot.byes : plot.hosts]),
        ("Opens on the road", theme.BLUE, rows[max(plot.byes, plot.hosts) :]),
        ("Misses the playoffs", theme.ORANGE, [("Out", plot.miss, plot.shown(0))]),
    )
    likeliest = max([*plot.chances, plot.miss, 0.01])
    for zone, color, seeds in zones:
        if not seeds:
            continue
        top = canvas.paragraph(MARGIN, canvas.top + 7, INNER_WIDTH, zone.upper(), LABEL, color) + 2
        height = len(seeds) * ROW_HEIGHT + 4
        canvas.box(MARGIN, top, INNER_WIDTH, height, theme.STRIPE, radius=3)
        for row, (seed, chance, shown) in enumerate(seeds):
            middle = top + 2 + (row + 0.5) * ROW_HEIGHT
            length = LONGEST_BAR * chance / likeliest
            ink = INK if chance >= 0.01 else MUTED
            canvas.text(MARGIN + 6, middle, seed, NAME, ink)
            canvas.box(BARS_START, middle - BAR_HEIGHT / 2, length, BAR_HEIGHT, color)
            canvas.text(BARS_START + length + 4, middle, shown, CHANCE, ink)
        canvas.top = top + height
    return canvas.finish(plot.footer)
