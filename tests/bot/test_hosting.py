"""`pressbox run` as a real process, against a stand-in for Discord's API and gateway."""

import asyncio
import json
import logging
import signal
import sys
from contextlib import asynccontextmanager
from urllib.parse import parse_qs, urlsplit

import discord
import pytest
from aiohttp import web

from pressbox.bot.hosting import Redacting

TOKEN = "right.token.value"
USER = {"id": "42", "username": "Pressbox", "discriminator": "0", "avatar": None}
APPLICATION = {
    "id": "42", "name": "Pressbox", "description": "", "icon": None, "verify_key": "",
    "bot_public": True, "bot_require_code_grant": False, "owner": USER,
}  # fmt: skip
POINTED_HERE = """
import sys, discord.http
from pressbox.cli.main import main
discord.http.Route.BASE = sys.argv.pop(1)
main()
"""


class FakeDiscord:
    def __init__(self):
        self.commands, self.identities = [], asyncio.Queue()
        self.installs = {"0": {}, "1": {}}  # server installs, and user installs

    async def api(self, request):
        def answer(body, status=200):
            headers = {"Content-Type": "application/json"}
            return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)

        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return answer({"message": "401: Unauthorized", "code": 0}, 401)
        if request.method == "PUT":
            self.commands = await request.json()
            if not all(map(self.allows, self.commands)):
                return answer({"message": "Invalid Form Body", "code": 50035}, 400)
            return answer([])
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        gateway = {"url": f"ws://{request.host}/", "shards": 1, "session_start_limit": limit}
        bodies = {"/api/users/@me": USER, "/api/gateway/bot": gateway}
        application = APPLICATION | {"integration_types_config": self.installs}
        return answer(bodies.get(request.path, application))

    def allows(self, command):
        """Apply the two rules that Discord documents for a command's contexts."""
        installs = {str(install) for install in command["integration_types"]}
        private_channels = 2 in command["contexts"]
        return installs <= set(self.installs) and ("1" in installs or not private_channels)

    async def gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for message in socket:
            if (payload := message.json())["op"] == 2:
                await self.identities.put(payload["d"])
        return socket

    async def start(self, *words):
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", POINTED_HERE, self.url, *words),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def finish(self, *words):
        process = await self.start(*words)
        output, _ = await process.communicate()
        return process.returncode, output.decode()


@asynccontextmanager
async def fake_discord():
    fake, app = FakeDiscord(), web.Application()
    app.add_routes([web.route("*", "/api/{path:.*}", fake.api), web.get("/", fake.gateway)])
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    fake.url = f"http://127.0.0.1:{runner.addresses[0][1]}/api"
    try:
        yield fake
    finally:
        await runner.cleanup()


def test_a_missing_token_gets_one_line(cli):
    ran = cli("run")
    assert ran.status == 1
    assert [line[:25] for line in ran.err.splitlines()] == ["DISCORD_TOKEN is not set."]


async def test_a_rejected_token_gets_one_line_that_does_not_hold_it(cli):
    cli.set(DISCORD_TOKEN="wrong.token.value")
    async with fake_discord() as fake:
        status, output = await fake.finish("run")
        _, checkup = await fake.finish("doctor")
    assert (status, len(output.splitlines())) == (1, 1)
    assert output.startswith("Discord rejected DISCORD_TOKEN.")
    assert "failed Token: Discord rejected" in checkup
    assert "wrong.token" not in output + checkup


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
async def test_run_registers_commands_shuts_out_a_second_bot_and_stops_on_sigterm(cli, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    async with fake_discord() as fake:
        bot = await fake.start("run")
        try:
            identity = await asyncio.wait_for(fake.identities.get(), 60)
            second = await fake.finish("run")
            assert (await fake.finish("backup", "copy.db"))[0] == 0
            restoring = await fake.finish("restore", "copy.db")
        finally:
            bot.send_signal(signal.SIGTERM)
            output = (await bot.communicate())[0].decode()

    for status, said in (second, restoring):
        assert status == 1
        assert "already running" in said
    assert bot.returncode == 0
    assert "Stopped." in output
    assert "Traceback" not in output
    assert TOKEN not in output
    assert identity["intents"] == discord.Intents(guilds=True).value
    [invite] = [line.split()[-1] for line in output.splitlines() if line.startswith("Invite")]
    # View, send, embed links, attach files and read history.
    assert parse_qs(urlsplit(invite).query)["permissions"] == [
        str(2**10 + 2**11 + 2**14 + 2**15 + 2**16)
    ]
    installs = {command["name"]: command["integration_types"] for command in fake.commands}
    assert {name for name, types in installs.items() if 1 not in types} == {
        *("setup", "slate", "forecaster", "alias", "owner", "conference-edit"),
        *("report", "reporting", "contest"),
        *("pickem", "pick", "picks", "leaderboard", "remind"),
    }
    assert installs["predict"] == installs["rank"] == installs["playoffs"] == [0, 1]


async def test_run_starts_with_user_install_switched_off(cli):
    cli.set(DISCORD_TOKEN=TOKEN)
    async with fake_discord() as fake:
        del fake.installs["1"]
        bot = await fake.start("run")
        first_line = await bot.stdout.readline()
        bot.terminate()
        await bot.communicate()
    assert first_line.startswith(b"Invite")
    [predict] = [command for command in fake.commands if command["name"] == "predict"]
    assert predict["integration_types"] == [0]
    assert predict["contexts"] == [0, 1]  # servers, and direct messages with the bot


def test_the_log_hides_every_id_but_a_servers():
    formatter = Redacting(TOKEN)
    formatter.is_server = lambda number: number == 613425648685547541
    error = ValueError("GET /guilds/613425648685547541/members/80351110224678912")
    text = "The post for 1180351110224678912 failed after 0.30000000000000004 s"
    record = logging.LogRecord("x", logging.ERROR, "", 0, text, (), (ValueError, error, None))
    logged = formatter.format(record)
    assert "The post for [id] failed after 0.30000000000000004 s" in logged
    assert "/guilds/613425648685547541/members/[id]" in logged


def test_the_log_hides_the_token_even_in_a_traceback():
    error = ValueError(f"bad header {TOKEN}")
    record = logging.LogRecord(
        "x", logging.ERROR, "", 0, "sent %s", (TOKEN,), (ValueError, error, None)
    )
    assert Redacting(TOKEN).format(record).count("[token]") == 2
