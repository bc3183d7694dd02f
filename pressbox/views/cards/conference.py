"""A conference's race, and the conferences by strength."""

from collections.abc import Sequence

from pressbox.engine.conferences.areas import scope_of
from pressbox.engine.conferences.membership import Conference
from pressbox.engine.conferences.race import DecidingGame, TitleLine, TitleRace
from pressbox.engine.conferences.standings import ConferenceStrength
from pressbox.engine.conferences.titles import TitleStatus
from pressbox.engine.models.interface import Model
from pressbox.engine.names.joining import listed
from pressbox.services.post_contents import TitlePost
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Page, Section, plain
from pressbox.views.cards.links import Link, Menu, Screen, Tone
from pressbox.views.cards.notices import numbered, spaced
from pressbox.views.charts.plots import percent
from pressbox.views.graphics.layouts import Banner, TableGraphic, TableRow

SHARED = "Level teams share a title"
TEAMS_A_PAGE = 16
DECIDING_SHOWN = 3
IN_WORDS = 3


def race_card(race: TitleRace, page: Page, over: bool) -> Card:
    """Return a conference's standings, its title chances and the games that decide it."""
    conference = race.conference
    notes = [_source(conference), SHARED]
    banner = Banner(conference.name, f"{race.year} standings and title chances", key=notes[0])
    if not any(line.status is TitleStatus.ALIVE and line.title is not None for line in race.lines):
        banner = Banner(conference.name, f"{race.year} standings", key=notes[0])
    rows = tuple(_row(line, over) for line in page.of(race.lines))
    deciding = list(filter(None, map(_deciding, race.deciding)))
    area = scope_of(conference).area
    onward = [Link("All conferences", Screen.CONFERENCES, (race.year,))]
    if not over:
        games = Link("Its games", Screen.GAMES, (False, None, None, None, None, None, area))
        onward = [games, *onward, Link("Follow", Screen.FOLLOW_AREA, (area,), Tone.MAIN)]
    table = [
        f"{words.place(line.place)} {words.name(line.team)} {line.record} ({line.overall} overall)"
        f" · {' · '.join(filter(None, _title_words(line, over)))}"
        for line in race.lines
    ]
    return Card(
        f"{plain(conference.name)} · {race.year}",
        [race_line(race, over)],
        [Section("Games that decide it", deciding[:DECIDING_SHOWN])],
        note=" · ".join(notes),
        color=race.lines[0].team.color if race.lines else None,
        plot=TableGraphic(banner, "Title or share", rows),
        pages=page.count(race.lines),
        without_picture=[race_line(race, over), *table],
        links=onward,
        menu=links.team_menu((line.team for line in race.lines), race.year),
    )


def race_line(race: TitleRace, over: bool = False) -> str:
    """Say who has clinched, or else who leads and who is favored."""
    if clinched := race.clinched:
        names = listed([f"**{words.name(line.team)}**" for line in clinched])
        if over or not any(game.pending for game in race.games):
            alone = clinched[0].status is TitleStatus.OUTRIGHT
            return f"🏆 {names} won {'the title' if alone else 'a share of the title'}."
        return f"🏆 {names} {'has' if len(clinched) == 1 else 'have'} {prize(clinched[0].status)}."
    leaders = [line for line in race.lines if line.place == 1]
    sentences = []
    if any(line.record.games for line in race.lines):
        names = listed([f"**{words.name(line.team)}**" for line in leaders])
        verb = "finished first" if over else "leads" if len(leaders) == 1 else "lead"
        sentences.append(f"{names} {verb} at {leaders[0].record}.")
    best = max(race.lines, key=lambda line: line.title or 0, default=None)
    if best and best.title and not over:
        who = "It" if sentences and leaders == [best] else words.name(best.team)
        sentences.append(
            f"{who} is the favorite, at {percent(best.title)} to win at least a share."
        )
    return " ".join(sentences) or "No conference game has been played."


def race_summary(race: TitleRace) -> str:
    """Write a race in a few words: who has clinched, or the leaders with their title chances."""
    if race.clinched:
        return race_line(race)
    leaders = [line for line in race.lines if line.place == 1]
    named = (
        f"**{words.name(line.team)}**" + (f" ({percent(line.title)})" if line.title else "")
        for line in leaders
    )
    return f"{', '.join(named)} at {leaders[0].record}"


def prize(status: TitleStatus) -> str:
    """Write what a team has clinched."""
    if status is TitleStatus.OUTRIGHT:
        return "clinched the title outright"
    return "clinched a share of the title"


