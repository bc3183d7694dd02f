"""What looks wrong in a file's games, though it is imported as written."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from datetime import date

from rapidfuzz import process
from rapidfuzz.distance import OSA

from pressbox.data.files.faults import TYPOS_SHOWN, summary
from pressbox.data.identity import fold
from pressbox.data.listings import GameListing
from pressbox.engine.calendar import SEASON_GAP
from pressbox.engine.labels import Label
from pressbox.engine.league import Status

RARE = 2  # games; a name with more is taken as meant
MOST_RARE_NAMES = 2_000  # with more, rare names are the rule
SHORTEST_NAME = 5
LONG_NAME = 11  # letters; from here a name may have two slips
MANY_GAMES = 30
SWAPPED_SHARE = 0.47
SWAPPED_SIGMAS = 2.5

_TELLING = re.compile(r"\d+|north|south|east|west|\b\w\b")


def odd_games(games: Sequence[GameListing], low_scoring: bool) -> list[str]:
    """Warn of forfeits, scoreless ties, and teams that meet two opponents on one day."""
    forfeits = []
    scoreless = []
    twice = []
    opponents: defaultdict[date, dict[Label, Label]] = defaultdict(dict)
    for game in games:
        if game.status is Status.FORFEIT:
            forfeits.append(f"line {game.line}")
        elif game.home_score == game.away_score == 0 and not low_scoring:
            scoreless.append(f"line {game.line}")
        if game.status is not Status.CANCELED:
            that_day = opponents[game.day]
            for team, opponent in ((game.away, game.home), (game.home, game.away)):
                if that_day.setdefault(team, opponent) != opponent:
                    twice.append(f"{team} on line {game.line}")
    return [
        *summary("Forfeits, which move no rating", forfeits),
        *summary("0-0 read as a tie (leave the scores blank if not played)", scoreless),
        *summary("Teams with two games on one day", twice),
    ]


def swapped_sides(games: Sequence[GameListing]) -> list[str]:
    """Warn if the home team wins so seldom that chance does not explain it."""
    home_won = [
        (game.home_score or 0) > (game.away_score or 0)
        for game in games
        if game.status is Status.FINAL and not game.neutral and game.home_score != game.away_score
    ]
    if len(home_won) < MANY_GAMES:
        return []
    share = sum(home_won) / len(home_won)
    if share > min(SWAPPED_SHARE, 0.5 - SWAPPED_SIGMAS * 0.5 / math.sqrt(len(home_won))):
        return []
    return [
        f"The home team won only {share:.0%} of {len(home_won):,} games, so the home and away"
        " columns are probably swapped. If so, swap their headings and import with --replace."
    ]


def misspelled_teams(games: Sequence[GameListing], stored: Collection[Label]) -> list[str]:
    """Warn of each rare name that is a slip away from a team that had no game that day."""
    schedules: defaultdict[Label, list[GameListing]] = defaultdict(list)
    for game in games:
        schedules[game.away].append(game)
        schedules[game.home].append(game)
    rare = [label for label, own in schedules.items() if len(own) <= RARE]
    if len(rare) > MOST_RARE_NAMES:
        return []
    counts = Counter({_text(label): len(own) for label, own in schedules.items()})
    known = {_text(label): label for label in stored}
    usual = {text: label for text, label in known.items() if text not in counts}
    usual |= {_text(label): label for label in schedules}

    typos = []
    for label in rare:
        text = _text(label)
        own = schedules[label]
        for near in _near(text, usual) if len(label.name) >= SHORTEST_NAME else ():
            likely = usual[near]
            established = counts[near] > RARE * len(own) or (near in known and text not in known)
            if established and _could_be(label, likely, own, schedules.get(likely, ())):
                typos.append(f"line {own[0].line}, {label}, is likely {likely}")
                break
    return summary("Names that may be misspelled, imported as written", typos, TYPOS_SHOWN)


def _text(label: Label) -> str:
    return fold(str(label))


def _near(text: str, others: Collection[str]) -> list[str]:
    """List the other texts that are a slip or two away, the nearest first."""
    slips = 2 if len(text.partition(" (")[0].partition(" [")[0]) >= LONG_NAME else 1
    found = process.extract(text, list(others), scorer=OSA.distance, score_cutoff=slips)
    telling = _TELLING.findall(text)
    return [
        other
        for other, distance, _ in found
        if distance == 1 or (distance and other[0] == text[0])
        # A slip can spoil a word such as North, but does not turn it into another.
        if not _are_told_apart(telling, _TELLING.findall(other))
    ]


def _are_told_apart(words: list[str], other_words: list[str]) -> bool:
    return words != other_words and len(words) >= len(other_words)


def _could_be(
    label: Label, likely: Label, own: Sequence[GameListing], theirs: Sequence[GameListing]
) -> bool:
    if label.state != likely.state or (label.source_id and likely.source_id):
        return False
    gaps = [abs(game.day - other.day) for game in own for other in theirs]
    return not gaps or (bool(min(gaps)) and min(gaps) <= SEASON_GAP)
