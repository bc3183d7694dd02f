"""Brackets traced from the playoff games alone, for a season whose format is not known.

Each game is joined to the games that its teams came from. A game is a division's final only if
those lead back through the whole division, so a season that stops short has no champion.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pressbox.engine.league import Game, Season
from pressbox.engine.playoffs.layout import DivisionLayout, RegionLayout
from pressbox.engine.playoffs.overturned import standing_playoff_games
from pressbox.engine.playoffs.rounds import name_rounds

# Of a division's playoff games, the share that must lead to its final. A semifinal has about half.
SHARE_WITH_REGIONS = 0.5
SHARE_WITHOUT_REGIONS = 0.75
STRAY_REGION = 0.25  # of the largest region's teams; one with fewer is a mistake in the source
OPENING_ROUNDS = 2  # those in which two teams can both be playing their first game
MOST_REGIONAL_ROUNDS = 6  # a longer chain of games is not a region's bracket


@dataclass(frozen=True, slots=True)
class _Path:
    games: tuple[Game, ...]  # all that lead to a game, and then the game itself
    length: int  # of the longest chain among them
    sources: tuple[Game, ...]  # the games that its two teams came from


def traced_layouts(season: Season) -> list[DivisionLayout]:
    """Lay out each division that has playoff games."""
    paths = {division: _paths(games) for division, games in playoff_games(season).items()}
    longest = max((path.length for each in paths.values() for path in each.values()), default=0)
    return [_layout(season, division, paths[division], longest) for division in sorted(paths)]


def playoff_games(season: Season) -> dict[int, list[Game]]:
    """Return each division's playoff games, less those of teams that had already lost one."""
    divisions = {team.id: team.division for team in season.teams.values()}
    beaten: set[int] = set()
    found: dict[int, list[Game]] = {}
    for game in standing_playoff_games(season):
        pair = (game.home, game.away)
        teams = [season.teams[team] for team in pair]
        eligible = all(team.ranked and not team.ineligible for team in teams)
        stated = {division for team in pair if (division := divisions[team])}
        if eligible and len(stated) == 1 and beaten.isdisjoint(pair):
            [division] = stated
            # A source can leave a team's division blank.
            divisions |= dict.fromkeys(pair, division)
            found.setdefault(division, []).append(game)
            if game.winner is not None:
                beaten.add(game.opponent(game.winner))
    return found


def _paths(games: Sequence[Game]) -> dict[Game, _Path]:
    paths: dict[Game, _Path] = {}
    waiting: dict[int, Game] = {}  # each team's latest game, until either side plays again
    for game in games:
        earlier = []
        for team in (game.home, game.away):
            if source := waiting.pop(team, None):
                waiting.pop(source.opponent(team), None)
                earlier.append(paths[source])
        before = [each for path in earlier for each in path.games]
        length = 1 + max((path.length for path in earlier), default=0)
        paths[game] = _Path((*before, game), length, tuple(path.games[-1] for path in earlier))
        waiting |= dict.fromkeys((game.home, game.away), game)
    return paths


def _layout(
    season: Season, division: int, paths: Mapping[Game, _Path], longest: int
) -> DivisionLayout:
    regions = _regions(season, division)
    finals = (
        game for game in reversed(list(paths)) if _is_final(season, paths, game, regions, longest)
    )
    final = next(finals, None)
    games = _numbered(paths[final].games) if final else _without_extras(season, paths)
    crossing = [number for game, number in games.items() if len(_sides(season, [game])) > 1]
    regional_final = None
    last = games[final] if final else None
    if regions and (final or crossing):
        state_rounds = (len(regions) - 1).bit_length()
        last = last or Counter(crossing).most_common(1)[0][0] - 1 + state_rounds
        regional_final = max(0, last - state_rounds)
    rounds = name_rounds(max([last or 0, *games.values()]), regional_final, last)
    teams = (season.teams[team] for game in games for team in (game.home, game.away))
    seeds = {team.id: team.published.rank for team in teams if team.published}
    layouts = _region_layouts(season, games, regional_final) if regional_final else ()
    return DivisionLayout(division, rounds, games, final, seeds, layouts)


def _regions(season: Season, division: int) -> set[int]:
    """Return a division's regions, or none unless it has several."""
    teams = season.teams.values()
    sizes = Counter(team.region for team in teams if team.division == division and team.region)
    least = STRAY_REGION * max(sizes.values(), default=0)
    regions = {region for region, size in sizes.items() if size >= least}
    return regions if len(regions) > 1 else set()


def _sides(season: Season, games: Sequence[Game]) -> set[int]:
    """Return the regions of the teams in some games."""
    teams = (season.teams[team] for game in games for team in (game.home, game.away))
    return {team.region for team in teams if team.region}


def _is_final(
    season: Season, paths: Mapping[Game, _Path], game: Game, regions: set[int], longest: int
) -> bool:
    path = paths[game]
    share = len(path.games) / len(paths)
    if len(path.sources) < 2:
        return False
    if regions:
        # A semifinal's teams come from games in two regions of four, and a final's from more.
        most_regions = 2 * len(regions & _sides(season, path.sources)) > len(regions)
        return share > SHARE_WITH_REGIONS and (
            most_regions or regions <= _sides(season, path.games)
        )
    return share > SHARE_WITHOUT_REGIONS and path.length == longest


def _numbered(games: Sequence[Game]) -> dict[Game, int]:
    """Give each game its round: its week's place among the weeks, and after its teams' last."""
    weeks = sorted({game.week for game in games})
    latest: dict[int, int] = {}
    numbers = {}
    for game in sorted(games, key=lambda each: (each.day, each.id)):
        pair = (game.home, game.away)
        numbers[game] = 1 + max(weeks.index(game.week), *(latest.get(team, 0) for team in pair))
        latest |= dict.fromkeys(pair, numbers[game])
    return numbers


def _without_extras(season: Season, paths: Mapping[Game, _Path]) -> dict[Game, int]:
    """Number the games of a division with no final, less those that no bracket would open with."""
    numbers = _numbered(list(paths))
    has_regional_games = any(len(_sides(season, [game])) == 1 for game in paths)
    kept: list[Game] = []
    extras: set[Game] = set()
    for game, path in paths.items():
        follows_on = not extras.issuperset(path.games[:-1])
        crosses = has_regional_games and len(_sides(season, [game])) > 1
        if follows_on or (numbers[game] <= OPENING_ROUNDS and not crosses):
            kept.append(game)
        else:
            extras.add(game)
    return _numbered(kept)


def _region_layouts(
    season: Season, games: Mapping[Game, int], regional_final: int
) -> tuple[RegionLayout, ...]:
    """Return the lines of each region whose final is among the games."""
    if regional_final > MOST_REGIONAL_ROUNDS:
        return ()
    played = {(team, n): game for game, n in games.items() for team in (game.home, game.away)}

    def lines(team: int, number: int) -> list[int | None]:
        if not number:
            return [team]
        if game := played.get((team, number)):
            return lines(game.home, number - 1) + lines(game.away, number - 1)
        own = lines(team, number - 1)
        return own + [None for _ in own]

    layouts = {}
    for game, number in games.items():
        if number == regional_final and len(sides := _sides(season, [game])) == 1:
            [region] = sides
            layouts[region] = RegionLayout(region, tuple(lines(game.home, number)))
    return tuple(layout for _, layout in sorted(layouts.items()))
