"""The text and tables of an HTML page."""

import re
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bs4 import BeautifulSoup, Tag, UnusualUsageWarning
from bs4.element import NavigableString, PageElement

from pressbox.engine.errors import SourceError

MAX_TAGS = 50_000
MAX_TABLES = 20  # searched on a page; nested ones would otherwise take quadratic time
REDESIGNED = "the site may have been redesigned"

_BREAKS = {"br", "p", "div", "pre", "hr", "li", "dt", "dd", "tr", "table", "caption", "section"}
_BREAKS |= {"h1", "h2", "h3", "h4", "h5", "h6", "article", "header", "footer", "nav", "center"}
_BOLD = {"b", "strong", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"head", "title", "script", "style", "template"}

# These are hints for a programmer who passed a file name or XML, and no use to an owner.
warnings.filterwarnings("ignore", category=UnusualUsageWarning)


class BlankPage(SourceError):
    """The site answered with nothing but white space, as it always does for some teams."""


def whole_page(body: bytes) -> BeautifulSoup:
    """Parse a page, refusing one that is blank, cut off or too large."""
    text = body.decode("utf-8-sig", errors="replace")
    if not text.strip():
        raise BlankPage("the page is blank")
    if "<" in text and not re.search(r"</html\s*>", text, re.IGNORECASE):
        raise SourceError("the page is cut off")
    if text.count("<") > MAX_TAGS:
        raise SourceError(f"the page is over the limit of {MAX_TAGS:,} tags")
    return BeautifulSoup(text, "lxml")


def blocks(root: Tag) -> list[str]:
    """Return the visible text, split wherever a browser would start a new line."""
    found: list[list[str]] = [[]]
    pending: list[PageElement | str] = list(reversed(root.contents))
    while pending:
        node = pending.pop()
        if isinstance(node, Tag):
            if node.name not in _UNSEEN:
                edge = "\0" if node.name in _BREAKS else " " if node.name in ("td", "th") else ""
                pending += [edge, *reversed(node.contents), edge]
        elif node == "\0":
            found.append([])
        elif type(node) in (str, NavigableString):  # its subclasses are comments and the like
            found[-1].append(str(node))
    return [text for parts in found if (text := "".join(parts).strip())]


def lines(root: Tag) -> list[str]:
    """Return the visible text, split at the source's own line ends too."""
    return [squeezed(line) for block in blocks(root) for line in block.splitlines() if line.strip()]


def headings(root: Tag) -> tuple[str, ...]:
    """Return each line of the text that is set in bold or as a heading."""
    # A CSS selector takes several times as long, on a page with thousands of tags.
    tags = (
        tag
        for tag in root.descendants
        if isinstance(tag, Tag)
        and (tag.name in _BOLD or "fw-bold" in tag.get_attribute_list("class"))
    )
    return tuple({line for tag in tags for line in lines(tag)})


def words(root: Tag | None) -> str:
    """Return the visible text as one line."""
    return squeezed(" ".join(blocks(root))) if root else ""


def squeezed(text: str) -> str:
    """Replace each run of white space with one space."""
    return " ".join(text.split())


@dataclass(frozen=True)
class PageRow:
    tag: Tag
    cells: Mapping[str, Tag]  # a column that the row or the table lacks is absent

    def text(self, column: str) -> str:
        return words(self.cells.get(column))

    def team_id(self) -> str:
        """Return the id in the row's link to a team page."""
        found = (re.search(r"(?i)teamID=(\d+)", str(a.get("href"))) for a in self.tag("a"))
        return next((link[1] for link in found if link), "")


def find_table(
    page: Tag, patterns: Mapping[str, str], needed: set[str]
) -> tuple[Tag, list[PageRow]]:
    """Find the first table with the needed headings, and its rows less footnotes."""
    for table in page.find_all("table", limit=MAX_TABLES):
        rows = _rows(table)
        for row in rows:
            headings = [words(cell).lower() for cell in _cells(row)]
            places = {
                column: at
                for column, pattern in patterns.items()
                for at, heading in reversed(list(enumerate(headings)))
                if re.fullmatch(pattern, heading)
            }
            if needed <= places.keys():
                return table, list(_body(rows, places))
    raise SourceError(f"no table has the columns {', '.join(sorted(needed))}; {REDESIGNED}")


def find_bare_table(
    page: Tag, places: Mapping[str, int], first_cell: str
) -> tuple[Tag, list[PageRow]] | None:
    """Return the first table that has no headings and whose first cell fits a pattern."""
    for table in page.find_all("table", limit=MAX_TABLES):
        rows = [
            row
            for row in _body(_rows(table), places)
            if not _cells(row.tag)[0].has_attr("colspan")  # a title or a footnote
        ]
        is_full = rows and len(rows[0].cells) == len(places)
        if is_full and not table.th and re.fullmatch(first_cell, words(rows[0].tag.td)):
            return table, rows
    return None


def _body(rows: Iterator[Tag], places: Mapping[str, int]) -> Iterator[PageRow]:
    for row in rows:
        cells = _cells(row)
        if any(cell.name == "td" and not cell.has_attr("colspan") for cell in cells):
            yield PageRow(row, {name: cells[at] for name, at in places.items() if at < len(cells)})


def _tags(root: Tag) -> Iterator[Tag]:
    """Yield a tag's descendants, without entering a nested table."""
    pending = list(reversed(root.contents))
    while pending:
        if isinstance(node := pending.pop(), Tag):
            yield node
            if node.name not in ("table", "tr"):
                pending += reversed(node.contents)


def _rows(table: Tag) -> Iterator[Tag]:
    return (node for node in _tags(table) if node.name == "tr")


def _cells(row: Tag) -> list[Tag]:
    return [node for node in row.contents if isinstance(node, Tag) and node.name in ("td", "th")]
