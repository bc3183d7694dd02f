"""The posts that tell the playoffs: berths, brackets, seeds, each round and the wrap-up."""

from dataclasses import replace
from itertools import groupby

from pressbox.data.sources.sites import FANTASTIC_50
from pressbox.data.store.post_facts import Proven
from pressbox.engine.playoffs.formats import division_of
from pressbox.engine.playoffs.odds import Odds
from pressbox.engine.playoffs.postseason import PlayoffGame
from pressbox.engine.playoffs.rounds import RoundKind
from pressbox.services.post_contents import (
    BerthPost,
    BracketsPost,
    RoundPost,
    SeedsPost,
    WrapUpPost,
)
from pressbox.views.cards import links, words
from pressbox.views.cards.accuracy import records, tally
from pressbox.views.cards.bracket import bracket_card
from pressbox.views.cards.card import Card, Section, plain
from pressbox.views.cards.champions import champions_graphic, title_line
from pressbox.views.cards.chances import settled_or_percent
from pressbox.views.cards.contest import champion_lines
from pressbox.views.cards.forecasters import PASTEUR
from pressbox.views.cards.harbin import region_name
from pressbox.views.cards.leaderboard import leader_names
from pressbox.views.cards.links import Link, Menu, Screen
from pressbox.views.cards.notices import numbered, spaced
from pressbox.views.cards.offseason import WORTH_A_LOOK
from pressbox.views.cards.rounds import next_games, next_step, round_title, seeded
from pressbox.views.charts.plots import percent

DUELS_TOLD = 5
_HEADLINES = {
    Proven.IN: "has clinched a playoff berth",
    Proven.OUT: "will miss the playoffs",
    Proven.OPEN: "is neither in nor out yet",
}


def berth_card(post: BerthPost, part: int) -> Card:
    """Tell followers that their teams are in or out, or that a changed result has undone that."""
    blocks = []
    for odds, verdict in sorted(post.news, key=lambda each: list(_HEADLINES).index(each[1])):
        team = odds.team
        record = post.rated.records()[team.id]
        lines = [f"**{words.name(team)}** ({record}) {_HEADLINES[verdict]}."]
        if len(post.news) == 1:  # the title says it
            lines = [f"It is {record}, in {region_name(team.region or 1)}."]
        if team.id in post.corrected:
            lines.insert(0, "A result has changed since my last message.")
        if verdict is Proven.IN:
            lines.append(f"Home game: {settled_or_percent(odds.chances.home_game)}")
        elif verdict is Proven.OPEN:
            lines.append(f"Playoff chance: {percent(odds.chances.berth.value)}")
        blocks.append("\n".join(lines))
    first, verdict = post.news[0]
    title = (
        f"{words.name(first.team)} {_HEADLINES[verdict]}" if len(blocks) == 1 else "Playoff news"
    )
    return Card(
        numbered(title, part if len(blocks) > 1 or post.corrected else 1),
        spaced(blocks),
        color=first.team.color,
        menu=_pictures([odds for odds, _ in post.news]),
    )


def brackets_card(post: BracketsPost) -> Card:
    """Return one region's final bracket, or the model's pick in each of many."""
    rated = post.rated
    contest = [links.ENTER_CONTEST] if post.contest_open else []
    if len(post.brackets) == 1:
        [bracket] = post.brackets
        card = bracket_card(rated.year, bracket, rated.records())
        title = f"The bracket is set · {region_name(bracket.region)}"
        return replace(card, title=title, links=[*contest, *card.links])
    by_division = groupby(post.brackets, key=lambda bracket: division_of(bracket.region))
    sections = {
        division: [
            f"Region {each.region}: **{seeded(each.champion.team, each.champion.seed)}**"
            f" {settled_or_percent(each.champion.reach, 'won it')}"
            for each in brackets
        ]
        for division, brackets in by_division
    }
    divisions = [
        Link(words.division(each), Screen.FINAL_FOUR, (each, rated.year)) for each in sections
    ]
    return Card(
        f"The {rated.year} brackets are set",
        ["The model's pick in each region, with its chance."],
        [Section(words.division(division), lines) for division, lines in sections.items()],
        links=contest,
        menu=Menu("See a division's brackets and title odds", divisions),
    )


