"""Two schools' series."""

from datetime import tzinfo

from pressbox.engine.answers.series import Series
from pressbox.engine.league import Game
from pressbox.engine.rivalry import Rivalry
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Section
from pressbox.views.cards.links import Link, Screen


def series_card(series: Series, zone: tzinfo) -> Card:
    """Return the record, the streak, the biggest wins and the last meetings."""
    a = series.a
    b = series.b

    def line(game: Game) -> str:
        return f"`{game.season}` {words.final(game, a, b)}"

    lead = [f"Our records run from {series.records_from}. They may have met before that."]
    if (streak := series.streak) and streak.wins > 1:
        lead.insert(
            0,
            f"**{words.name(streak.team)}** has won {streak.wins} in a row, since {streak.since}.",
        )
    elif streak:
        lead.insert(0, f"**{words.name(streak.team)}** won the last meeting.")
    if game := series.next_game:
        lead.insert(-1, f"They meet next on {words.date_and_kickoff(game, zone)}.")
    biggest = [line(game) for game in (series.biggest_a, series.biggest_b) if game]
    return Card(
        _headline(series),
        lead,
        [
            Section("Last meetings", [line(game) for game in series.last_meetings]),
            Section("Biggest wins", biggest if len(series.games) > 1 else []),
        ],
        color=(a if series.wins_a >= series.wins_b else b).color,
        links=[Link("Who would win?", Screen.PREDICT, (a.id, b.id, None, None, None, None))],
        menu=links.team_menu((a, b)),
    )


def rivalry_line(rivalry: Rivalry) -> str:
    """Mark a game as one of a series."""
    if rivalry.long:
        return f"🔥 Rivalry: met in {rivalry.seasons} seasons since {rivalry.since}"
    return "🔥 Their yearly season finale"


def _headline(series: Series) -> str:
    a = words.name(series.a)
    b = words.name(series.b)
    ties = f"-{series.ties}" if series.ties else ""
    if not series.games:
        return f"{a} and {b} have no meeting on record"
    if series.wins_a == series.wins_b:
        return f"{a} and {b} are level, {series.wins_a}-{series.wins_b}{ties}"
    if series.wins_a > series.wins_b:
        return f"{a} leads {b} {series.wins_a}-{series.wins_b}{ties}"
    return f"{b} leads {a} {series.wins_b}-{series.wins_a}{ties}"
