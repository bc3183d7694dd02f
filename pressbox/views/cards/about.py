"""Help, method, privacy policy and credits."""

from pressbox.engine.snapshot import Snapshot
from pressbox.views.cards import links, words
from pressbox.views.cards.card import Card, Section
from pressbox.views.cards.links import Link, Screen

_LOOK_UP = [
    "`/predict` any two teams",
    "`/team` · `/rank` · `/conference`",
    "`/games` · `/scores` · `/history`",
    "`/compare` · `/series` two schools",
    "`/follow` · `/unfollow` a team",
    "`/column` · `/export` for writers",
]
_LIVE = "`/report` a score from the stands"
_ADD_APP = "Tap my name, then Add App, to use these anywhere."
_PLAYOFFS = [
    "`/playoffs` odds and clinching",
    "`/whatif` · `/bracket` · `/champions`",
]
_PICKEM = [
    "`/pickem` tap the week's winners",
    "`/pick` · `/picks` · `/leaderboard`",
    "`/remind` · `/contest` for brackets",
]
_TRUST = [
    "`/accuracy` the model vs people",
    "`/model` · `/about` · `/forget` me",
]
_ADMIN = [
    "`/setup` · `/slate` · `/forecaster`",
    "`/alias` · `/reporting`",
    "`/conference-edit`",
]
_METHODS = {
    "pressbox": "The pressbox model rates every team at once from final scores, so one result"
    " informs every linked team. It counts blowouts for less, remembers past seasons, and knows how"
    " unsure it is.",
    "elo": "The elo model, from ohfootball.io, moves rating points from each game's loser to its"
    " winner: more for a surprise, and few for an expected win.",
    "margin": "The margin model, from ohfootball.io, moves both teams' ratings after each game by"
    " how far the margin was from the one that it expected.",
    "dolphin": "The dolphin model, from Andy Dolphin's equations, finds the ratings that best"
    " explain all of the season's scores together.",
}
_BLIND_SPOTS = "It knows nothing of rosters, injuries or weather."
_ON_RECORD = "Its picks go on record as each week opens, and never change."
_PRIVACY = [
    "If you pick, enter a bracket, follow or ask for reminders, I keep your Discord id, those"
    " choices and which messages I sent you. Picks also keep your display name.",
    "If you report a score, I keep it with your id and display name for 7 days. Your server sees"
    " who reported it.",
    "Your server sees your picks once a game locks. Whoever hosts me can read what I keep."
    " I do not read your messages, and I send your data nowhere but Discord.",
    "`/forget` deletes your data at once, and from my backups within 30 days."
    " Copies that the host makes are up to the host.",
    "A server's data is deleted 30 days after I am removed from it.",
]
_MODEL_CREDITS = [
    "**Andy Dolphin**: the equations and checks of the dolphin model",
    "**ohfootball.io**: the elo and margin models",
]
_DATA_CREDITS = [
    "**Joe Eitel**: scores, schedules and Harbin tables",
    "**ohfootball.io** and the **Ohio High School Football Database**: history",
    "**Drew Pasteur**: the Fantastic 50 picks",
]


def help_card(
    playoffs: bool, in_server: bool, pickem: bool, admin: bool, user_installs: bool
) -> Card:
    """Return the list of the commands that can be used where it was asked for."""
    lead = [*_LOOK_UP, _LIVE if in_server else "", _ADD_APP if user_installs else ""]
    return Card(
        "Pressbox",
        list(filter(None, lead)),
        [
            Section("Are we in?", _PLAYOFFS if playoffs else []),
            Section("Pick'em", _PICKEM if pickem else []),
            Section("The record", _TRUST),
            Section("For admins", _ADMIN if admin else []),
        ],
        dated=False,
        links=[links.STATE_RANKINGS, Link("About", Screen.ABOUT)],
    )


def about_card(snapshot: Snapshot | None, model: str, imported: bool, activity: str) -> Card:
    """Return the card that tells of the bot, its data, privacy and credits."""
    data = [f"There are no scores yet. {activity}"]
    if snapshot:
        rated = snapshot.rated
        first = min(snapshot.keys)
        played = sum(game.has_result for games in rated.season.weeks.values() for game in games)
        data = [
            f"{words.count(len(snapshot.keys), 'season')}, from {first}",
            f"{rated.year}: {words.count(len(rated.ranked), 'school')},"
            f" {words.count(played, 'result')}",
        ]
        if imported:
            data.append("The scores come from the owner's own files.")
    return Card(
        "About Pressbox",
        [f"{_METHODS[model]} {_BLIND_SPOTS}", "", _ON_RECORD],
        [
            Section("Data", data),
            Section("Privacy", _PRIVACY),
            Section("Credits", _MODEL_CREDITS if imported else _DATA_CREDITS + _MODEL_CREDITS),
        ],
        links=[links.ACCURACY, links.HELP],
    )
