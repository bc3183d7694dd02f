"""What admins and the owner can do, and what they cannot."""

import discord
import pytest

from pressbox.bot.cogs.setup import numbers
from pressbox.engine.errors import BadInput
from tests.playing import posts, said


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3, 4", {3, 4}),
        ("III and iv", {3, 4}),
        ("D3 D-V", {3, 5}),
        ("Regions 13 - 15", {13, 14, 15}),
        ("All", set()),
    ],
)
def test_divisions_and_regions_are_read_as_people_type_them(text, expected):
    assert numbers(text, "region") == expected


def test_a_word_that_is_no_number_is_named():
    with pytest.raises(BadInput, match="“north” is not a region"):
        numbers("3, north", "region")


async def test_setup_names_missing_permissions_and_keeps_options_left_out(world):
    async with world() as w:
        guild = w.server.guild
        denied = discord.PermissionOverwrite(embed_links=False, attach_files=False)
        bare = guild.create_text_channel("bare", overwrites={guild.default_role: denied})
        assert "missing Attach Files, Embed Links" in said(await w.admin("setup", channel=bare))
        assert "no region 40" in said(await w.admin("setup", regions="40"))
        assert w.league.audiences.servers == {}
        await w.admin("setup", regions="2", day=1, hour=19)
        summary = said(await w.admin("setup", pickem="off"))
        assert all(part in summary for part in ("Region 2", "Tuesdays at 7 pm", "Pick'em off"))


async def test_admin_commands_check_permission_even_when_opened_to_everyone(world):
    async with world() as w:
        team = next(iter(w.league.snapshot.rated.ranked.values())).label
        attempts = {
            "setup": {}, "slate add": {"team": team}, "slate remove": {"team": team},
            "slate replace": {"old": team, "new": team}, "alias list": {},
            "alias add": {"alias": "x", "team": team}, "alias remove": {"alias": "x"},
            "forecaster add": {"name": "x"}, "forecaster remove": {"name": "x"},
            "follow": {"team": team, "for": "this server"},
            "unfollow": {"team": team, "for": "this server"},
        }  # fmt: skip
        for command in await w.simulated.bot.tree.fetch_commands():
            w.server.guild.set_command_permissions(command, {w.server.guild.default_role: True})
        for command, options in attempts.items():
            assert "Manage Server" in said(await w.ask(command, **options)), command


async def paste(w, name, text):
    form = await w.admin("forecaster add", name=name)
    [field] = [c for row in form.modal["components"] for c in row["components"]]
    return await w.server.admin.submit_modal(form, {field["custom_id"]: text})


async def test_pasted_picks_are_shown_first_and_belong_to_one_server(world):
    async with world(6, "Sun", 12) as w:
        game = next(game for game in w.season.weeks[6] if game.decided)
        winner, loser = w.label(game.winner), w.label(game.opponent(game.winner))
        draft = await paste(w, "**@everyone**", f"{winner} 21, {loser} 7\nBrowns 20, Lions 17")
        assert "Understood 1 pick for week 6" in said(draft)
        assert "Browns 20, Lions 17" in said(draft)
        assert "everyone" not in said(await w.ask("accuracy"))
        await w.server.admin.click(draft.response, label="Save")
        result = await w.ask("accuracy")
        assert "1-0 (1 entered late)" in said(result)
        assert "afterward, from earlier scores only" in said(result)
        assert result.response.embeds[0].fields[0].name == "\\*\\*@\u200beveryone\\*\\*"
        other = await w.simulated.server("Other")
        assert "everyone" not in said(await other.admin.slash(other.channel, "accuracy"))
        assert "No picks" in said(
            await other.admin.slash(other.channel, "forecaster remove", name="**@everyone**")
        )
        asked = await w.admin("forecaster remove", name="**@everyone**")
        assert "everyone" in said(await w.ask("accuracy"))
        await w.server.admin.click(asked.response, label="Delete 1 pick")
        assert "everyone" not in said(await w.ask("accuracy"))


