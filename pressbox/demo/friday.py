"""A short Friday night in the demo: fans report made-up scores, and the scoreboard follows."""

from collections.abc import Sequence
from datetime import timedelta

import simcord
import typer

from pressbox.demo.simulated_discord import DemoServer, SimulatedDiscord
from pressbox.demo.transcript import print_message
from pressbox.engine.calendar import at, kickoff_of
from pressbox.engine.league import Team
from pressbox.engine.live.board import BoardGame
from pressbox.services.live.scoreboard import load_board

KICKOFF_HOUR = 19
GAMES_REPORTED = 3


class FridayNight:
    def __init__(
        self, simulated: SimulatedDiscord, server: DemoServer, fans: Sequence[simcord.MemberActor]
    ) -> None:
        self._simulated = simulated
        self._server = server
        self._fans = fans
        season = simulated.league.snapshot.season
        self._friday = season.saturday(simulated.clock.open_week(season)) - timedelta(days=1)
        self._kickoff = at(self._friday, KICKOFF_HOUR, simulated.clock.zone)

    async def play(self) -> None:
        """Report three games from kickoff to an upset in the fourth quarter."""
        first, second, third = self._fans[:3]
        await self._simulated.go_to(self._kickoff)
        posted = {message.id for message in self._server.channel.history()}
        upset, close, other = await self._games()
        underdog, favorite = _by_chance(upset)

        self._heading(55, "fans report from the stands")
        await self._report(first, f"{underdog.short} 7 {favorite.short} 13 half")
        await self._report(second, f"2nd {close.away.short} 10 {close.home.short} 7", aloud=False)
        await self._report(third, f"{other.home.short} up 21-14, 4:10 2nd", aloud=False)

        self._heading(80, "a slip is caught")
        slip = await self._report(second, f"{close.away.short} 1 {close.home.short} 7 3rd")
        await self._tap(second, slip, "Cancel")

        self._heading(115, "an upset is brewing")
        panel = await self._report(first, f"{underdog.short} down 20-14 4th", aloud=False)
        await self._tap(first, panel, f"{underdog.short} +7")
        await self._simulated.update_scoreboards()
        for message in self._server.channel.history():
            if message.id not in posted and not message.interaction_metadata:
                typer.echo()
                print_message(message)

    async def _games(self) -> list[BoardGame]:
        """Choose the server's most one-sided game of the night, then its two closest."""
        league = self._simulated.league
        board = await load_board(league, self._server.guild.id, self._friday)
        on = [
            each
            for each in board.games
            if each.game.pending and kickoff_of(each.game, board.zone) <= self._kickoff
        ]
        return [on[-1], *on[: GAMES_REPORTED - 1]]

    def _heading(self, minutes: int, caption: str) -> None:
        """Move the clock to so long after kickoff, and say so."""
        self._simulated.clock.set(self._kickoff + timedelta(minutes=minutes))
        hour, minute = divmod(KICKOFF_HOUR % 12 * 60 + minutes, 60)
        typer.secho(f"\n── Friday, {hour}:{minute:02} pm: {caption} ──", fg="yellow", bold=True)

    async def _report(
        self, fan: simcord.MemberActor, score: str, aloud: bool = True
    ) -> simcord.InteractionResult:
        result = await fan.slash(self._server.channel, "report", score=score)
        typer.secho(f"\n{fan.name}> /report {score}", fg="cyan", bold=True)
        if aloud and result.response:
            print_message(result.response.message)
        return result

    async def _tap(
        self, fan: simcord.MemberActor, shown: simcord.InteractionResult, label: str
    ) -> None:
        assert shown.response
        await fan.click(shown.response, label=label)
        typer.secho(f"\n{fan.name}> taps {label}", fg="cyan", bold=True)


def _by_chance(game: BoardGame) -> tuple[Team, Team]:
    """Return a game's underdog and its favorite."""
    home_is_favored = (game.home_chance_before or 0) > 0.5
    return (game.away, game.home) if home_is_favored else (game.home, game.away)


async def play_friday_night(
    simulated: SimulatedDiscord, server: DemoServer, fans: Sequence[simcord.MemberActor]
) -> None:
    """Play the open week's Friday with three fans, and leave the clock at 8:55 pm.

    Call it before 7 pm that day, in a server that is set up.
    """
    await FridayNight(simulated, server, fans).play()
