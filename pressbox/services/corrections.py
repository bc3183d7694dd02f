"""The owner's corrections to scores, and links between programs."""

from datetime import date

from pressbox.data.files.cells import MAX_SCORE
from pressbox.data.store import corrections
from pressbox.data.store.corrections import Correction, SchoolLink
from pressbox.engine.calendar import kickoff_of
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Game, Status, Team
from pressbox.services.league import LeagueService


async def correct(
    league: LeagueService,
    pair: tuple[Team, Team],
    score: tuple[int, int] | None,
    day: date | None = None,
    reason: str = "",
    forfeit: bool = False,
    game_of_day: int | None = None,
) -> Correction:
    """Set the score of a game, the first team's points first. With no score, void the game."""
    if score and not all(0 <= points <= MAX_SCORE for points in score):
        raise BadInput(f"A score runs from 0 to {MAX_SCORE}.")
    if forfeit and score not in ((1, 0), (0, 1), (0, 0)):
        raise BadInput("A forfeit is scored 1 to 0, or 0 to 0 if both teams forfeit.")
    game = await _game(league, pair, day, game_of_day)
    now = league.clock.now()
    real_now = league.clock.moment(league.store.rehearsal).real_now
    if game.day > min(now, real_now).astimezone(league.clock.zone).date() and (
        score or league.store.rehearsal
    ):
        raise BadInput(f"That game is on {game.day}, which is still to come. Give an earlier date.")
    status = Status.CANCELED if score is None else Status.FORFEIT if forfeit else Status.FINAL
    async with league.store.writing() as db:
        await corrections.add(db, game.id, pair[0].id, score, status, reason, now)
    await league.refresh()
    return (await corrections.log(league.store))[0]


async def undo(league: LeagueService, number: int) -> Correction:
    """Undo a numbered correction, rate the league again, and return the correction."""
    if not await corrections.undo(league.store, number, league.clock.now()):
        raise BadInput(f"No correction numbered {number} is in force. The log lists them.")
    await league.refresh()
    return next(each for each in await corrections.log(league.store) if each.number == number)


async def link(league: LeagueService, old: Team, new: Team, year: int | None) -> int:
    """Let `new` open a season with the rating of `old`, and return that season."""
    before, after = [await corrections.seasons_played(league.store, team.id) for team in (old, new)]
    year = year or next((each for each in after if each > before[-1]), None)
    if old.id == new.id or year not in after or year is None or year <= before[0]:
        raise BadInput(
            f"{new.label} must have a season after one of {old.label}'s. They played"
            f" {after[0]}-{after[-1]} and {before[0]}-{before[-1]}. Name the older program first,"
            " and give the season if they overlap."
        )
    async with league.store.writing() as db:
        await corrections.link(db, SchoolLink(old.id, new.id, year))
    await league.refresh()
    return year


async def unlink(league: LeagueService, old: Team, new: Team) -> None:
    """Remove the link between two programs, and rate the league again."""
    if not await corrections.unlink(league.store, old.id, new.id):
        raise BadInput(f"{old.label} is not linked to {new.label}.")
    await league.refresh()


async def _game(
    league: LeagueService, pair: tuple[Team, Team], day: date | None, game_of_day: int | None
) -> Game:
    a, b = pair
    years = [y for y in (day.year, day.year - 1) if y in league.snapshot.keys] if day else [None]
    met = [
        game
        for year in years
        for game in (await league.rated(year)).season.schedules.get(a.id, ())
        if game.opponent(a.id) == b.id
    ]
    found = [game for game in met if day in (None, game.day)]
    if len(found) > 1 and found[0].day == found[-1].day:
        if game_of_day and game_of_day <= len(found):
            return sorted(found, key=lambda game: kickoff_of(game, league.clock.zone))[
                game_of_day - 1
            ]
        raise BadInput(
            f"{a.label} and {b.label} meet {len(found)} times on {found[0].day}. Say which game:"
            f" 1 to {len(found)}."
        )
    if len(found) == 1:
        return found[0]
    if met:
        days = " and ".join(str(game.day) for game in met)
        raise BadInput(f"{a.label} and {b.label} meet on {days}. Give the game's date.")
    when = f"on {day}" if day else "this season. Give the date of an earlier game"
    raise BadInput(f"{a.label} and {b.label} have no game {when}.")
