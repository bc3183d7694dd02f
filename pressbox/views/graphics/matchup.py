"""Two teams side by side: the score, their chances and how they compare."""

from pressbox.views.graphics import theme
from pressbox.views.graphics.layouts import MatchupFact, MatchupGraphic
from pressbox.views.graphics.lettering import BLACK, BOLD, LABEL, MEDIUM, TextStyle
from pressbox.views.graphics.sheet import Sheet
from pressbox.views.graphics.theme import INK, INNER_WIDTH, MARGIN, MUTED, RIGHT, WIDTH

TEAM = TextStyle(21, BLACK)
DETAIL = TextStyle(12, MEDIUM)
SCORE = TextStyle(54, BLACK, italic=True)
CHANCE = TextStyle(26, BLACK, italic=True)
FACT = TextStyle(15, BOLD)
UNKNOWN_COLORS = ("#1f5fc4", "#e9edf4")

GAP = 4
PANEL_WIDTH = (INNER_WIDTH - GAP) / 2
TEXT_WIDTH = PANEL_WIDTH - 12
BAR_HEIGHT = 12
SHORTEST_BAR = 6
FACT_WIDTH = 84


def matchup_sheet(matchup: MatchupGraphic) -> Sheet:
    """Lay a matchup out."""
    banner = matchup.banner
    sheet = Sheet(banner.title, banner.subtitle)
    colors = _colors(matchup)
    _teams(sheet, matchup, colors)
    _chances(sheet, matchup, colors)
    for index, fact in enumerate(matchup.facts):
        _fact(sheet, fact, theme.CARD if index % 2 else theme.STRIPE)
    sheet.note(banner.key)
    sheet.foot(banner.dated, banner.credit)
    return sheet


def _colors(matchup: MatchupGraphic) -> tuple[str, str]:
    """Return each side's color. A side with none gets one unlike its opponent's."""

    def unlike(other: str) -> str:
        return max(UNKNOWN_COLORS, key=lambda color: theme.contrast(color, other))

    second = theme.school_color(matchup.second.color, UNKNOWN_COLORS[1])
    first = theme.school_color(matchup.first.color, unlike(second))
    return first, theme.school_color(matchup.second.color, unlike(first))


def _teams(sheet: Sheet, matchup: MatchupGraphic, colors: tuple[str, str]) -> None:
    """Add a panel for each team, with the two names, records and scores level."""
    sides = (matchup.first, matchup.second)
    name = TEAM
    score = SCORE
    for side in sides:
        name = name.shrunk(side.name, TEXT_WIDTH, smallest=15, lines=3)
        score = score.shrunk(side.score, TEXT_WIDTH, smallest=20)
    top = sheet.top + MARGIN
    name_height = max(name.height(side.name, TEXT_WIDTH) for side in sides)
    detail_top = top + 10 + name_height + 3
    score_top = detail_top + max(DETAIL.height(side.detail, TEXT_WIDTH) for side in sides) + 4
    bottom = score_top + max(score.height(side.score, TEXT_WIDTH) for side in sides) + 4
    for side, color, left in zip(sides, colors, (MARGIN, RIGHT - PANEL_WIDTH), strict=True):
        sheet.color_box(left, top, PANEL_WIDTH, bottom - top, color)
        center = left + PANEL_WIDTH / 2
        ink = theme.ink_on(color)
        name_top = top + 10 + (name_height - name.height(side.name, TEXT_WIDTH)) / 2
        sheet.paragraph(center, name_top, TEXT_WIDTH, side.name, name, ink, "center")
        sheet.paragraph(center, detail_top, TEXT_WIDTH, side.detail, DETAIL, ink, "center")
        sheet.paragraph(center, score_top, TEXT_WIDTH, side.score, score, ink, "center")
    sheet.top = bottom


def _chances(sheet: Sheet, matchup: MatchupGraphic, colors: tuple[str, str]) -> None:
    """Add the two chances, above a bar that is split between them."""
    if not (matchup.first.chance or matchup.second.chance):
        sheet.top += MARGIN
        return
    top = sheet.top + 7
    share = matchup.first_share
    first_ink = theme.GOLD if share > 0.5 else INK
    second_ink = theme.GOLD if share < 0.5 else INK
    sheet.text(WIDTH / 2, top + CHANCE.line_height / 2, "CHANCE TO WIN", LABEL, MUTED, "center")
    bottom = max(
        sheet.paragraph(MARGIN, top, FACT_WIDTH, matchup.first.chance, CHANCE, first_ink),
        sheet.paragraph(RIGHT, top, FACT_WIDTH, matchup.second.chance, CHANCE, second_ink, "right"),
    )
    length = INNER_WIDTH - GAP
    first = min(max(length * share, SHORTEST_BAR), length - SHORTEST_BAR)
    sheet.color_box(MARGIN, bottom + 1, first, BAR_HEIGHT, colors[0])
    sheet.color_box(MARGIN + first + GAP, bottom + 1, length - first, BAR_HEIGHT, colors[1])
    sheet.top = bottom + BAR_HEIGHT + 11


def _fact(sheet: Sheet, fact: MatchupFact, fill: str) -> None:
    style = FACT
    for value in (fact.first, fact.second):
        style = style.shrunk(value, FACT_WIDTH, smallest=13)
    value_width = min(max(style.width(fact.first), style.width(fact.second)), FACT_WIDTH)
    label_width = INNER_WIDTH - 2 * (value_width + GAP)
    first = style.height(fact.first, value_width)
    second = style.height(fact.second, value_width)
    label = DETAIL.height(fact.label, label_width)
    height = max(first, second, label) + 11
    middle = sheet.top + height / 2
    sheet.box(0, sheet.top, WIDTH, height, fill)
    sheet.paragraph(MARGIN, middle - first / 2, value_width, fact.first, style)
    sheet.paragraph(WIDTH / 2, middle - label / 2, label_width, fact.label, DETAIL, MUTED, "center")
    sheet.paragraph(RIGHT, middle - second / 2, value_width, fact.second, style, INK, "right")
    sheet.top += height
