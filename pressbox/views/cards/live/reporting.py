"""The private screens on which a member reports a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, tzinfo

from pressbox.data.store.reporting_rules import ReportingRule
from pressbox.engine.league import Season, Team
from pressbox.engine.live.board import BoardGame
from pressbox.engine.live.game_time import HALFTIME, KICKOFF, USUAL_TIMES, GameTime, Period
from pressbox.engine.live.reports import LiveScore, goes_backward
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Section, clipped, plain
from pressbox.views.cards.links import Link, Menu, Screen, Tone
from pressbox.views.cards.live import live_links, wording

EARLIER_SHOWN = 3
REPORTS_LISTED = 12
MOST_BUTTONS = 4
USUAL_POINTS = 7, 3
OTHER_POINTS = 6, 8, 1, 2
CANCEL = Link("Cancel", Screen.KEEP)


@dataclass(frozen=True)
class GamePanel:
    """A game as one member sees it."""

    game: BoardGame
    night: date
    now: datetime
    zone: tzinfo
    viewer: int
    is_admin: bool
    closed: str  # why the viewer cannot report it, if that is so

    @property
    def score(self) -> LiveScore:
        """Return the latest score, which before any report is 0-0."""
        game = self.game
        return (
            game.latest.score
            if game.latest
            else LiveScore(game.game.id, game.away.id, 0, 0, KICKOFF)
        )

    @property
    def takes_taps(self) -> bool:
        return not self.closed and not self.score.time.is_final


def game_card(panel: GamePanel, news: str = "") -> Card:
    """Return a game's latest report and the few before it, under any news of what just changed."""
    game = panel.game
    title = words.pairing(game.game, game.away, game.home)
    lead = (
        ["No report yet."] if game.game.pending else [words.final(game.game, game.away, game.home)]
    )
    if report := game.latest:
        title = wording.score_title(game, report.score)
        chance = wording.favorite(game, game.home_chance)
        lead = [
            wording.dotted(f"**{wording.period(report.score.time)}**", chance),
            f"From {wording.byline(report, panel.now, panel.zone)}",
        ]
    if game.game.pending and (before := wording.favorite(game, game.home_chance_before)):
        lead.append(f"Before kickoff: {before}")
    remarks = [line for line in (news, plain(panel.closed)) if line]
    earlier = _history(panel)[1 : 1 + EARLIER_SHOWN]
    return Card(
        title,
        [*lead, "", *remarks],
        [Section("Earlier", earlier)],
        note=wording.UNOFFICIAL if game.latest else "",
        dated=False,
        links=[*_take_backs(panel), live_links.to_board(panel.night)],
        menu=_other_changes(panel) if panel.takes_taps else None,
    )


def scoring_rows(panel: GamePanel) -> list[list[Link]]:
    """Return a row of buttons for each team's usual scores."""
    teams = (panel.game.away, panel.game.home) if panel.takes_taps else ()
    return [
        [
            _adding(panel, team, USUAL_POINTS[0], Tone.MAIN),
            *(replace(_adding(panel, team, n), label=f"+{n}") for n in USUAL_POINTS[1:]),
        ]
        for team in teams
    ]


def next_period(panel: GamePanel) -> list[Link]:
    """Return the button that moves the game on to its next period, if it has one."""
    if not (panel.takes_taps and panel.game.latest):
        return []
    score = panel.score
    time = score.time.following()
    if score.time.period is Period.SECOND and score.time != HALFTIME:
        time = HALFTIME
    elif score.time.is_late and score.scored != score.allowed:
        time = GameTime(Period.FINAL, None, score.time.overtimes)
    return [live_links.to_report(replace(score, time=time), _now(time))]


def which_score_card(season: Season, scores: Sequence[LiveScore]) -> Card:
    """Ask which of some scores was meant, or whether a guess is right."""
    choices = []
    for score in scores:
        game = season.by_id[score.game]
        label = wording.score_label(season.teams[game.away], season.teams[game.home], score)
        choices.append(live_links.to_report(score, label))
    fits = len(choices) <= MOST_BUTTONS
    return Card(
        "Which do you mean?" if len(choices) > 1 else "Do you mean this?",
        ["Nothing is reported until you choose."],
        dated=False,
        links=[*choices, CANCEL] if fits else [CANCEL],
        menu=None if fits else Menu("Choose the score", choices),
    )


def which_period_card(game: BoardGame, score: LiveScore) -> Card:
    """Ask how far the game has gone. A clock that was typed goes with the quarter chosen."""
    times: Sequence[GameTime] = USUAL_TIMES
    if score.time.seconds is not None:
        quarters = Period.FIRST, Period.SECOND, Period.THIRD, Period.FOURTH
        times = tuple(GameTime(quarter, score.time.seconds) for quarter in quarters)
    return Card(
        wording.score_title(game, score),
        ["Which quarter? One tap reports it."],
        dated=False,
        links=[live_links.to_report(replace(score, time=t), wording.period(t)) for t in times],
    )


