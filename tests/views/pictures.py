"""Ways to look at what a picture holds."""

import io
from itertools import combinations
from unittest.mock import patch

from PIL import Image

from pressbox.views.charts.draw import draw
from pressbox.views.graphics.sheet import Sheet

draw_afresh = draw.__wrapped__


def sheet_of(plot):
    """The sheet behind a picture, unpainted."""
    with patch.object(Sheet, "png", lambda sheet: sheet):
        return draw_afresh(plot)


def pixels(plot):
    return Image.open(io.BytesIO(draw_afresh(plot))).convert("RGB")


def texts(sheet):
    return [line.text for line in sheet.lines]


def inked(line):
    """The box that a line's letters cover, as the font gives it, in shown pixels."""
    left, top, right, bottom = (e / 3 for e in line.style.font.getbbox(line.text, anchor="ls"))
    baseline = line.middle + 0.355 * line.style.size
    return line.left + left, baseline + top, line.left + right, baseline + bottom


def assert_legible(sheet):
    """All text is big enough, inside the picture, and clear of other text."""
    assert [
        line.text for line in sheet.lines if line.style.size < 11 and "Pressbox" not in line.text
    ] == []
    boxes = [(line.text, inked(line)) for line in sheet.lines]
    for text, (left, top, right, bottom) in boxes:
        assert 0 < left <= right < 285 and 0 < top <= bottom < sheet.top, text
    for (one, a), (other, b) in combinations(boxes, 2):
        across = min(a[2], b[2]) - max(a[0], b[0])
        down = min(a[3], b[3]) - max(a[1], b[1])
        assert across <= 0 or down <= 1, (one, other)


def assert_whole(sheet, names, split_words=False):
    """Each name is there in full, in type of 13 pixels or more."""
    large = [line.text for line in sheet.lines if line.style.size >= 13]
    drawn = " ".join(large).replace("- ", "-")
    for name in names:
        if split_words:
            assert name.replace(" ", "") in drawn.replace(" ", "")
        else:
            assert name.replace("- ", "-") in drawn
