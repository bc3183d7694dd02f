"""The look-up commands, as a member uses them."""

import asyncio
from collections import Counter
from datetime import timedelta

import discord
import pytest

from pressbox.bot.chat import answering
from pressbox.bot.chat.embeds import render
from pressbox.demo.transcript import text_of
from pressbox.engine.errors import BadInput
from pressbox.services import questions
from pressbox.views.cards import words
from pressbox.views.cards.card import Card, Section, plain, unmarked
from tests.playing import menu_of, picture_text, said


def some_game(world, week=6):
    game = next(
        g
        for g in world.season.weeks[week]
        if {g.away, g.home} <= world.league.snapshot.rated.ranked.keys() and not g.neutral
    )
    return game, world.season.teams[game.home], world.season.teams[game.away]


async def test_commands_say_so_until_there_is_data(world):
    async with world(prepare=lambda site: setattr(site, "broken", True)) as w:
        result = await w.ask("rank state")
        assert result.ephemeral
        assert "no scores yet" in said(result)
        assert await w.fan.autocomplete(w.server.channel, "team", "team", "a") == []
        assert "Andy Dolphin" in said(await w.ask("about"))
        w.site.broken = False
        await w.go(6, "Mon", 10)
        assert "week 5" in said(await w.ask("rank state"))


async def test_predict_leads_with_the_score_at_the_scheduled_venue(world):
    async with world() as w:
        game, home, away = some_game(w)
        forecast = w.league.snapshot.rated.trace.forecast(game.id)
        result = await w.ask("predict", team_a=away.label, team_b=home.label)
        title, venue, *rest = said(result).splitlines()
        favorite = home if forecast.probability > 0.5 else away
        assert title.startswith(words.name(favorite))
        assert title.split(" · ")[1].startswith(words.name(favorite))
        assert venue.startswith(f"At {words.name(home)}")
        assert rest[1] == "Why"
        assert f"When {words.name(home)} has the ball" in said(result)
        assert "elo" not in said(result)
        others = said(await w.fan.click(result.response, label="Other models")).splitlines()
        assert sum(line.startswith(("elo:", "dolphin:", "margin:")) for line in others) == 3
        neutral = said(await w.ask("predict", team_a=away.label, team_b=home.label, site="neutral"))
        assert "Neutral site" in neutral
        across = said(await w.ask("predict", team_a=home.label, team_b=home.label, season_a=2023))
        assert "No game links two years" in across


async def test_a_shared_name_gets_a_private_menu_for_each_side(world):
    async with world() as w:
        [(name, _)] = Counter(team.name for team in w.season.teams.values()).most_common(1)
        labels = sorted(t.label for t in w.season.teams.values() if t.name == name)
        result = await w.ask("predict", team_a=name, team_b=name)
        for choice in (0, 1):
            assert result.ephemeral
            menu = menu_of(result.response)
            assert sorted(menu) == labels
            await w.simulated.restart(w.simulated.clock.now() + timedelta(hours=3))
            result = await w.fan.select(result.response, [menu[labels[choice]]])
        assert not result.ephemeral
        assert {menu[label] for label in labels[:2]} == {
            value.partition("[")[2].partition(",")[0] for value in menu_of(result.response).values()
        }


async def test_pages_turn_after_a_restart_and_only_for_the_asker(world):
    async with world() as w:
        first = await w.ask("rank division", division=1, sort="defense", season=2024, week=3)
        await w.simulated.restart()
        theirs = await w.server.admin.click(first.response, label="⏭")
        assert theirs.ephemeral
        assert "Page 10 of 10" in said(theirs)
        assert "Page 1 of 10" in said(first)
        await w.fan.click(first.response, label="▶")
        title, top, *_ = said(first).splitlines()
        assert title == "Division I rankings by defense · 2024 week 3"
        assert top.startswith("11 ")


async def test_movement_is_the_change_in_place_since_last_week(world):
    async with world() as w:
        before, now = [
            (await w.ask("rank region", region=2, week=week)).response for week in (4, 5)
        ]
        places = {name: place for place, name in enumerate(menu_of(before), 1)}
        rows = picture_text(now).split(". ")
        moves = []
        for place, name in enumerate(menu_of(now), 1):
            if name in places:
                moves.append(gain := places[name] - place)
                [row] = [row for row in rows if row.startswith(f"{place} ")]
                assert (f"{'up' if gain > 0 else 'down'} {abs(gain)}" in row) == bool(gain)
        assert any(moves)


