"""One game of a bracket: a box with a line or more for each team."""

from dataclasses import dataclass

from pressbox.views.graphics import theme
from pressbox.views.graphics.layouts import BracketPair, BracketTeam
from pressbox.views.graphics.lettering import BOLD, LABEL, MEDIUM, SMALL, TextStyle
from pressbox.views.graphics.sheet import Sheet
from pressbox.views.graphics.theme import GOLD, INK, MUTED

INSET = 3.5
WIDEST_NOTE = 50
OPEN_PLACE = "To be decided"


@dataclass(frozen=True)
class GameSize:
    name: float  # type size
    padding: float  # above and below a team
    gap: float  # between games
    records: bool = True  # whether there is room for them


class TeamLines:
    """A team's half of a game's box, measured for a width."""

    def __init__(self, team: BracketTeam | None, width: float, size: GameSize, seed: float) -> None:
        self._team = team or BracketTeam("", OPEN_PLACE, won=False)
        team = self._team
        self._width = width
        self._seed_width = seed
        self._style = TextStyle(size.name, BOLD if team.won else MEDIUM)
        self._note_style = TextStyle(size.name if team.note.isdigit() else size.name - 2, BOLD)

        room = width - seed - 2 * INSET
        self._note_width = min(self._note_style.width(team.note), WIDEST_NOTE)
        self._room = room - self._note_width - 3
        # The note moves below a name rather than split one of its words.
        self._note_below = self._style.widest_word(team.name) > self._room
        self._names = self._style.wrap(team.name, room if self._note_below else self._room) or [""]
        self._name_height = len(self._names) * self._style.line_height
        self._name_end = self._style.width(self._names[-1]) + INSET
        record_end = self._name_end + SMALL.width(team.record)
        self._record_beside = record_end <= self._room and not self._note_below

        self._note_height = self._note_style.height(team.note, self._note_width)
        below = 0 if self._record_beside else SMALL.height(team.record, self._room)
        if self._note_below:
            below = max(below, self._note_height)
        self._text_height = self._name_height + below
        self.height = max(self._text_height, self._note_height) + 2 * size.padding

    def draw(self, sheet: Sheet, left: float, top: float) -> None:
        """Draw the seed on the school's color, then the name, the record and the note."""
        team = self._team
        middle = top + self.height / 2
        color = theme.school_color(team.color, theme.GRID)
        sheet.box(left, top, self._width, self.height, theme.PANEL)
        sheet.box(left, top, self._seed_width, self.height, color)
        center = left + self._seed_width / 2
        sheet.text(center, middle, team.seed, LABEL, theme.ink_on(color), "center")

        ink = MUTED if team.won is False else INK
        start = left + self._seed_width + INSET
        name_top = middle - self._text_height / 2
        below = name_top + self._name_height
        line_height = self._style.line_height
        for index, line in enumerate(self._names):
            sheet.text(start, name_top + (index + 0.5) * line_height, line, self._style, ink)
        if self._record_beside:
            last_line = below - line_height / 2 + 0.7
            sheet.text(start + self._name_end, last_line, team.record, SMALL, MUTED)
        else:
            sheet.paragraph(start, below, self._room, team.record, SMALL, MUTED)

        right = left + self._width - INSET
        note_top = below if self._note_below else middle - self._note_height / 2
        ink = GOLD if team.won else ink
        sheet.paragraph(
            right, note_top, self._note_width, team.note, self._note_style, ink, "right"
        )


class GameBox:
    """Both teams of a game. `divide` is how far down the line between them lies."""

    def __init__(self, game: BracketPair, width: float, size: GameSize) -> None:
        seed = max([15, *(LABEL.width(team.seed) + 3 for team in game.teams)])
        self._top = TeamLines(game.top, width, size, seed)
        self._bottom = TeamLines(game.bottom, width, size, seed)
        self._width = width
        self.divide = self._top.height + 1 / 3
        self.height = self._top.height + 2 / 3 + self._bottom.height

    def draw(self, sheet: Sheet, left: float, top: float) -> None:
        """Draw the box from its top left corner."""
        self._top.draw(sheet, left, top)
        self._bottom.draw(sheet, left, top + self.height - self._bottom.height)
        sheet.box(left, top, self._width, self.height, None, outline=theme.EDGE)