def seeds_card(post: SeedsPost, part: int) -> Card:
    """Tell followers each team's seed, its opponent or bye, and its title odds."""
    rated = post.rated
    blocks = []
    for odds in post.teams:
        name = f"**{words.name(odds.team)}**"
        run = rated.postseason.runs.get(odds.team.id)
        if run is None:
            blocks.append(f"{name} is no longer in the bracket.")
            continue
        seed = f"the No. {run.seed} seed" if run.seed else "in the bracket"
        lines = [f"{name} is {seed} in {region_name(odds.team.region or 1)}."]
        if run.alive:
            chances = odds.chances
            lines.append(next_step(rated, run))
            region = settled_or_percent(chances.region_title, "won")
            odds_line = f"Region title {region} · state title {percent(chances.state_title.value)}"
            lines.append("Title odds: under 1%" if region == "<1%" else odds_line)
        blocks.append("\n".join(lines))
    regions = sorted({odds.team.region for odds in post.teams if odds.team.region})
    return Card(
        numbered(f"{rated.year} playoff seeds", part),
        spaced(blocks),
        color=next((odds.team.color for odds in post.teams), None),
        menu=_brackets_menu(regions, rated.year),
    )


def round_card(post: RoundPost, week: int) -> Card:
    """Say who advanced, whose season ended, and what comes next."""
    rated = post.rated
    teams = rated.season.teams
    stage = rated.round_in(week)
    told = sorted(post.games, key=lambda each: (each.division, each.region or 0))
    winners = [each.winner for each in told if each.winner]
    losers = [each.game.opponent(each.winner) for each in told if each.winner]
    sections = [
        Section(_stage_title(group[0]), [_result(post, each) for each in group])
        for group in (list(same) for _, same in groupby(told, key=_stage_title))
    ]
    ended = ", ".join(f"{words.name(teams[id])} ({rated.records(week)[id]})" for id in losers)
    sections.append(Section("Season over for", [ended] if ended else []))
    if rated.week == week:
        sections.append(Section("Up next", next_games(rated, winners)))
    lead = [f"{words.count(post.decided, 'team')} moved on."]
    if len(told) < post.decided:
        lead = [f"{post.decided} teams moved on. These are the biggest surprises by seed."]
    regions = sorted({teams[id].region or 0 for id in winners})
    contest = [Link("Bracket contest", Screen.CONTEST, (rated.year,))] if post.has_contest else []
    return Card(
        f"{round_title(stage) if stage else f'Week {week}'}: who moves on",
        lead,
        sections,
        links=[*contest, links.to_scores(week, rated.year)],
        menu=_brackets_menu(regions, rated.year),
    )


def wrap_up_card(post: WrapUpPost) -> Card:
    """Return the season's last post: its champions, the server's, and the model's year."""
    year = post.accuracy.season.year
    server = []
    if leaders := post.pickem.leaders:
        names = leader_names([each.name for each in leaders])
        plural = "s" if len(leaders) > 1 else ""
        server.append(f"🏆 Pick'em champion{plural}: **{names}**, with {leaders[0].correct} right")
    server += champion_lines(post.contest) if post.contest else []
    frozen = post.accuracy.record.frozen
    duels = post.accuracy.duels[:DUELS_TOLD]
    model = [f"It went {tally(frozen)} across the state."] if frozen.games else []
    model += (f"{plain(duel.forecaster)} {records(duel)}" for duel in duels)
    boards = [Link("Pick'em standings", Screen.LEADERBOARD, (year, None))] if leaders else []
    boards += [Link("Bracket contest", Screen.CONTEST, (year,))] if post.contest else []
    return Card(
        f"That's the {year} season",
        sections=[
            Section("State champions", [title_line(title) for title in post.titles]),
            Section("In this server", server),
            Section("The model against people", model),
        ],
        note=PASTEUR if any(duel.forecaster == FANTASTIC_50 for duel in duels) else "",
        plot=champions_graphic(year, post.titles),
        links=[*boards, *WORTH_A_LOOK],
    )


def _stage_title(game: PlayoffGame) -> str:
    if game.region and game.round.kind is not RoundKind.REGIONAL_FINAL:
        return region_name(game.region)
    return words.division(game.division)


def _result(post: RoundPost, playoff: PlayoffGame) -> str:
    game = playoff.game
    teams = post.rated.season.teams
    winner = playoff.winner or game.home
    loser = game.opponent(winner)
    first = seeded(teams[winner], playoff.seed(winner))
    second = seeded(teams[loser], playoff.seed(loser))
    line = f"**{first}** over {second}"
    if game.played:
        line = f"**{first}\N{NBSP}{game.points(winner)}**, {second}\N{NBSP}{game.points(loser)}"
    crown = playoff.round.kind is RoundKind.REGIONAL_FINAL
    return f"{line}{words.overtime(game)}" + (
        f" · Region {playoff.region} champions" if crown else ""
    )


def _pictures(teams: list[Odds]) -> Menu:
    found = [Link(each.team.full_name, Screen.OUTLOOK, (each.team.id,)) for each in teams]
    return Menu("See a team's playoff picture", found)


def _brackets_menu(regions: list[int], year: int) -> Menu:
    found = [Link(f"Region {region}", Screen.BRACKET, (region, year)) for region in regions]
    return Menu("See a bracket", found)
