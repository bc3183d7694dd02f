"""One team's season, a row to a game: how well it played, and its rating afterward."""

from pressbox.views.charts.axes import fit_scale
from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.pens import LONE_BAND, Marker, Pen
from pressbox.views.charts.plots import GameOutcome, StrengthPlot
from pressbox.views.graphics import theme
from pressbox.views.graphics.lettering import LABEL, NAME, SMALL
from pressbox.views.graphics.theme import CARD, GOLD, INK, MARGIN, MUTED, RIGHT, WIDTH

RATING = Pen(GOLD, Marker.CIRCLE, width=2, size=4)
PLAYED = Pen(INK, Marker.DIAMOND, width=0, size=6)
RESULT_COLORS = {
    GameOutcome.WIN: theme.GREEN,
    GameOutcome.LOSS: theme.ORANGE,
    GameOutcome.TIE: MUTED,
}
BADGE = 15
NAME_LEFT = MARGIN + BADGE + 5
NAME_WIDTH = 116
SCALE_LEFT = NAME_LEFT + NAME_WIDTH + 6
SCALE_WIDTH = RIGHT - 3 - SCALE_LEFT


def draw_strength(plot: StrengthPlot) -> bytes:
    ratings = [plot.opening, *(game.rating for game in plot.games)]
    spreads = [plot.opening_uncertainty, *(game.uncertainty for game in plot.games)]
    lows = [rating - spread for rating, spread in zip(ratings, spreads, strict=True)]
    highs = [rating + spread for rating, spread in zip(ratings, spreads, strict=True)]
    scale = fit_scale([*lows, *highs, *(game.performance for game in plot.games)], most=5)

    def across(value: float) -> float:
        return SCALE_LEFT + SCALE_WIDTH * scale.share(value)

    canvas = Canvas(plot.title, "Game by game" if plot.games else "No games played yet")
    canvas.legend([("Rating after the game", RATING), ("How well it played", PLAYED)])
    canvas.top += 20
    top = canvas.top
    middles = _rows(canvas, plot)
    for tick, label in scale.ticks.items():
        canvas.text(across(tick), top - 7, label, SMALL, MUTED, "center")
        canvas.box(across(tick) - 1 / 3, top, 2 / 3, canvas.top - top, theme.GRID)

    if any(spreads):
        outline = zip(map(across, lows + highs[::-1]), middles + middles[::-1], strict=True)
        canvas.band(list(outline), GOLD, edge=0 if plot.games else LONE_BAND)
    canvas.stroke(zip(map(across, ratings), middles, strict=True), RATING)
    performances = (across(game.performance) for game in plot.games)
    canvas.stroke(zip(performances, middles[1:], strict=True), PLAYED)
    shaded = " Shading is the likely range." if any(spreads) else ""
    left_out = " Forfeits are left out." if plot.has_forfeits else ""
    canvas.note(f"Farther right is stronger.{shaded}{left_out}")
    return canvas.finish(plot.footer)


def _rows(canvas: Canvas, plot: StrengthPlot) -> list[float]:
    """Add a row for the preseason and one for each game, and return their middles."""
    rows = [("Preseason", None), *((game.label, game.result) for game in plot.games)]
    padding = 4.5 if len(rows) <= 12 else 2.5
    middles = []
    for index, (name, result) in enumerate(rows):
        height = max(NAME.height(name, NAME_WIDTH), NAME.line_height) + 2 * padding
        middle = canvas.top + height / 2
        canvas.box(0, canvas.top, WIDTH, height, CARD if index % 2 else theme.STRIPE)
        ink = INK if result else MUTED
        canvas.paragraph(NAME_LEFT, canvas.top + padding, NAME_WIDTH, name, NAME, ink)
        if result:
            canvas.color_box(MARGIN, middle - BADGE / 2, BADGE, BADGE, RESULT_COLORS[result])
            canvas.text(MARGIN + BADGE / 2, middle, result, LABEL, CARD, "center")
        middles.append(middle)
        canvas.top += height
    return middles
