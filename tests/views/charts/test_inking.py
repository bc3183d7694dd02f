import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pressbox.views.charts.axes import fit_scale
from pressbox.views.charts.inking import Band, Stroke
from pressbox.views.charts.outlines import dashed
from pressbox.views.charts.pens import Marker, Pen
from pressbox.views.graphics.theme import SHARPNESS


def painted(shape):
    """Paint in white on black, and return a reader of the brightness at a point."""
    image = Image.new("RGB", (40 * SHARPNESS, 40 * SHARPNESS))
    shape.paint(image)
    return lambda x, y: image.getpixel((x * SHARPNESS, y * SHARPNESS))[0]


def test_a_dash_goes_on_around_a_corner():
    assert dashed([(0, 0), (4, 0), (4, 4)], [2, 1]) == [
        [(0, 0), (2, 0)],
        [(3, 0), (4, 0), (4, 1)],
        [(4, 2), (4, 4)],
    ]


def test_a_line_breaks_at_a_missing_point():
    at = painted(Stroke([(0, 9), (10, 9), (20, math.nan), (30, 9), (39, 9)], Pen("white")))
    assert [at(x, 9) for x in (5, 20, 35)] == [255, 0, 255]


@pytest.mark.parametrize("marker", Marker)
def test_a_marker_covers_its_point_and_stays_near_it(marker):
    at = painted(Stroke([(20, 20)], Pen("white", marker, size=8)))
    assert [at(20, 20), at(27, 20), at(20, 13)] == [255, 0, 0]


def test_a_band_is_as_faint_where_its_edge_overlaps_it():
    at = painted(Band([(10, 10), (30, 10), (30, 30), (10, 30)], "white", edge=4))
    assert [at(20, y) for y in (5, 9, 11, 20)] == [0, 51, 51, 51]


@pytest.mark.parametrize(
    ("values", "whole", "labels"),
    [
        ([0, 30], False, ["0", "10", "20", "30"]),
        ([-0.42, 0.2], False, ["−0.4", "−0.2", "0", "0.2"]),
        ([1971, 2025], True, ["1970", "1980", "1990", "2000", "2010", "2020"]),
        ([2024, 2025], True, ["2024", "2025"]),
    ],
)
def test_ticks_are_round(values, whole, labels):
    assert list(fit_scale(values, whole=whole).ticks.values()) == labels


@given(st.integers(-300_000, 300_000), st.integers(0, 300_000), st.integers(5, 11))
def test_a_scale_has_a_few_ticks_with_different_labels(low, width, most):
    labels = list(fit_scale([low / 100, (low + width) / 100], most).ticks.values())
    assert 2 <= len(set(labels)) == len(labels) <= most + 1
