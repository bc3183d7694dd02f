"""A night's scoreboard, and its upset alerts."""

from collections.abc import Sequence

from pressbox.engine.league import Team
from pressbox.engine.live.board import BoardGame, GamePhase, followed_in_front
from pressbox.engine.live.holding import HeldRegion
from pressbox.services.live.scoreboard import LiveBoard
from pressbox.views.cards import links, rounds, words
from pressbox.views.cards.card import Card, Page, Section
from pressbox.views.cards.links import Link, Menu, Screen, Tone
from pressbox.views.cards.live import live_links, wording
from pressbox.views.cards.live.holding import region_summary
from pressbox.views.charts.plots import percent

GAMES_A_PAGE = 10
REGIONS_SHOWN = 2
LIVE_COLOR = 0xE5484D
TURNED_OFF = "An admin has turned score reports off."
HOW_TO_REPORT = "At a game? Choose it below, or type `/report Avon up 21-14 3rd`."


def scoreboard_card(board: LiveBoard, regions: Sequence[HeldRegion], number: int = 0) -> Card:
    """Return a page of a scoreboard. The first is the one that is posted."""
    ordered = followed_in_front(board.games, GAMES_A_PAGE)
    pages = Page(size=GAMES_A_PAGE).count(ordered)
    page = Page(min(number, pages - 1), GAMES_A_PAGE)
    shown = page.of(ordered)
    official = [_official(each) for each in shown if each.phase is GamePhase.OFFICIAL]
    waiting = [_unreported(board, each) for each in shown if each.phase is GamePhase.UNREPORTED]
    sections = [
        *(_reported(board, each) for each in shown if each.latest),
        Section("Official", official),
        Section("No report" if board.is_over else "No report yet", waiting),
    ]
    if not page.number:
        followed = {team for each in board.games for team in each.followed}
        sections += (region_summary(region, followed) for region in regions[:REGIONS_SHOWN])
    is_live = board.has_reports and not board.is_over
    return Card(
        f"{board.night:%A} scoreboard, {words.day(board.night)}",
        [*_round(board), *_heading(board)],
        sections,
        note=_small_print(board, bool(regions) and not page.number) if is_live else "",
        color=LIVE_COLOR if is_live else None,
        pages=pages,
        page=page.number,
        source=live_links.to_board(board.night),
        links=_onward(board, regions),
        menu=_game_menu(board, [*shown, *ordered]),
    )


def alert_card(board: LiveBoard, id: int) -> Card:
    """Return a game's upset alert, which is kept up to date like the scoreboard."""
    game = board.season.by_id[id]
    teams = board.season.teams
    title = f"Upset alert: {words.pairing(game, teams[game.away], teams[game.home])}"
    entry = next((each for each in board.games if each.game.id == id), None)
    if entry is None or entry.phase is GamePhase.UNREPORTED:
        why = "The report behind this was taken back." if board.enabled else TURNED_OFF
        return Card(title, [why], dated=False)
    lead = [] if entry.latest else [f"Official: {words.final(game, entry.away, entry.home)}"]
    if entry.underdog and (before := entry.home_chance_before):
        chance = percent(min(before, 1 - before))
        lead.append(f"Before kickoff, {words.name(entry.underdog)}'s chance was {chance}.")
    onward = [live_links.to_board(board.night)]
    if entry.latest and not board.is_over:
        onward.insert(0, live_links.to_game(board.night, id, "Update it", Tone.MAIN))
    return Card(
        title,
        lead,
        # With the time of day and not an age, it needs no edit each minute.
        [_reported(board, entry, ages=False)] if entry.latest else [],
        note=wording.UNOFFICIAL if entry.latest else "",
        color=LIVE_COLOR if entry.upset_is_brewing and not board.is_over else None,
        links=onward,
    )


def _round(board: LiveBoard) -> list[str]:
    stages = {each.round for each in board.playoff_games.values()}
    return [f"**{rounds.round_title(stage)}**" for stage in stages if len(stages) == 1]


