"""What happened in 2025, worked out from the replay site's rows with none of Pressbox's code."""

import re
from collections import Counter

from tests.bot.seasons.test_playoff_story import Truth
from tests.replaying import rows


def sides(row):
    return {row["away"], row["home"]}


def ordered(row):
    """Return a game's winner and loser, each with its score."""
    scored = [(row[side], int(row[f"{side}_score"])) for side in ("away", "home")]
    return sorted(scored, key=lambda each: -each[1])


def margin(row):
    (_, high), (_, low) = ordered(row)
    return high - low


def was_played(row):
    """Say whether a game has a score that is no forfeit, which the site gives as 1-0."""
    return bool(row["home_score"]) and int(row["home_score"]) + int(row["away_score"]) > 1


def name_pattern(label):
    """Return a pattern for a team's name, with or without its seed, its city and its state."""
    name = re.escape(re.split(r" [(\[]", label)[0])
    return rf"(?:\(\d+\) )?{name}(?: \([^)]*\))*(?: \[\w+\])?"


def final_pattern(row, backward=False):
    """Return a pattern for a game's score as posts write it, or for its scores swapped."""
    (winner, high), (loser, low) = ordered(row)
    first, second = (loser, winner) if backward else (winner, loser)
    start = r"(?m)(?:^|(?<=: )(?<!earlier: ))"  # a line, or after a label such as "D-VI: "
    if not was_played(row):
        return rf"{start}{name_pattern(first)} over {name_pattern(second)} by forfeit"
    return rf"{start}{name_pattern(first)} {high}, {name_pattern(second)} {low}\b"


class SiteResults(Truth):
    """It reads the site's rows when asked, so ask once every mistake is mended."""

    def __init__(self, shared, replay):
        super().__init__(shared)
        self.replay = replay
        self._conferences = rows(shared / "inputs" / "conferences-2025.csv")

    def games(self, week, teams):
        return [row for row in self.replay.week(week) if sides(row) & teams and row["home_score"]]

    def members(self, conference):
        return {row["team"] for row in self._conferences if row["conference"] == conference}

    def titles(self, conference):
        """Return a conference's champions, each with whether it won alone."""
        members = self.members(conference)
        games = (row for week in range(1, 11) for row in self.games(week, members))
        wins = Counter(ordered(row)[0][0] for row in games if sides(row) <= members)
        champions = [team for team in wins if wins[team] == max(wins.values())]
        return dict.fromkeys(champions, len(champions) == 1)

    def right(self, picks):
        """Count the picks that won. Each has its game's row and the side that was picked."""
        return sum(
            int(row[f"{side}_score"]) > int(row["home_score" if side == "away" else "away_score"])
            for row, side in picks
            if was_played(row)
        )

    def weekly_winners(self, entries):
        """Return who won a week's pick'em: the most right, and then the closest total."""

        def merit(entry):
            row, guess = entry.tiebreaker
            counts = was_played(row)
            miss = abs(int(row["home_score"]) + int(row["away_score"]) - guess) if counts else 0
            return self.right(entry.picks), -miss

        best = max(map(merit, entries.values()))
        return {name for name, entry in entries.items() if merit(entry) == best and best[0]}
