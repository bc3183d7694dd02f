"""The ways in which the scoreboard is wrong for a while, staged on the replay site's rows."""

from collections import Counter
from datetime import date, timedelta

KINDS = "reversed", "retracted", "moved", "early"


class Mistakes:
    """One a week, on a game of one team. Each step is named for when it happens."""

    def __init__(self, replay, team, chance):
        self.replay, self.team, self.chance = replay, team, chance
        self.made = Counter()
        self.deck, self.kind, self.row, self.truth = [], None, None, None

    def on_wednesday(self, week):
        rows = [row for row in self.replay.week(week) if self.team in (row["away"], row["home"])]
        if not rows:
            return
        self.deck = self.deck or self.chance.sample(KINDS, len(KINDS))
        self.kind, self.row, self.truth = self.deck.pop(), rows[0], dict(rows[0])
        self.made[self.kind] += 1
        if self.kind == "early":
            site = self.replay.site
            site.played = lambda row: row is self.row or type(site).played(site, row)

    def on_friday_morning(self):
        vars(self.replay.site).pop("played", None)
        if self.kind == "reversed":
            self.row.update(away_score=self.row["home_score"], home_score=self.row["away_score"])
        elif self.kind == "moved":
            self.row.update(away_score="7", home_score="0")

    def on_sunday(self):
        if self.kind == "retracted":
            self.row.update(away_score="", home_score="")
        elif self.kind == "moved":
            day = date.fromisoformat(self.truth["date"])
            self.truth["date"] = str(day + timedelta(days=5 - day.weekday()))
            self.row.update(self.truth)

    def mend(self):
        if self.kind:
            self.row.update(self.truth)
        self.kind = None


def respell(replay, old, new, from_week):
    """Change a school's name in its region table, and on the scoreboard from one week on."""
    for team in replay.site.teams:
        if (team["season"], team["team"]) == ("2025", old):
            team["team"] = new
    for row in replay.site.games:
        for side in ("away", "home"):
            if (row["season"], row[side]) == ("2025", old) and int(row["week"]) >= from_week:
                row[side] = new