def _heading(board: LiveBoard) -> list[str]:
    if not board.enabled:
        return [TURNED_OFF]
    if not board.games:
        return ["None of this server's teams plays today. `/report` takes any listed game."]
    if not board.has_reports:
        return [] if board.is_over else [HOW_TO_REPORT]
    if board.is_over:
        return [f"{wording.UNOFFICIAL}."]
    games = words.count(sum(each.latest is not None for each in board.games), "game")
    return [f"{games} reported by fans here, not official. Add yours with `/report`."]


def _small_print(board: LiveBoard, with_regions: bool) -> str:
    return wording.dotted(
        f"As of {wording.time_of_day(board.now, board.zone)}",
        "% is the chance to win",
        "Playoff places give other games to the favorites" if with_regions else "",
    )


def _reported(board: LiveBoard, each: BoardGame, ages: bool = True) -> Section:
    """Return a reported game, a team to a line. Reporters are named until the night is over."""
    report = each.reports[-1]
    made = wording.time_of_day(report.reported_at, board.zone)
    source = f"reported at {made}"
    if not board.is_over:
        age = wording.age(report, board.now, board.zone) if ages else made
        source = f"{wording.reporter(report.name)}, {age}"
    alarm = "🚨 " if each.upset_is_brewing and not board.is_over else ""
    home_chance = None if board.is_over else each.home_chance
    lines = []
    for team in (each.away, each.home):
        name = rounds.seeded(team, board.seed(each.game.id, team.id))
        name = f"**{name}**" if report.score.lead(team.id) > 0 else name
        star = "\N{NBSP}⭐" if team.id in each.followed else ""
        points = words.place(report.score.points(team.id))
        lines.append(wording.dotted(f"{points} {name}{star}", _chance(each, team, home_chance)))
    return Section(f"{alarm}{wording.period(report.score.time)} · {source}", lines)


def _chance(each: BoardGame, team: Team, home_chance: float | None) -> str:
    """Write a team's chance if it is the likelier winner, or else nothing."""
    if home_chance is None or (team == each.home) != (home_chance >= 0.5):
        return ""
    return percent(max(home_chance, 1 - home_chance))


def _official(each: BoardGame) -> str:
    return f"{_star(each)}{words.final(each.game, each.away, each.home)}"


def _unreported(board: LiveBoard, each: BoardGame) -> str:
    """Write a game with its forecast, and with its kickoff if that is still to come."""

    def side(team: Team) -> str:
        chance = _chance(each, team, each.home_chance_before)
        name = rounds.seeded(team, board.seed(each.game.id, team.id))
        return f"{name}\N{NBSP}{chance}" if chance else name

    kickoff = each.game.kickoff
    later = wording.time_of_day(kickoff, board.zone) if kickoff and kickoff > board.now else ""
    pairing = each.game.title(side(each.away), side(each.home))
    return wording.dotted(f"{_star(each) or '• '}{pairing}", later)


def _star(each: BoardGame) -> str:
    return "⭐ " if each.followed else ""


def _onward(board: LiveBoard, regions: Sequence[HeldRegion]) -> list[Link]:
    night = board.night.isoformat()
    onward = []
    if regions:
        onward.append(Link("Playoff picture", Screen.LIVE_REGION, (night, regions[0].region)))
    if any(each.latest and each.game.id in board.slate for each in board.games):
        onward.append(Link("Pick'em so far", Screen.LIVE_PICKEM, (night,)))
    return [*onward, links.to_scores(board.week, board.season.year)] if board.is_over else onward


def _game_menu(board: LiveBoard, games: Sequence[BoardGame]) -> Menu | None:
    """Return a menu of the games to update, or once the night is over, of those reported."""
    if not board.enabled:
        return None
    choices = [
        live_links.to_game(board.night, each.game.id, _label(each))
        for each in games
        if each.latest or (each.game.pending and not board.is_over)
    ]
    return Menu("See a game's reports" if board.is_over else "Update a game", choices)


def _label(each: BoardGame) -> str:
    return each.game.title(words.unescaped_name(each.away), words.unescaped_name(each.home))
