"""Gathering what each kind of post says, and the facts that it thereby tells."""

from dataclasses import replace
from typing import assert_never

from pressbox.data.store.post_facts import PostFacts
from pressbox.data.store.posts import OWNER_ALERTS, PostKind
from pressbox.engine.answers.week import review
from pressbox.engine.league import REGULAR_WEEKS
from pressbox.jobs.posting import playoff_composing
from pressbox.jobs.posting.composed import ComposedPost, first_told
from pressbox.jobs.posting.due import fingerprints_of
from pressbox.jobs.posting.season_so_far import through_week
from pressbox.jobs.posting.tasks import Due
from pressbox.jobs.posting.titles import title_post
from pressbox.jobs.posting.told import as_now, listed_game, rankings_facts, tell
from pressbox.services import pickem, unread_lines
from pressbox.services.accuracy import accuracy
from pressbox.services.digests import digest
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds
from pressbox.services.post_contents import (
    AccuracyPost,
    CorrectionPost,
    DroppedPickPost,
    FinalsPost,
    FormatPost,
    OutagePost,
    PreviewPost,
    RankingsPost,
    RecoveryPost,
    ReminderPost,
    SchedulePost,
    SlatePost,
    UnreadPost,
    WinnerPost,
)
from pressbox.services.races import local_races
from pressbox.services.slates import in_order, slate_games


async def compose(
    league: LeagueService, odds: PlayoffOdds, due: Due, server_name: str
) -> ComposedPost:
    """Return a post or its edit, with the content and the facts from one version of the games."""
    if due.key.kind in OWNER_ALERTS:  # there may be no games yet
        return await _gather(league, odds, due, server_name)
    while True:
        rated = league.snapshot.rated
        post = await _gather(league, odds, due, server_name)
        if league.snapshot.rated is rated:
            fingerprints = await fingerprints_of(league, rated)
            return replace(post, shown=fingerprints.of(due.key, post.facts))


async def _gather(
    league: LeagueService, odds: PlayoffOdds, due: Due, server_name: str
) -> ComposedPost:
    key = due.key
    changed = PostFacts(tuple(change.now for change in due.changes))
    match key.kind:
        case PostKind.RANKINGS:
            return await _rankings(league, odds, due)
        case PostKind.ACCURACY:
            return await _accuracy(league, due)
        case PostKind.SLATE:
            return await _slate(league, due)
        case PostKind.PREVIEW | PostKind.FINALS:
            return await _digest(league, odds, due)
        case PostKind.REMINDER | PostKind.DROPPED_PICK:
            return _about_picks(league, due, server_name)
        case PostKind.CORRECTION:
            return ComposedPost(CorrectionPost(due.changes), changed)
        case PostKind.SCHEDULE:
            return ComposedPost(SchedulePost(due.changes), changed)
        case PostKind.WINNER:
            return await _winner(league, due)
        case PostKind.SHEET:
            return await playoff_composing.sheet_post(league, odds, due)
        case PostKind.BERTH:
            return await playoff_composing.berth_post(league, odds, due)
        case PostKind.BRACKET:
            return await playoff_composing.brackets_post(league, odds, due)
        case PostKind.SEEDS:
            return await playoff_composing.seeds_post(league, odds, due)
        case PostKind.ROUND:
            return await playoff_composing.round_post(league, due)
        case PostKind.WRAP_UP:
            return await playoff_composing.wrap_up_post(league, due)
        case PostKind.TITLE:
            return await title_post(league, odds, due)
        case PostKind.OUTAGE:
            return ComposedPost(OutagePost(due.source, due.error))
        case PostKind.RECOVERY:
            return ComposedPost(RecoveryPost(due.source))
        case PostKind.FORMAT:
            return ComposedPost(FormatPost(due.error))
        case PostKind.UNREAD:
            return ComposedPost(UnreadPost(await unread_lines.untold(league.store, key.part)))
        case _:
            assert_never(key.kind)


