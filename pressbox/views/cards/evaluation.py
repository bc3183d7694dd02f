"""Backtests and diagnostics."""

from collections.abc import Mapping, Sequence

from pressbox.engine.evaluation.backtest import Backtest
from pressbox.engine.evaluation.calibration import Band
from pressbox.engine.evaluation.scores import Difference, Interval, Scores
from pressbox.engine.evaluation.tuning import Tuned
from pressbox.services.evaluation import Check, Diagnosis
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Section, table
from pressbox.views.cards.links import Link, Screen
from pressbox.views.charts import plots

REPLAY = "Each game is forecast from what was known before its day"
_MEANINGS = [
    "**Log loss** grades the percentages, and punishes a confident miss most. Lower is better;"
    " a coin toss scores 0.693.",
    "**Off by** is how many points the projected margin misses by, on average.",
]
_HEADER = f"{'':10}{'Right':>7}{'Log loss':>10}{'Brier':>8}{'Margin':>8}{'Total':>7}"


def backtest_card(result: Backtest) -> Card:
    """Return a backtest's full tables. They are wide, for a terminal."""
    reports = result.reports
    first = result.reports[0]

    def section(title: str, rows: Mapping[str, tuple[Scores, Difference | None]]) -> Section:
        games = words.count(rows[first.model][0].games, "game")
        return Section(f"{title} · {games}", [score_table(rows, first.model)])

    overall = {each.model: (each.overall, each.difference) for each in reports}
    years = list(first.by_season)
    by_season = [
        section(str(y), {r.model: (r.by_season[y], r.difference_by_season[y]) for r in reports})
        for y in years
        if len(years) > 1
    ]
    by_stage = [
        section(s, {r.model: (r.by_stage[s], r.difference_by_stage[s]) for r in reports})
        for s in first.by_stage
    ]
    gaps = [f"{'':10}{'Right, points':>24}{'Brier':>29}{'Margin':>24}"] + [
        f"{r.model:10}{_interval(d.accuracy, 1, 100):>24}{_interval(d.brier, 4):>29}"
        f"{_interval(d.margin_error, 2):>24}"
        for r in reports
        if (d := r.difference)
    ]
    border = {each.model: (each.border, None) for each in reports if each.border}
    span = f"{years[0]} to {years[-1]}" if len(years) > 1 else str(years[0])
    baseline = f"The season's average total would miss by {first.overall.baseline_total_error:.2f}."
    return Card(
        f"Backtest, {span}",
        sections=[
            section("All", overall),
            Section(
                f"Other differences from {first.model}", [table(gaps)] if len(gaps) > 1 else []
            ),
            *by_season,
            *by_stage,
            *([section("Against out-of-state teams, graded apart", border)] if border else []),
            Section(f"Calibration of {first.model}", [_bands(first.calibration)]),
        ],
        note=f"{REPLAY}. Margin and total are mean errors in points. {baseline}"
        " Intervals are paired, at 95%; * marks one that leaves out zero",
        dated=False,
    )


def tuned_card(tuned: Tuned, train: str, test: str, file: str) -> Card:
    """Show the scores before and after tuning, on the seasons named `train` and `test`."""
    sections = []
    for title, change in ((f"Training, {train}", tuned.train), (f"Test, {test}", tuned.test)):
        rows = {"before": (change.before, None), "after": (change.after, change.difference)}
        sections.append(Section(title, [score_table(rows, "before")]))
    note = f"To use it, set PRESSBOX_PARAMETERS={file}"
    return Card(f"Tuned {tuned.model.name}", sections=sections, note=note)


def score_table(rows: Mapping[str, tuple[Scores, Difference | None]], reference: str) -> str:
    """Return a table of each model's scores, with its gap from the reference model."""
    lines = [
        f"{name:10}{s.accuracy:>7.1%}{s.log_loss:>10.4f}{s.brier:>8.4f}{s.margin_error:>8.2f}"
        f"{s.total_error:>7.2f}  {_interval(gap.log_loss, 4) if gap else ''}"
        for name, (s, gap) in rows.items()
    ]
    return table([f"{_HEADER}  Log loss less {reference}'s", *lines])


