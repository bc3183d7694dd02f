"""What the benchmark asks in Discord. Text after a comma only tells two questions apart."""

import random
from collections.abc import Callable
from typing import Any

from benchmarks.scene import Scene

Options = dict[str, Any]
Questions = dict[str, Callable[[], Options]]


class Inputs:
    """Draws teams, places and seasons at random, the same in each release."""

    def __init__(self, scene: Scene) -> None:
        snapshot = scene.league.snapshot
        teams = snapshot.season.teams
        self.chance = random.Random(5)
        self.week = snapshot.rated.week + 1
        self.years = list(snapshot.keys)[:-1]
        games = (game for game in snapshot.season.weeks[self.week] if game.pending)
        hosts = [teams[game.home] for game in games if teams[game.home].region]
        self.playing: list[str] = sorted(team.label for team in hosts)
        self._counties = sorted({getattr(team, "county", "") for team in hosts} - {""}) or [""]

    def school(self) -> str:
        return self.chance.choice(self.playing)

    def team(self) -> Options:
        return {"team": self.school()}

    def pair(self) -> Options:
        return dict(zip(("team_a", "team_b"), self.chance.sample(self.playing, 2), strict=True))

    def typed_pair(self) -> Options:
        """Return two schools without their capitals and brackets."""
        return {k: v.lower().replace("(", "").replace(")", "") for k, v in self.pair().items()}

    def region(self) -> Options:
        return {"region": self.chance.randint(1, 28)}

    def division(self) -> Options:
        return {"division": self.chance.randint(1, 7)}

    def county(self) -> Options:
        return {"county": self.chance.choice(self._counties)}

    def conference(self) -> str:
        return self.chance.choice(("MAC", "WBL", "GWOC", "Federal League", "NWOAL", "NWC"))

    def past(self) -> Options:
        return {"season": self.chance.choice(self.years)}

    def veteran(self) -> Options:
        """Return a school that plays in every season."""
        return {"team": self.chance.choice(("Avon (Avon)", "Ada (Ada)", "Kirtland (Kirtland)"))}


def this_season(draw: Inputs) -> Questions:
    """Return members' questions about this season."""
    return {
        "predict": draw.pair,
        "predict, by typed names": draw.typed_pair,
        "team": draw.team,
        "history": draw.team,
        "compare": draw.pair,
        "series": draw.pair,
        "rank state": lambda: {"week": draw.chance.randrange(draw.week)},
        "rank division": draw.division,
        "rank region": draw.region,
        "rank county": draw.county,
        "rank conference": lambda: {"conference": draw.conference()},
        "conference": lambda: {"name": draw.conference()},
        "conference, all": dict,
        "games": draw.region,
        "scores": draw.region,
        "column": draw.region,
        "export": lambda: {"table": draw.chance.choice(("harbin", "odds", "standings"))},
        "playoffs region": draw.region,
        "playoffs team": draw.team,
        "playoffs sheet": draw.region,
        "bracket": draw.region,
        "bracket, final four": draw.division,
        "whatif": lambda: {"wins": draw.school()},
        "champions": dict,
        "pickem": dict,
        "pick": lambda: {"winner": draw.school(), "confidence": 70},
        "picks": dict,
        "leaderboard": lambda: {"over": "season"},
        "accuracy": dict,
        "accuracy, one week": lambda: {"week": draw.week - 1},
        "model": dict,
        "model, calibration": lambda: {"show": "calibration"},
        "model, leave-one-out": lambda: {"show": "leave-one-out"},
        "model, residuals": lambda: {"show": "residuals"},
        "remind": lambda: {"reminders": "off"},
        "follow": draw.team,
        "forget": dict,
        "help": dict,
        "about": dict,
    }


def past_seasons(draw: Inputs) -> Questions:
    """Return members' questions about any earlier season."""
    return {
        "scores, past": draw.past,
        "games, past": lambda: draw.past() | draw.region() | {"week": draw.chance.randint(1, 10)},
        "champions, past": draw.past,
        "rank state, past": draw.past,
        "team, past": lambda: draw.past() | draw.veteran(),
        "bracket, past": lambda: draw.past() | draw.region(),
        "conference, past": lambda: draw.past() | {"name": "MAC"},
        "predict, past": lambda: {
            "team_a": draw.veteran()["team"],
            "season_a": draw.past()["season"],
            "team_b": draw.school(),
        },
    }


def admins(draw: Inputs) -> Questions:
    """Return what an admin or the owner can ask again and again."""
    return {
        "setup": dict,
        "reporting": lambda: {"reports": "on"},
        "alias add": lambda: {"alias": "our boys", **draw.team()},
        "alias list": dict,
        "forecaster list": dict,
        "owner log": dict,
    }


def changes(scene: Scene, draw: Inputs, on_slate: set[str]) -> list[tuple[str, Options]]:
    """List the commands that are given once each, in an order in which all succeed."""
    teams = scene.season.teams
    spare, other = [label for label in draw.playing if label not in on_slate][:2]
    game = next(game for game in scene.season.weeks[2] if game.decided)
    met = {"team_a": teams[game.home].label, "team_b": teams[game.away].label, "day": str(game.day)}
    file = "picks.txt", "\n".join(draw.playing[:50]).encode()
    return [
        ("forecaster add, 50 picks", {"name": "Paper", "file": file, "week": draw.week}),
        ("forecaster remove", {"name": "Paper"}),
        ("slate add", {"team": spare}),
        ("slate replace", {"old": spare, "new": other}),
        ("slate remove", {"team": other}),
        ("alias remove", {"alias": "our boys"}),
        ("follow", {"team": spare}),
        ("unfollow", {"team": spare}),
        ("conference-edit rename", {"conference": "MAC", "name": "Our League"}),
        ("conference-edit move", {"team": spare, "to": "WBL"}),
        ("conference-edit reset", {"conference": "WBL"}),
        ("conference-edit create", {"name": "New League", "team": spare}),
        ("owner correct, with re-rating", {**met, "score_a": 7, "score_b": 0}),
        ("owner void, with re-rating", met),
        ("owner undo, with re-rating", {"number": 6}),  # the rushes made four corrections
    ]


def friday_night(scene: Scene, draw: Inputs) -> Questions:
    """Return members' questions while games are on."""
    teams = scene.season.teams
    today = scene.simulated.clock.today()
    games = [g for g in scene.season.weeks[draw.week] if g.day == today and teams[g.home].region]

    def score() -> Options:
        game = draw.chance.choice(games)
        return {"score": f"{teams[game.away].label} 14 {teams[game.home].label} 7, 4:10 3rd"}

    return {"report": score, "scores, live": dict}


def playoffs(draw: Inputs) -> Questions:
    """Return members' questions once the brackets are set."""
    return {"bracket, set": draw.region, "contest enter": dict, "contest standings": dict}
