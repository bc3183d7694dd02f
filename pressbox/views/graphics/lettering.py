"""The typeface: what it can draw, how wide text is, and where lines break."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files

from anyascii import anyascii
from PIL import ImageFont

from pressbox.views.graphics.theme import SHARPNESS

LONGEST_TEXT = 200  # characters; four times the longest school name
REGULAR = 400
MEDIUM = 500
BOLD = 700
BLACK = 900
_FONT_FOLDER = files("fontpkg_roboto_condensed") / "files"
_NO_GLYPH = "\uffff"
_WORD = re.compile(r"[^ ]+?(?:-(?=[^\W\d])| |$)")  # "Dame-Cathedral" may break, "6-3" may not


@dataclass(frozen=True)
class TextStyle:
    size: float
    weight: int = REGULAR
    italic: bool = False

    @property
    def line_height(self) -> float:
        return self.size * 1.1

    @property
    def font(self) -> ImageFont.FreeTypeFont:
        return _font(self)

    def width(self, text: str) -> float:
        """Return the width of text on one line."""
        return _width(self, printable(text))

    def widest_word(self, text: str) -> float:
        """Return the least width at which text wraps without splitting a word."""
        return max(map(self.width, _WORD.findall(printable(text))), default=0)

    def wrap(self, text: str, width: float) -> list[str]:
        """Break text into lines, splitting a word only if it is wider than a line."""
        lines = [""]
        for word in _WORD.findall(printable(text)):
            pieces = [word] if _width(self, word.rstrip()) <= width else list(word)
            for piece in pieces:
                if lines[-1] and _width(self, (lines[-1] + piece).rstrip()) > width:
                    lines.append("")
                lines[-1] += piece
        return [line.strip() for line in lines if line.strip()]

    def height(self, text: str, width: float) -> float:
        """Return the height of text once it is wrapped."""
        return len(self.wrap(text, width)) * self.line_height

    def shrunk(self, text: str, width: float, smallest: float, lines: int = 1) -> "TextStyle":
        """Return this style, made smaller until text fits on some lines with its words whole."""
        style = self
        while style.size > smallest and (
            style.widest_word(text) > width or len(style.wrap(text, width)) > lines
        ):
            style = replace(style, size=max(smallest, style.size - 2))
        return style


SMALL = TextStyle(11)
LABEL = TextStyle(11, BOLD)
NAME = TextStyle(13, MEDIUM)


@lru_cache(maxsize=4096)
def printable(text: str) -> str:
    """Return text as one line that the font can draw.

    Letters that it lacks are spelled in Latin ones. Emoji are left out, or named if they are all.
    """
    line = " ".join(unicodedata.normalize("NFC", text[: LONGEST_TEXT + 1]).split())
    kept = "".join(map(_drawable, line)).strip() or anyascii(line)
    shown = " ".join("".join(filter(str.isprintable, kept)).split()) or ("?" if line else "")
    return shown if len(shown) <= LONGEST_TEXT else shown[: LONGEST_TEXT - 1] + "…"


@lru_cache(maxsize=4096)
def _drawable(character: str) -> str:
    if unicodedata.category(character).startswith(("M", "C")):
        return ""  # stacked accents would reach into other lines
    if character.isascii() or _glyph(character) != _glyph(_NO_GLYPH):
        return character
    return anyascii(character) if character.isalnum() else ""


def _glyph(character: str) -> bytes:
    return bytes(SMALL.font.getmask(character))


@lru_cache(maxsize=8192)
def _width(style: TextStyle, line: str) -> float:
    return style.font.getlength(line) / SHARPNESS


@cache
def _font(style: TextStyle) -> ImageFont.FreeTypeFont:
    name = "RobotoCondensed-Italic[wght].ttf" if style.italic else "RobotoCondensed[wght].ttf"
    # The basic layout needs no system library, so every machine draws the same picture.
    font = ImageFont.truetype(
        str(_FONT_FOLDER / name), style.size * SHARPNESS, layout_engine=ImageFont.Layout.BASIC
    )
    font.set_variation_by_axes([style.weight])
    return font
