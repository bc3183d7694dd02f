"""Mending conferences for one server, and following whole areas."""

from pressbox.demo.transcript import text_of
from tests.playing import menu_of, posts, said


async def test_an_admins_edits_hold_in_that_server_and_reach_its_slate_scope(world):
    async with world() as w:
        ours, theirs = (await w.league.conferences.of()).conferences[:2]
        newcomer = theirs.teams[0]
        other = await w.simulated.server("Other")
        await w.admin("setup", conferences=ours.teams[0].label)
        await w.admin("conference-edit rename", conference=ours.name, name="**Big** @everyone")
        await w.admin("conference-edit move", team=newcomer.label, to="big everyone")
        await w.simulated.restart()
        race = await w.ask("conference", name=newcomer.label)
        assert race.response.embeds[0].title == "\\*\\*Big\\*\\* @\u200beveryone · 2025"
        assert len(menu_of(race.response)) == len(ours.teams) + 1
        assert w.league.audiences.interests(w.server.guild.id).covers(newcomer)
        elsewhere = await other.admin.slash(other.channel, "conference", name=newcomer.label)
        assert said(elsewhere).startswith(theirs.name)

        asked = await w.admin("conference-edit reset")
        await w.server.admin.click(asked.response, label="Undo them all")
        assert "Undid 2 changes" in said(asked)
        assert not w.league.audiences.interests(w.server.guild.id).covers(newcomer)


async def test_a_county_is_followed_in_one_digest_until_it_is_unfollowed(world):
    async with world() as w:
        county = w.season.teams[w.season.weeks[6][0].home].county
        await w.ask("follow", county=county.lower())
        await w.simulated.restart()
        await w.go(6, "Sun", 12)
        [digest] = posts(w.fan.user.dm_channel, "finals")
        local = {id for id, team in w.season.teams.items() if team.county == county}
        games = [game for game in w.season.weeks[6] if {game.away, game.home} & local]
        assert len(digest.embeds[0].description.split("\n\n")) == len(games) > 1
        assert all(w.season.teams[game.home].name in text_of(digest) for game in games)
        assert "comes with" in said(await w.ask("unfollow", team=w.label(min(local))))
        await w.ask("unfollow", county=county)
        await w.go(7, "Sun", 12)
        assert len(posts(w.fan.user.dm_channel, "finals")) == 1


async def test_two_kinds_of_area_at_once_are_refused(world):
    async with world() as w:
        team = w.season.teams[w.season.weeks[6][0].home]
        for options in ({"conference": team.label}, {"region": 1}):
            assert "only one" in said(await w.ask("games", county=team.county, **options))
        assert "Give one of" in said(await w.ask("follow"))
        assert "No county" in said(await w.admin("setup", counties="Atlantis"))


async def test_an_admin_adds_a_conference_that_the_schedule_does_not_show(world):
    async with world() as w:
        game = next(game for game in w.season.weeks[1] if game.decided)
        await w.admin("conference-edit create", name="Steel Valley", team=w.label(game.home))
        await w.admin("conference-edit move", team=w.label(game.away), to="steel valley")
        await w.simulated.restart()
        race = await w.ask("conference", name="Steel Valley")
        assert len(menu_of(race.response)) == 2
        assert f"{w.season.teams[game.winner].name} won the title" in said(race)
        assert "only the server" in said(await w.fan.click(race.response, label="Follow"))
        assert "Undid 3" in said(await w.admin("conference-edit reset", conference="Steel Valley"))
