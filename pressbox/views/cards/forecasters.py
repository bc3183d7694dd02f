"""Forecasters' picks: what was understood of a paste, and what is saved."""

from collections.abc import Sequence

from pressbox.data.sources.sites import FANTASTIC_50
from pressbox.engine.league import Game, Season
from pressbox.engine.picks import Pick
from pressbox.services.forecasters import Draft, Forecaster
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Page, Section, clipped, plain
from pressbox.views.cards.links import Link, Menu, Screen, Tone

PASTEUR = "Fantastic 50 is Drew Pasteur's"


def draft_card(draft: Draft, verb: str) -> Card:
    """Return the picks that were read from a forecaster's text, and the lines that were not."""
    picks = draft.reading.picks
    by_forecaster: dict[str, list[str]] = {}
    for pick in picks:
        line = _pick_line(draft.season, pick.game, pick.team, pick.probability)
        by_forecaster.setdefault(pick.forecaster, []).append(line)
    late = sum(pick.game.id in draft.late for pick in picks)
    lead = []
    if late:
        lead.append(f"{words.count(late, 'pick')} came after kickoff, and will show as late.")
    skipped = [
        f"{words.place(line.line)} {plain(clipped(line.text, 60))}: {plain(line.reason)}"
        for line in draft.reading.unmatched
    ]
    return Card(
        f"{verb} {words.count(len(picks), 'pick')} for week {draft.week} of {draft.season.year}",
        lead,
        [
            Section(f"Left out: {words.count(len(skipped), 'line')}", skipped),
            *(Section(plain(name), lines) for name, lines in by_forecaster.items()),
        ],
        dated=False,
        links=[Link("All forecasters", Screen.FORECASTERS, (draft.season.year,))],
    )


def forecasters_card(year: int, forecasters: Sequence[Forecaster], page: Page) -> Card:
    """List the forecasters, each with how many picks are graded and how many are waiting."""
    shown = page.of(forecasters)
    lines = [f"**{plain(each.name)}** · {_counts(each)}" for each in shown]
    return Card(
        f"Forecasters · {year}",
        lines or ["None yet. An admin can paste TV or newspaper picks with /forecaster add."],
        note=PASTEUR if any(each.name == FANTASTIC_50 for each in shown) else "",
        pages=page.count(forecasters),
        links=[links.ACCURACY],
        menu=Menu(
            "See a forecaster's picks",
            [Link(each.name, Screen.FORECASTER, (year, each.key)) for each in shown],
        ),
    )


def forecaster_card(season: Season, forecaster: Forecaster, page: Page) -> Card:
    """Return a page of a forecaster's picks, those still waiting first."""
    weeks: dict[int, list[str]] = {}
    for game, pick in page.of(forecaster.picks):
        line = _pick_line(season, game, pick.team, pick.confidence)
        weeks.setdefault(game.week, []).append(f"{_mark(game, pick)} {line}")
    return Card(
        f"{plain(forecaster.name)}'s picks · {season.year}",
        [_counts(forecaster)],
        [Section(f"Week {week}", lines) for week, lines in weeks.items()],
        note=PASTEUR if forecaster.name == FANTASTIC_50 else "",
        pages=page.count(forecaster.picks),
        links=[links.ACCURACY],
    )


def removal_card(year: int, forecaster: Forecaster) -> Card:
    """Ask before a forecaster's picks are deleted."""
    picks = words.count(len(forecaster.picks), "pick")
    delete = Link(f"Delete {picks}", Screen.REMOVE_FORECASTER, (year, forecaster.key), Tone.DANGER)
    return Card(
        f"Delete {plain(forecaster.name)}'s {year} picks?",
        [_counts(forecaster), "This cannot be undone."],
        dated=False,
        links=[delete, Link("Keep them", Screen.KEEP)],
    )


def _counts(forecaster: Forecaster) -> str:
    graded = sum(game.decided for game, _ in forecaster.picks)
    waiting = sum(game.pending for game, _ in forecaster.picks)
    return f"{words.count(graded, 'pick')} graded, {waiting:,} waiting"


def _mark(game: Game, pick: Pick) -> str:
    """Mark a pick. A forecaster's late one is graded all the same."""
    return words.GRADES[Pick(pick.game, pick.team).grade(game)]


def _pick_line(season: Season, game: Game, team: int, chance: float | None) -> str:
    sure = "" if chance is None else f" · {chance:.0%}"
    loser = season.teams[game.opponent(team)]
    return f"**{words.name(season.teams[team])}** over {words.name(loser)}{sure}"
