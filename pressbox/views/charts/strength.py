"""One team's rating game by game, with its uncertainty and each game's performance."""

import math

from pressbox.views.charts.canvas import Canvas
from pressbox.views.charts.frame import Frame, Scale
from pressbox.views.charts.plots import GameOutcome, StrengthPlot
from pressbox.views.charts.theme import BLUE, INK, MUTED, ORANGE, RULE, Pen

RATING = Pen(INK, width=2)
PERFORMANCES = {
    GameOutcome.WIN: Pen(BLUE, "^", width=0, size=9),
    GameOutcome.LOSS: Pen(ORANGE, "v", width=0, size=7.5, hollow=True),
    GameOutcome.TIE: Pen(MUTED, "s", width=0, size=7),
}
LABEL_ANGLE = 55
LABEL_WIDTH = 76
MOST_LABELS = 18


def draw_strength(plot: StrengthPlot) -> bytes:
    games = list(enumerate(plot.games, 1))
    course = [(0, plot.opening, plot.opening_uncertainty)]
    course += [(x, game.rating, game.uncertainty) for x, game in games]
    results = {game.result for game in plot.games}

    canvas = Canvas(plot.title)
    canvas.note(
        f"Rating in {plot.unit}"
        + (", shaded by its uncertainty. " if any(spread for *_, spread in course) else ". ")
        + ("Marks show the level of play in each game." if games else "No games played yet.")
    )
    keys = [(kind.name.title(), pen) for kind, pen in PERFORMANCES.items() if kind in results]
    canvas.legend([("Rating", RATING), *keys])

    heights = [y + side * spread for _, y, spread in course for side in (-1, 1)]
    heights += [game.performance for game in plot.games]
    frame = Frame(canvas, Scale(-0.5, len(games) + 0.5), Scale.around(heights), height=160)
    frame.band(course, INK)
    for x, game in games:
        frame.line([(x, frame.y.low), (x, max(game.rating, game.performance))], RULE)
    frame.line([(x, y) for x, y, _ in course], RATING)
    frame.line([course[0][:2], course[-1][:2]], Pen(INK, "o", width=0, size=5))
    for result, pen in PERFORMANCES.items():
        frame.line([(x, game.performance) for x, game in games if game.result == result], pen)

    labels = ["Start", *(game.label for game in plot.games)]
    longest = 0.0
    for x in range(0, len(labels), math.ceil(len(labels) / MOST_LABELS)):
        across = frame.at(x, 0)[0] + 3
        # The first labels lean toward the card's edge.
        max_width = min(LABEL_WIDTH, (across - 9) / math.cos(math.radians(LABEL_ANGLE)))
        label = canvas.shorten(labels[x], max_width)
        longest = max(longest, canvas.measure(label))
        canvas.text(across, frame.bottom + 4, label, MUTED, "right", angle=LABEL_ANGLE)
    return canvas.png(frame.bottom + 6 + longest * math.sin(math.radians(LABEL_ANGLE)))
