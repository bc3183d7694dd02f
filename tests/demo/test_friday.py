from pressbox.demo.friday import play_friday_night


async def test_the_demos_friday_shows_a_report_a_slip_the_board_and_an_alert(world, capsys):
    async with world(8, "Fri", 9) as w:
        await w.admin("setup", regions="2")
        fans = [w.simulated.member(w.server, f"fan-{number}") for number in (1, 2, 3)]
        await play_friday_night(w.simulated, w.server, fans)
    printed = capsys.readouterr().out
    for words in (
        "It is on the scoreboard",
        "That goes backward",
        "3 games reported by fans",
        "if these scores hold",
        "Upset alert",
    ):
        assert words in printed
