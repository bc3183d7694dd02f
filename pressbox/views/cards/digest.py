"""Previews and finals for followers."""

from collections.abc import Sequence
from datetime import tzinfo

from pressbox.data.store.post_facts import ToldGame
from pressbox.data.store.posts import PostKind
from pressbox.engine.playoffs.postseason import PlayoffGame
from pressbox.engine.playoffs.rounds import Round, RoundKind
from pressbox.services.digests import DigestGame, TeamOutlook
from pressbox.views.cards import words
from pressbox.views.cards.card import Card
from pressbox.views.cards.chances import chance
from pressbox.views.cards.notices import numbered, numbered_title, result_line, spaced
from pressbox.views.cards.rounds import (
    in_round,
    week_name,
)
from pressbox.views.cards.week import final_line, games_menu, preview_lines


def preview_card(
    week: int,
    stage: Round | None,
    items: Sequence[DigestGame],
    called_off: Sequence[ToldGame],
    zone: tzinfo,
) -> Card:
    """Return the week's preview, with any games that have been called off since it was sent."""
    blocks = []
    for item in items:
        game = item.listing.game
        moved = [f"Moved to {words.day(game.day)}"] if game.week > week else []
        lines = [preview_lines(item.listing, zone), *moved, *map(_now, item.outlooks)]
        blocks.append("\n".join(lines))
    blocks += map(result_line, called_off)
    return Card(
        f"{week_name(week, stage)} preview",
        spaced(blocks),
        color=_color(items),
        menu=games_menu(item.listing for item in items),
    )


def finals_card(
    week: int,
    stage: Round | None,
    part: int,
    items: Sequence[DigestGame],
    unscored: Sequence[ToldGame],
) -> Card:
    """Return a digest of finals, with any games that have lost their scores since it was sent."""
    blocks = [
        "\n".join(
            [
                final_line(item.listing),
                *(_change(each, item.listing.playoff) for each in item.outlooks),
            ]
        )
        for item in items
    ]
    blocks += map(result_line, unscored)
    title = numbered_title(PostKind.FINALS, week, part)
    if stage:  # "finals" would name a round
        title = numbered(f"{week_name(week, stage)} scores", part)
    return Card(
        title,
        spaced(blocks),
        note="Changes are since last week" if any(item.outlooks for item in items) else "",
        color=_color(items),
        menu=games_menu(item.listing for item in items),
    )


def _now(outlook: TeamOutlook) -> str:
    rank = f"#{outlook.rank} in the state"
    return f"{words.name(outlook.team)} {outlook.record} · {rank}{_odds(outlook, '')}"


def _change(outlook: TeamOutlook, game: PlayoffGame | None) -> str:
    if game and game.winner:
        return f"{words.name(outlook.team)} {outlook.record} · {_fate(outlook, game)}"
    rank = f"#{outlook.rank} in the state{words.movement(outlook.rank_before - outlook.rank)}"
    was = chance(outlook.berth_before) if outlook.berth_before else ""
    moved = outlook.berth and was not in ("", chance(outlook.berth))
    odds = _odds(outlook, f"{was} → " if moved else "")
    return f"{words.name(outlook.team)} {outlook.record} · {rank}{odds}"


def _odds(outlook: TeamOutlook, was: str) -> str:
    if outlook.berth:
        return f" · playoffs {was}{chance(outlook.berth)}"
    in_doubt = outlook.title if outlook.title and not outlook.title.certain else None
    return f" · state title {chance(in_doubt)}" if in_doubt else ""


def _fate(outlook: TeamOutlook, game: PlayoffGame) -> str:
    """Say what a playoff result means for a team."""
    won = game.winner == outlook.team.id
    if game.round.kind is RoundKind.STATE_FINAL:
        return "🏆 **state champions**" if won else "**state runners-up**"
    if not won:
        return f"its season ends {in_round(game.round)}"
    onward = "moves on"
    if game.round.kind is RoundKind.REGIONAL_FINAL:
        onward = f"**Region {game.region} champions**"
    elif game.round.kind is RoundKind.STATE_SEMIFINAL:
        onward = "**will play for the state title**"
    return onward + _odds(outlook, "")


def _color(items: Sequence[DigestGame]) -> int | None:
    return next((outlook.team.color for item in items for outlook in item.outlooks), None)
