"""Gathering what each playoff post says."""

from dataclasses import replace

from pressbox.data.store.post_facts import PostFacts
from pressbox.engine.answers.home_regions import bracket_regions, round_games
from pressbox.engine.playoffs.bracket import bracket
from pressbox.engine.playoffs.odds import team_odds
from pressbox.engine.playoffs.postseason import PlayoffGame
from pressbox.jobs.posting.composed import ComposedPost, first_told
from pressbox.jobs.posting.playoff_rules import ALL_REGIONS
from pressbox.jobs.posting.tasks import Due
from pressbox.jobs.posting.told import listed_game, tell
from pressbox.services import pickem
from pressbox.services.accuracy import accuracy
from pressbox.services.contest import contest_board, find_contest
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds
from pressbox.services.post_contents import (
    BerthPost,
    BracketsPost,
    RoundPost,
    SeedsPost,
    SheetPost,
    WrapUpPost,
)

GAMES_TOLD = 16  # in a round's post


async def sheet_post(league: LeagueService, odds: PlayoffOdds, due: Due) -> ComposedPost:
    await odds.fresh()
    clinching = await odds.clinching()
    scope = league.audiences.interests(due.key.audience)
    return ComposedPost(SheetPost(await clinching.sheet(league.snapshot.rated, scope, 0)))


async def berth_post(league: LeagueService, odds: PlayoffOdds, due: Due) -> ComposedPost:
    simulation = await odds.fresh()
    news = [(team_odds(simulation, team), verdict) for team, verdict in due.verdicts]
    content = BerthPost(league.snapshot.rated, news, corrected=due.teams)
    return ComposedPost(content, PostFacts(verdicts=due.verdicts))


async def brackets_post(league: LeagueService, odds: PlayoffOdds, due: Due) -> ComposedPost:
    key = due.key
    rated = league.snapshot.rated
    simulation = await odds.fresh()
    interests = league.audiences.interests(key.audience)
    regions = sorted(bracket_regions(rated, interests)) if key.part == ALL_REGIONS else [key.part]
    contest = await find_contest(league, key.audience, None)
    brackets = [bracket(simulation, region) for region in regions]
    return ComposedPost(BracketsPost(rated, brackets, bool(contest and not contest.closed)))


async def seeds_post(league: LeagueService, odds: PlayoffOdds, due: Due) -> ComposedPost:
    facts = first_told(due) or PostFacts(teams=due.teams)
    simulation = await odds.fresh()
    teams = [team_odds(simulation, team) for team in facts.teams if team in simulation]
    return ComposedPost(SeedsPost(league.snapshot.rated, teams), facts)


async def round_post(league: LeagueService, due: Due) -> ComposedPost:
    """Gather the round as it stands. An edit takes in the games that were decided late."""
    rated = league.snapshot.rated
    season = rated.season
    facts = first_told(due) or PostFacts(scope=league.audiences.interests(due.key.audience))
    told = {game.id: game for each in facts.games if (game := listed_game(season, each))}
    kept = [each for each in map(rated.playoff_game, told.values()) if each and each.winner]
    untold = [
        each
        for each in round_games(rated, facts.scope, due.key.week)
        if each.winner and each.game.id not in told
    ]
    added = sorted(untold, key=_surprise, reverse=True)[: max(0, GAMES_TOLD - len(told))]
    facts = replace(facts, games=(*facts.games, *tell(season, (each.game for each in added))))
    has_contest = await find_contest(league, due.key.audience, None) is not None
    content = RoundPost(rated, [*kept, *added], len(kept) + len(untold), has_contest)
    return ComposedPost(content, facts)


def _surprise(game: PlayoffGame) -> int:
    """Return how many seeds below its opponent the winner was."""
    winner = game.winner or 0
    return (game.seed(winner) or 0) - (game.seed(game.game.opponent(winner)) or 0)


async def wrap_up_post(league: LeagueService, due: Due) -> ComposedPost:
    server = due.key.audience
    rated = league.snapshot.rated
    titles = [title for _, title in sorted(rated.postseason.titles.items())]
    contest = await find_contest(league, server, None)
    content = WrapUpPost(
        titles,
        (await pickem.standings(league, server, None, None)).board,
        await contest_board(league, server, contest) if contest else None,
        await accuracy(league, server, None, None),
    )
    facts = PostFacts(tell(rated.season, (title.game for title in titles)))
    return ComposedPost(content, first_told(due) or facts)
