"""A matchup: the forecast, and then why."""

from datetime import tzinfo

from pressbox.engine.answers.matchup import Matchup, Side
from pressbox.engine.league import Site, Team
from pressbox.engine.rivalry import Rivalry
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Section, plain
from pressbox.views.cards.rounds import (
    playoff_line,
    stage_of,
)
from pressbox.views.cards.series import rivalry_line
from pressbox.views.charts.plots import percent
from pressbox.views.graphics.layouts import Banner, MatchupFact, MatchupGraphic, MatchupSide

MEETINGS_SHOWN = 3
ACROSS_YEARS = (
    "Each side is rated as its season ended, against that season's teams. No game links two"
    " years, so this assumes that the league as a whole was equally strong in both."
)


def matchup_card(matchup: Matchup, zone: tzinfo, rivalry: Rivalry | None = None) -> Card:
    """Return the projected score, and the ranks and results behind it."""
    forecast = matchup.forecast
    a, b = map(plain, _names(matchup))
    favorite = matchup.a if forecast.probability >= 0.5 else matchup.b
    title = f"{words.projection(a, b, forecast)} · {words.favorite(a, b, forecast)}"
    lead = [plain(_where(matchup, zone))]
    if matchup.playoff:
        lead.append(playoff_line(matchup.playoff))
    if rivalry:
        lead.append(rivalry_line(rivalry))
    if unknown := [name for name, side in ((a, matchup.a), (b, matchup.b)) if side.little_known]:
        title = f"{a} vs {b} · {words.favorite(a, b, forecast)}"
        lead.insert(
            0, f"Little is known of {' or '.join(unknown)}, so there is no projected score."
        )
    why = [_standing(a, matchup.a), _standing(b, matchup.b)]
    why += _attack(a, matchup.a, matchup.b) + _attack(b, matchup.b, matchup.a)
    common = [
        f"**{words.name(each.opponent)}**: {a} {words.result(each.game_a, matchup.a.team.id)},"
        f" {b} {words.result(each.game_b, matchup.b.team.id)}"
        for each in matchup.common
    ]
    return Card(
        title,
        lead=lead,
        sections=[
            Section("Why", why),
            Section("Common opponents", common),
            Section("Earlier meetings", _meetings(matchup)),
            Section("Across the years", [ACROSS_YEARS] if matchup.a.year != matchup.b.year else []),
        ],
        note=words.model_credit(matchup.model),
        color=favorite.team.color,
        plot=_graphic(matchup, zone),
        menu=links.Menu(
            "Open a team", [links.to_team(side.team, side.year) for side in (matchup.a, matchup.b)]
        ),
    )


def other_models_card(matchup: Matchup) -> Card:
    """Return every model's favorite."""
    a, b = map(plain, _names(matchup))
    lines = [
        f"**{model}**: {words.favorite(a, b, forecast)}"
        for model, forecast in matchup.forecasts.items()
    ]
    return Card(
        f"Other models · {a} vs {b}",
        lines,
        note="dolphin is Andy Dolphin's model; elo and margin are ohfootball.io's",
        links=[links.Link("Which is best?", links.Screen.MODEL, ("comparison", None, None))],
    )


def _names(matchup: Matchup) -> list[str]:
    sides = matchup.a, matchup.b
    years = [f"{side.year} " if matchup.from_tables else "" for side in sides]
    return [year + words.unescaped_name(side.team) for year, side in zip(years, sides, strict=True)]


def _where(matchup: Matchup, zone: tzinfo) -> str:
    host = matchup.a if matchup.site is Site.HOME else matchup.b
    site = (
        "Neutral site" if matchup.site is Site.NEUTRAL else f"At {words.unescaped_name(host.team)}"
    )
    game = matchup.next_game
    if game is None:
        return site
    when = words.date_and_kickoff(game, zone)
    as_listed = game.site(matchup.a.team.id) is matchup.site
    return f"{site} · {when}" if as_listed else f"{site} (they are listed elsewhere on {when})"


def _standing(name: str, side: Side) -> str:
    return f"**{name}** {side.record}" + (f" · #{side.rank} in the state" if side.rank else "")


def _attack(name: str, attacker: Side, defender: Side) -> list[str]:
    if not (attacker.offense and defender.defense):
        return []
    return [f"When {name} has the ball: #{attacker.offense} offense, #{defender.defense} defense"]


def _meetings(matchup: Matchup) -> list[str]:
    a = matchup.a.team
    b = matchup.b.team
    games = matchup.meetings
    lines = [f"`{g.season}` {words.final(g, a, b)}" for g in games[: -MEETINGS_SHOWN - 1 : -1]]
    if len(games) > MEETINGS_SHOWN:
        wins = (f"{words.name(t)} {sum(game.winner == t.id for game in games)}" for t in (a, b))
        lines.append(f"Wins since {games[0].season}: {', '.join(wins)}")
    return lines


def _town_unless_in(name: str, team: Team) -> str:
    return "" if team.town in name else team.town


def _graphic(matchup: Matchup, zone: tzinfo) -> MatchupGraphic:
    a = matchup.a
    b = matchup.b
    chance = matchup.forecast.probability
    scored = not (a.little_known or b.little_known)
    first, second = (
        MatchupSide(
            name,
            " · ".join(filter(None, (str(side.record), _town_unless_in(name, side.team)))),
            str(points) if scored else "",
            percent(share),
            side.team.color,
        )
        for name, side, points, share in zip(
            _names(matchup),
            (a, b),
            words.projected(matchup.forecast),
            (chance, 1 - chance),
            strict=True,
        )
    )
    ranks = {
        "State rank": (a.rank, b.rank),
        "Offense": (a.offense, b.offense),
        "Defense": (a.defense, b.defense),
    }
    facts = tuple(
        MatchupFact(label, *(f"#{rank}" if rank else "–" for rank in pair))
        for label, pair in ranks.items()
        if any(pair)
    )
    stage = f"{stage_of(matchup.playoff)} · " if matchup.playoff else ""
    banner = Banner(
        "Projected score" if scored else "Who wins?",
        stage + _where(matchup, zone),
        key=words.model_credit(matchup.model),
    )
    return MatchupGraphic(banner, first, second, round(chance, 2), facts)
