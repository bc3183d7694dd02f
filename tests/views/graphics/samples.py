"""Every graphic with everyday data, and with awkward data."""

from pressbox.views.graphics import layouts
from tests.views.charts.samples import NAMES, ODD, named

DATED = "Scores through Oct 17, 2025"
CREDIT = "Pressbox · scores by Joe Eitel"
COLORS = (0xFFFFFF, 0x000000, 0x000080, 0xFFFF00, 0xF47321, None, 0x006633, 0x4B0082)
LONG = [
    "Cuyahoga Valley Christian Academy",
    "Football North (via Clarkson SS) [ON]",
    "Notre Dame-Cathedral Latin",
    "Newcomerstown",
    "Brecksville-Broadview Heights",
]
MEMBERS = ["W" * 32, "東京の虎 🏈", "🏈🔥", "𝓒𝓸𝓪𝓬𝓱 Zoë", "Дмитрий", "김민수", "The model"]
SEEDS = {
    4: (1, 4, 2, 3),
    8: (1, 8, 4, 5, 2, 7, 3, 6),
    16: (1, 16, 8, 9, 4, 13, 5, 12, 2, 15, 7, 10, 3, 14, 6, 11),
}
ROUNDS = ("First round", "Regional quarterfinals", "Regional semifinals", "Regional final")


def banner(title, subtitle, key=""):
    return layouts.Banner(title, subtitle, DATED, CREDIT, key)


def rankings(names=NAMES, colors=(None,), count=10):
    rows = (
        layouts.TableRow(
            str(index + 1),
            named(names, index),
            f"{9 - index % 3}-{index % 3} · Division II",
            f"{48 - 1.7 * index:.1f}",
            movement=(0, 2, -1, 0, 12)[index % 5],
            color=named(colors, index),
            marked=index == 4,
        )
        for index in range(count)
    )
    return layouts.TableGraphic(banner("Ohio top 10", "Rankings · week 9"), "Rating", tuple(rows))


def playoff_picture(names=NAMES, colors=(None,)):
    rows = (
        layouts.TableRow(
            str(index + 1),
            named(names, index),
            f"6-3 · {24 - 1.15 * index:.2f} points",
            "Clinched" if index < 3 else f"{112 - 7 * index}%",
            f"bye {90 - 12 * index}%" if index < 7 else "",
            color=named(colors, index),
            faded=index > 13,
            heading={0: "First-round bye", 4: "In the field", 12: "Playoff cut"}.get(index, ""),
        )
        for index in range(16)
    )
    top = banner("Region 7", "Playoff picture · Division II · week 9", "The top 12 qualify.")
    return layouts.TableGraphic(top, "Playoff chance", tuple(rows))


def matchup(names=NAMES, colors=(None,), share=0.84):
    first = layouts.MatchupSide(names[0], "6-3 · #19 in the state", "31", "84%", colors[0])
    second = layouts.MatchupSide(names[1], "5-4 · #112 in the state", "17", "16%", colors[-1])
    facts = (
        layouts.MatchupFact("Offense", "#13", "#140"),
        layouts.MatchupFact("Defense", "#31", "#88"),
        layouts.MatchupFact("Against common opponents", "3-0", "1-2"),
        layouts.MatchupFact("Last game", "W 35-7", "L 14-21"),
    )
    top = banner("Game forecast", "Friday, Oct 24 · 7:00 pm", "Scores are projected.")
    return layouts.MatchupGraphic(top, first, second, share, facts)


def bracket(teams, played, names=NAMES, colors=(None,), projected=False):
    """The better seed wins the first `played` rounds, or is projected to win them all."""
    lines = SEEDS[min(size for size in SEEDS if size >= teams)]
    alive = [seed if seed <= teams else "bye" for seed in lines]
    rounds = []

    def team(seed, other):
        if seed is None:
            return None
        decided = len(rounds) < played
        better = other is None or seed < other
        notes = ("35", "7") if decided else (">99%" if seed == 1 else "62%", "38%")
        won = better if decided else None
        name = named(names, seed - 1)
        note = notes[not better] if other else ""
        return layouts.BracketTeam(str(seed), name, "8-2", note, won, named(colors, seed - 1))

    for name in ROUNDS[-(len(lines).bit_length() - 1) :]:
        pairs = list(zip(alive[::2], alive[1::2], strict=True))
        games = [layouts.BracketPair(team(a, b), team(b, a)) for a, b in pairs if b != "bye"]
        known = projected or len(rounds) < played
        rounds.append(layouts.BracketRound(name, tuple(games)))
        alive = [a if b == "bye" else min(a, b) if known else None for a, b in pairs]
    note = "41%" if projected else ""
    champion = layouts.BracketTeam("1", names[0], "13-1", note, color=colors[0])
    heading = "Likeliest champion" if projected else "Region champion"
    top = banner("Region 13", "Division IV bracket", "Scores, or the chance of winning that game.")
    return layouts.BracketGraphic(top, tuple(rounds), champion if alive[0] else None, heading)


EVERYDAY = {
    "rankings": rankings(),
    "rankings-colors": rankings(LONG + NAMES, COLORS),
    "playoff-picture": playoff_picture(),
    "standings": rankings(MEMBERS, count=7),
    "matchup": matchup(),
    "matchup-long": matchup(LONG, (0x000080, 0xFFFF00)),
    "matchup-dark": matchup(LONG[2:], (0x000000, None), share=1),
    "bracket-12": bracket(12, 1, projected=True),
    "bracket-16": bracket(16, 4),
    "bracket-8": bracket(8, 3, LONG + NAMES, COLORS),
    "bracket-4": bracket(4, 0, LONG[3:] + NAMES, projected=True),
    "bracket-open": bracket(12, 0),
}
AWKWARD = {
    "table-odd": rankings(ODD, COLORS),
    "table-empty": rankings(count=0),
    "matchup-odd": matchup(ODD, share=0),
    "bracket-odd": bracket(16, 2, ODD, COLORS, projected=True),
    "bracket-long": bracket(16, 0, LONG, projected=True),
    "bracket-empty": layouts.BracketGraphic(banner(ODD[0], ODD[5], ODD[0]), ()),
}
