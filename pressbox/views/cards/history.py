"""A program across the years, and two programs compared."""

from pressbox.engine.answers.history import RatingHistory, RatingPoint
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Page, Section, plain
from pressbox.views.charts.plots import TrendPlot, TrendPoint, TrendSeries


def history_card(course: RatingHistory, page: Page) -> Card:
    moments, model = course.moments[::-1], course.model
    wins, losses = (sum(getattr(m.record, key) for m in moments) for key in ("wins", "losses"))

    def line(moment: RatingPoint) -> str:
        rank = f" · #{moment.rank}" if moment.rank else ""
        division = f" · D{moment.division}" if moment.division else ""
        rating = words.figure(moment.rating, model)
        return f"`{moment.when}` **{moment.record}**{rank} · {rating}{division}"

    plot = TrendPlot(course.team.name, "Season", model.unit, (_series(course, mark_best=True),))
    return Card(
        f"{plain(course.team.label)} · {wins}-{losses} since {moments[-1].when}",
        sections=[
            Section("Best teams", [line(moment) for moment in course.best]),
            Section("Season by season", [line(moment) for moment in page.of(moments)]),
        ],
        note=f"Record, state rank and {model.name} rating",
        color=course.team.color,
        plot=plot if len(moments) > 1 else None,
        pages=page.count(moments),
    )


def comparison_card(a: RatingHistory, b: RatingHistory, year: int | None) -> Card:
    """Week by week if there is a year, else season by season."""

    def line(course: RatingHistory) -> str:
        last = course.moments[-1]
        rank = f" · #{last.rank}" if last.rank else ""
        when = "" if year else f" in {last.when}"
        rating = words.figure(last.rating, course.model)
        return f"**{words.name(course.team)}** {last.record}{rank} · {rating}{when}"

    theirs = {moment.when: moment.rating for moment in b.moments}
    leads = [m.rating > theirs[m.when] for m in a.moments if m.when in theirs]
    step = "week" if year else "season"
    ahead, count = (a, sum(leads)) if 2 * sum(leads) >= len(leads) else (b, leads.count(False))
    verdict = (
        f"{words.name(ahead.team)} rated higher in {count} of {words.count(len(leads), step)}."
    )
    series = _series(a, mark_best=False), _series(b, mark_best=False)
    return Card(
        f"{words.name(a.team)} and {words.name(b.team)} · {year or 'season by season'}",
        lead=[line(a), line(b), *[verdict] * (len(leads) > 1)],
        note=f"{a.model.name} ratings" + " · week 0 is the preseason" * bool(year),
        color=ahead.team.color,
        plot=TrendPlot(f"Rating by {step}", step.title(), a.model.unit, series),
    )


def _series(course: RatingHistory, mark_best: bool) -> TrendSeries:
    best = course.best if mark_best else ()
    points = (TrendPoint(m.when, m.rating, m.uncertainty, m in best) for m in course.moments)
    return TrendSeries(course.team.short, tuple(points))
