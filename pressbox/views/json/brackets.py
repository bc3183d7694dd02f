"""Brackets and champions as JSON."""

from collections.abc import Iterable

from pressbox.engine.playoffs.bracket import Bracket, Slot
from pressbox.engine.playoffs.final_four import FinalFour, TitleContender
from pressbox.engine.playoffs.postseason import StateTitle
from pressbox.views.json.values import JsonObject


def champions_json(titles: Iterable[StateTitle]) -> list[JsonObject]:
    return [
        {
            "season": title.season,
            "division": title.division,
            "champion": title.champion.label,
            "runner_up": title.runner_up.label,
        }
        for title in titles
    ]


def bracket_json(bracket: Bracket) -> JsonObject:
    """Give each round's games as lists of teams. A bye is a list of one."""
    return {
        "region": bracket.region,
        "projected": bracket.projected,
        "champion": bracket.champion.team.label,
        "rounds": [
            [[_slot(slot) for slot in (game.top, game.bottom) if slot] for game in games]
            for games in bracket.rounds
        ],
    }


def final_four_json(four: FinalFour) -> JsonObject:
    return {
        "season": four.season,
        "division": four.division,
        "champion": four.title and four.title.champion.label,
        "teams": [_contender(each) for each in four.teams],
        "odds": [_contender(each) for each in four.odds],
    }


def _slot(slot: Slot) -> JsonObject:
    return {"team": slot.team.label, "seed": slot.seed, "win": slot.win.value, "score": slot.score}


def _contender(contender: TitleContender) -> JsonObject:
    return {
        "team": contender.team.label,
        "region": contender.team.region,
        "region_title": contender.reach.value,
        "state_title": contender.title.value,
    }
