"""Screens: answers that a command, a link and a page button all reach by the same code."""

import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from pressbox.bot.chat.answering import Outcome, answer, refuse
from pressbox.bot.chat.buttons import UNKNOWN_CONTROL, on_press
from pressbox.bot.chat.components import chosen_values
from pressbox.bot.chat.limits import PRESSES_A_MINUTE
from pressbox.bot.chat.request import Interaction, Request
from pressbox.views.cards.card import Card
from pressbox.views.cards.links import Argument, Link, Screen

P = ParamSpec("P")
R = TypeVar("R", bound=Outcome)
Builder = Callable[Concatenate[Request, int, P], Awaitable[R]]


@dataclass(frozen=True)
class _Route:
    build: Callable[..., Awaitable[Outcome]]
    private: bool
    in_place: bool


_ROUTES: dict[str, _Route] = {}


def screen(
    name: Screen, *, private: bool = False, in_place: bool = False, per_minute: int = 0
) -> Callable[[Builder[P, R]], Builder[P, R]]:
    """Register a function of a request, a page and short JSON values, passed by position.

    With `in_place`, it replaces the private message that led to it, as a confirmation does.
    `per_minute` limits how often each person may open it.
    """

    def decorate(build: Builder[P, R]) -> Builder[P, R]:
        async def show(request: Request, page: int, /, *args: P.args, **kw: P.kwargs) -> R:
            if per_minute and not page:
                request.limit(name, per_minute)
            outcome = await build(request, page, *args, **kw)
            if not isinstance(outcome, Card) or outcome.source:
                return outcome
            source = Link("", name, cast(tuple[Argument, ...], args))
            return cast(R, replace(outcome, page=min(page, outcome.pages - 1), source=source))

        _ROUTES[name] = _Route(show, private, in_place)
        return show

    return decorate


@on_press(r"page:([\w-]+):\d:(\d+):(\[.*\])")
async def _turn(interaction: Interaction, id: re.Match[str]) -> None:
    await _open(interaction, id[1], json.loads(id[3]), page=int(id[2]))


@on_press(r"go:\d+:([\w-]+):(\[.*\])")
async def _follow_link(interaction: Interaction, id: re.Match[str]) -> None:
    await _open(interaction, id[1], json.loads(id[2]))


@on_press("go")
async def _follow_menu(interaction: Interaction, _: re.Match[str]) -> None:
    name, _colon, question = chosen_values(interaction)[0].partition(":")
    await _open(interaction, name, json.loads(question))


async def _open(
    interaction: Interaction, name: str, args: list[Any], page: int | None = None
) -> None:
    """Show a screen. Anyone but the asker gets a private one, and leaves the asker's alone."""
    route = _ROUTES.get(name)
    message = interaction.message
    if route is None or message is None:
        await refuse(interaction, UNKNOWN_CONTROL)
        return

    async def work(request: Request) -> Outcome:
        request.limit("buttons", PRESSES_A_MINUTE)
        return await route.build(request, page or 0, *args)

    hidden = message.flags.ephemeral
    asker = message.interaction_metadata and message.interaction_metadata.user
    own = hidden or asker == interaction.user
    await answer(
        interaction,
        work,
        private=route.private or hidden or not (own or interaction.context.dm_channel),
        edit=own and (page is not None or route.in_place),
    )
