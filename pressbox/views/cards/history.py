"""A program across the years, and two programs compared."""

from pressbox.engine.answers.history import RatingHistory, RatingPoint
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Page, Section
from pressbox.views.cards.links import Link, Menu, Screen
from pressbox.views.cards.rounds import (
    run_words,
)
from pressbox.views.charts.plots import TrendPlot, TrendPoint, TrendSeries


def history_card(history: RatingHistory, page: Page, playing: int | None) -> Card:
    """Return a program's titles, best teams and seasons. `playing` is the season under way."""
    points = history.points[::-1]
    model = history.model
    wins, losses = (sum(getattr(m.record, key) for m in points) for key in ("wins", "losses"))

    def line(point: RatingPoint) -> str:
        rank = f" · #{point.rank}" if point.rank else ""
        division = f" · {words.short_division(point.division)}" if point.division else ""
        rating = words.figure(point.rating, model)
        figures = f"`{point.when}` **{point.record}**{rank} · {rating}{division}"
        if point.run is None:
            return figures
        trophy = "🏆 " if point.champion else ""
        return f"{figures}\n{trophy}{run_words(point.run, point.when == playing).capitalize()}"

    plot = TrendPlot(history.team.name, "Season", model.unit, (_series(history, mark_best=True),))
    return Card(
        f"{words.full_name(history.team)} · {wins}-{losses} since {points[-1].when}",
        lead=_honors(history),
        sections=[
            Section("Best teams", [line(point) for point in history.best]),
            Section("Season by season", [line(point) for point in page.of(points)]),
        ],
        note="Record, state rank, rating and division",
        color=history.team.color,
        plot=plot if len(points) > 1 else None,
        pages=page.count(points),
        links=[Link("State finals", Screen.CHAMPIONS, (None, history.team.id))],
        menu=Menu(
            "Open a season",
            [links.to_team(history.team, p.when, f"{p.when}: {p.record}") for p in page.of(points)],
        ),
    )


def _honors(history: RatingHistory) -> list[str]:
    runs = {point.when: point.run for point in history.points if point.run}
    honors = {
        "🏆 **State titles**": [year for year, run in runs.items() if run.champion],
        "**State runners-up**": [year for year, run in runs.items() if run.runner_up],
        "**Region titles**": [year for year, run in runs.items() if run.region_champion],
    }
    lines = [f"{name} {', '.join(map(str, years))}" for name, years in honors.items() if years]
    return [*lines, f"In the playoffs in {words.count(len(runs), 'season')}"] if runs else lines


def comparison_card(a: RatingHistory, b: RatingHistory, year: int | None) -> Card:
    """Compare two teams week by week if there is a year, or else season by season."""

    def line(history: RatingHistory) -> str:
        last = history.points[-1]
        rank = f" · #{last.rank}" if last.rank else ""
        when = "" if year else f" in {last.when}"
        rating = words.figure(last.rating, history.model)
        return f"**{words.name(history.team)}** {last.record}{rank} · rating {rating}{when}"

    theirs = {point.when: point.rating for point in b.points if point.when}  # not the preseason
    leads = [m.rating > theirs[m.when] for m in a.points if m.when in theirs]
    step = "week" if year else "season"
    ahead, count = (a, sum(leads)) if 2 * sum(leads) >= len(leads) else (b, leads.count(False))
    lead = [line(a), line(b)]
    if len(leads) > 1:
        compared = words.count(len(leads), step)
        lead.append(f"{words.name(ahead.team)} rated higher in {count} of {compared}.")
    title = f"Rating by week, {year}" if year else "Rating by season"
    series = _series(a, mark_best=False), _series(b, mark_best=False)
    return Card(
        f"{words.name(a.team)} and {words.name(b.team)} · {year or 'season by season'}",
        lead=lead,
        note=words.rating_key(a.model),
        color=ahead.team.color,
        plot=TrendPlot(title, step.title(), a.model.unit, series),
        links=[
            Link("Who would win?", Screen.PREDICT, (a.team.id, b.team.id, None, None, year, year))
        ],
        menu=links.team_menu((a.team, b.team), year),
    )


def _series(history: RatingHistory, mark_best: bool) -> TrendSeries:
    best = history.best if mark_best else ()
    points = (TrendPoint(m.when, m.rating, m.uncertainty, m in best) for m in history.points)
    return TrendSeries(words.unescaped_name(history.team), tuple(points))
