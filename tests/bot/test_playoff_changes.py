"""What a changed result does to the playoff posts and the bracket contest."""

from pressbox.demo.transcript import buttons, text_of
from pressbox.engine.playoffs.odds import finish_of
from pressbox.services.corrections import correct
from tests.playing import labels, posts, said, titles


async def reverse(w, game):
    """Give a game to its loser, and let the bot catch up."""
    loser = w.season.teams[game.opponent(game.winner)]
    await correct(w.league, (loser, w.season.teams[game.winner]), (21, 20), game.day)
    await w.simulated.catch_up()


async def test_a_corrected_score_regrades_the_contest_and_corrects_the_round(world):
    async with world(11, "Mon", 9) as w:
        await w.admin("setup", regions="1")
        home = await w.ask("contest enter")
        card = (await w.fan.click(home.response, label="Region 1")).response
        await w.fan.click(card, label=labels(card)[0])
        team = int(buttons(card.components)[0]["custom_id"].rpartition(":")[2])
        await w.go(11, "Sun", 13)
        [game] = [each for each in w.season.schedules[team] if each.week == 11]
        won = game.winner == team
        assert f"fan · {int(won)} point" in said(await w.ask("contest standings"))
        await reverse(w, game)
        assert f"fan · {int(not won)} point" in said(await w.ask("contest standings"))
        [report] = posts(w.server.channel, "who moves on")
        assert w.season.teams[game.winner].name in text_of(report).partition("Season over")[2]
        assert titles(w.server.channel, "correction") == ["Week 11 correction"]


async def test_a_regional_final_that_the_source_never_mends_still_ends_in_a_wrap_up(world):
    async with world(14, "Thu", 9) as w:
        await w.admin("setup", regions="1")
        [game] = [g for g in w.season.weeks[14] if w.season.teams[g.home].region == 1]
        right = w.listed(game)
        w.site.edit(right.id, away_score=right.home_score, home_score=right.away_score)
        await w.go(14, "Sun", 13)
        [report] = posts(w.server.channel, "who moves on")
        winner = w.season.teams[w.season.by_id[game.id].winner]
        assert winner.name not in text_of(report).partition("Season over")[2]
        for week, day in ((15, "Sun"), (16, "Sun"), (17, "Mon")):
            await w.go(week, day, 13)
        [report] = posts(w.server.channel, "Regional finals: who moves on")
        assert winner.name in text_of(report).partition("Season over")[2]
        assert len(posts(w.server.channel, "That's the 2025 season")) == 1


async def test_a_clinch_that_a_correction_undoes_is_taken_back(world):
    async with world(10, "Mon", 9) as w:
        before = await w.simulated.bot.odds.fresh()
        close = [
            team
            for team in before.picture.rows
            if 0.2 < finish_of(before, team).through(0).value < 0.8
        ]
        for team in close:
            await w.ask("follow", team=w.label(team))
        await w.go(10, "Fri", 23)
        inbox = w.fan.user.dm_channel
        now = await w.simulated.bot.odds.fresh()
        for team in close:
            berth = finish_of(now, team).through(0)
            last = next(game for game in w.season.schedules[team] if game.week == 10)
            if berth.certain and berth.value and last.winner == team:
                await reverse(w, last)
        assert any("A result has changed" in text_of(post) for post in posts(inbox))


async def test_a_playoff_slate_fills_up_as_its_round_is_listed(world):
    async with world(12, "Sun", 12) as w:
        await w.admin("setup", regions="1")
        late = w.site.games(2025, 13)[1:]
        days = {game.id: game for game in late}
        for id in days:
            w.site.remove(id)
        await w.go(13, "Mon", 9)
        assert len(await w.slate(13)) == 1
        for game in late:
            w.site.add(game)
        await w.go(13, "Wed", 9)
        await w.go(13, "Wed", 10)
        assert len(await w.slate(13)) == 8
        [post] = posts(w.server.channel, "Regional semifinal pick'em")
        assert text_of(post).count("•") == 8
