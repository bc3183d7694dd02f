from datetime import timedelta

from pressbox.data.store import forecasts
from pressbox.demo.transcript import buttons, text_of
from pressbox.engine.league import Status
from pressbox.services.corrections import correct
from tests.playing import labels, moment, posts, said, tap_id


async def friday_game(w):
    await w.admin("setup")
    return next(game for game in await w.slate(6) if game.kickoff == moment(6, "Fri", 19))


async def test_a_tap_a_game_fills_the_card_even_across_a_restart(world):
    async with world() as w:
        await w.admin("setup", regions="2")
        await w.go(6, "Mon", 10)
        [post] = posts(w.server.channel, "pick'em")
        await w.simulated.restart()
        opened = await w.fan.click(post, label="Make your picks")
        assert opened.ephemeral
        games = await w.slate(6)
        assert all(
            2 in (w.season.teams[g.home].region, w.season.teams[g.away].region) for g in games
        )
        for count, game in enumerate(games, 1):
            if count == 5:
                await w.simulated.restart()
            if count == 6:
                await w.fan.click(opened.response, label="Next ▶")
            before = labels(opened.response)
            await w.fan.click(opened.response, custom_id=tap_id(opened.response, game, game.away))
            assert f"{count} of 10 picked" in said(opened)
            assert labels(opened.response) == before
        boxes = [each["emoji"]["name"] for each in buttons(opened.response.components)[:10]]
        assert boxes == ["✅", "⬜"] * 5
        away = w.season.teams[games[-1].away]
        record = w.league.snapshot.rated.records()[away.id]
        assert labels(opened.response)[8] == f"{away.short} {record}"


async def test_a_pick_is_checked_against_the_lock_when_it_arrives(world):
    async with world() as w:
        game = await friday_game(w)
        card = (await w.ask("pickem")).response
        w.simulated.clock.set(game.kickoff - timedelta(minutes=1))
        await w.fan.click(card, custom_id=tap_id(card, game, game.home))
        w.simulated.clock.set(game.kickoff)
        assert "is locked" in said(await w.fan.click(card, custom_id=tap_id(card, game, game.away)))
        assert "is locked" in said(await w.ask("pick", winner=w.label(game.away)))
        assert f"{w.season.teams[game.home].short} over" in said(await w.ask("picks"))


async def test_nobody_sees_anothers_pick_before_the_lock(world):
    async with world() as w:
        game = await friday_game(w)
        assert (await w.ask("pick", winner=w.label(game.home))).ephemeral
        name = w.season.teams[game.home].short
        assert name not in said(await w.admin("picks", member=w.fan))
        assert "fan" not in said(await w.admin("leaderboard"))
        w.simulated.clock.set(game.kickoff)
        assert name in said(await w.admin("picks", member=w.fan))


async def test_a_lock_that_has_passed_does_not_reopen_when_the_game_is_postponed(world):
    async with world() as w:
        game = await friday_game(w)
        await w.go(6, "Fri", 18)
        w.site.edit(w.listed(game).id, kickoff=moment(6, "Sat", 19))
        await w.go(6, "Fri", 21)
        assert w.season.by_id[game.id].kickoff == moment(6, "Sat", 19)
        assert "is locked" in said(await w.ask("pick", winner=w.label(game.home)))


async def test_a_pick_off_the_slate_counts_against_the_model_but_not_on_the_leaderboard(world):
    async with world() as w:
        game = await friday_game(w)
        slate = await w.slate(6)
        other = next(g for g in w.season.weeks[6] if g not in slate and w.listed(g).decided)
        await w.ask("pick", winner=w.label(game.home))
        assert "off the slate" in said(await w.ask("pick", winner=w.label(other.home)))
        await w.go(6, "Sun", 12)
        assert " of 2 right" in said(await w.ask("picks"))
        [line] = [line for line in said(await w.ask("leaderboard")).splitlines() if "fan ·" in line]
        assert line.endswith("/1")


async def test_a_pick_made_after_a_kickoff_that_the_bot_learned_of_late_is_void(world):
    async with world() as w:
        game = await friday_game(w)
        w.site.edit(w.listed(game).id, kickoff=moment(6, "Thu", 19))
        w.simulated.clock.set(moment(6, "Thu", 23))
        await w.ask("pick", winner=w.label(game.home))
        await w.go(6, "Sun", 12)
        assert "void" in said(await w.ask("picks"))
        assert "fan" not in said(await w.ask("leaderboard"))


async def test_a_slate_follows_new_interests_until_someone_picks_and_its_post_keeps_up(world):
    async with world() as w:
        await w.admin("setup", regions="1")
        await w.go(6, "Mon", 10)
        first = await w.slate(6)
        await w.admin("setup", regions="4")
        second = await w.slate(6)
        [post] = posts(w.server.channel, "pick'em")
        assert all(w.season.teams[game.home].short in text_of(post) for game in second)
        await w.ask("pick", winner=w.label(second[0].home))
        await w.admin("setup", regions="1")
        assert await w.slate(6) == second != first