async def test_the_save_button_checks_permission_again(world):
    async with world() as w:
        draft = await paste(w, "Paper", w.label(w.season.weeks[6][0].home))
        role = w.server.guild.roles["Admins"]
        w.simulated.env.backend.remove_member_role(w.server.guild.id, w.server.admin.id, role.id)
        assert "Manage Server" in said(await w.server.admin.click(draft.response, label="Save"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"x" * 100_001, "over 100 KB"), (b"%PDF\0\xff", "not text")],
    ids=["large", "binary"],
)
async def test_an_unusable_attachment_is_refused(world, content, cause):
    async with world() as w:
        assert cause in said(await w.admin("forecaster add", name="Paper", file=("p.csv", content)))


async def test_aliases_and_own_teams_lead_in_their_server_only(world):
    async with world() as w:
        other, team = (
            await w.simulated.server("Other"),
            list(w.league.snapshot.rated.ranked.values())[-1],
        )
        await w.admin("setup")
        await w.admin("follow", team=team.label, **{"for": "this server"})
        await w.admin("alias add", alias="Our Boys", team=team.label)
        await w.simulated.restart()
        assert team.full_name in said(await w.ask("team", team="our boys"))
        assert team.full_name not in said(
            await other.admin.slash(other.channel, "team", team="our boys")
        )
        firsts = [
            (await h.admin.autocomplete(h.channel, "team", "team", ""))[0]["value"]
            for h in (w.server, other)
        ]
        assert firsts[0] == team.label != firsts[1]


async def test_only_the_owner_corrects_a_score_and_it_outlasts_a_sweep(world):
    async with world() as w:
        game = next(game for game in w.season.weeks[5] if game.decided)
        fix = {
            "team_a": w.label(game.home),
            "score_a": 77,
            "team_b": w.label(game.away),
            "score_b": 2,
        }
        assert "hosts this bot" in said(await w.admin("owner correct", **fix))
        w.simulated.bot.owner_id = w.server.admin.id
        await w.admin("owner correct", **fix)
        await w.go(6, "Wed", 9)
        assert "W 77-2" in said(await w.ask("team", team=w.label(game.home)))
        await w.admin("owner undo", number=1)
        assert w.season.by_id[game.id].home_score == game.home_score
        assert "undone" in said(await w.admin("owner log"))


async def test_posts_can_be_turned_off(world):
    async with world() as w:
        await w.admin("setup")
        await w.admin("setup", posts="off")
        await w.go(6, "Sun", 13)
        assert posts(w.server.channel) == []


async def test_a_removed_alias_stays_gone_and_an_unknown_one_is_named(world):
    async with world() as w:
        team = next(iter(w.league.snapshot.rated.ranked.values()))
        for alias in ("Our Boys", "The Crew"):
            await w.admin("alias add", alias=alias, team=team.label)
        listed = said(await w.admin("alias remove", alias="OUR BOYS"))
        assert ("the crew" in listed, "our boys" in listed) == (True, False)
        await w.simulated.restart()
        assert "No team matches" in said(await w.ask("team", team="our boys"))
        assert "no alias “our boys”" in said(await w.admin("alias remove", alias="our boys"))


async def test_only_the_owner_voids_a_game_and_it_leaves_the_record(world):
    async with world() as w:
        game = next(game for game in w.season.weeks[5] if game.decided)
        wins = w.league.snapshot.rated.records()[game.winner].wins
        pair = {"team_a": w.label(game.home), "team_b": w.label(game.away)}
        assert "hosts this bot" in said(await w.admin("owner void", **pair))
        assert w.season.by_id[game.id].decided
        w.simulated.bot.owner_id = w.server.admin.id
        assert "void" in said(await w.admin("owner void", **pair))
        assert w.league.snapshot.rated.records()[game.winner].wins == wins - 1
        assert "called off" in said(await w.ask("team", team=pair["team_a"]))
