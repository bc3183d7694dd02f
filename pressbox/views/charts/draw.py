"""Any picture as a PNG. Import and call this off the event loop."""

from functools import lru_cache

from pressbox.views.charts import plots
from pressbox.views.charts.catalog import CHARTS
from pressbox.views.graphics.bracket import bracket_sheet
from pressbox.views.graphics.layouts import BracketGraphic, MatchupGraphic, TableGraphic
from pressbox.views.graphics.matchup import matchup_sheet
from pressbox.views.graphics.table import table_sheet

CACHED_PICTURES = 100  # of up to about 100 KB each


@lru_cache(maxsize=CACHED_PICTURES)
def draw(plot: plots.Plot) -> bytes:
    """Return a picture as a PNG, from the cache if an equal one was drawn lately."""
    match plot:
        case TableGraphic():
            return table_sheet(plot).png()
        case MatchupGraphic():
            return matchup_sheet(plot).png()
        case BracketGraphic():
            return bracket_sheet(plot).png()
    return CHARTS[type(plot)](plot)


def warm() -> None:
    """Load the fonts and the PNG writer before anyone is waiting for a picture."""
    draw.__wrapped__(plots.StrengthPlot("Pressbox", "points", 0, 1, ()))
