"""Pages written from known facts, in every form that the sources use, read back as those facts."""

import csv
import io
from datetime import date, time
from html import escape

from hypothesis import given
from hypothesis import strategies as st

from pressbox.data.listings import GameListing, TeamListing
from pressbox.data.sources.fantastic50 import parse_picks
from pressbox.data.sources.history import parse_history
from pressbox.data.sources.regions import parse_region
from pressbox.data.sources.scoreboard import parse_scoreboard
from pressbox.data.sources.team_page import Opponent, parse_team_page
from pressbox.engine.labels import Label
from pressbox.engine.league import Published, Status
from tests.data.sources.pages import GAME, GAMES, TEAMS, archive, page, table

one_of = st.sampled_from
ROMAN = ["", "I", "II", "III", "IV", "V", "VI", "VII"]
names = one_of(
    [
        *("Elm", "St Ann's", "A & M", "C4 Lions (club)", "Ash / Oak (co-op)", "Prep at Elm"),
        *("Winton", "Cross (Iowa) Crusaders (club)", "Loss Creek", "OT Academy", "Peña"),
    ]
)
cities = one_of(["", "Kent", "Mt Airy", "Misawa, Aomori", "Cádiz"])
outside = one_of(["WV", "ON", "UK", "Japan", "South Korea", "Isle of Man"])
states = st.just("") | outside
cases = one_of([str, str.upper, str.lower])
days = st.dates(date(2025, 8, 1), date(2025, 12, 31))
points = st.integers(2, 99)
labels = st.builds(Label, names | st.just("Valley (Pine)"), cities, states, st.just(""))

KICKOFFS = {"": None, "TBA": None, "7pm": time(19), "11:30am": time(11, 30), "noon": time(12)}
OVERTIMES = {"": 0, "OT": 1, "OT1": 1, "OT3": 3, "2OT": 2}
UNSCORED = {
    ("***", "***"): (Status.SCHEDULED, None, None),
    ("", ""): (Status.SCHEDULED, None, None),
    ("ppd", "ppd"): (Status.SCHEDULED, None, None),
    ("susp", ""): (Status.SCHEDULED, None, None),
    ("n/a", "n/a"): (Status.SCHEDULED, None, None),
    ("", "TBA"): (Status.SCHEDULED, None, None),
    ("", "cancel"): (Status.CANCELED, None, None),
    ("***", "*** cancelled"): (Status.CANCELED, None, None),
    ("Win", "Loss"): (Status.FORFEIT, 1, 0),
    ("Loss", "Win"): (Status.FORFEIT, 0, 1),
    ("Loss", "Loss"): (Status.FORFEIT, 0, 0),
    ("0", "1"): (Status.FORFEIT, 0, 1),
}
DRESSES = ["{}", '<span class="x">{}</span>', "<font color=red>{}</font>", "<b>{}</b>"]
HEADINGS = ["<b>Region 13</b>", "<strong>Finals at Canton (Friday)</strong>", "<h3>Others</h3>"]


@st.composite
def game_lines(draw):
    away, home = draw(st.lists(labels, min_size=2, max_size=2, unique=True))
    day = draw(days)
    clock = draw(one_of(list(KICKOFFS)))
    where = draw(one_of(["at", "vs"]))
    overtime = ""
    if draw(st.booleans()):
        status = Status.FINAL
        scores = draw(points), draw(points)
        overtime = draw(one_of(list(OVERTIMES)))
        marks = str(scores[0]), f"{scores[1]} {overtime}"
    else:
        marks = draw(one_of(list(UNSCORED)))
        status, *scores = UNSCORED[marks]
    case = draw(cases)
    dress = draw(one_of(DRESSES))

    def side(label, mark):
        tag = f" [{case(label.state)}]" if label.state else ""
        return f"{escape(label.name)} ({label.city}){tag} {dress.format(case(mark))}"

    line = f"{day}{clock:>8} {side(away, marks[0])} {where} {side(home, marks[1])}"
    facts = {"neutral": where == "vs", "overtime": OVERTIMES[overtime], "kickoff": KICKOFFS[clock]}
    return line, GameListing(2025, 11, day, away, home, *scores, status, **facts, playoff=True)


@given(st.lists(game_lines() | st.tuples(one_of(HEADINGS), st.none()), max_size=8))
def test_scoreboard(entries):
    lines = "".join(f"<br>{line}" for line, _ in entries)
    read = parse_scoreboard(page(f"<h2>2025 Week 11 scores</h2><pre>{lines}</pre>"), 2025, 11)
    assert (read.games, read.unread) == ([game for _, game in entries if game], [])


