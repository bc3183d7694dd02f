"""The look that every picture shares. Lengths are in pixels as a phone shows them."""

WIDTH = 285
TALLEST = 600  # a phone shrinks a taller picture
MARGIN = 9
RIGHT = WIDTH - MARGIN
INNER_WIDTH = WIDTH - 2 * MARGIN
SHARPNESS = 3  # pixels drawn for each one shown

# A picture is opaque, so it reads the same on Discord's dark and light themes.
CARD = "#0e1420"
STRIPE = "#161e2e"
PANEL = "#202a3e"
GRID = "#39455e"
EDGE = "#66748f"
MUTED = "#a9b4c8"
INK = "#ffffff"
BANNER = "#c4122f"
BANNER_SHADE = "#a50e27"
GOLD = "#ffc83d"
GOLD_SHADE = "#3b3420"

# After Okabe and Ito's palette for color-blind readers, lightened for the dark card.
BLUE = "#56b4e9"
ORANGE = "#f47a45"
GREEN = "#2fc79b"

FAINTEST = 1.6  # contrast with the card, below which a fill needs an outline


def school_color(color: int | None, unknown: str) -> str:
    """Return a school's color as "#rrggbb", or `unknown` if it has none."""
    return unknown if color is None else f"#{color:06x}"


def ink_on(fill: str) -> str:
    """Return white or black, whichever reads better on a fill."""
    return max(INK, "#000000", key=lambda ink: contrast(ink, fill))


def outline_for(fill: str) -> str | None:
    """Return an outline for a fill that would vanish into the card, such as black or navy."""
    return MUTED if contrast(fill, CARD) < FAINTEST else None


def contrast(one: str, other: str) -> float:
    """Return the contrast of two colors as WCAG 2 defines it, from 1 to 21."""
    darker, lighter = sorted([_luminance(one), _luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(color[1:]))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
