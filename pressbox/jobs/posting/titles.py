"""Telling followers that a team has clinched its conference, or that a change has undone that."""

from datetime import date

from pressbox.data.store import posts
from pressbox.data.store.post_facts import PostFacts, Proven
from pressbox.data.store.posts import PostKind
from pressbox.engine.conferences.race import TitleLine, TitleRace
from pressbox.engine.conferences.titles import TitleStatus
from pressbox.engine.league import REGULAR_WEEKS
from pressbox.jobs.posting.composed import ComposedPost
from pressbox.jobs.posting.followers import OLDEST_FINAL
from pressbox.jobs.posting.tasks import Due, by_audience, last_verdicts, next_part
from pressbox.services.league import LeagueService
from pressbox.services.odds import PlayoffOdds
from pressbox.services.post_contents import TitlePost
from pressbox.services.races import title_races

LEDGER_WEEK = REGULAR_WEEKS  # for all of a season's title posts
TITLES_A_POST = 25  # the rest follow a minute later
_PROVEN = {TitleStatus.OUTRIGHT: Proven.ALONE, TitleStatus.SHARE: Proven.IN}


async def title_posts(league: LeagueService, odds: PlayoffOdds) -> list[Due]:
    """Return a post for each follower whose teams' titles are not as it last heard."""
    rated = league.snapshot.rated
    today = league.clock.today()
    if not rated.week or rated.is_over(today):
        return []
    ledger = await posts.of_kinds(league.store, rated.year, LEDGER_WEEK, [PostKind.TITLE])
    rows = by_audience(ledger)
    found = []
    for follower, follows in league.audiences.heard().items():
        told = last_verdicts(rows[follower], PostKind.TITLE)
        lines = await _lines(league, odds, follower, list(follows))
        # Whoever has heard of a race hears how it changes, however late.
        heard_of = {race.conference.key for race, line in lines if line.team.id in told}
        changed = []
        for race, line in lines:
            team = line.team.id
            now = _PROVEN.get(line.status, Proven.OPEN)
            since = follows[team].since.astimezone(league.clock.zone).date()
            is_recent = max(since, today - OLDEST_FINAL) <= _last_result(race)
            is_news = is_recent or race.conference.key in heard_of
            if is_news and now is not told.get(team, Proven.OPEN):
                changed.append((team, now))
        if changed := changed[:TITLES_A_POST]:
            key = next_part(rows[follower], rated.year, LEDGER_WEEK, follower, PostKind.TITLE)
            undone = tuple(
                t for t, now in changed if now is Proven.OPEN or told.get(t) is Proven.ALONE
            )
            found.append(Due(key, earlier=ledger.get(key), verdicts=tuple(changed), teams=undone))
    return found


async def title_post(league: LeagueService, odds: PlayoffOdds, due: Due) -> ComposedPost:
    """Gather the post, with each team's race as it stands now."""
    lines = await _lines(league, odds, due.key.audience, [team for team, _ in due.verdicts])
    verdicts = tuple((line.team.id, _PROVEN.get(line.status, Proven.OPEN)) for _, line in lines)
    return ComposedPost(TitlePost(lines, corrected=due.teams), PostFacts(verdicts=verdicts))


async def _lines(
    league: LeagueService, odds: PlayoffOdds, follower: int, teams: list[int]
) -> list[tuple[TitleRace, TitleLine]]:
    """Return each team's line in its conference's race, as the follower's server has it."""
    server = follower if follower in league.audiences.servers else None
    by_team = (await league.conferences.of(server)).by_team
    own = {by_team[team].key: by_team[team] for team in teams if team in by_team}
    races = await title_races(league, odds, list(own.values()))
    return [(race, line) for race in races for line in race.lines if line.team.id in teams]


def _last_result(race: TitleRace) -> date:
    return max((game.day for game in race.games if game.has_result), default=date.min)
