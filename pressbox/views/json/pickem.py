"""The pick'em standings as JSON."""

from pressbox.engine.pickem.standings import Leaderboard
from pressbox.views.json.values import JsonObject


def leaderboard_json(board: Leaderboard) -> list[JsonObject]:
    return [
        {
            "rank": each.rank,
            "name": each.name,
            "entrant": each.entrant.name.lower(),
            "correct": each.correct,
            "games": each.graded,
            "model_correct": each.model_correct,
        }
        for each in board.standings
    ]
