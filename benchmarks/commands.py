"""Timing Discord's commands, and the buttons and menus on their answers."""

from collections import defaultdict
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass
from typing import Any

import simcord
from discord import app_commands

from benchmarks.figures import Headline, report
from benchmarks.questions import Inputs, Options, Questions
from benchmarks.releases import IS_CURRENT, part
from benchmarks.scene import Scene
from benchmarks.timing import latency, p95

TEXT_SAMPLES = 20
PICTURE_SAMPLES = 6
PRESSES = 4
SLOW_SECONDS = 1.5  # a question is asked no more once its repeats have taken this long


@dataclass(frozen=True)
class Answer:
    member: simcord.MemberActor
    reply: Any
    seconds: float

    @property
    def has_picture(self) -> bool:
        files = self.reply.message.attachments if self.reply else ()
        return any(file.filename.endswith(".png") for file in files)


@dataclass(frozen=True)
class Control:
    id: str
    kind: str
    choice: str = ""  # from a menu


class Asker:
    """Asks as the scene's members do. It skips a command that the release does not have."""

    def __init__(self, scene: Scene, draw: Inputs) -> None:
        self._scene = scene
        self._draw = draw
        tree = scene.simulated.bot.tree.walk_commands()
        self._commands = {
            command.qualified_name: {option.display_name for option in command.parameters}
            for command in tree
            if isinstance(command, app_commands.Command)
        }
        self._asked: set[str] = set()
        self._presses: dict[str, list[Answer]] = defaultdict(list)

    async def time_each(
        self, questions: Questions, text: Headline | None, by: simcord.MemberActor | None = None
    ) -> None:
        """Time each question with many inputs. One that draws a picture is then asked again."""
        for name, options in questions.items():
            self._draw.chance.seed(name)
            asked = [options() for _ in range(TEXT_SAMPLES)]
            if not self._has(name, asked[0]):
                continue
            answers = [await self._ask(name, asked[0], by)]
            pictured = answers[0].has_picture
            if pictured:
                asked = list({repr(each): each for each in asked}.values())[:PICTURE_SAMPLES]
            for each in asked[1:]:
                if sum(answer.seconds for answer in answers[1:]) < SLOW_SECONDS:
                    answers.append(await self._ask(name, each, by))
            if pictured:
                repeated = zip(asked, answers, strict=False)
                again = [await self._ask(name, each, first.member) for each, first in repeated]
                _report(f"/{name}: picture", answers, Headline.PICTURE)
                _report(f"/{name}: picture again", again, Headline.CACHED_PICTURE)
            else:
                _report(f"/{name}", answers, None if name == "whatif" else text)
        # Last, since a button can draw and cache a picture that a later question would time.
        for name, options in questions.items():
            if IS_CURRENT and not by and name != "forget":
                await self._press_buttons(name, options())

    async def time_once(self, name: str, options: Options) -> None:
        """Time one command that an admin gives, and save what it shows for approval."""
        answer = await self._ask(name, options, self._scene.server.admin)
        report(f"/{name}: once", 1000 * answer.seconds, "ms")
        for control in _controls(answer):
            if control.kind == "go save":
                await self._press(answer, control)

    async def time_setup(self) -> None:
        """Time every control on the panels of /setup. It leaves the settings changed."""
        admin = self._scene.server.admin
        for control in _controls(await self._ask("setup", {}, admin)):
            answer = await self._ask("setup", {}, admin)
            await self._press(answer, control)
            for inner in _controls(answer) if control.kind == "setup-open" else ():
                await self._press(answer, inner)

    async def time_autocomplete(self) -> None:
        """Time the completion of a few letters of a name."""
        scene = self._scene
        draw = self._draw
        draw.chance.seed("autocomplete")
        kinds = {
            ("team", "team"): draw.school,
            ("rank county", "county"): lambda: draw.county()["county"],
            ("rank conference", "conference"): draw.conference,
        }
        for (command, option), name in kinds.items():
            if self._has(command, [option]):
                typed = (name()[: draw.chance.randint(0, 8)] for _ in range(200))
                completions = (
                    scene.fans[0].autocomplete(scene.server.channel, command, option, text)
                    for text in typed
                )
                seconds = [await latency(scene.simulated.env, each) for each in completions]
                under = Headline.AUTOCOMPLETE if option == "team" else None
                report(f"Autocomplete of a {option}, p95", p95(seconds), "ms", under=under)

    def finish(self) -> None:
        """Report the buttons, and name any command that was never timed."""
        for screen, answers in sorted(self._presses.items()):
            pictured = any(answer.has_picture for answer in answers)
            slow = pictured or screen == "go whatif"
            title = f"Button {screen}: picture" if pictured else f"Button {screen}"
            _report(title, answers, None if slow else Headline.BUTTON)
        if untimed := self._commands.keys() - self._asked:
            print(f"  NOT TIMED: {', '.join(sorted(untimed))}", flush=True)

    def _has(self, name: str, options: Iterable[str]) -> bool:
        offered = self._commands.get(name.partition(",")[0])
        return IS_CURRENT or (offered is not None and offered.issuperset(options))

    async def _ask(self, name: str, options: Options, by: simcord.MemberActor | None) -> Answer:
        command = name.partition(",")[0]
        self._asked.add(command)
        member = by or self._draw.chance.choice(self._scene.fans)
        answer = await self._timed(
            member, member.slash(self._scene.server.channel, command, **options)
        )
        reply = answer.reply
        if not (reply and (reply.embeds or reply.components)):
            raise RuntimeError(f"/{name} {options}: {reply and part('text_of')(reply.message)}")
        if member is self._scene.server.admin or command == "follow":  # both are paced
            await self._scene.pass_minute()
        return answer

    async def _press_buttons(self, name: str, options: Options) -> None:
        """Press each kind of control on a fresh answer, until its kind has been timed enough."""
        answer = await self._ask(name, options, None)
        for control in _controls(answer):
            if len(self._presses[control.kind]) < PRESSES and control in _controls(answer):
                await self._press(answer, control)

    async def _press(self, answer: Answer, control: Control) -> None:
        member = answer.member
        if control.choice:
            press = member.select(answer.reply, [control.choice], custom_id=control.id)
        else:
            press = member.click(answer.reply, custom_id=control.id)
        self._presses[control.kind].append(await self._timed(member, press))

    async def _timed(self, member: simcord.MemberActor, action: Awaitable[Any]) -> Answer:
        results = []

        async def run() -> None:
            results.append(await action)

        seconds = await latency(self._scene.simulated.env, run())
        return Answer(member, results[0].response, seconds)


def _controls(answer: Answer) -> list[Control]:
    """List each button that can be pressed, and each menu with its last choice."""
    found = []
    for each in part("walk")(answer.reply.components):
        if "custom_id" in each and not each.get("disabled"):
            action, *rest = each["custom_id"].split(":")
            if "options" in each:
                choice = each["options"][-1]["value"]
                screen = rest[0] if rest else choice.partition(":")[0]
                found.append(Control(each["custom_id"], f"menu {action} {screen}", choice))
            elif "label" in each:
                screens = {"go": rest[1:2], "page": rest[:1]}.get(action, [])
                found.append(Control(each["custom_id"], " ".join([action, *screens])))
    return found


def _report(title: str, answers: list[Answer], under: Headline | None) -> None:
    if answers:
        report(f"{title}, p95", p95([answer.seconds for answer in answers]), "ms", under=under)