REGION_COLUMNS = ["Current<br>Rank", "ID #", "Mailing City", "School", "Average", "Playoff Status"]
STATUS_LINES = {
    "": None,
    "Week 10 status: COMPLETE": True,
    "Week 9 status: COMPLETE": False,
    "Week 10 status: IN PROGRESS": False,
}


@given(
    st.lists(st.tuples(names, cities, st.none() | st.integers(0, 400_000)), min_size=1, max_size=5),
    st.permutations(range(len(REGION_COLUMNS))),
    one_of(list(STATUS_LINES)),
    one_of([8, 12, 16]),
    one_of(["", "t"]),
)
def test_region(schools, order, status_line, qualifiers, tie):
    rows = [REGION_COLUMNS]
    expected = []
    for rank, (name, city, total) in enumerate(schools, 1):
        listed = [str(100 + rank), city, escape(name)]
        label = Label(name, city, "", listed[0])
        if total is None:
            rows.append(["N/A", *listed, "-----", "opt out"])
            expected.append(TeamListing(2025, label, 4, 13, ineligible=True))
        else:
            average = total / 10_000
            rows.append([f"{rank}{tie}", *listed, f"{average:.4f}", "clinched top 4 (bye+home)"])
            expected.append(TeamListing(2025, label, 4, 13, published=Published(rank, average)))
    shuffled = ["|".join(row[place] for place in order) for row in rows]
    caption = f"Top {qualifiers} teams following week 10 qualify for playoffs"
    read = parse_region(
        page(f"<p>\n{status_line}</p>{table(*shuffled, caption=caption)}"), 2025, 13
    )
    assert (read.teams, read.unread) == (expected, [])
    assert (read.final, read.qualifiers) == (STATUS_LINES[status_line], qualifiers)


@st.composite
def schedule_rows(draw):
    opponent = Opponent(draw(days), draw(names), draw(states), "77", draw(st.integers(1, 7)))
    name = escape(opponent.name)
    division = draw(one_of([opponent.division, ROMAN[opponent.division]]))
    cell = f"[{division}:13]"
    if opponent.state:
        name += f" ({draw(cases)(opponent.state)})"
        cell = draw(one_of([f"[{division}]", f"[{division}:0]"]))
    playoff = draw(one_of(["", "# "]))
    record = draw(one_of(["", " <span>(4-6) </span>", " (4-5-1)"]))
    link = f'{playoff}<a href="teams.jsp?teamID=77&amp;year=2025">\n{name}{record}</a>'
    return f"{opponent.day.month}/{opponent.day.day}|H|{link}|{cell}", opponent


@given(st.lists(schedule_rows(), min_size=1, max_size=5), st.booleans())
def test_team_page(entries, has_headings):
    rows = [row for row, _ in entries]
    schedule = table(*rows, caption="Elm 2025 Football")
    if has_headings:
        schedule = table("Date|H/A|Opponent|Div.", *rows, caption="2025 Elm Football (1-0)")
    read = parse_team_page(page(schedule), 2025)
    assert (read.opponents, read.unread) == ([opponent for _, opponent in entries], [])


@given(names, cities, outside, cases, st.lists(st.integers(0, 4), max_size=4), st.integers(0, 4))
def test_history_gives_an_outsider_one_label_in_every_season(name, city, state, case, forms, at):
    written = case(state)
    suffixed = f"{name} ({written})"
    cells = [
        (name, city, written),
        (name, city, ""),
        (suffixed, city, written),
        (suffixed, city, ""),
        (suffixed, "OHSAA Division 3", "REGION 0"),
    ]
    forms = [*forms[:at], 0, *forms[at:]]
    file = io.StringIO()
    for season, form in enumerate(forms, 2010):
        name_cell, *place = cells[form]
        csv.writer(file).writerow([f"k{season}", season, "77", name_cell, "", *place, "", "", ""])
    read = parse_history(*archive(GAMES + GAME, TEAMS + file.getvalue()))
    assert read.unread == []
    assert [team for team in read.teams if team.label.source_id == "77"] == [
        TeamListing(season, Label(name, city, state, "77"), 3 if form == 4 else None)
        for season, form in enumerate(forms, 2010)
    ]


picks = st.builds(
    "{}{} (1-0) by {} ({}%) {} {} (0-1)".format,
    *(one_of(["", "#45 "]), names, points, points, one_of(["at", "vs"]), names),
)


@given(st.lists(picks, min_size=1, max_size=5), one_of(["{}<br>", "<p>{}</p>", "<li>{}", "{}\n"]))
def test_picks(lines, dress):
    body = "".join(dress.format(escape(line)) for line in lines)
    read = parse_picks(page(f"<h2>Picks for week 6</h2><h3>Friday</h3>{body}"))
    assert (read.week, read.lines) == (6, lines)
