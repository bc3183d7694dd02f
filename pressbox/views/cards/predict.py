"""A matchup."""

from datetime import tzinfo

from pressbox.engine.answers.matchup import Matchup, Side
from pressbox.engine.league import Site
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Section

MEETINGS_SHOWN = 5
ACROSS_YEARS = (
    "Each side is rated as its season ended, against that season's teams. No game links two"
    " years, so this assumes that the league as a whole was equally strong in both."
)


def matchup_card(matchup: Matchup, zone: tzinfo) -> Card:
    forecast = matchup.forecast
    a, b = (
        f"{side.year} {words.name(side.team)}" if matchup.from_tables else words.name(side.team)
        for side in (matchup.a, matchup.b)
    )
    others = [
        f"{model}: {words.favorite(a, b, other)}"
        for model, other in matchup.forecasts.items()
        if model != matchup.model
    ]
    common = [
        f"{words.name(each.opponent)}: {words.result(each.game_a, matchup.a.team.id)}"
        f" · {words.result(each.game_b, matchup.b.team.id)}"
        for each in matchup.common
    ]
    favorite = matchup.a if forecast.probability >= 0.5 else matchup.b
    different_years = matchup.a.year != matchup.b.year
    lead = [_where(matchup, zone), _standing(a, matchup.a), _standing(b, matchup.b)]
    headline = words.projection(a, b, forecast)
    if unknown := [name for name, side in ((a, matchup.a), (b, matchup.b)) if side.little_known]:
        headline = f"{a} vs {b}"
        lead.insert(
            0, f"Little is known of {' or '.join(unknown)}, so there is no projected score."
        )
    return Card(
        f"{headline} · {words.favorite(a, b, forecast)}",
        lead=lead,
        sections=[
            Section("Across the years", [ACROSS_YEARS] if different_years else []),
            Section("Other models", others),
            Section("Earlier meetings", _meetings(matchup)),
            Section(f"Common opponents ({a} · {b})", common),
        ],
        note=f"{matchup.model} model",
        color=favorite.team.color,
    )


def _where(matchup: Matchup, zone: tzinfo) -> str:
    host = matchup.a if matchup.site is Site.HOME else matchup.b
    site = "Neutral site" if matchup.site is Site.NEUTRAL else f"At {words.name(host.team)}"
    game = matchup.next_game
    if game is None:
        return site
    when = f"{words.day(game.day)}, {words.kickoff(game, zone)}"
    as_listed = game.site(matchup.a.team.id) is matchup.site
    return f"{site} · {when}" if as_listed else f"{site} (they are listed elsewhere on {when})"


def _standing(name: str, side: Side) -> str:
    return f"**{name}** {side.record}" + (f" · #{side.rank} in the state" if side.rank else "")


def _meetings(matchup: Matchup) -> list[str]:
    a = matchup.a.team
    b = matchup.b.team
    games = matchup.meetings
    lines = [f"`{g.season}` {words.final(g, a, b)}" for g in games[: -MEETINGS_SHOWN - 1 : -1]]
    if len(games) > MEETINGS_SHOWN:
        wins = (f"{words.name(t)} {sum(game.winner == t.id for game in games)}" for t in (a, b))
        lines.append(f"Wins since {games[0].season}: {', '.join(wins)}")
    return lines