def models_card(result: Backtest) -> Card:
    """Return a backtest's main scores, narrow enough for a phone."""
    first = result.reports[0]
    rows = [
        f"**{r.model}** picks {r.overall.accuracy:.1%} right\n"
        f"log loss {r.overall.log_loss:.3f} · off by {r.overall.margin_error:.1f}"
        for r in result.reports
    ]
    year = max(first.by_season)
    games = words.count(first.overall.games, "game")
    return Card(
        f"The models on {games} of {year}",
        rows,
        [Section("What these mean", _MEANINGS)],
        note=f"{REPLAY} · dolphin is Andy Dolphin's; elo and margin are ohfootball.io's",
        links=[
            Link("Does 70% mean 70%?", Screen.MODEL, ("calibration", None, year)),
            Link("How far off?", Screen.MODEL, ("residuals", None, year)),
        ],
    )


def diagnosis_card(diagnosis: Diagnosis) -> Card:
    return (_residuals if diagnosis.check is Check.RESIDUALS else _calibration)(diagnosis)


def _calibration(diagnosis: Diagnosis) -> Card:
    bands = diagnosis.calibration
    drawn = tuple(
        plots.CalibrationBand(b.forecast, b.observed, *b.interval, b.games) for b in bands
    )
    series = plots.CalibrationSeries(diagnosis.model, drawn)
    title = _title("Leave-one-out" if diagnosis.leave_one_out else "Calibration", diagnosis)
    return Card(
        title,
        [
            "Do teams given 70% win 70% of the time? The results agree with the forecasts in"
            f" **{sum(band.agrees for band in bands)} of {len(bands)}** bands,"
            " which are groups of games given like chances."
        ],
        note=_method(diagnosis),
        links=[Link("All four models", Screen.MODEL, ("comparison", None, diagnosis.year))],
        plot=plots.CalibrationPlot(title, (series,)),
    )


def _residuals(diagnosis: Diagnosis) -> Card:
    residuals = diagnosis.residuals
    groups = (
        plots.ResidualGroup("Close games", tuple(residuals.close.tolist())),
        plots.ResidualGroup("Mismatches", tuple(residuals.mismatches.tolist())),
    )
    unit = "on Dolphin's scale" if diagnosis.leave_one_out else "points"
    title = _title("Residuals", diagnosis)
    return Card(
        title,
        [
            "A residual is how far a result fell from its forecast. One standard deviation, the"
            f" size of a usual miss, is **{residuals.deviation:.3g}** {unit}."
        ],
        note=_method(diagnosis),
        links=[Link("All four models", Screen.MODEL, ("comparison", None, diagnosis.year))],
        plot=plots.ResidualPlot(title, groups),
    )


def _title(check: str, diagnosis: Diagnosis) -> str:
    return f"{check} · {diagnosis.model}, {diagnosis.year}"


def _method(diagnosis: Diagnosis) -> str:
    if diagnosis.leave_one_out:
        return "Andy Dolphin's check: his ratings, refitted leaving each game out"
    return REPLAY


def _interval(interval: Interval, digits: int, scale: int = 1) -> str:
    mean, low, high = (scale * each for each in (interval.mean, interval.low, interval.high))
    star = "*" if interval.beyond_luck else " "
    return f"{mean:+.{digits}f} ({low:+.{digits}f}, {high:+.{digits}f}){star}"


def _bands(bands: Sequence[Band]) -> str:
    rows = [
        f"{f'{b.low:.0%}-{b.high:.0%}':10}{b.games:>7}{b.forecast:>10.1%}{b.observed:>8.1%}"
        f"  {b.interval[0]:.1%} to {b.interval[1]:.1%}{'' if b.agrees else '  disagrees'}"
        for b in bands
    ]
    return table(
        [f"{'Home team':10}{'Games':>7}{'Forecast':>10}{'Won':>8}  Simultaneous 95%", *rows]
    )
