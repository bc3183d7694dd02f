"""The owner's corrections."""

from collections.abc import Sequence

from pressbox.data.store.corrections import Correction
from pressbox.engine.league import Status
from pressbox.views.cards.card import Card, plain


def corrections_card(title: str, corrections: Sequence[Correction]) -> Card:
    return Card(title, [_line(each) for each in corrections] or ["None."], dated=False)


def _line(correction: Correction) -> str:
    team = plain(correction.team)
    opponent = plain(correction.opponent)
    what = f"{team} {correction.scored}, {opponent} {correction.allowed}"
    if correction.status is Status.CANCELED:
        what = f"{team} and {opponent}, void"
    parts = [f"`#{correction.number}` {correction.day} {what}"]
    if correction.status is Status.FORFEIT:
        parts.append("forfeit")
    if correction.reason:
        parts.append(plain(correction.reason))
    parts.append(f"made {correction.made_at:%Y-%m-%d}")
    if correction.undone_at:
        parts.append(f"**undone** {correction.undone_at:%Y-%m-%d}")
    return " · ".join(parts)
