"""A region's bracket, two rounds abreast: more columns would leave no room for names on a phone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from pressbox.views.charts.canvas import INNER_WIDTH, Canvas
from pressbox.views.charts.plots import BracketGame, BracketPlot, BracketSide
from pressbox.views.charts.theme import INK, MARGIN, MUTED, ORANGE, PANEL, TEXT_SIZE, Pen

ROW = 15
GAP = 7
ELBOW = 12
HEADING = 20
COLUMN = (INNER_WIDTH - ELBOW) / 2
RIGHT = MARGIN + COLUMN + ELBOW
WINNER = "#1d4a68"
LAST_ROUNDS = ("Regional final", "Semifinals", "Quarterfinals")


@dataclass(frozen=True)
class _Round:
    name: str
    games: Sequence[Sequence[BracketSide | None]]  # a bye has one side


def draw_bracket(plot: BracketPlot) -> bytes:
    canvas = Canvas(plot.title)
    canvas.note(f"Projected. {plot.caption}" if plot.projected else plot.caption)
    link = Pen(MUTED, dashes=(2, 1.5) if plot.projected else (), width=0.9)
    rounds = []
    for index, games in enumerate(plot.rounds):
        left = len(plot.rounds) - 1 - index
        name = LAST_ROUNDS[left] if left < len(LAST_ROUNDS) else f"Round {index + 1}"
        rounds.append(_Round(name, [_sides(game, opening=not index) for game in games]))

    top = canvas.top
    for index in range(0, len(rounds), 2):
        top = _draw_rounds(canvas, top, link, *rounds[index : index + 2])
    if plot.champion:
        heading = "Projected champion" if plot.projected else "Champion"
        canvas.text(MARGIN, top + HEADING / 2, heading, ORANGE, bold=True)
        _draw_side(canvas, MARGIN, top + HEADING, INNER_WIDTH, replace(plot.champion, won=True))
        top += HEADING + ROW + GAP
    return canvas.png(top - GAP)


def _sides(game: BracketGame, opening: bool) -> list[BracketSide | None]:
    present = [side for side in (game.top, game.bottom) if side]
    if opening and len(present) == 1:
        return [replace(present[0], note="bye", won=None)]
    return [game.top, game.bottom]


def _draw_rounds(
    canvas: Canvas, top: float, link: Pen, first: _Round, second: _Round | None = None
) -> float:
    """Draw a round and, beside it, the round that it feeds. Return the height reached."""
    canvas.text(MARGIN, top + HEADING / 2, first.name, MUTED, bold=True)
    y = top + HEADING
    middles = []
    for sides in first.games:
        _draw_game(canvas, MARGIN, y, COLUMN if second else INNER_WIDTH, sides)
        middles.append(y + ROW * len(sides) / 2)
        y += ROW * len(sides) + GAP
    if second:
        canvas.text(RIGHT, top + HEADING / 2, second.name, MUTED, bold=True)
        for index, sides in enumerate(second.games):
            feeders = middles[2 * index : 2 * index + 2]
            bend = RIGHT - ELBOW / 2
            middle = fmean(feeders)
            for start in feeders:
                canvas.line([(RIGHT - ELBOW, start), (bend, start), (bend, middle)], link)
            canvas.line([(bend, middle), (RIGHT, middle)], link)
            _draw_game(canvas, RIGHT, middle - ROW, COLUMN, sides)
    return y


def _draw_game(
    canvas: Canvas, x: float, top: float, width: float, sides: Sequence[BracketSide | None]
) -> None:
    canvas.box(x, top, width, ROW * len(sides), PANEL)
    for row, side in enumerate(sides):
        if side:
            _draw_side(canvas, x, top + row * ROW, width, side)
        else:
            canvas.text(x + 20, top + (row + 0.5) * ROW, "To be decided", MUTED)


def _draw_side(canvas: Canvas, x: float, top: float, width: float, side: BracketSide) -> None:
    """Draw a team's row. A winner's note is bold, but not its name, which would lose letters."""
    y = top + ROW / 2
    ink = MUTED if side.won is False else INK
    won = bool(side.won)
    if won:
        canvas.box(x, top, width, ROW, WINNER)
        canvas.box(x, top, 2, ROW, INK)
    note = canvas.shorten(side.note, 42, bold=won)
    canvas.text(x + 16, y, str(side.seed or ""), INK if won else MUTED, "right", size=TEXT_SIZE - 1)
    canvas.text(x + 20, y, side.name, ink, max_width=width - 27 - canvas.measure(note, bold=won))
    canvas.text(x + width - 3, y, note, ink, "right", bold=won)
