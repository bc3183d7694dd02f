"""What was understood of a forecaster's picks."""

from pressbox.services.forecasters import Draft
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Section, clipped, plain


def draft_card(draft: Draft, verb: str) -> Card:
    """Return the picks that were read from a forecaster's text, and the lines that were not."""
    teams = draft.season.teams
    picks = draft.reading.picks
    unmatched = draft.reading.unmatched
    by_forecaster: dict[str, list[str]] = {}
    for pick in picks:
        chance = "" if pick.probability is None else f" · {pick.probability:.0%}"
        loser = teams[pick.game.opponent(pick.team)]
        line = f"**{words.name(teams[pick.team])}** over {words.name(loser)}{chance}"
        by_forecaster.setdefault(pick.forecaster, []).append(line)
    late = sum(pick.game.id in draft.late for pick in picks)
    lead = []
    if late:
        lead.append(f"{words.count(late, 'pick')} came after kickoff, and will show as late.")
    skipped = [
        f"{words.place(line.line)} {plain(clipped(line.text, 60))}: {plain(line.reason)}"
        for line in unmatched
    ]
    return Card(
        f"{verb} {words.count(len(picks), 'pick')} for week {draft.week} of {draft.season.year}",
        lead,
        [
            Section(f"Left out: {words.count(len(skipped), 'line')}", skipped),
            *(Section(plain(name), lines) for name, lines in by_forecaster.items()),
        ],
        dated=False,
    )
