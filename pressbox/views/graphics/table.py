"""Rankings, a playoff picture or standings: a row for each team or member."""

from dataclasses import dataclass

from pressbox.views.graphics import theme
from pressbox.views.graphics.layouts import TableGraphic, TableRow
from pressbox.views.graphics.lettering import BLACK, BOLD, LABEL, SMALL, TextStyle
from pressbox.views.graphics.sheet import Sheet
from pressbox.views.graphics.theme import GOLD, INK, INNER_WIDTH, MARGIN, MUTED, RIGHT, WIDTH

GAP = 7
WIDEST_FIGURE = 84
ARROW = 7


@dataclass(frozen=True)
class RowSize:
    name: TextStyle
    figure: TextStyle
    place: TextStyle
    badge: float  # the height of the box around the place
    padding: float


ROW_SIZES = (
    RowSize(TextStyle(16, BOLD), TextStyle(20, BLACK), TextStyle(16, BLACK), 26, 6),
    RowSize(TextStyle(15, BOLD), TextStyle(17, BLACK), TextStyle(14, BLACK), 23, 3.5),
    RowSize(TextStyle(14, BOLD), TextStyle(15, BLACK), TextStyle(13, BLACK), 21, 2),
    RowSize(TextStyle(13, BOLD), TextStyle(13, BLACK), TextStyle(13, BLACK), 20, 1),
    RowSize(TextStyle(13, BOLD), TextStyle(13, BLACK), TextStyle(13, BLACK), 20, 0.3),
)


def table_sheet(table: TableGraphic) -> Sheet:
    """Lay a table out in the largest rows that a phone shows without shrinking."""
    for size in ROW_SIZES:
        sheet = _sheet(table, size)
        if sheet.top <= theme.TALLEST:
            break
    return sheet


def _sheet(table: TableGraphic, size: RowSize) -> Sheet:
    banner = table.banner
    sheet = Sheet(banner.title, banner.subtitle)
    badge_width = max([size.badge, *(size.place.width(row.place) + 5 for row in table.rows)])
    _heading(sheet, table.rows[0].heading if table.rows else "", table.figure_heading)
    for index, row in enumerate(table.rows):
        if index and row.heading:
            _heading(sheet, row.heading, "")
        _row(sheet, row, size, badge_width, theme.CARD if index % 2 else theme.STRIPE)
    sheet.note(banner.key)
    sheet.foot(banner.dated, banner.credit)
    return sheet


def _heading(sheet: Sheet, left: str, right: str) -> None:
    """Add a rule with a label at either end."""
    if not (left or right):
        return
    left = left.upper()
    right = right.upper()
    top = sheet.top + 2.5
    right_width = min(LABEL.width(right), INNER_WIDTH * 0.6)
    left_width = min(LABEL.width(left), INNER_WIDTH - right_width - GAP)
    left_bottom = sheet.paragraph(MARGIN, top, left_width, left, LABEL, GOLD)
    right_bottom = sheet.paragraph(RIGHT, top, right_width, right, LABEL, MUTED, "right")
    if left:
        start = MARGIN + left_width + 5
        end = RIGHT - right_width - 5 if right else RIGHT
        sheet.box(start, top + LABEL.line_height / 2 - 0.5, end - start, 1, GOLD)
    sheet.top = max(left_bottom, right_bottom) + 1.5


def _row(sheet: Sheet, row: TableRow, size: RowSize, badge_width: float, fill: str) -> None:
    # A word such as "Clinched" would crowd the name at the size of a number.
    figure = size.figure.shrunk(row.figure, 52, smallest=13)
    figure_width = min(max(figure.width(row.figure), SMALL.width(row.figure_detail)), WIDEST_FIGURE)
    left = MARGIN + badge_width + GAP
    right = RIGHT - figure_width - GAP
    moved = str(abs(row.movement)) if row.movement else ""
    moved_width = ARROW + 2 + LABEL.width(moved) + 5 if moved else 0
    width = right - left - moved_width

    name_lines = size.name.wrap(row.name, width) or [""]
    detail_offset = len(name_lines) * size.name.line_height
    name_height = detail_offset + SMALL.height(row.detail, width)
    figure_height = figure.height(row.figure, figure_width)
    figure_height += SMALL.height(row.figure_detail, figure_width)
    height = max(name_height, figure_height, size.badge + 2) + 2 * size.padding
    middle = sheet.top + height / 2
    sheet.box(0, sheet.top, WIDTH, height, theme.GOLD_SHADE if row.marked else fill)
    if row.marked:
        sheet.box(0, sheet.top, 3, height, GOLD)

    if row.place or row.color is not None:
        color = theme.school_color(row.color, theme.GRID)
        sheet.color_box(MARGIN, middle - size.badge / 2, badge_width, size.badge, color)
        center = MARGIN + badge_width / 2
        sheet.text(center, middle, row.place, size.place, theme.ink_on(color), "center")

    ink = MUTED if row.faded else INK
    name_ink = GOLD if row.marked else ink
    top = middle - name_height / 2
    below = top + detail_offset
    sheet.paragraph(left, top, width, row.name, size.name, name_ink)
    sheet.paragraph(left, below, width, row.detail, SMALL, MUTED)
    if moved:
        end = left + size.name.width(name_lines[-1])
        _movement(sheet, end + 5, below - size.name.line_height / 2, row.movement)
    top = middle - figure_height / 2
    below = sheet.paragraph(RIGHT, top, figure_width, row.figure, figure, ink, "right")
    sheet.paragraph(RIGHT, below, figure_width, row.figure_detail, SMALL, MUTED, "right")
    sheet.top += height


def _movement(sheet: Sheet, left: float, middle: float, places: int) -> None:
    color, rise = (theme.GREEN, 3) if places > 0 else (theme.ORANGE, -3)
    base = middle + rise
    sheet.polygon([(left, base), (left + ARROW, base), (left + ARROW / 2, middle - rise)], color)
    sheet.text(left + ARROW + 2, middle, str(abs(places)), LABEL, color)
