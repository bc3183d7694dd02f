"""Help, method and credits."""

from pressbox.bot.cards import words
from pressbox.bot.cards.card import Card, Section
from pressbox.engine.snapshot import Snapshot

_LOOK_UP = [
    "`/predict` a score for any two teams",
    "`/team` ranks, results, games to come",
    "`/rank` state, division or region",
    "`/games` and `/scores` for the week",
    "`/compare` two teams · `/history` of one",
    "`/follow` a team · `/unfollow`",
    "Tap my name, then Add App, to use these anywhere.",
]
_PLAYOFFS = [
    "`/playoffs` for a region or a team",
    "`/whatif` a game goes one way",
    "`/bracket` as a picture",
]
_PICKEM = [
    "`/pickem` tap this week's winners",
    "`/pick` any game, with a confidence",
    "`/picks` · `/leaderboard` · `/remind`",
]
_TRUST = [
    "`/accuracy` the model against people",
    "`/model` how good the forecasts are",
    "`/about` method and credits",
    "`/forget` deletes your data",
]
_ADMIN = [
    "`/setup` channel, scope, day and hour",
    "`/slate` add, remove or replace a game",
    "`/forecaster` TV and newspaper picks",
    "`/alias` your own names for teams",
]
_METHOD = (
    "The pressbox model rates every team at once from final scores, so one result informs every"
    " linked team. It counts blowouts for less, remembers past seasons, and knows how unsure it is."
    " It knows nothing of rosters, injuries or weather."
)
_FROZEN = "Its picks are frozen on Monday morning and never change. /accuracy keeps the record."
_MODEL_CREDITS = [
    "**Andy Dolphin**: the equations and checks of the dolphin model",
    "**ohfootball.io**: the elo and margin models",
]
_DATA_CREDITS = [
    "**Joe Eitel**: scores, fixtures and Harbin tables",
    "**ohfootball.io** and the **Ohio High School Football Database**: history",
    "**Drew Pasteur**: the Fantastic 50 picks",
]


def help_card(playoffs: bool, in_server: bool, admin: bool) -> Card:
    return Card(
        "Pressbox",
        ["Type a school as you would say it. I ask if it could be more than one."],
        [
            Section("Look up", _LOOK_UP),
            Section("Are we in?", _PLAYOFFS * playoffs),
            Section("Pick'em", _PICKEM * in_server),
            Section("The record", _TRUST),
            Section("For admins", _ADMIN * admin),
        ],
        dated=False,
    )


def about_card(snapshot: Snapshot | None, imported: bool, activity: str) -> Card:
    data = [f"There are no scores yet. {activity}"]
    if snapshot:
        rated, first = snapshot.rated, min(snapshot.keys)
        played = sum(game.has_result for games in rated.season.weeks.values() for game in games)
        data = [
            f"{words.count(len(snapshot.keys), 'season')}, from {first}",
            f"{rated.year}: {words.count(len(rated.ranked), 'school')},"
            f" {words.count(played, 'result')}",
            f"Default model: {rated.model.name}",
            *["The scores come from the owner's own files."] * imported,
        ]
    return Card(
        "About Pressbox",
        [_METHOD, "", _FROZEN],
        [
            Section("Data", data),
            Section("Credits", _DATA_CREDITS * (not imported) + _MODEL_CREDITS),
        ],
    )
