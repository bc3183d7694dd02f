"""The ways in which the scoreboard is wrong for a while, staged on the replay site's rows."""

from datetime import date, timedelta

KINDS = "reversed", "retracted", "moved", "early"


class Mistakes:
    """One a week, on a game of one team. Each step is named for when it happens."""

    def __init__(self, replay, team, chance):
        self.replay = replay
        self.team = team
        self.chance = chance
        self.made = {}  # each week's kind
        self.deck = []
        self.kind = None
        self.row = None
        self.truth = None
        self.reversed = []  # other games' rows

    def on_wednesday(self, week, kind=None):
        rows = [row for row in self.replay.week(week) if self.team in (row["away"], row["home"])]
        if not rows:
            return
        self.deck = self.deck or self.chance.sample(KINDS, len(KINDS))
        self.kind = kind or self.deck.pop()
        self.row = rows[0]
        self.truth = dict(self.row)
        self.made[week] = self.kind
        if self.kind == "early":
            site = self.replay.site
            site.played = lambda row: row is self.row or type(site).played(site, row)

    def on_friday_morning(self):
        vars(self.replay.site).pop("played", None)
        if self.kind == "reversed":
            swap_scores(self.row)
        elif self.kind == "moved":
            self.row.update(away_score="7", home_score="0")

    def on_sunday(self):
        if self.kind == "retracted":
            self.row.update(away_score="", home_score="")
        elif self.kind == "moved":
            day = date.fromisoformat(self.truth["date"])
            self.truth["date"] = str(day + timedelta(days=5 - day.weekday()))
            self.row.update(self.truth)

    def reverse(self, week, teams):
        """Give some more teams' games of a week to their losers."""
        for row in self.replay.week(week):
            if teams & {row["away"], row["home"]} and row is not self.row:
                swap_scores(row)
                self.reversed.append(row)

    def mend(self):
        while self.reversed:
            swap_scores(self.reversed.pop())
        if self.kind:
            self.row.update(self.truth)
        self.kind = None
        self.row = None


def swap_scores(row):
    row.update(away_score=row["home_score"], home_score=row["away_score"])


def respell(replay, old, new, from_week):
    """Change a school's name in its region table, and on the scoreboard from one week on."""
    for team in replay.site.teams:
        if (team["season"], team["team"]) == ("2025", old):
            team["team"] = new
    for row in replay.site.games:
        for side in ("away", "home"):
            if (row["season"], row[side]) == ("2025", old) and int(row["week"]) >= from_week:
                row[side] = new
