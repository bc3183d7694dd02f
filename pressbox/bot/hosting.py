"""`pressbox run`: logging in, and stopping cleanly."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from pressbox.bot.client import Pressbox
from pressbox.bot.memory import settle_in
from pressbox.bot.opening import open_newsroom, open_sources, sole_bot
from pressbox.bot.settings import Settings
from pressbox.engine.errors import PressboxError

log = logging.getLogger("pressbox")
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice here

_WHERE = "Copy the bot's token from discord.com/developers/applications (Bot, then Reset Token)"


class Redacting(logging.Formatter):
    """Keeps the token out of the log, whichever library lets it slip."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def token_of(settings: Settings) -> str:
    token = settings.token.get_secret_value().strip().removeprefix("Bot ") if settings.token else ""
    if not token:
        raise PressboxError(f"DISCORD_TOKEN is not set. {_WHERE} into .env.")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise PressboxError(f"DISCORD_TOKEN has spaces or odd characters in it. {_WHERE} again.")
    return token


async def log_in(client: discord.Client, token: str) -> None:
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
    async with discord.Client(intents=discord.Intents.none()) as client:
        await log_in(client, token_of(settings))
        return f"accepted, for {client.user}"


async def run(settings: Settings) -> None:
    token, handler = token_of(settings), logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    for chatty in ("httpx", "discord.client"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    loop, serving = asyncio.get_running_loop(), asyncio.create_task(_serve(settings, token))
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(serving.cancel))
    with suppress(asyncio.CancelledError):
        await serving
    log.info("Stopped.")


async def _serve(settings: Settings, token: str) -> None:
    def progress(task: str, done: int, total: int) -> None:
        if done in (0, 1, total) or done % 10 == 0:
            log.info("%s: %d of %d", task, done, total)

    with sole_bot(settings):
        async with (
            open_newsroom(settings, progress) as room,
            open_sources(settings) as sources,
            Pressbox(room, sources) as bot,
        ):
            await log_in(bot, token)
            print(f"Invite Pressbox to a server: {bot.invite_url}", flush=True)
            log.info("Using %s%s", settings.db, " as a rehearsal" * room.store.rehearsal)
            await settle_in()
            bot.start_work()
            await bot.connect()
