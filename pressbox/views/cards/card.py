"""An answer laid out in Discord's Markdown. The terminal shows the same card without it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pressbox.views.cards.links import Link, Menu
from pressbox.views.charts.plots import Plot

T = TypeVar("T")
FENCE = "```"


@dataclass(frozen=True)
class Section:
    title: str
    lines: Sequence[str]  # a section with none is left out


@dataclass(frozen=True)
class Page:
    """Which part of a long list to show."""

    number: int = 0
    size: int = 20

    def count(self, rows: Sequence[object]) -> int:
        """Return how many pages the rows fill, at least one."""
        return max(1, -(-len(rows) // self.size))

    def holding(self, index: int) -> int:
        """Return the number of the page that has a row."""
        return index // self.size

    def of(self, rows: Sequence[T]) -> Sequence[T]:
        """Return the rows on this page, or on the last page if this one is past the end."""
        start = min(self.number, self.count(rows) - 1) * self.size
        return rows[start : start + self.size]


@dataclass(frozen=True)
class Attachment:
    name: str
    content: bytes


@dataclass(frozen=True)
class Card:
    title: str
    lead: Sequence[str] = ()
    sections: Sequence[Section] = ()
    note: str = ""  # small print, never Markdown
    color: int | None = None
    plot: Plot | None = None
    file: Attachment | None = None
    pages: int = 1
    dated: bool = True  # say how fresh the scores are
    without_picture: Sequence[str] = ()  # a longer lead, for where the picture is not shown
    links: Sequence[Link] = ()
    menu: Menu | None = None
    page: int = 0
    source: Link | None = None  # the screen that made it, for its page buttons


def one_line(text: str) -> str:
    """Return text on one line, without unprintable characters."""
    return "".join(
        char for char in " ".join(text.split()) if char.isprintable() or char == "\u200d"
    )


def plain(text: str) -> str:
    """Escape someone's text, so that it cannot turn into formatting, a link or a mention."""
    escaped = re.sub(r"[\\*_~|`<>\[\]]|^[#+-]|:(?=//)", r"\\\g<0>", one_line(text))
    return re.sub(r"@(?=\S)", "@\u200b", escaped)


def clipped(text: str, width: int) -> str:
    """Return text on one line, cut to a width."""
    return cut(one_line(text), width)


def cut(text: str, width: int) -> str:
    """Cut text to a width, ending it with an ellipsis if it was too long."""
    return text if len(text) <= width else f"{text[: width - 1].rstrip(' (')}…"


def cell(text: str, width: int) -> str:
    """Fit someone's text to a cell of a fixed-width table."""
    return clipped(text.replace("`", "'"), width).ljust(width)


def table(rows: Iterable[str]) -> str:
    """Return rows as a code block. Keep them to 30 characters, which a phone shows unwrapped."""
    return "\n".join([FENCE, *(row.rstrip() for row in rows), FENCE])


def unmarked(text: str) -> str:
    """Remove Discord's formatting, for a terminal."""
    if text.startswith(FENCE):
        return text.removeprefix(f"{FENCE}\n").removesuffix(f"\n{FENCE}")
    return re.sub(r"\\(.)|\*\*|`|\u200b", lambda found: found[1] or "", text).replace(
        "\N{NBSP}", " "
    )