async def _rankings(league: LeagueService, odds: PlayoffOdds, due: Due) -> ComposedPost:
    rated = league.snapshot.rated
    week = due.key.week
    told = first_told(due)
    scope = told.scope if told else league.audiences.interests(due.key.audience)
    summary = review(rated, week, scope, await league.calls(rated))
    # The odds are today's, so they do not belong in an edit of an earlier week.
    bubbles = {} if told and rated.week > week else await odds.bubbles(scope, week)
    is_current = 0 < week <= REGULAR_WEEKS and rated.week == week
    races = await local_races(league, odds, due.key.audience, scope) if is_current else []
    facts = rankings_facts(rated.season, summary, scope)
    return ComposedPost(
        RankingsPost(summary, bubbles, races), replace(told, teams=facts.teams) if told else facts
    )


async def _accuracy(league: LeagueService, due: Due) -> ComposedPost:
    key = due.key
    season = league.snapshot.season
    week = await accuracy(league, key.audience, key.season, key.week)
    whole = await accuracy(league, key.audience, key.season, None)
    weeks = [await accuracy(league, None, key.season, w) for w in season.weeks if w <= key.week]
    standings = await pickem.standings(league, key.audience, key.season, key.week)
    content = AccuracyPost(week, through_week(whole, weeks, key.week), standings.board)
    best = week.best_call
    facts = PostFacts(
        games=tell(season, [best.game] if best else []),
        slate=tell(season, await slate_games(league.store, key.audience, season, key.week)),
    )
    if told := first_told(due):
        first = {game.id for game in told.games}
        facts = replace(told, games=(*told.games, *(g for g in facts.games if g.id not in first)))
    return ComposedPost(content, facts)


async def _winner(league: LeagueService, due: Due) -> ComposedPost:
    key = due.key
    season = league.snapshot.season
    standings = await pickem.standings(league, key.audience, key.season, key.week)
    slate = tell(season, await slate_games(league.store, key.audience, season, key.week))
    return ComposedPost(WinnerPost(standings.board), PostFacts(slate=slate))


async def _slate(league: LeagueService, due: Due) -> ComposedPost:
    key = due.key
    season = league.snapshot.season
    games = await slate_games(league.store, key.audience, season, key.week)
    on = [game for game in games if game.pending or game.has_result]
    told = tell(season, games)
    off = [game for game in told if game.called_off]
    return ComposedPost(SlatePost(league.snapshot.rated, on, off), PostFacts(told))


def _about_picks(league: LeagueService, due: Due, server_name: str) -> ComposedPost:
    season = league.snapshot.season
    games = in_order(season.by_id[game] for game in due.games)
    channel = league.audiences.servers[due.server].channel
    if due.key.kind is PostKind.DROPPED_PICK:
        return ComposedPost(DroppedPickPost(season, games[0], server_name, channel))
    return ComposedPost(ReminderPost(league.snapshot.rated, games, server_name, channel))


async def _digest(league: LeagueService, odds: PlayoffOdds, due: Due) -> ComposedPost:
    key = due.key
    rated = league.snapshot.rated
    season = rated.season
    told = first_told(due)
    new = [season.by_id[id] for id in due.games if id in season.by_id]
    playing = {team for game in new for team in (game.away, game.home)}
    followed = tuple(sorted(playing & league.audiences.followed(key.audience)))
    facts = told or PostFacts(tell(season, new), followed)

    games = {}
    others = []
    for each in facts.games:
        now = as_now(season, each)
        stands = now.has_result if key.kind is PostKind.FINALS else not now.called_off
        if stands and (game := listed_game(season, each)):
            games[game.id] = game
        else:
            others.append(now)
    # The odds are today's, so they do not belong in a post about an earlier week.
    simulation = await odds.fresh() if odds.available and rated.week <= key.week else None
    calls = await league.calls(rated)
    items = await digest(
        league.store,
        rated,
        calls,
        await league.conferences.rivalries(),
        simulation,
        facts.teams,
        key.week,
        list(games.values()),
    )
    if key.kind is PostKind.PREVIEW:
        return ComposedPost(PreviewPost(rated.round_in(key.week), items, others), facts)
    return ComposedPost(FinalsPost(rated.round_in(key.week), items, others), facts)
