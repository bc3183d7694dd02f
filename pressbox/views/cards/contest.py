"""The bracket contest."""

from collections.abc import Sequence
from datetime import tzinfo

from pressbox.data.store.bracket_picks import MODEL, StoredEntry
from pressbox.engine.contest.entries import BracketPick, EntryGame, entry_games, points_for
from pressbox.engine.contest.prospects import Prospect
from pressbox.engine.contest.standings import ContestLine, graded_picks
from pressbox.engine.picks import Grade
from pressbox.engine.playoffs.postseason import RegionField
from pressbox.services.contest import Contest, ContestBoard
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Page, Section, plain
from pressbox.views.cards.harbin import region_name
from pressbox.views.cards.leaderboard import IN_WORDS, leader_names
from pressbox.views.cards.links import Link, Menu, Screen, Tone
from pressbox.views.cards.rounds import round_name, round_title
from pressbox.views.graphics.layouts import Banner, TableGraphic, TableRow

SCORING = "A right pick scores 1 point in round 1, and double in each round after"
_PROSPECTS = {
    Prospect.WIN: "can still win",
    Prospect.TIE: "can still tie",
    Prospect.OUT: "cannot win",
}
_GRADES = {None: Grade.WAITING, True: Grade.RIGHT, False: Grade.WRONG}


def entry_card(contest: Contest, picks: Sequence[BracketPick], zone: tzinfo) -> Card:
    """Show how much of an open entry is filled in, with a button for each region."""
    lines = []
    onward = []
    for region, field in contest.fields.items():
        games = entry_games(field, picks)
        made = sum(game.pick is not None for game in games)
        champion = games[-1].pick
        state = f"{made} of {len(games)} picked"
        if champion and made == len(games):
            state = f"✅ {words.name(contest.rated.season.teams[champion])} to win it"
        lines.append(f"**Region {region}** · {state}")
        tone = Tone.PLAIN if made == len(games) else Tone.MAIN
        onward.append(
            Link(f"Region {region}", Screen.FILL_BRACKET, (contest.rated.year, region), tone)
        )
    return Card(
        f"Your {contest.rated.year} bracket",
        [*lines, "", _hidden_until(contest, zone)],
        note=SCORING,
        dated=False,
        links=onward,
    )


def ballot_heading(field: RegionField, games: Sequence[EntryGame], page: Page) -> str:
    """Say how much of a region is picked."""
    made = sum(game.pick is not None for game in games)
    title = f"**Region {field.region} · {made} of {len(games)} picked**"
    return f"{title}\n-# Tap each winner · page {page.number + 1} of {page.count(games)}"


def ballot_caption(game: EntryGame) -> str:
    """Write a game's round and what it is worth."""
    worth = words.count(points_for(game.round.number), "point")
    return f"-# {round_name(game.round).capitalize()} · {worth}"


def ballot_label(contest: Contest, field: RegionField, team: int | None) -> str:
    """Write a team's button with its seed and record."""
    if team is None:
        return "Pick the earlier game first"
    seed = next((f"({seed}) " for seed, each in field.seeds.items() if each.id == team), "")
    return f"{seed}{contest.rated.season.teams[team].short} {contest.rated.records()[team]}"


def hidden_card(contest: Contest, entrants: int, zone: tzinfo) -> Card:
    """Stand in for the standings until the contest closes."""
    entered = f"{words.count(entrants, 'member')} entered so far, and the model has too."
    return Card(
        f"{contest.rated.year} bracket contest",
        [entered, _hidden_until(contest, zone)],
        note=SCORING,
        dated=False,
        links=[links.ENTER_CONTEST],
    )


def standings_card(year: int, board: ContestBoard, page: Page, viewer: int) -> Card:
    """Return a page of the standings. The viewer and the model are on every page."""
    standings = board.standings
    on_page = page.of(standings.lines)
    shown = [line for line in standings.lines if line in on_page or line.member == viewer]
    rows = [_row(board, line, line.member == viewer) for line in shown]
    if model := standings.model:
        most = "" if standings.finished else f"at most {model.most}"
        above = sum(line.points >= model.points for line in shown)
        rows.insert(above, TableRow("", "The model", "", str(model.points), most, faded=True))
    alive = sum(line.prospect is not Prospect.OUT for line in standings.lines)
    lead = champion_lines(board) or [f"{alive} of {len(standings.lines)} can still finish first."]
    lead += [
        f"{words.place(line.rank)} {plain(board.entries[line.member].name)}"
        f" · **{words.count(line.points, 'point')}**"
        for line in shown
        if line in on_page[:IN_WORDS] or line.member == viewer
    ]
    cannot_win = "The model plays for comparison, and cannot win"
    state = "final standings" if standings.finished else "standings"
    brackets = [
        Link(board.entries[member].name, Screen.ENTRY, (year, member))
        for member in (*(line.member for line in shown), MODEL)
    ]
    return Card(
        f"{year} bracket contest",
        lead if standings.lines else ["No member entered."],
        note=f"{SCORING} · {cannot_win}",
        plot=TableGraphic(
            Banner("Bracket contest", f"{year} {state}", key=cannot_win), "Points", tuple(rows)
        ),
        pages=page.count(standings.lines),
        menu=Menu("See a bracket", brackets),
    )


def champion_lines(board: ContestBoard) -> list[str]:
    """Name the contest's winners, once it is finished."""
    winners = board.standings.winners
    if not winners:
        return []
    names = leader_names([board.entries[member].name for member in winners])
    points = words.count(board.standings.lines[0].points, "point")
    return [f"🏆 Bracket champion{'s' if len(winners) > 1 else ''}: **{names}**, with {points}"]


def graded_card(contest: Contest, entry: StoredEntry, page: Page) -> Card:
    """Return one region of a closed entry, with each pick marked."""
    rated = contest.rated
    [field] = page.of(list(contest.fields.values()))
    graded = graded_picks(rated.postseason, field.region, entry.picks)
    rounds: dict[str, list[str]] = {}
    for pick in graded:
        stage = field.rounds[pick.round - 1][0].round
        line = f"{words.GRADES[_GRADES[pick.right]]} {words.name(rated.season.teams[pick.team])}"
        rounds.setdefault(round_title(stage), []).append(line)
    points = sum(pick.points for pick in graded if pick.right)
    return Card(
        f"{plain(entry.name)}'s bracket · {region_name(field.region)}",
        [f"**{words.count(points, 'point')}** here" if graded else "No picks in this region."],
        [Section(title, lines) for title, lines in rounds.items()],
        note=SCORING,
        pages=len(contest.fields),
        links=[
            Link("Standings", Screen.CONTEST, (rated.year,)),
            Link("The real bracket", Screen.BRACKET, (field.region, rated.year)),
        ],
    )


def _hidden_until(contest: Contest, zone: tzinfo) -> str:
    closes = contest.closes.astimezone(zone)
    when = f"{words.moment(closes)}, {words.day(closes)}"
    return f"Entries are hidden, and can be changed, until {when}."


def _row(board: ContestBoard, line: ContestLine, marked: bool) -> TableRow:
    finished = board.standings.finished
    return TableRow(
        str(line.rank),
        board.entries[line.member].name,
        "" if finished else _PROSPECTS[line.prospect],
        str(line.points),
        "" if finished else f"at most {line.most}",
        marked=marked,
        faded=not finished and line.prospect is Prospect.OUT,
    )
