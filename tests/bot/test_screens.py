"""Where answers lead, and the words on them."""

import re
from datetime import timedelta

import pytest

from pressbox.bot.chat.embeds import render
from pressbox.demo.transcript import buttons, walk
from pressbox.views.cards.card import Card
from pressbox.views.cards.links import Screen
from tests.playing import components_of, labels, menu_of, picture_text, posts, said

JARGON = re.compile(
    r"Brier|\bp [=<] |frozen|replay|yes and no|bye no|can be fixed|Statewide:|\b(\w+) \(\1\)",
    re.IGNORECASE,
)


def ways_on(message):
    """Yield the screen and the arguments of each link, with how to take it."""
    for button in buttons(components_of(message)):
        if found := re.fullmatch(r"go:\d+:([\w-]+):.*", button["custom_id"]):
            yield found[1], lambda who, id=found[0]: who.click(message, custom_id=id)
    for menu in (each for each in walk(components_of(message)) if each.get("custom_id") == "go"):
        for value in (option["value"] for option in menu["options"]):
            yield value.partition(":")[0], lambda who, value=value: who.select(message, [value])


@pytest.mark.parametrize(
    "when", [(1, "Mon", 9), (9, "Mon", 9), (13, "Mon", 9), (30, "Mon", 9)], ids=str
)
async def test_every_link_from_every_screen_answers_in_plain_words(world, when):
    async with world(*when) as w:
        await w.admin("setup", regions="1")
        await w.simulated.catch_up()
        team = w.label(next(iter(w.league.snapshot.rated.ranks(w.league.snapshot.rated.week))))
        asked = [
            await w.ask(command, **options)
            for command, options in {
                "help": {},
                "team": {"team": team},
                "rank region": {"region": 1},
                "games": {},
                "scores": {},
                "playoffs team": {"team": team},
                "conference": {},
            }.items()
        ]
        queue = [("start", each.response) for each in asked]
        queue += [("post", post) for post in posts(w.server.channel)]
        taken = set()
        for source, message in queue:
            for target, take in list(ways_on(message)):
                if (source, target) not in taken:
                    taken.add((source, target))
                    w.simulated.clock.set(w.simulated.clock.now() + timedelta(seconds=11))
                    result = await take(w.fan)
                    text = said(result) or "edited in place"
                    assert "went wrong" not in text, (source, target)
                    assert "no longer in use" not in text, (source, target)
                    if target not in (Screen.MODEL, Screen.PICK_CARD):
                        assert not JARGON.search(text), (target, text)
                    if result.response and (result.response.embeds or result.response.components):
                        assert result.response.components, f"{target} is a dead end"
                        queue.append((target, result.response))
        reached = {target for _, target in taken}
        assert reached >= {Screen.TEAM, Screen.OUTLOOK, Screen.BRACKET, Screen.CHAMPIONS}
        assert len(reached) > 15


async def test_a_ranking_leads_to_a_team_its_game_and_a_pick(world):
    async with world() as w:
        await w.admin("setup")
        ranking = (await w.ask("rank state")).response
        name, value = next(iter(menu_of(ranking).items()))
        team = await w.fan.select(ranking, [value])
        assert (team.ephemeral, said(team).startswith(name)) == (False, True)
        theirs = await w.server.admin.click(team.response, label="Next game")
        assert theirs.ephemeral
        game = await w.fan.click(team.response, label="Next game")
        picked = await w.fan.click(game.response, label=labels(game.response)[0])
        assert picked.ephemeral
        assert labels(game.response)[0].removeprefix("Pick ") in said(await w.ask("picks"))
        await w.fan.click(team.response, label="Follow")
        [followed] = w.league.audiences.followed(w.fan.id)
        assert w.season.teams[followed].full_name == name


async def test_rank_jumps_to_a_school_and_keeps_it_marked(world):
    async with world() as w:
        ranks = w.league.snapshot.rated.ranks(5)
        team = w.season.teams[next(id for id, place in ranks.items() if place == 47)]
        result = await w.ask("rank state", team=team.label)
        assert said(result).splitlines()[1].startswith(f"47 {team.name}")
        assert "Page 5 of" in said(result)
        await w.fan.click(result.response, label="▶")
        assert "51 " in picture_text(result.response)
        elsewhere = await w.ask("rank region", region=team.region % 4 + 1, team=team.label)
        assert "is not in these rankings" in said(elsewhere)


async def test_page_buttons_are_limited(world):
    async with world() as w:
        first = (await w.ask("games")).response
        for turn in range(30):
            await w.fan.click(first, label="▶" if turn % 2 == 0 else "◀")
        assert "limited to 30 a minute" in said(await w.fan.click(first, label="▶"))


async def test_compare_counts_the_weeks_that_were_played(world):
    async with world(8, "Mon", 9) as w:
        best, *_, worst = map(w.label, w.league.snapshot.rated.ranks(7))
        assert "7 of 7 weeks" in said(await w.ask("compare", team_a=best, team_b=worst))


async def test_a_line_that_begins_with_a_chance_is_not_a_quotation(world):

    async with world() as w:
        rendered = await render(Card("Odds", ["a\n>99% for a berth"]), w.league.freshness)
        assert rendered.embed.description == "a\n\\>99% for a berth"
