"""What each graphic shows, as plain hashable values. Importing this loads no drawing library.

Text is as people wrote it, with no Markdown. A color is 0xRRGGBB, or None where it is not known.
"""

from dataclasses import dataclass

from pressbox.views.graphics.alt_text import alt_text


def _listed(*parts: str) -> str:
    return ", ".join(part for part in parts if part)


@dataclass(frozen=True)
class Banner:
    """The top and the foot, which let a picture stand alone."""

    title: str  # "Region 7"
    subtitle: str  # "Playoff picture · Division II · week 9"
    dated: str = ""  # "Scores through Oct 17, 2025"
    credit: str = ""  # "Pressbox · scores by Joe Eitel"
    key: str = ""  # explains a mark in the picture

    @property
    def told(self) -> str:
        return _listed(self.title, self.subtitle)


@dataclass(frozen=True)
class TableRow:
    place: str  # "1", "T2" or nothing
    name: str  # never cut short
    detail: str = ""  # below the name: "6-3 · 13.80 points"
    figure: str = ""  # large, on the right: "97%", "Clinched"
    figure_detail: str = ""  # below the figure: "bye 40%"
    movement: int = 0  # places gained
    color: int | None = None
    marked: bool = False  # the row that was asked for
    faded: bool = False  # out of the running
    heading: str = ""  # a labeled line above the row: "Playoff cut"

    @property
    def told(self) -> str:
        direction = "up" if self.movement > 0 else "down"
        moved = f"{direction} {abs(self.movement)}" if self.movement else ""
        team = f"{self.place} {self.name}"
        row = _listed(team, self.detail, self.figure, self.figure_detail, moved)
        return f"{self.heading}: {row}" if self.heading else row


@dataclass(frozen=True)
class TableGraphic:
    """Rankings, a playoff picture or standings. Up to 16 rows."""

    banner: Banner
    figure_heading: str  # what the figures are
    rows: tuple[TableRow, ...]

    @property
    def alt(self) -> str:
        figures = f"Figures: {self.figure_heading}" if self.figure_heading else ""
        rows = (row.told for row in self.rows)
        return alt_text(self.banner.told, figures, *rows, self.banner.dated)


@dataclass(frozen=True)
class MatchupSide:
    name: str
    detail: str  # "6-3 · #19 in the state"
    score: str  # projected, or nothing
    chance: str  # "84%"
    color: int | None = None

    @property
    def told(self) -> str:
        score = f"score {self.score}" if self.score else ""
        chance = f"{self.chance} to win" if self.chance else ""
        return _listed(self.name, self.detail, score, chance)


@dataclass(frozen=True)
class MatchupFact:
    label: str  # "Offense"
    first: str  # "#13"
    second: str


@dataclass(frozen=True)
class MatchupGraphic:
    banner: Banner
    first: MatchupSide
    second: MatchupSide
    first_share: float  # of the bar that shows the chances, from 0 to 1
    facts: tuple[MatchupFact, ...] = ()  # up to five

    @property
    def alt(self) -> str:
        facts = (f"{fact.label}: {fact.first} and {fact.second}" for fact in self.facts)
        banner = self.banner
        return alt_text(
            banner.told, self.first.told, self.second.told, *facts, banner.key, banner.dated
        )


@dataclass(frozen=True)
class BracketTeam:
    seed: str  # "1", or "R7" in a state semifinal
    name: str
    record: str = ""
    note: str = ""  # a score or a chance
    won: bool | None = None  # None until the game is decided
    color: int | None = None

    @property
    def told(self) -> str:
        return f"{self.name} {self.note}".strip()


@dataclass(frozen=True)
class BracketPair:
    top: BracketTeam | None  # None is a place still to be filled
    bottom: BracketTeam | None

    @property
    def teams(self) -> list[BracketTeam]:
        return [team for team in (self.top, self.bottom) if team]

    @property
    def told(self) -> str:
        first, *others = sorted(self.teams, key=lambda team: not team.won)
        if not others:
            return f"{first.told} awaits an opponent"
        return f"{first.told} {'beat' if first.won else 'vs.'} {others[0].told}"


@dataclass(frozen=True)
class BracketRound:
    name: str  # "Regional semifinals"
    games: tuple[BracketPair, ...]  # in the order of the bracket's lines; a bye is no game


@dataclass(frozen=True)
class BracketGraphic:
    """Some rounds of a bracket: a region's 8, 12 or 16 teams, or a division's last four."""

    banner: Banner
    rounds: tuple[BracketRound, ...]
    champion: BracketTeam | None = None
    champion_heading: str = ""  # "Region champion", "Likeliest champion"

    @property
    def alt(self) -> str:
        """Tell the latest rounds first, since a full bracket is too long to tell."""
        sentences = []
        if self.champion:
            sentences.append(f"{self.champion_heading or 'Champion'}: {self.champion.told}")
        for each in reversed(self.rounds):
            games = [game.told for game in each.games if game.teams]
            if games:
                sentences += [f"{each.name}: {games[0]}", *games[1:]]
        return alt_text(self.banner.told, *sentences, self.banner.dated)


Graphic = TableGraphic | MatchupGraphic | BracketGraphic
