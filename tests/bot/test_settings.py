"""Settings and admin commands do what they say."""

from datetime import timedelta

from pressbox.data.store import tiebreakers
from pressbox.demo.transcript import text_of
from pressbox.services.corrections import correct
from tests.bot.test_admins import paste
from tests.playing import labels, menu_of, moment, posts, said, titles

SERVER = {"for": "this server"}


async def test_setup_can_be_done_by_menus_alone(world):
    async with world() as w:
        admin = w.server.admin
        other = w.server.guild.create_text_channel("scores")
        panel = (await w.admin("setup")).response
        await w.simulated.restart()
        await admin.select(panel, [other], custom_id="setup:channel:0")
        await admin.click(panel, label="Regions")
        await admin.select(panel, ["2", "3"])
        await admin.select(panel, ["3"])
        await admin.click(panel, label="Done")
        await admin.click(panel, label="Counties")
        county = next(iter(menu_of(panel)))
        await admin.select(panel, [county])
        await admin.click(panel, label="Done")
        await admin.click(panel, label="Day and hour")
        await admin.select(panel, ["0"], custom_id="setup:weekday:0")
        await admin.select(panel, ["19"], custom_id="setup:hour:0")
        await admin.click(panel, label="Done")
        await admin.click(panel, label="Turn pick'em off")
        await w.simulated.restart()
        saved = w.league.audiences.servers[w.server.guild.id]
        assert (saved.channel, saved.regions, saved.counties) == (other.id, {3}, {county})
        assert (saved.weekday, saved.hour, saved.pickem, saved.posts) == (0, 19, False, True)


async def test_pickem_off_stops_every_way_to_pick(world):
    async with world() as w:
        await w.admin("setup")
        game = (await w.slate(6))[0]
        team = w.label(game.home)
        card = (await w.ask("pickem")).response
        await w.admin("setup", pickem="off")
        attempts = [
            await w.ask("pickem"),
            await w.ask("pick", winner=team),
            await w.ask("remind", reminders="on"),
            await w.admin("slate add", team=team),
            await w.fan.click(card, label=labels(card)[0]),
        ]
        assert all("pick'em is not on" in said(each) for each in attempts)
        assert await w.league.store.rows("SELECT 1 FROM picks") == []
        assert "Reminders are off" in said(await w.ask("remind", reminders="off"))


async def test_posts_off_keeps_the_other_settings(world):
    async with world() as w:
        await w.admin("setup", regions="2", day=1)
        await w.admin("setup", posts="off")
        await w.simulated.restart(moment(7, "Tue", 13))
        assert "Posts off" in said(await w.admin("setup", hour=12))
        assert posts(w.server.channel) == []
        summary = said(await w.admin("setup", posts="on"))
        assert all(part in summary for part in ("Region 2", "Tuesdays", "Posts on"))
        await w.go(7, "Tue", 14)
        assert "2025 week 6 rankings" in titles(w.server.channel)


async def test_changing_regions_says_when_the_slate_stays(world):
    async with world() as w:
        await w.admin("setup", regions="1")
        assert "slate stays" not in said(await w.admin("setup", regions="2"))
        slate = await w.slate(6)
        await w.ask("pick", winner=w.label(slate[0].home))
        assert "slate stays" in said(await w.admin("setup", regions="3"))
        assert "slate stays" not in said(await w.admin("setup", hour=9))
        assert await w.slate(6) == slate


async def test_a_paste_outlasts_a_day_and_a_restart_and_then_shows_as_waiting(world):
    async with world() as w:
        game = w.season.weeks[6][0]
        draft = await paste(w, "WFMJ", f"{w.label(game.home)} 21, {w.label(game.away)} 7")
        await w.simulated.env.advance_time(3600)
        await w.simulated.restart(moment(6, "Tue", 9))
        await w.server.admin.click(draft.response, label="Save")
        assert "WFMJ: 1 pick" in said(await w.ask("accuracy"))
        listed = await w.admin("forecaster list")
        assert "WFMJ · 0 picks graded, 1 waiting" in said(listed)
        picks = await w.server.admin.select(listed.response, [menu_of(listed.response)["WFMJ"]])
        assert f"⏳ {w.season.teams[game.home].name}" in said(picks)


async def test_a_paste_that_cannot_be_read_is_kept_for_editing(world):
    async with world() as w:
        game = w.season.weeks[6][0]
        text = f"{w.label(game.home)} 21, {w.label(game.away)} 7"
        form = await w.admin("forecaster add", name="WFMJ", week=40)
        refused = await w.server.admin.submit_modal(form, {"picks": text})
        assert "no games in week 40" in said(refused)
        form = await w.server.admin.click(refused.response, label="Edit")
        assert text in str(form.modal)
        draft = await w.server.admin.submit_modal(form, {"picks": text, "week": "6"})
        assert "Understood 1 pick for week 6" in said(draft)
        await w.simulated.go_to(moment(6, "Mon", 9) + timedelta(days=15))
        assert "14 days old" in said(await w.server.admin.click(draft.response, label="Save"))


