"""Who has come how far in a season's playoffs, from its tables and games alone."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache

from pressbox.engine.calendar import final_tables_day
from pressbox.engine.league import Game, Season, Status
from pressbox.engine.playoffs.formats import REGIONS_PER_DIVISION, has_odds
from pressbox.engine.playoffs.layout import DivisionLayout, RegionLayout, seeded_layouts
from pressbox.engine.playoffs.picture import picture_of
from pressbox.engine.playoffs.postseason import (
    PlayoffGame,
    PlayoffRun,
    Postseason,
    RegionField,
    RegionGame,
    StateTitle,
)
from pressbox.engine.playoffs.rounds import STATE_KINDS, RoundKind, meeting_round
from pressbox.engine.playoffs.traced import playoff_games, traced_layouts

FITTING_SHARE = 2 / 3  # of the playoff results, for the year's usual format to be the one played


def postseason_of(season: Season) -> Postseason:
    """Return a season's playoffs as they stand."""
    divisions = [_DivisionProgress(season, layout) for layout in _layouts(season)]
    runs = {run.team.id: run for division in divisions for run in division.runs()}
    if not runs:
        return Postseason(season.year)
    games = [game for division in divisions for game in division.games]
    games.sort(key=lambda each: (each.game.day, each.game.id))
    titles = {title.division: title for division in divisions if (title := division.title)}
    return Postseason(
        year=season.year,
        games={each.game.id: each for each in games},
        runs=runs,
        fields={field.region: field for division in divisions for field in division.fields()},
        rounds={division.layout.division: division.layout.rounds for division in divisions},
        titles=titles,
        over=bool(titles) and titles.keys() >= _divisions(season),
    )


def _divisions(season: Season) -> set[int]:
    """Return the divisions with teams enough for a final four. A smaller one is a mistake."""
    sizes = Counter(team.division for team in season.teams.values())
    return {
        division for division, size in sizes.items() if division and size >= REGIONS_PER_DIVISION
    }


def _layouts(season: Season) -> list[DivisionLayout]:
    has_tables = any(team.published for team in season.teams.values())
    if not has_tables and not any(game.playoff for game in season.games):
        return []
    if not has_odds(season):
        return traced_layouts(season)
    picture = picture_of(season, _latest_day(season, has_tables))
    fitted = sum(game.has_result for game in picture.bracket_games.games)
    played = sum(game.has_result for games in playoff_games(season).values() for game in games)
    if has_tables or fitted >= FITTING_SHARE * played or played < len(picture.tables):
        return seeded_layouts(picture)
    return traced_layouts(season)


def _latest_day(season: Season, has_tables: bool) -> date:
    """Return the day that a season has reached, judged by its results and tables."""
    after_results = (season.last_played or season.week_one) + timedelta(days=1)
    return max(after_results, final_tables_day(season)) if has_tables else after_results


