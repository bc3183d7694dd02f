"""Previews and finals for followers."""

from collections.abc import Sequence
from datetime import tzinfo

from pressbox.bot.cards import words
from pressbox.bot.cards.card import Card
from pressbox.bot.cards.playoffs import chance
from pressbox.bot.cards.week import final_line, preview_lines
from pressbox.jobs.digests import Effect, Item


def preview_card(week: int, items: Sequence[Item], zone: tzinfo) -> Card:
    lines = ["\n".join([preview_lines(i.listing, zone), *map(_now, i.effects)]) for i in items]
    return Card(f"Week {week} preview", _spaced(lines), color=_color(items))


def finals_card(week: int, part: int, items: Sequence[Item]) -> Card:
    lines = ["\n".join([final_line(item.listing), *map(_change, item.effects)]) for item in items]
    title = f"Week {week} finals" + f", part {part}" * (part > 1)
    return Card(title, _spaced(lines), note="Changes are since last week", color=_color(items))


def _now(effect: Effect) -> str:
    return f"{words.name(effect.team)} {effect.record} · #{effect.rank}{_odds(effect, '')}"


def _change(effect: Effect) -> str:
    rank = f"#{effect.rank}{words.movement(effect.rank_before - effect.rank)}"
    was = chance(effect.berth_before) if effect.berth_before else ""
    moved = effect.berth and was not in ("", chance(effect.berth))
    odds = _odds(effect, f"{was} → " if moved else "")
    return f"{words.name(effect.team)} {effect.record} · {rank}{odds}"


def _odds(effect: Effect, was: str) -> str:
    if effect.berth:
        return f" · playoffs {was}{chance(effect.berth)}"
    if effect.title and effect.title.certain:
        return " · state champions" * bool(effect.title.value)
    return f" · state title {chance(effect.title)}" if effect.title else ""


def _spaced(blocks: Sequence[str]) -> list[str]:
    return [f"{block}\n" for block in blocks]


def _color(items: Sequence[Item]) -> int | None:
    return next((effect.team.color for item in items for effect in item.effects), None)
