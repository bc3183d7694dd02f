"""A finished region's bracket, from its results alone."""

from pressbox.engine.errors import BadInput
from pressbox.engine.playoffs.bracket import Bracket, Pairing, Slot
from pressbox.engine.playoffs.odds import Chance
from pressbox.engine.playoffs.postseason import Postseason, RegionGame

YES = Chance(1, certain=True)


def past_bracket(postseason: Postseason, region: int) -> Bracket:
    """Return a region's bracket as it was played, or refuse one whose final is not on record.

    The champion's `win` is certain either way: 1 only if the state final shows its title.
    """
    field = postseason.fields.get(region)
    if not postseason:
        raise BadInput(f"No playoff games are on record for {postseason.year}.")
    if field is None or field.champion is None:
        raise BadInput(f"No Region {region} final is on record for {postseason.year}.")

    def slot(team: int | None, position: RegionGame) -> Slot | None:
        if team is None:
            return None
        run = postseason.runs[team]
        game = position.game
        score = game.points(team) if game and game.has_result else None
        win = Chance(float(team == position.winner), certain=True)
        return Slot(run.seed, run.team, YES, win, score)

    def pairing(position: RegionGame) -> Pairing:
        return Pairing(slot(position.top, position), slot(position.bottom, position), position.game)

    champion = postseason.runs[field.champion]
    state_title = Chance(float(champion.champion), certain=True)
    return Bracket(
        region=region,
        projected=False,
        seeds_estimated=field.seeds_estimated,
        rounds=tuple(tuple(map(pairing, positions)) for positions in field.rounds),
        champion=Slot(champion.seed, champion.team, YES, state_title),
    )