class _DivisionProgress:
    def __init__(self, season: Season, layout: DivisionLayout) -> None:
        self.layout = layout
        self._season = season
        self._through = self._rounds_through()
        self._regional_final = next(
            (each.number for each in layout.rounds if each.kind is RoundKind.REGIONAL_FINAL), None
        )
        self.games = [self._playoff_game(game, number) for game, number in layout.games.items()]
        self._listed = {(each.round.number, each.game.home): each.game for each in self.games}
        self.title = self._title()

    def runs(self) -> Iterator[PlayoffRun]:
        """Yield the run of each team that is in a final field or a listed game."""
        rounds = self.layout.rounds
        title = self.title
        games: dict[int, list[PlayoffGame]] = {team: [] for team in self._through}
        for each in self.games:
            games[each.game.home].append(each)
            games[each.game.away].append(each)
        passed = self._passed()
        byes = {team for region in self.layout.regions for team, n in _byes(region).items() if n}
        for team, through in self._through.items():
            lost = any(_ends_run(each, team, through) for each in games[team])
            yield PlayoffRun(
                seed=self.layout.seeds.get(team),
                reached=rounds[min(through, len(rounds) - 1)],
                alive=not (lost or team in passed or title),
                region_champion=self._regional_final is not None
                and through >= self._regional_final,
                runner_up=title is not None and title.runner_up.id == team,
                champion=title is not None and title.champion.id == team,
                team=self._season.teams[team],
                division=self.layout.division,
                bye=team in byes,
                rounds_through=through,
                games=tuple(games[team]),
            )

    def fields(self) -> Iterator[RegionField]:
        """Yield each region's field and bracket."""
        seeds = self.layout.seeds
        for region in self.layout.regions:
            seeded = sorted((seed, team) for team, seed in seeds.items() if team in region.lines)
            yield RegionField(
                region=region.region,
                division=self.layout.division,
                final=region.final,
                seeds_estimated=region.seeds_estimated,
                seeds={seed: self._season.teams[team] for seed, team in seeded},
                lines=region.lines,
                rounds=self._region_games(region),
                replacements=region.replacements,
            )

    def _rounds_through(self) -> dict[int, int]:
        """Count each team's rounds come through. A later game settles an unreported one."""
        through: dict[int, int] = {}
        for region in self.layout.regions:
            if region.final:
                through |= _byes(region)
        for game, number in self.layout.games.items():
            for team in (game.home, game.away):
                through[team] = number if team == game.winner else number - 1
        return through

    def _passed(self) -> set[int]:
        """Return the teams whose place in a later round has gone to another team."""
        passed = set()
        for region in self.layout.regions:
            lines = [
                (region.lines.index(team), team) for team in self._through if team in region.lines
            ]
            for line, team in lines:
                rivals = (each for each in lines if each[1] != team)
                if any(self._through[rival] >= meeting_round(line, at) for at, rival in rivals):
                    passed.add(team)
        return passed

    def _playoff_game(self, game: Game, number: int) -> PlayoffGame:
        playoff_round = self.layout.rounds[number - 1]
        pair = (game.home, game.away)
        regions = {self._season.teams[team].region for team in pair} - {None}
        regional = playoff_round.kind not in STATE_KINDS and len(regions) == 1
        return PlayoffGame(
            game=game,
            round=playoff_round,
            division=self.layout.division,
            region=regions.pop() if regional else None,
            away_seed=self.layout.seeds.get(game.away),
            home_seed=self.layout.seeds.get(game.home),
            winner=next((team for team in pair if self._through[team] >= number), None),
        )

    def _title(self) -> StateTitle | None:
        final = self.layout.final
        if final is None or final.winner is None:
            return None
        teams = self._season.teams
        runner_up = teams[final.opponent(final.winner)]
        return StateTitle(
            self._season.year, self.layout.division, teams[final.winner], runner_up, final
        )

    def _region_games(self, region: RegionLayout) -> tuple[tuple[RegionGame, ...], ...]:
        listed = self._listed
        through = _byes(region) | self._through
        blocks = [[] if team is None else [team] for team in region.lines]
        entrants = list(region.lines)
        rounds = []
        for playoff_round in self.layout.rounds[: len(region.lines).bit_length() - 1]:
            number = playoff_round.number
            halves = list(zip(blocks[0::2], blocks[1::2], strict=True))
            blocks = [upper + lower for upper, lower in halves]
            games = tuple(
                RegionGame(
                    round=playoff_round,
                    slot=slot,
                    top=entrants[2 * slot],
                    bottom=entrants[2 * slot + 1],
                    bye=not all(halves[slot]),
                    game=next((listed[number, t] for t in teams if (number, t) in listed), None),
                    winner=next((team for team in teams if through[team] >= number), None),
                )
                for slot, teams in enumerate(blocks)
            )
            entrants = [each.winner for each in games]
            rounds.append(games)
        return tuple(rounds)


def _byes(region: RegionLayout) -> dict[int, int]:
    """Count the rounds that pass before each team of a region can have an opponent."""
    teams = {line: team for line, team in enumerate(region.lines) if team is not None}
    return dict(zip(teams.values(), _rounds_alone(tuple(teams), len(region.lines)), strict=True))


@lru_cache  # most regions fill the same lines
def _rounds_alone(filled: tuple[int, ...], lines: int) -> list[int]:
    alone = lines.bit_length()
    return [
        min((meeting_round(line, other) for other in filled if other != line), default=alone) - 1
        for line in filled
    ]


def _ends_run(each: PlayoffGame, team: int, through: int) -> bool:
    """Say whether a game put a team out. A double forfeit puts both out."""
    settled = each.winner is not None or each.game.status is Status.FORFEIT
    return settled and each.winner != team and through < each.round.number
