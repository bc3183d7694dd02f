"""The date and the credit that let a picture stand alone."""

from dataclasses import replace

from pressbox.services.league import Freshness
from pressbox.views.cards import words
from pressbox.views.charts.plots import Plot
from pressbox.views.graphics.layouts import Graphic

CREDIT = "Pressbox · scores: Joe Eitel, ohfootball.io"
OWN_CREDIT = "Pressbox"  # for a league that came from the owner's files


def signed(plot: Plot, freshness: Freshness) -> Plot:
    """Return a picture with today's date and the credit line."""
    dated = f"{words.day(freshness.today)}, {freshness.today.year}"
    credit = OWN_CREDIT if freshness.imported else CREDIT
    if isinstance(plot, Graphic):
        return replace(plot, banner=replace(plot.banner, dated=dated, credit=credit))
    return replace(plot, footer=(dated, credit))