def title_news_card(post: TitlePost, part: int) -> Card:
    """Tell followers of a clinched title, or that a changed result has undone one."""
    lines = []
    for race, line in post.lines:
        news = (
            f"has {prize(line.status)}" if line in race.clinched else "has not clinched the title"
        )
        mark = "A result has changed. " if line.team.id in post.corrected else "🏆 "
        team = f"**{words.name(line.team)}** ({line.record})"
        lines.append(f"{mark}{plain(race.conference.name)}: {team} {news}.")
    conferences = {race.conference.key: race.conference for race, _ in post.lines}.values()
    return Card(
        numbered("Conference title news", part),
        spaced(lines),
        note=words.INFERRED if any(each.inferred for each in conferences) else "",
        color=next((line.team.color for _, line in post.lines), None),
        menu=Menu("See the standings", [to_conference(each, None) for each in conferences]),
    )


def strength_card(
    year: int, ranked: Sequence[ConferenceStrength], model: Model, page: Page
) -> Card:
    """Return a page of the conferences, by their members' average rating."""
    shown = page.of(ranked)
    lines = [
        f"{words.place(each.rank)} **{plain(each.conference.name)}**"
        f" {words.figure(each.rating, model)}"
        for each in shown
    ]
    rows = tuple(
        TableRow(
            str(each.rank),
            each.conference.name,
            f"{len(each.conference.teams)} teams · best: {words.unescaped_name(each.best)}",
            words.figure(each.rating, model),
        )
        for each in shown
    )
    source = words.INFERRED if any(each.conference.inferred for each in ranked) else ""
    banner = Banner("Strongest conferences", f"{year}, by average rating", key=source)
    return Card(
        f"Conferences by strength · {year}",
        lines[:IN_WORDS] or ["The schedule shows no conferences."],
        note=source,
        plot=TableGraphic(banner, "Rating", rows) if rows else None,
        pages=page.count(ranked),
        without_picture=lines,
        menu=Menu("Open a conference", [to_conference(each.conference, year) for each in shown]),
    )


def which_card(candidates: Sequence[Conference], year: int | None) -> Card:
    """Ask which of several conferences is meant."""
    return Card(
        "Which conference?",
        [plain(each.name) for each in candidates],
        dated=False,
        menu=Menu("Open a conference", [to_conference(each, year) for each in candidates]),
    )


def to_conference(conference: Conference, year: int | None, label: str = "") -> Link:
    return Link(label or conference.name, Screen.CONFERENCE, (conference.key, year))


def members_card(title: str, conferences: Sequence[Conference], *lead: str) -> Card:
    """Confirm an admin's change, with each conference's members as they now are."""
    return Card(
        title,
        [*lead, "The change holds in this server only."],
        [Section(plain(c.name), [", ".join(map(words.name, c.teams))]) for c in conferences],
        dated=False,
        links=[to_conference(each, None) for each in conferences],
    )


def _source(conference: Conference) -> str:
    if conference.edited:
        return "As this server's admins have it"
    return words.INFERRED if conference.inferred else "Membership is from the host's files"


def _title_words(line: TitleLine, over: bool) -> tuple[str, str]:
    """Write the chance of at least a share, and that of winning outright."""
    if line.status is TitleStatus.OUTRIGHT:
        return "Won", "outright"
    if line.status is TitleStatus.OUT:
        return "Out", ""
    if over and line.status is TitleStatus.ALIVE:
        return "", "scores missing"
    alone = f"outright {percent(line.outright)}" if line.outright else ""
    if line.status is TitleStatus.SHARE:
        return "Share", alone
    return ("Alive", "") if line.title is None else (percent(line.title), alone)


def _row(line: TitleLine, over: bool) -> TableRow:
    figure, detail = _title_words(line, over)
    return TableRow(
        str(line.place),
        words.unescaped_name(line.team),
        f"{line.record} in conference · {line.overall} overall",
        figure,
        detail,
        color=line.team.color,
        faded=line.status is TitleStatus.OUT,
    )


def _deciding(deciding: DecidingGame) -> str:
    """Write what a game means to its two teams, or nothing if it means little to either."""
    game = deciding.game
    lines = [
        f"**{words.pairing(game, deciding.away.team, deciding.home.team)}**, {words.day(game.day)}"
    ]
    for side in (deciding.away, deciding.home):
        if (
            side.if_win is not None
            and side.if_loss is not None
            and side.if_win - side.if_loss >= 0.02
        ):
            lines.append(
                f"{words.name(side.team)}: {percent(side.if_win)} with a win,"
                f" {percent(side.if_loss)} with a loss"
            )
    return "\n".join(lines) if len(lines) > 1 else ""
