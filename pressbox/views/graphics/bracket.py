"""A bracket. Full names leave room for two rounds side by side, so later rounds go below."""

from dataclasses import replace

from pressbox.views.graphics import theme
from pressbox.views.graphics.bracket_game import GameBox, GameSize
from pressbox.views.graphics.layouts import BracketGraphic, BracketPair, BracketRound, BracketTeam
from pressbox.views.graphics.lettering import BLACK, BOLD, LABEL, TextStyle
from pressbox.views.graphics.sheet import Sheet
from pressbox.views.graphics.theme import CARD, GOLD, INNER_WIDTH, MARGIN, RIGHT

GUTTER = 13
COLUMN = (INNER_WIDTH - GUTTER) / 2
SECOND_COLUMN = RIGHT - COLUMN
CHAMPION = TextStyle(21, BLACK, italic=True)
CHAMPION_DETAIL = TextStyle(13, BOLD)

GAME_SIZES = (
    GameSize(14, padding=7, gap=12),
    GameSize(14, padding=4, gap=8),
    GameSize(13, padding=3, gap=7),
    GameSize(13, padding=1.5, gap=5),
    GameSize(13, padding=0.8, gap=4),
    GameSize(13, padding=1.2, gap=5, records=False),
    GameSize(13, padding=0.3, gap=3, records=False),
)


def bracket_sheet(bracket: BracketGraphic) -> Sheet:
    """Lay a bracket out in the largest boxes that a phone shows without shrinking."""
    for size in GAME_SIZES:
        sheet = _sheet(bracket, size)
        if sheet.top <= theme.TALLEST:
            break
    return sheet


def next_games(earlier: BracketRound, later: BracketRound) -> list[int]:
    """Return, for each game of a round, the index of the game that its winner plays next."""
    played = {(team.seed, team.name) for game in earlier.games for team in game.teams}
    places = [
        index
        for index, game in enumerate(later.games)
        for team in (game.top, game.bottom)
        if team is None or (team.seed, team.name) in played
    ]
    count = len(earlier.games)
    if len(places) == count:
        return places
    return [index * len(later.games) // count for index in range(count)]


def _sheet(bracket: BracketGraphic, size: GameSize) -> Sheet:
    banner = bracket.banner
    sheet = Sheet(banner.title, banner.subtitle)
    rounds = _shown_rounds(bracket, size.records)
    for earlier, later in zip(rounds[::2], rounds[1::2], strict=False):
        _two_rounds(sheet, earlier, later, size)
    if len(rounds) % 2:
        _one_round(sheet, rounds[-1], size)
    if bracket.champion:
        sheet.top += size.gap + 1
        _champion(sheet, bracket.champion, bracket.champion_heading)
    sheet.note(banner.key)
    sheet.foot(banner.dated, banner.credit)
    return sheet


def _shown_rounds(bracket: BracketGraphic, records: bool) -> list[BracketRound]:
    """Return the rounds that have games, with each record only where its team first appears."""
    seen = set()

    def shown(team: BracketTeam | None) -> BracketTeam | None:
        if team is None:
            return None
        first = (team.seed, team.name) not in seen
        seen.add((team.seed, team.name))
        return team if records and first else replace(team, record="")

    return [
        BracketRound(
            each.name, tuple(BracketPair(shown(g.top), shown(g.bottom)) for g in each.games)
        )
        for each in bracket.rounds
        if each.games
    ]


def _heading(sheet: Sheet, left: float, width: float, name: str, size: GameSize) -> float:
    top = sheet.top + size.gap + 1
    return sheet.paragraph(left, top, width, name.upper(), LABEL, GOLD) + 2


def _one_round(sheet: Sheet, only: BracketRound, size: GameSize) -> None:
    top = _heading(sheet, MARGIN, INNER_WIDTH, only.name, size)
    for game in only.games:
        box = GameBox(game, INNER_WIDTH, size)
        box.draw(sheet, MARGIN, top)
        sheet.top = top + box.height
        top = sheet.top + size.gap


def _two_rounds(sheet: Sheet, earlier: BracketRound, later: BracketRound, size: GameSize) -> None:
    top = max(
        _heading(sheet, MARGIN, COLUMN, earlier.name, size),
        _heading(sheet, SECOND_COLUMN, COLUMN, later.name, size),
    )
    leads_to = list(zip(earlier.games, next_games(earlier, later), strict=True))
    for index, game in enumerate(later.games):
        feeders = [feeder for feeder, target in leads_to if target == index]
        sheet.top = _branch(sheet, top, feeders, game, size)
        top = sheet.top + size.gap


def _branch(
    sheet: Sheet, top: float, feeders: list[BracketPair], game: BracketPair, size: GameSize
) -> float:
    """Draw a game joined to the games that feed it, and return the height of their bottom edge."""
    boxes = [GameBox(feeder, COLUMN, size) for feeder in feeders]
    target = GameBox(game, COLUMN, size)
    stack = sum(box.height + size.gap for box in boxes) - size.gap
    height = max(stack, target.height)
    target_top = top + (height - target.height) / 2
    target.draw(sheet, SECOND_COLUMN, target_top)
    end = target_top + target.divide
    turn = MARGIN + COLUMN + GUTTER / 2
    box_top = top + (height - stack) / 2
    if len(boxes) == 1:
        end = box_top + boxes[0].divide  # a straight line reads better than a slight step
    for box in boxes:
        box.draw(sheet, MARGIN, box_top)
        start = box_top + box.divide
        sheet.box(MARGIN + COLUMN, start - 0.5, GUTTER / 2, 1, GOLD)
        sheet.box(turn - 0.5, min(start, end) - 0.5, 1, abs(start - end) + 1, GOLD)
        sheet.box(turn, end - 0.5, GUTTER / 2, 1, GOLD)
        box_top += box.height + size.gap
    return top + height


def _champion(sheet: Sheet, team: BracketTeam, heading: str) -> None:
    top = sheet.top
    left = MARGIN + 8 if team.color is None else MARGIN + 18
    detail = " · ".join(filter(None, [team.record, team.note]))
    detail_width = min(CHAMPION_DETAIL.width(detail), 110)
    width = RIGHT - 8 - left
    heading_width = width - detail_width - 6
    below = max(
        sheet.paragraph(left, top + 5, heading_width, heading.upper(), LABEL, CARD),
        sheet.paragraph(RIGHT - 8, top + 3.5, detail_width, detail, CHAMPION_DETAIL, CARD, "right"),
        top + 4,
    )
    style = CHAMPION.shrunk(team.name, width, smallest=15)
    sheet.top = sheet.paragraph(left, below, width, team.name, style, CARD) + 3
    height = sheet.top - top
    sheet.box(MARGIN, top, INNER_WIDTH, height, GOLD, radius=3)
    if team.color is not None:
        sheet.box(MARGIN + 4, top + 4, 9, height - 8, theme.school_color(team.color, GOLD), 2, CARD)