async def test_a_canceled_or_withdrawn_game_is_void(world):
    async with world() as w:
        await w.admin("setup")
        canceled, withdrawn, *_ = await w.slate(6)
        for game in (canceled, withdrawn):
            await w.ask("pick", winner=w.label(game.home))
        w.site.edit(w.listed(canceled).id, status=Status.CANCELED, away_score=None, home_score=None)
        w.site.remove(w.listed(withdrawn).id)
        await w.go(6, "Sun", 12)
        assert said(await w.ask("picks")).count("void") == 2
        assert "Week 6 · 8 games" in said(await w.ask("leaderboard"))


async def test_an_admin_edits_the_slate_but_cannot_drop_a_locked_game(world):
    async with world() as w:
        game = await friday_game(w)
        slate = await w.slate(6)
        spare = [g for g in w.season.weeks[6] if g not in slate and g.pending]
        dropped = next(each for each in slate if each != game)
        await w.admin("slate replace", old=w.label(dropped.home), new=w.label(spare[0].home))
        await w.admin("slate add", team=w.label(spare[1].away))
        refused = await w.admin("slate replace", old=w.label(game.home), new=w.label(spare[1].home))
        assert "already" in said(refused)
        await w.go(6, "Tue", 9)
        assert set(await w.slate(6)) == {*slate, *spare[:2]} - {dropped}
        card = await w.ask("pickem")
        for _ in range(2):
            await w.fan.click(card.response, label="Next ▶")
        assert labels(card.response)[2:] == ["◀ Back", "Tiebreaker", "Leaderboard"]
        w.simulated.clock.set(game.kickoff)
        assert "stays on the slate" in said(await w.admin("slate remove", team=w.label(game.home)))


async def test_frozen_forecasts_outlast_a_rerating_and_none_is_made_after_kickoff(world):
    async with world(6, "Fri", 20) as w:
        frozen = await forecasts.frozen(w.league.store, 2025)
        later = {g.id for g in w.season.weeks[6] if g.pending and g.kickoff > moment(6, "Fri", 20)}
        assert frozen.keys() == later != set()
        game = w.season.by_id[min(later)]
        earlier = next(g for g in w.season.schedules[game.home] if g.played)
        pair = w.season.teams[game.home], w.season.teams[earlier.opponent(game.home)]
        await correct(w.league, pair, (0, 70), earlier.day)
        await w.go(6, "Fri", 20, 5)
        assert w.league.snapshot.rated.trace.forecast(game.id) != frozen[game.id].forecast
        assert await forecasts.frozen(w.league.store, 2025) == frozen


async def test_the_week_waits_for_last_weekends_scores_until_wednesday_noon(world):
    async with world(5, "Thu", 9) as w:
        await w.admin("setup")
        w.site.broken = True
        await w.go(6, "Mon", 9)
        assert await w.slate(6) == []
        await w.go(6, "Wed", 13)
        assert len(await w.slate(6)) == 10


async def test_reminders_go_once_to_those_who_asked_and_list_only_missing_games(world):
    async with world() as w:
        missing = await friday_game(w)
        done, silent = w.simulated.member(w.server, "done"), w.simulated.member(w.server, "silent")
        for member in (w.fan, done):
            await w.ask("remind", by=member, reminders="on")
            for game in await w.slate(6):
                if member is done or game != missing:
                    await w.ask("pick", by=member, winner=w.label(game.home))
        for hour in (14, 15, 16):
            await w.go(6, "Fri", hour)
            assert len(w.fan.user.dm_channel.history()) == (hour >= 15)
        text = text_of(w.fan.user.dm_channel.last_message)
        assert [g for g in await w.slate(6) if f"at {w.season.teams[g.home].short}\n" in text] == [
            missing
        ]
        assert done.user.dm_channel.history() == silent.user.dm_channel.history() == []


async def test_forget_leaves_no_trace_of_a_member(world):
    async with world() as w:
        game = await friday_game(w)
        await w.ask("pick", winner=w.label(game.home))
        await w.ask("follow", team=w.label(game.home))
        await w.ask("remind", reminders="on")
        await w.go(6, "Fri", 16)
        await w.go(6, "Sun", 12)
        assert "fan" in said(await w.admin("leaderboard"))
        asked = await w.fan.user.slash("forget")
        await w.fan.user.click(asked.response, label="Delete my data")
        assert "fan" not in said(await w.admin("leaderboard"))
        tables = await w.league.store.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")
        for (table,) in tables:
            assert not any(
                w.fan.id in row for row in await w.league.store.rows(f"SELECT * FROM {table}")
            )


async def test_setup_leaves_a_slate_alone_once_a_game_has_locked(world):
    async with world() as w:
        await w.admin("setup")
        dealt = [game.id for game in await w.slate(6)]
        await w.go(6, "Fri", 20)
        for options in ({"regions": "2"}, {"pickem": "off"}):
            await w.admin("setup", **options)
            assert [game.id for game in await w.slate(6)] == dealt
