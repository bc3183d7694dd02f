"""Playoff and title news when scores come late or change, and after a restore."""

import re
from collections import Counter

import pytest

from pressbox.data.store import backups, restores
from pressbox.demo.transcript import text_of
from pressbox.engine.playoffs.odds import finish_of
from pressbox.jobs.posting import due, playoff_composing
from pressbox.services.corrections import correct, undo
from tests.playing import generated_seasons, moment, posts, titles


async def give(w, game, winner):
    """Have the owner give a game to one of its teams."""
    pair = w.season.teams[winner], w.season.teams[game.opponent(winner)]
    return await correct(w.league, pair, (21, 20), game.day)


async def follow_the_bubble(w):
    """Follow the teams whose berths week 10 decides."""
    simulation = await w.simulated.bot.odds.fresh()
    chances = {team: finish_of(simulation, team).through(0) for team in simulation.picture.rows}
    close = [team for team, chance in chances.items() if 0.1 < chance.value < 0.9]
    for team in close:
        await w.ask("follow", team=w.label(team))
    return close


async def test_a_late_score_joins_the_round_that_was_posted_without_it(world):
    async with world(11, "Thu", 9) as w:
        await w.admin("setup", regions="1")
        games = [game for game in w.season.weeks[11] if w.season.teams[game.home].region == 1]
        late = w.listed(games[0])
        w.site.edit(late.id, kickoff=moment(12, "Tue", 19))
        await w.go(12, "Tue", 10)
        [post] = posts(w.server.channel, "who moves on")
        assert f"{len(games) - 1} teams moved on" in text_of(post)
        await w.go(12, "Wed", 9)
        [post] = posts(w.server.channel, "who moves on")
        assert f"{len(games)} teams moved on" in text_of(post)
        assert titles(w.server.channel, "correction") == []


@pytest.mark.parametrize("told", [True, False])
async def test_a_round_post_is_corrected_only_for_the_games_it_told(world, monkeypatch, told):
    monkeypatch.setattr(playoff_composing, "GAMES_TOLD", 4)
    async with world(11, "Thu", 9) as w:
        await w.admin("setup")
        await w.go(11, "Sun", 13)
        [post] = posts(w.server.channel, "who moves on")
        assert "16 teams moved on. These are the biggest surprises" in text_of(post)
        game = next(
            w.listed(game)
            for game in w.season.weeks[11]
            if told is (f"{w.season.teams[game.home].short} {game.home_score}" in text_of(post))
        )
        w.site.edit(game.id, away_score=game.home_score, home_score=game.away_score)
        await w.go(12, "Wed", 12)
        assert bool(titles(w.server.channel, "correction")) is told


async def test_a_sheet_is_edited_when_an_earlier_winner_changes_until_its_week_is_played(world):
    async with world(10, "Mon", 9) as w:
        await w.admin("setup", regions="1")
        await w.go(10, "Mon", 10)

        def sheet():
            [post] = posts(w.server.channel, "clinching sheet")
            return text_of(post).rpartition("\n\n")[0]

        first = sheet()
        games = [game for game in w.season.weeks[9] if w.season.teams[game.home].region == 1]
        for game in games:
            await give(w, game, game.opponent(game.winner))
        await w.go(10, "Mon", 11)
        edited = sheet()
        assert edited != first
        await w.go(10, "Sat", 9)
        await give(w, games[0], games[0].winner)
        await w.go(10, "Sat", 10)
        assert sheet() == edited


async def test_a_berth_is_put_right_in_the_week_of_round_one(world):
    async with world(10, "Mon", 9) as w:
        close = await follow_the_bubble(w)
        w.simulated.clock.set(moment(10, "Fri", 23))
        w.site.broken = True
        wrong = [
            await give(w, game, game.away if w.listed(game).margin > 0 else game.home)
            for game in w.season.weeks[10]
            if game.day == w.simulated.clock.today()
        ]
        await w.simulated.catch_up()
        inbox = w.fan.user.dm_channel
        heard = "\n".join(map(text_of, posts(inbox, "Playoff news")))
        for correction in wrong:
            await undo(w.league, correction.number)
        w.site.broken = False
        await w.go(11, "Wed", 9)
        teams = generated_seasons()[-1].teams
        playing = {teams[id].label for g in w.site.games(2025, 11) for id in (g.away, g.home)}
        wronged = [
            w.season.teams[team].short
            for team in close
            if w.label(team) in playing
            and any(
                line.startswith(f"{w.season.teams[team].short} (") and "will miss" in line
                for line in heard.splitlines()
            )
        ]
        assert wronged
        [news] = [text_of(post) for post in posts(inbox) if "has changed" in text_of(post)]
        for name in wronged:
            assert re.search(rf"{re.escape(name)}[^\n]* has clinched", news)