async def test_every_lookup_works_in_a_direct_message_and_charts_have_alt_text(world):
    async with world() as w:
        _, home, away = some_game(w)
        pair, one = {"team_a": home.label, "team_b": away.label}, {"team": home.label}
        charts = {
            "team": one, "history": one, "compare": pair, "playoffs team": one,
            "bracket": {"region": 1}, "model": {"show": "residuals"}, "predict": pair,
            "rank state": {}, "playoffs region": {"region": 1}, "champions": {}, "conference": {},
        }  # fmt: skip
        texts = {
            "games": {}, "scores": {}, "accuracy": {}, "whatif": {"wins": home.label}, "about": {},
            "series": pair,
        }  # fmt: skip
        for command, options in (charts | texts).items():
            message = (await w.fan.user.slash(command, **options)).response.message
            assert "Scores through" in message.embeds[0].footer.text, command
            assert [bool(file.description) for file in message.attachments] == [True] * (
                command in charts
            )
            assert "```" not in str(message.embeds[0].to_dict()), command
        assert not {"setup", "pick"} & set(w.fan.user.available_commands())


async def test_whatif_raises_the_winner_and_refuses_a_contradiction(world):
    async with world() as w:
        _, home, away = some_game(w)
        text = said(await w.ask("whatif", wins_out=home.label))
        assert text.count(f"{home.short} beats") == sum(
            g.pending for g in w.season.schedules[home.id]
        )
        both = await w.ask("whatif", wins=home.label, also_wins=away.label)
        assert (both.ephemeral, "one must win" in said(both)) == (True, True)


async def test_costly_commands_are_limited_for_each_member(world):
    async with world() as w:
        results = [said(await w.ask("whatif")) for _ in range(7)]
        assert ["limited to 6 a minute" in text for text in results] == [False] * 6 + [True]
        assert "Name at least one team" in said(await w.admin("whatif"))
        # Only the league's clock moves, as in the demo's browser.
        w.simulated.clock.set(w.simulated.clock.now() + timedelta(seconds=61))
        assert "Name at least one team" in said(await w.ask("whatif"))


@pytest.mark.parametrize("error", [None, BadInput("No such thing."), KeyError("secret")])
async def test_slow_work_is_deferred_and_its_error_stays_private(world, monkeypatch, error):
    predict = questions.predict

    async def slow(*arguments):
        await asyncio.sleep(0.05)
        if error:
            raise error
        return await predict(*arguments)

    monkeypatch.setattr(answering, "PATIENCE", 0)
    monkeypatch.setattr(questions, "predict", slow)
    async with world() as w:
        _, home, away = some_game(w)
        result = await w.ask("predict", team_a=home.label, team_b=away.label)
        first = next(r for r in w.simulated.env.http_requests if r.path.endswith("/callback"))
        assert first.json["type"] == discord.InteractionResponseType.deferred_channel_message.value
        assert [each.ephemeral for each in result.followups] == [True] * bool(error)
        assert (home.short in said(result), "secret" in said(result)) == (not error, False)


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("@everyone", "@\u200beveryone"),
        ("**x** ||z||", r"\*\*x\*\* \|\|z\|\|"),
        ("[a](https://b.example)", r"\[a\](https\://b.example)"),
        ("# `x` <#1>", r"\# \`x\` \<#1\>"),
    ],
)
def test_peoples_text_stays_text(text, escaped):
    assert (plain(text), unmarked(escaped)) == (escaped, text)


async def test_a_huge_card_is_cut_to_discords_limits_and_says_so(world):
    lines = [f"line {n} " * 9 for n in range(400)]
    async with world() as w:
        card = Card("x" * 999, lines, [Section(f"Part {n}", lines) for n in range(40)])
        embed = (await render(card, w.league.freshness)).embed
        assert "more" in text_of(
            await w.simulated.bot.get_channel(w.server.channel.id).send(embed=embed)
        )
        assert len(embed) <= 6000


async def test_the_playoff_headline_follows_a_team_through_the_bracket(world):
    async with world(11, "Sun", 12) as w:
        opener = next(g for g in w.season.weeks[11] if g.decided and w.season.teams[g.home].region)
        survivor, beaten = w.label(opener.winner), w.label(opener.opponent(opener.winner))
        assert "lost in the first round" in said(await w.ask("playoffs team", team=beaten))
        assert "plays next in the regional quarterfinal" in said(
            await w.ask("playoffs team", team=survivor)
        )
        await w.go(17, "Wed", 12)
        champion = w.label(w.season.weeks[16][0].winner)
        assert "state champions" in said(await w.ask("playoffs team", team=champion))
