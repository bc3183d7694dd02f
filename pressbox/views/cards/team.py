"""A team's season."""

from pressbox.engine.answers.eligibility import Unranked
from pressbox.engine.answers.season_rankings import outcome
from pressbox.engine.answers.team import TeamGame, TeamReport
from pressbox.engine.league import Status
from pressbox.engine.playoffs.postseason import PlayoffRun
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Section, plain
from pressbox.views.cards.links import Link, Screen
from pressbox.views.cards.rounds import (
    round_name,
    run_words,
    seeded,
)
from pressbox.views.charts.plots import GameOutcome, StrengthGame, StrengthPlot, percent


def team_card(report: TeamReport) -> Card:
    team = report.team
    past = [_past(report, each) for each in report.games if not each.ahead]
    ahead = [_ahead(report, each) for each in report.games if each.ahead]
    has_steps = any(each.step for each in report.games)
    changes = " · each rating change runs until the next game" if has_steps else ""
    opponents = (each.opponent for each in report.games)
    return Card(
        f"{words.full_name(team)} · {report.record}",
        lead=_standing(report),
        sections=[Section(f"{report.year} results", past), Section("Still to play", ahead)],
        note=words.rating_key(report.model) + changes,
        color=team.color,
        plot=_strength(report),
        links=_links(report),
        menu=links.team_menu(opponents, report.year, "Open an opponent"),
    )


def _links(report: TeamReport) -> list[Link]:
    team = report.team
    ahead = [each.game for each in report.games if each.ahead]
    found = [links.to_matchup(game, "Next game") for game in ahead[:1]]
    if report.ranks:
        question = team.id, team.division, None, "overall", report.year, None, report.model.name
        found.append(Link("Rankings", Screen.RANK_OF, question))
    if report.conference:
        found.append(Link("Conference", Screen.CONFERENCE, (report.conference.key, report.year)))
    if report.run and team.region:
        found.append(Link("Bracket", Screen.BRACKET, (team.region, report.year)))
    return [*found, Link("History", Screen.HISTORY, (team.id,))]


def why_unranked(report: TeamReport) -> str | None:
    """Say why a team has no rank, if it has none."""
    played = words.count(report.record.games, "game")
    reasons = {
        Unranked.OUTSIDER: "out of state",
        Unranked.CLUB: "a club",
        Unranked.NO_GAMES: "it has no games",
        Unranked.APART: "it has no division, and nor do most of its opponents",
        Unranked.FEW_GAMES: f"it has played {played}, and a rank takes {report.games_needed}",
    }
    return report.unranked and reasons[report.unranked]


def _standing(report: TeamReport) -> list[str]:
    team = report.team
    ranks = report.ranks
    rating = report.rating
    lines = _run(report, report.run) if report.run else []
    if ranks:
        lines.append(f"**#{ranks.state} in the state**{words.movement(ranks.movement)}")
        within = [f"#{ranks.division} in {words.division(team.division)}"] if team.division else []
        within += [f"#{ranks.region} in Region {team.region}"] if team.region else []
        if within:
            lines.append(" · ".join(within))
    elif report.unranked:
        lines.append(f"Not ranked: {why_unranked(report)}")
    if report.conference:
        lines.append(f"{report.conference.record} in {plain(report.conference.name)}")
    if report.little_known:
        lines.append("Little is known of this team yet")
    if team.ineligible:
        lines.append(f"Ineligible for the {report.year} playoffs")
    if rating:
        first = next((each.step for each in report.games if each.step), None)
        start = f" (preseason {words.figure(first.before, report.model)})" if first else ""
        lines.append(f"Rating {words.figure(rating.overall, report.model)}{start}")
    if ranks:
        lines.append(f"Offense #{ranks.offense} · defense #{ranks.defense}")
        if ranks.schedule:
            lines.append(f"Schedule strength #{ranks.schedule}")
    return lines


def _run(report: TeamReport, run: PlayoffRun) -> list[str]:
    how_far = run_words(run, current=not report.season_over)
    headline = f"**{how_far.capitalize()}**"
    if run.champion:
        headline = f"🏆 **{words.division(run.division)} {how_far}**"
    bye = ", with a bye" if run.bye else ""
    seed = [f"No. {run.seed} seed in Region {report.team.region}{bye}"] if run.seed else []
    return [headline, *seed]


def _opponent(report: TeamReport, team_game: TeamGame) -> str:
    joint = words.JOINTS[team_game.game.site(report.team.id)]
    if stage := team_game.playoff:
        opponent = seeded(team_game.opponent, stage.seed(team_game.opponent.id))
        return f"{joint} {opponent}, {round_name(stage.round)}"
    neutral = " (neutral)" if team_game.game.neutral else ""
    return f"{joint} {words.name(team_game.opponent)}{neutral}"


def _past(report: TeamReport, team_game: TeamGame) -> str:
    game = team_game.game
    step = team_game.step
    if not game.has_result:
        state = "no score" if game.pending else "called off"
        return f"{words.day(game.day)} {_opponent(report, team_game)} · {state}"
    change = ""
    if step:
        change = f" · rating\N{NBSP}{words.figure(step.after - step.before, report.model, True)}"
    return f"**{words.result(game, report.team.id)}** {_opponent(report, team_game)}{change}"


def _ahead(report: TeamReport, team_game: TeamGame) -> str:
    chance = ""
    if team_game.forecast:
        chance = f" · **{percent(team_game.forecast.probability)}**\N{NBSP}to\N{NBSP}win"
    doubt = f" · {words.LITTLE_KNOWN}" if team_game.little_known else ""
    return f"{words.day(team_game.game.day)} {_opponent(report, team_game)}{chance}{doubt}"


def _strength(report: TeamReport) -> StrengthPlot | None:
    games = tuple(
        StrengthGame(
            words.unescaped_name(each.opponent),
            step.after,
            step.uncertainty,
            step.performance,
            GameOutcome(outcome(each.game, report.team.id)),
        )
        for each in report.games
        if (step := each.step)
    )
    if not (games and report.opening):
        return None
    opening = next(each.step.before for each in report.games if each.step)
    title = f"{report.team.name}, {report.year}"
    forfeits = any(each.game.status is Status.FORFEIT for each in report.games)
    doubt = report.opening.uncertainty
    return StrengthPlot(title, report.model.unit, opening, doubt, games, forfeits)