def backward_card(game: BoardGame, score: LiveScore, now: datetime, zone: tzinfo) -> Card:
    """Ask before a score replaces one that is further along."""
    latest = game.reports[-1]
    choices = [live_links.to_report(score, "Yes, replace it", Tone.DANGER, confirmed=True)]
    swapped = replace(score, scored=score.allowed, allowed=score.scored)
    if not goes_backward(game.game, latest.score, swapped):
        label = wording.score_label(game.away, game.home, swapped)
        choices.append(live_links.to_report(swapped, f"I meant {label}"))
    standing = wording.dotted(wording.period(latest.score.time), wording.byline(latest, now, zone))
    return Card(
        "That goes backward. Is it a correction?",
        sections=[
            Section("On the scoreboard", [wording.score_line(game, latest.score), standing]),
            Section("Yours", [wording.score_line(game, score), wording.period(score.time)]),
        ],
        dated=False,
        links=[*choices, CANCEL],
    )


def reports_card(panel: GamePanel) -> Card:
    """Return a game's latest reports, for an admin to take any back."""
    game = panel.game
    recent = game.reports[::-1][:REPORTS_LISTED]
    choices = []
    for report in recent:
        score = _short_score(panel, report.score, words.unescaped_name)
        label = f"{clipped(report.name, wording.LONGEST_REPORTER)}: {score}"
        choices.append(live_links.to_take_back(panel.night, game.game.id, report.id, label))
    for report in {report.member: report for report in recent}.values():
        label = f"All from {clipped(report.name, 32)}, in every game"
        choices.append(live_links.to_take_back(panel.night, game.game.id, report.id, label, True))
    return Card(
        f"Reports of {words.pairing(game.game, game.away, game.home)}",
        _history(panel)[:REPORTS_LISTED] or ["There are none."],
        note="/reporting limits reports to a role, or turns them off",
        dated=False,
        links=[CANCEL],
        menu=Menu("Take back", choices),
    )


def rule_card(rule: ReportingRule, channel: int | None, with_alerts: bool) -> Card:
    """Return who may report, and where the scoreboard goes."""
    if not rule.enabled:
        lead = ["Nobody can report a score, and those already reported are hidden."]
        return Card("Score reports are off", lead, dated=False)
    where = "Not posted, since posts are off or I may not post. `/report` shows it."
    if channel:
        where = f"<#{channel}>" if with_alerts else "Where the night's first report is made"
    lead = [
        f"**Who reports** {f'<@&{rule.role}> and admins' if rule.role else 'Everyone'}",
        f"**Scoreboard** {where}",
        f"**Upset alerts** {'On' if with_alerts else 'Off until /setup turns posts on'}",
    ]
    return Card("Score reports are on", lead, dated=False, links=[live_links.TONIGHT])


def _short_score(panel: GamePanel, score: LiveScore, name: Callable[[Team], str]) -> str:
    """Write a score as "Avon 21-14, Half"."""
    leader = max(panel.game.away, panel.game.home, key=lambda team: score.points(team.id))
    who = name(leader) if score.lead(leader.id) else "Tied"
    low, high = sorted((score.scored, score.allowed))
    return f"{who} {high}-{low}, {wording.period(score.time)}"


def _history(panel: GamePanel) -> list[str]:
    """Write a game's reports, newest first."""
    return [
        f"• {_short_score(panel, each.score, words.name)}"
        f" ({wording.byline(each, panel.now, panel.zone)})"
        for each in reversed(panel.game.reports)
    ]


def _adding(panel: GamePanel, team: Team, points: int, tone: Tone = Tone.PLAIN) -> Link:
    label = f"{clipped(words.unescaped_name(team), 70)} +{points}"
    return live_links.to_report(panel.score.plus(team.id, points), label, tone)


def _other_changes(panel: GamePanel) -> Menu:
    teams = panel.game.away, panel.game.home
    points = [_adding(panel, team, n) for team in teams for n in OTHER_POINTS]
    periods = [
        live_links.to_report(replace(panel.score, time=time), _now(time)) for time in USUAL_TIMES
    ]
    return Menu("Other points, or the quarter", points + periods)


def _now(time: GameTime) -> str:
    return "It's final" if time.is_final else f"Now: {wording.period(time)}"


def _take_backs(panel: GamePanel) -> list[Link]:
    game = panel.game
    own = [report for report in game.reports if report.member == panel.viewer]
    found = [
        live_links.to_take_back(panel.night, game.game.id, report.id, "Take mine back")
        for report in own[-1:]
    ]
    if panel.is_admin and len(own) < len(game.reports):
        found.append(
            Link("Take one back", Screen.LIVE_REPORTS, (panel.night.isoformat(), game.game.id))
        )
    return found
