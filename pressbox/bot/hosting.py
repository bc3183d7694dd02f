"""`pressbox run`: logging in, and stopping cleanly."""

import asyncio
import logging
import re
import signal
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord

from pressbox.bot.client import PressboxBot
from pressbox.bot.memory import finish_loading, share_one_heap
from pressbox.engine.errors import PressboxError
from pressbox.settings import Settings
from pressbox.startup import open_league, open_sources, sole_bot

log = logging.getLogger("pressbox")
discord.VoiceClient.warn_nacl = False
discord.VoiceClient.warn_dave = False  # there is no voice here

_WHERE = "Copy the bot's token from discord.com/developers/applications (Bot, then Reset Token)"
_DISCORD_ID = re.compile(r"(?<!\d)(?<!\d\.)\d{17,20}(?!\d)")


class Redacting(logging.Formatter):
    """Keeps the token and people's ids out of the log, whichever code lets them slip."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token
        self.is_server: Callable[[int], bool] = lambda _: False

    def format(self, record: logging.LogRecord) -> str:
        """Format a log record, hiding the token and every Discord id but a server's."""
        text = super().format(record).replace(self._token, "[token]")
        return _DISCORD_ID.sub(self._hide_unless_server, text)

    def _hide_unless_server(self, found: re.Match[str]) -> str:
        return found[0] if self.is_server(int(found[0])) else "[id]"


def token_of(settings: Settings) -> str:
    """Return the Discord token, or refuse one that is missing or malformed."""
    token = settings.token.get_secret_value().strip().removeprefix("Bot ") if settings.token else ""
    if not token:
        raise PressboxError(f"DISCORD_TOKEN is not set. {_WHERE} into .env.")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise PressboxError(f"DISCORD_TOKEN has spaces or odd characters in it. {_WHERE} again.")
    return token


async def log_in(client: discord.Client, token: str) -> None:
    """Log in to Discord, or raise an error that names the cause."""
    try:
        await client.login(token)
    except discord.LoginFailure:
        raise PressboxError(f"Discord rejected DISCORD_TOKEN. {_WHERE} again.") from None
    except discord.HTTPException as error:
        cause = f"{error.status} {' '.join(error.text.split())[:200]}"
        raise PressboxError(f"Discord refused to start the bot ({cause}).") from None
    except (aiohttp.ClientError, OSError):
        raise PressboxError("Discord cannot be reached. Check this machine's connection.") from None


async def check_token(settings: Settings) -> str:
    """Log in once, and return a line that says whose token it is."""
    async with discord.Client(intents=discord.Intents.none()) as client:
        await log_in(client, token_of(settings))
        return f"accepted, for {client.user}"


async def run(settings: Settings) -> None:
    """Run the bot until it is told to stop."""
    share_one_heap()
    token = token_of(settings)
    formatter = Redacting(token)
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    for chatty in ("httpx", "discord.client"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    loop = asyncio.get_running_loop()
    serving = asyncio.create_task(_serve(settings, token, formatter))
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(serving.cancel))
    with suppress(asyncio.CancelledError):
        await serving
    log.info("Stopped.")


async def _serve(settings: Settings, token: str, formatter: Redacting) -> None:
    def progress(task: str, done: int, total: int) -> None:
        if done in (0, 1, total) or done % 10 == 0:
            log.info("%s: %d of %d", task, done, total)

    with sole_bot(settings):
        async with (
            open_league(settings, progress) as league,
            open_sources(settings) as sources,
            PressboxBot(league, sources) as bot,
        ):
            formatter.is_server = lambda number: bot.get_guild(number) is not None
            await log_in(bot, token)
            print(f"Invite Pressbox to a server: {bot.invite_url}", flush=True)
            log.info("Using %s%s", settings.db, " as a rehearsal" if league.store.rehearsal else "")
            await finish_loading()
            bot.start_work()
            await bot.connect()