async def test_a_title_that_a_late_correction_moves_is_told_to_both_teams(world):
    async with world(10, "Mon", 9) as w:
        for conference in (await w.league.conferences.of()).conferences[:5]:
            await w.ask("follow", conference=conference.teams[0].label)
        await w.go(10, "Sun", 12)
        await w.go(12, "Fri", 12)
        for conference in (await w.league.conferences.of()).conferences[:5]:
            regular = (game for game in w.season.games if game.week <= 10 and game.decided)
            games = [game for game in regular if {game.away, game.home} <= conference.members]
            (first, most), (second, fewer) = Counter(g.winner for g in games).most_common(2)
            met = [g for g in games if {g.away, g.home} == {first, second} and g.winner == first]
            if met and most == fewer + 1:
                break
        await give(w, met[0], second)
        await w.simulated.catch_up()
        news = text_of(posts(w.fan.user.dm_channel, "Conference title news")[-1])
        lines = {
            team: next(line for line in news.splitlines() if w.season.teams[team].short in line)
            for team in (first, second)
        }
        assert "has not clinched" in lines[first]
        assert "has clinched the title outright" in lines[second]


async def test_a_restore_repeats_no_news_of_a_team_and_loses_none(world, tmp_path):
    async with world(10, "Mon", 9) as w:
        first, *others = await follow_the_bubble(w)
        database = w.league.store.path
        await w.go(10, "Fri", 12)
        await backups.copy(database, tmp_path / "backup.db")
        await w.ask("unfollow", team=w.label(first))
        await w.go(10, "Fri", 23)
        await w.go(10, "Sun", 13)
        inbox = w.fan.user.dm_channel
        before = len(posts(inbox))
        assert titles(inbox, "Playoff news") and titles(inbox, "playoff seeds")

        await w.simulated.bot.stop_work()
        await backups.restore(tmp_path / "backup.db", database, "test")
        await restores.carry_over(None, database)
        await w.simulated.restart(moment(10, "Sun", 14))
        for minute in range(1, 5):
            await w.go(10, "Sun", 14, minute)
        new = [text_of(post) for post in posts(inbox)[before:]]
        news = [text for text in new if "playoff" in text.partition("\n")[0].lower()]
        assert len(news) == 1
        name = w.season.teams[first].short
        assert any(line.startswith(name) for line in news[0].splitlines())
        others = tuple(f"{w.season.teams[team].short} " for team in others)
        assert not any(line.startswith(others) for line in news[0].splitlines())


async def test_the_other_posts_go_out_while_playoff_posts_fail(world, monkeypatch, caplog):
    async def fail(league, odds):
        raise MemoryError

    async with world(10, "Mon", 9) as w:
        monkeypatch.setattr(due, "playoff_posts", fail)
        await w.admin("setup")
        await w.go(10, "Mon", 10)
        assert "Week 10 pick'em" in titles(w.server.channel)
        assert "Finding playoff posts failed" in caplog.text


async def test_more_titles_than_fit_a_post_follow_in_the_next(world, monkeypatch):
    monkeypatch.setattr("pressbox.jobs.posting.titles.TITLES_A_POST", 1)
    async with world(10, "Mon", 9) as w:
        for conference in (await w.league.conferences.of()).conferences[:5]:
            await w.ask("follow", conference=conference.teams[0].label)
        for minute in (0, 1):
            await w.go(10, "Sun", 12, minute)
        first, second = map(text_of, posts(w.fan.user.dm_channel, "Conference title news"))
        assert (first.count("🏆"), second.count("🏆")) == (1, 1)
        assert first.splitlines()[1] not in second