async def test_replacing_a_game_says_so_and_tells_those_who_picked_it(world):
    async with world() as w:
        await w.admin("setup")
        bystander = w.simulated.member(w.server, "bystander")
        old, kept, *_ = slate = await w.slate(6)
        new = next(game for game in w.season.weeks[6] if game not in slate)
        await w.ask("pick", winner=w.label(old.home))
        await w.ask("pick", by=bystander, winner=w.label(kept.home))
        done = said(await w.admin("slate replace", old=w.label(old.home), new=w.label(new.home)))
        took, put, told = done.splitlines()[1:4]
        assert (took[:8], w.season.teams[old.home].name in took) == ("Took off", True)
        assert (put[:6], w.season.teams[new.home].name in put) == ("Put on", True)
        assert told.startswith("1 member had picked")
        await w.go(6, "Mon", 10)
        await w.simulated.restart(moment(6, "Mon", 11))
        assert len(titles(w.fan.user.dm_channel, "is off the week 6 slate")) == 1
        assert posts(bystander.user.dm_channel) == []
        assert "is off the slate" in said(await w.ask("pickem"))


async def test_an_alias_takes_a_schools_name_only_when_confirmed(world):
    async with world() as w:
        own, other = [t for t in w.league.snapshot.rated.ranked.values() if not t.has_namesake][:2]
        asked = await w.admin("alias add", alias=other.name.lower(), team=own.label)
        assert "already a school's name" in said(asked)
        assert w.league.audiences.aliases(w.server.guild.id) == {}
        await w.server.admin.click(asked.response, label="Use it anyway")
        assert said(await w.ask("team", team=other.name.lower())).startswith(own.full_name)


async def test_unfollow_says_that_it_is_the_server_that_follows(world):
    async with world() as w:
        await w.admin("setup")
        team = w.label(w.season.weeks[6][0].home)
        assert "You do not follow" in said(await w.ask("unfollow", team=team))
        await w.admin("follow", team=team, **SERVER)
        assert "It is this server that follows" in said(await w.ask("unfollow", team=team))


async def test_a_member_who_has_left_does_not_win(world):
    async with world() as w:
        await w.admin("setup")
        leaver = w.simulated.member(w.server, "leaver")
        for count, game in enumerate((await w.slate(6))[:3]):
            winner = w.label(game.home if w.listed(game).margin > 0 else game.away)
            for member in (leaver, w.fan) if count else (leaver,):
                await w.ask("pick", by=member, winner=winner)
        w.server.guild.remove_member(leaver)
        await w.go(6, "Sun", 13)
        [post] = posts(w.server.channel, "against people")
        assert "Winning member: fan" in text_of(post)
        board = said(await w.ask("leaderboard"))
        assert "leaver (left the server)" in board
        assert "cannot win" in board
        assert "You have 2 of 2. On those same games the model has" in board


async def test_the_tiebreaker_decides_the_week_and_a_corrected_total_redecides_it(world):

    async with world() as w:
        await w.admin("setup")
        game = w.season.by_id[await tiebreakers.game_of(w.league.store, w.server.guild.id, 2025, 6)]
        listed = w.listed(game)
        winner, loser = (game.home, game.away) if listed.margin > 0 else (game.away, game.home)
        total = listed.home_score + listed.away_score
        for member, typed in ((w.fan, f"{total - 1}-1"), (w.server.admin, "150 points")):
            await w.ask("pick", by=member, winner=w.label(winner))
            card = (await w.ask("pickem", by=member)).response
            await member.click(card, label="Next ▶")
            form = await member.click(card, label="Tiebreaker")
            assert "not a number" in said(await member.submit_modal(form, {"points": "lots"}))
            form = await member.click(card, label="Tiebreaker")
            await member.submit_modal(form, {"points": typed})
        assert "Tiebreaker: 150" in labels(card)
        await w.go(6, "Sun", 13)
        [post] = posts(w.server.channel, "against people")
        assert "Winning member: fan on the tiebreaker" in text_of(post)
        await correct(w.league, (w.season.teams[winner], w.season.teams[loser]), (80, 70))
        await w.go(6, "Sun", 14)
        [correction] = posts(w.server.channel, "leaderboard correction")
        assert "Winning member: admin" in text_of(correction)


async def test_new_posts_wait_for_morning_unless_an_admin_chose_the_hour(world):
    async with world(6, "Fri", 18) as w:
        await w.admin("setup", day=6, hour=2)
        game = next(g for g in w.season.weeks[6] if g.day == moment(6, "Fri", 12).date())
        await w.admin("follow", team=w.label(game.home), **SERVER)
        await w.go(6, "Fri", 18, 5)
        before = titles(w.server.channel)
        await w.go(6, "Sat", 1)
        await w.go(6, "Sat", 6, 59)
        assert w.season.by_id[game.id].has_result
        assert titles(w.server.channel) == before
        await w.go(6, "Sat", 7)
        await w.go(6, "Sun", 2)
        assert titles(w.server.channel)[len(before) :] == ["Week 6 finals", "2025 week 6 rankings"]


async def test_the_preseason_post_comes_once_with_playoff_odds(world):
    async with world(-1, "Sat", 9) as w:
        await w.admin("setup", regions="2")
        await w.go(-1, "Sun", 11)
        assert posts(w.server.channel) == []
        await w.go(-1, "Sun", 12)
        await w.simulated.restart(moment(1, "Wed", 9))
        [post] = posts(w.server.channel, "2025 preseason rankings")
        assert "Region 2 playoff odds" in text_of(post)
        assert "0-0" not in text_of(post).partition("[picture")[0]
