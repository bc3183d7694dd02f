"""An answer about a past season cannot be taken for one about this season."""

from discord import app_commands

from tests.playing import labels, picture_text, said


def takes_a_season(command):
    answers = isinstance(command, app_commands.Command) and command.name != "add"  # a form
    return answers and "season" in (option.display_name for option in command.parameters)


async def test_every_answer_and_its_picture_name_the_season_asked_for(world, subtests):
    async with world(6, "Tue", 9) as w:
        await w.admin("setup")
        first, second, *_ = w.season.teams.values()
        conference = (await w.league.conferences.of(None, 2024)).conferences[0]
        needed = {
            "team": first.label,
            "team_a": first.label,
            "team_b": second.label,
            "division": 1,
            "region": 1,
            "county": first.county,
            "conference": conference.name,
            "name": conference.name,
        }
        for command in filter(takes_a_season, w.simulated.bot.tree.walk_commands()):
            names = [option.display_name for option in command.parameters if option.required]
            names += ["region"] if command.name == "bracket" else []
            options = {name: needed[name] for name in names}
            reply = (await w.admin(command.qualified_name, season=2024, **options)).response
            with subtests.test(command.qualified_name):
                headings = [x for e in reply.embeds for x in (e.title, *(f.name for f in e.fields))]
                assert "2024" in " ".join(headings or [reply.content])
                if reply.message.attachments:
                    assert "2024" in picture_text(reply)


async def test_a_past_week_leads_back_to_this_season_and_offers_no_picks(world):
    async with world(6, "Tue", 9) as w:
        await w.admin("setup")
        reply = (await w.ask("games", season=2024, week=3)).response
        assert [label for label in labels(reply) if label[0].isalpha()] == ["This season"]
        assert "Week 6 games" in said(await w.fan.click(reply, label="This season"))
