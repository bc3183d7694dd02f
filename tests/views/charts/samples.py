"""Every chart with everyday data, and with awkward data."""

from random import Random

from pressbox.views.charts import plots

NAMES = [
    "Avon",
    "Olmsted Falls",
    "Archbishop Hoban",
    "St Edward",
    "Massillon Washington",
    "Poland Seminary",
    "Girard",
    "Cuyahoga Valley Christian Academy",
    "Ada",
    "Marion Local",
    "Coldwater",
    "Walsh Jesuit",
    "Perry (Massillon)",
    "Notre Dame-Cathedral Latin",
    "Kirtland",
    "Bishop Watterson",
]
ODD = ["W" * 150, r"$\frac{$ and $x^2$", "東京 🏈 Zoë\n@everyone", "🏈", "", "_under Wide " * 20]


def named(names, index):
    return names[index % len(names)]


def strength(count, names=NAMES, level=20, scale=1, doubt=7):
    random, rating, games = Random(count), level, []
    for index in range(count):
        performance = rating + scale * random.gauss(3, 13)
        rating += (performance - rating) / 5
        result = plots.GameOutcome("WWLWTWL"[index % 7])
        spread = doubt / (1 + index / 8)
        games.append(plots.StrengthGame(named(names, index), rating, spread, performance, result))
    return plots.StrengthPlot(f"{names[0]}, 2025", "points", level, doubt * 1.2, tuple(games))


def trend(xs, label, names, doubt=0):
    def course(random):
        y = 10
        for x in xs:
            y += random.gauss(0, 4)
            yield plots.TrendPoint(x, y, doubt, highlight=x in (1984, 2019))

    series = (plots.TrendSeries(n, tuple(course(Random(i)))) for i, n in enumerate(names))
    return plots.TrendPlot(" and ".join(names), label, "points", tuple(series))


def race(weeks, names, step=3):
    random = Random(1)

    def leads(late):
        lead = 0
        for week in range(weeks):
            lead += random.randint(-step, step // 2)
            yield None if week < late else lead

    lines = (plots.RaceLine(n, tuple(leads(3 * (i == 2)))) for i, n in enumerate(names))
    return plots.RacePlot("The 2025 race", tuple(range(1, weeks + 1)), tuple(lines))


def calibration(names, start=0):
    def bands(shift):
        for tenth in range(start, 10):
            forecast = tenth / 10 + 0.05
            seen = forecast + shift * (0.5 - forecast)
            yield plots.CalibrationBand(forecast, seen, seen - 0.04, seen + 0.04, 400)

    series = (plots.CalibrationSeries(n, tuple(bands(0.03 + i / 8))) for i, n in enumerate(names))
    return plots.CalibrationPlot("Calibration, 2025", tuple(series))


def residuals(names, count):
    random = Random(0)
    groups = (
        plots.ResidualGroup(name, tuple(random.gauss(0, 1 + index / 4) for _ in range(count)))
        for index, name in enumerate(names)
    )
    return plots.ResidualPlot("Margin errors, 2025", tuple(groups))


CHANCES = (0.0, 0.004, 0.03, 0.08, 0.14, 0.19, 0.16, 0.12, 0.08, 0.05, 0.03, 0.016)
EVERYDAY = {
    "strength": strength(10),
    "strength-16": strength(16),
    "compare": trend(range(17), "Week", NAMES[:2], doubt=4),
    "history": trend([x for x in range(1971, 2026) if x not in (1990, 1992)], "Season", NAMES[:1]),
    "race": race(9, ["Fantastic 50", "WFMJ", "This server"]),
    "seeds": plots.SeedPlot("Poland Seminary: playoff seed", CHANCES, 0.1, 4, 8),
    "calibration": calibration(["Replay", "Leave one out"]),
    "residuals": residuals(["Weeks 1 to 3", "Later"], 4000),
}
AWKWARD = {
    "strength-0": strength(0),
    "strength-35": strength(35, ODD, level=1500, scale=20, doubt=0),
    "strength-small": strength(1, ODD[1:], level=-0.2, scale=0.02, doubt=0.3),
    "trend-1": trend([2025], "Season", ODD[4:], doubt=3),
    "trend-2": trend([2024, 2025], "Season", ODD[1:3]),
    "trend-0": trend([], "Season", ODD[:1]),
    "race-8": race(16, [*ODD, *NAMES[:2]], step=14),
    "race-level": race(1, NAMES[:8], step=0),
    "race-0": race(0, []),
    "seeds-16": plots.SeedPlot(ODD[5], (1.0,) + (0.0,) * 15, 0, 0, 8),
    "seeds-out": plots.SeedPlot(ODD[0], (0.0,) * 8, 1, 0, 4, frozenset(range(1, 9))),
    "calibration-half": calibration(ODD[:2], start=5),
    "calibration-0": calibration(ODD[2:3], start=10),
    "residuals-few": residuals(ODD[:2], 3),
    "residuals-0": residuals(ODD[3:4], 0),
}
