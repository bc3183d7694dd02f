"""The part of the playoffs that a server cares about."""

from collections import Counter
from collections.abc import Sequence

from pressbox.engine.answers.rated import RatedSeason
from pressbox.engine.interests import Interests
from pressbox.engine.league import Game, Season
from pressbox.engine.playoffs.postseason import PlayoffGame
from pressbox.engine.playoffs.rounds import RoundKind


def home_regions(rated: RatedSeason, interests: Interests) -> list[int]:
    """List the regions with a covered team: those chosen, those of followed teams, then the rest.

    The rest go by how many covered teams they have or, for the whole state, by their best team.
    """
    teams = [team for team in rated.season.teams.values() if team.region and interests.covers(team)]
    counts = Counter(team.region or 0 for team in teams)
    if interests.statewide:
        best_first = (rated.ranked[team].region for team in rated.ranks(rated.week))
        return list(dict.fromkeys(region for region in best_first if region))
    followed = {team.region for team in teams if team.id in interests.teams}
    return sorted(
        counts, key=lambda r: (r not in interests.regions, r not in followed, -counts[r], r)
    )


def bracket_regions(rated: RatedSeason, interests: Interests) -> list[int]:
    """List the home regions, less any whose final field has none of a local server's teams.

    If that leaves none, they all stay.
    """
    regions = home_regions(rated, interests)
    if not interests.is_local:
        return regions
    postseason = rated.postseason
    final = {region for region, field in postseason.fields.items() if field.final}
    qualified = {run.team.region for run in postseason.runs.values() if interests.covers(run.team)}
    empty = final - qualified - interests.regions
    return [region for region in regions if region not in empty] or regions


def widening(season: Season, interests: Interests) -> list[Interests]:
    """List ever wider scopes: a server's own, then its teams' divisions, then the state."""
    own = (team for team in season.teams.values() if interests.covers(team))
    divisions = Interests(divisions=frozenset(team.division for team in own if team.division))
    return [Interests()] if interests.statewide else [interests, divisions, Interests()]


def widened(rated: RatedSeason, interests: Interests, games: Sequence[Game]) -> Interests:
    """Return the narrowest scope that still has a bracket game. The finals are everyone's."""
    playing = list(filter(None, map(rated.playoff_game, games)))
    if any(each.round.kind is RoundKind.STATE_FINAL for each in playing):
        return Interests()
    teams = [rated.season.teams[id] for each in playing for id in (each.game.away, each.game.home)]
    scopes = widening(rated.season, interests)
    return next((scope for scope in scopes if any(map(scope.covers, teams))), Interests())


def round_games(rated: RatedSeason, interests: Interests, week: int) -> list[PlayoffGame]:
    """List a week's bracket games for a server, from further afield once its teams are out."""
    games = rated.season.weeks.get(week, ())
    scope = widened(rated, interests, games)
    teams = rated.season.teams
    near = (g for g in games if scope.covers(teams[g.away]) or scope.covers(teams[g.home]))
    return list(filter(None, map(rated.playoff_game, near)))
