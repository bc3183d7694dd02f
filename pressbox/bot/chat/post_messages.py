"""What each kind of post says, and the facts that it thereby tells."""

from dataclasses import dataclass, field, replace
from typing import assert_never

import discord

from pressbox.bot.chat.pick_card import open_button
from pressbox.data.store.post_facts import PostFacts
from pressbox.data.store.posts import OWNER_ALERTS, PostKind
from pressbox.engine.answers.week import review
from pressbox.jobs.posting.due import fingerprints_of
from pressbox.jobs.posting.season_so_far import through_week
from pressbox.jobs.posting.tasks import Due, PostAction
from pressbox.jobs.posting.told import as_now, listed_game, rankings_facts, tell
from pressbox.services import pickem
from pressbox.services.accuracy import accuracy
from pressbox.services.digests import digest
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds
from pressbox.services.slates import in_order, slate_games
from pressbox.views.cards import notices
from pressbox.views.cards.accuracy import weekly_card
from pressbox.views.cards.card import Card, Section, plain
from pressbox.views.cards.digest import finals_card, preview_card
from pressbox.views.cards.pickem import reminder_card, slate_card
from pressbox.views.cards.playoffs import bubble_lines
from pressbox.views.cards.rank import review_card

_OUTAGE_ADVICE = (
    "Stored scores are safe, and I will keep trying. `pressbox doctor` checks each source."
)
_FORMAT_ADVICE = "Rankings, forecasts and the pick'em still work. Look for a newer Pressbox."


@dataclass(frozen=True)
class PostMessage:
    card: Card
    facts: PostFacts = field(default_factory=PostFacts)
    view: discord.ui.View | None = None
    shown: str | None = None  # a fingerprint of its results, if it is ever edited


async def write(
    league: LeagueService, odds: PlayoffOdds, due: Due, server_name: str
) -> PostMessage:
    """Return a post or its edit, with the words and the facts from one version of the games."""
    if due.key.kind in OWNER_ALERTS:  # there may be no games yet
        return await _compose(league, odds, due, server_name)
    while True:
        rated = league.snapshot.rated
        post_message = await _compose(league, odds, due, server_name)
        if league.snapshot.rated is rated:
            fingerprints = await fingerprints_of(league, rated)
            return replace(post_message, shown=fingerprints.of(due.key, post_message.facts))


async def _compose(
    league: LeagueService, odds: PlayoffOdds, due: Due, server_name: str
) -> PostMessage:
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
        case PostKind.REMINDER:
            return _reminder(league, due, server_name)
        case PostKind.CORRECTION:
            return PostMessage(notices.correction_card(key.week, key.part, due.changes), changed)
        case PostKind.SCHEDULE:
            card = notices.schedule_card(key.week, key.part, due.changes, league.clock.zone)
            return PostMessage(card, changed)
        case PostKind.WINNER:
            return await _winner(league, due)
        case PostKind.OUTAGE:
            return _alert(f"{due.source} is failing", plain(due.error), _OUTAGE_ADVICE)
        case PostKind.RECOVERY:
            return _alert(f"{due.source} is working again", "Pressbox has caught up.")
        case PostKind.FORMAT:
            title = f"The {key.season} playoff format is unknown"
            return _alert(title, plain(due.error), _FORMAT_ADVICE)
        case _:
            assert_never(key.kind)


def _first_told(due: Due) -> PostFacts | None:
    """Return the facts of the post being edited. They outlast the edit, for corrections."""
    return due.earlier.facts if due.earlier and due.action is PostAction.EDIT else None


def _alert(title: str, *lead: str) -> PostMessage:
    return PostMessage(Card(title, lead, dated=False))


async def _rankings(league: LeagueService, odds: PlayoffOdds, due: Due) -> PostMessage:
    rated = league.snapshot.rated
    week = due.key.week
    told = _first_told(due)
    scope = told.scope if told else league.audiences.interests(due.key.audience)
    summary = review(rated, week, scope, await league.calls(rated))
    # The odds are today's, so they do not belong in an edit of an earlier week.
    bubbles = {} if told and rated.week > week else await odds.bubbles(scope, week)
    card = review_card(summary, {region: bubble_lines(each) for region, each in bubbles.items()})
    facts = rankings_facts(rated.season, summary, scope)
    return PostMessage(card, replace(told, teams=facts.teams) if told else facts)


async def _accuracy(league: LeagueService, due: Due) -> PostMessage:
    key = due.key
    season = league.snapshot.season
    week = await accuracy(league, key.audience, key.season, key.week)
    whole = await accuracy(league, key.audience, key.season, None)
    weeks = [await accuracy(league, None, key.season, w) for w in season.weeks if w <= key.week]
    standings = await pickem.standings(league, key.audience, key.season, key.week)
    card = weekly_card(week, through_week(whole, weeks, key.week), standings.board)
    best = week.record.best_call
    facts = PostFacts(
        games=tell(season, [best.game] if best else []),
        slate=tell(season, await slate_games(league.store, key.audience, season, key.week)),
    )
    return PostMessage(card, _first_told(due) or facts)


async def _winner(league: LeagueService, due: Due) -> PostMessage:
    key = due.key
    season = league.snapshot.season
    standings = await pickem.standings(league, key.audience, key.season, key.week)
    slate = tell(season, await slate_games(league.store, key.audience, season, key.week))
    return PostMessage(
        notices.winner_card(key.week, key.part, standings.board), PostFacts(slate=slate)
    )


async def _slate(league: LeagueService, due: Due) -> PostMessage:
    key = due.key
    season = league.snapshot.season
    games = await slate_games(league.store, key.audience, season, key.week)
    on = [game for game in games if game.pending or game.has_result]
    told = tell(season, games)
    off = [" vs ".join(notices.team_names(game)) for game in told if game.called_off]
    card = slate_card(season, key.week, on, league.clock.zone)
    card = replace(card, sections=[Section("Called off", off)])
    return PostMessage(card, PostFacts(told), open_button(key.season, key.week))


def _reminder(league: LeagueService, due: Due, server_name: str) -> PostMessage:
    season = league.snapshot.season
    games = in_order(season.by_id[game] for game in due.games)
    channel = league.audiences.servers[due.key.part].channel
    return PostMessage(
        reminder_card(season, due.key.week, games, league.clock.zone, server_name, channel)
    )


async def _digest(league: LeagueService, odds: PlayoffOdds, due: Due) -> PostMessage:
    key = due.key
    rated = league.snapshot.rated
    season = rated.season
    told = _first_told(due)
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
        league.store, rated, calls, simulation, facts.teams, key.week, list(games.values())
    )
    if key.kind is PostKind.PREVIEW:
        return PostMessage(preview_card(key.week, items, others, league.clock.zone), facts)
    return PostMessage(finals_card(key.week, key.part, items, others), facts)
