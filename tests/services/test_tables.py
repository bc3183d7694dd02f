"""Tables for a spreadsheet."""

from pressbox.engine.interests import Interests
from pressbox.services.odds import PlayoffOdds
from pressbox.services.tables import TableKind, export_table


async def test_harbin_points_follow_the_scores_whether_or_not_the_odds_have(world):
    async with world(6, "Tue", 9) as w:
        simulated = w.simulated.bot.odds

        async def rows(odds):
            return (await export_table(w.league, odds, TableKind.HARBIN, Interests())).rows

        before = await rows(simulated)
        assert before == await rows(PlayoffOdds(w.league, 100))
        game = next(game for game in w.season.weeks[5] if game.decided and game.winner == game.home)
        await w.league.store.run("UPDATE games SET away_score = 99 WHERE id = ?", game.id)
        await w.league.refresh()
        assert before != await rows(simulated) == await rows(PlayoffOdds(w.league, 100))


async def test_a_countys_odds_are_its_rows_of_the_states(world):
    async with world(6, "Tue", 9) as w:
        odds = w.simulated.bot.odds
        county = next(team.county for team in w.season.teams.values() if team.region)
        own = {team.label for team in w.season.teams.values() if team.county == county}
        state = await export_table(w.league, odds, TableKind.ODDS, Interests())
        scope = Interests(counties=frozenset({county}))
        local = await export_table(w.league, odds, TableKind.ODDS, scope)
        assert 0 < len(local.rows) < len(state.rows)
        assert local.rows == [row for row in state.rows if row[3] in own]
