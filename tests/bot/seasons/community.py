"""The soak's servers and people: what they ask for, and a record of what they did and saw."""

from collections import defaultdict
from dataclasses import dataclass, field

from pressbox.data.store import tiebreakers
from pressbox.services.slates import slate_games
from tests.bot.reporting import read
from tests.bot.seasons.site_results import margin, ordered, sides
from tests.bot.seasons.test_playoff_story import Story, better_seed
from tests.playing import labels, posts, said, tap
from tests.replaying import eastern

KIRTLAND = "Kirtland (Kirtland)"
MOUNT = "Mount Vernon (Mount Vernon)"
MT = "Mt Vernon (Mount Vernon)"
NORTHEAST = "Northeast 8"
FEDERAL = "Federal League"
REGIONS = 17, 21
BUBBLE = slice(8, 16)  # of a final table, whose first 12 get in
FORECASTER = "The Vindicator"
PICKS_A_WEEK = 3
SERVER = {"for": "this server"}


@dataclass
class Entry:
    """A member's week: the site's rows with the sides picked, and a row with a guessed total."""

    picks: list = field(default_factory=list)
    tiebreaker: tuple = ()


@dataclass
class Audience:
    """A server or a person."""

    name: str
    channel: object
    teams: set  # whose games it follows
    server: object = None
    fans: dict = field(default_factory=dict)  # by name
    entries: dict = field(default_factory=lambda: defaultdict(dict))  # by week, then by fan
    brackets: dict = field(default_factory=dict)  # by fan
    nights: list = field(default_factory=list)  # the rows of the games reported live
    first_read: dict = field(default_factory=dict)  # each post's title and first text, by id

    def read_new_posts(self):
        for post in posts(self.channel):
            if post.id not in self.first_read:
                self.first_read[post.id] = post.embeds[0].title, read(post)

    @property
    def titles(self):
        """Return every title that it has seen, in a channel that has since gone as well."""
        return [title for title, _ in self.first_read.values()]

    def texts(self, *titles):
        """Return as they now stand the posts whose titles hold any of some words."""
        found = (post for post in posts(self.channel) if _holds(post.embeds[0].title, titles))
        return [read(post) for post in found]

    def first_texts(self, *titles):
        return [text for title, text in self.first_read.values() if _holds(title, titles)]

    async def admin(self, command, /, **options):
        return await self.server.admin.slash(self.channel, command, **options)


def _holds(title, words):
    return any(each in title for each in words)


class Community:
    def __init__(self, simulated, results, chance):
        self.simulated = simulated
        self.results = results
        self.replay = results.replay
        self.chance = chance
        self.picks = {}  # the team's id, by server, member and game
        self.pasted = []  # the forecaster's picks, as in an entry
        self.dropped = []  # the games that an admin took off a slate after they were picked
        self.first_contest_result = ""
        self.bubble = {team for region in REGIONS for team in results.tables[region][BUBBLE]}

    async def gather(self):
        """Set up the servers and the follows."""
        northeast = self.results.members(NORTHEAST)
        self.statewide = await self._server("Ohio", set())
        self.regional = await self._server("Lake", {KIRTLAND}, regions=", ".join(map(str, REGIONS)))
        self.local = await self._server(
            "Valley", northeast, counties="Mahoning, Trumbull", conferences=NORTHEAST
        )
        self.passing = await self._server("Passing", set(), regions="1")
        self.staying = [self.statewide, self.regional, self.local]
        self.servers = [*self.staying, self.passing]
        await self.regional.admin("follow", team=KIRTLAND, **SERVER)
        await self.local.admin("follow", conference=NORTHEAST, **SERVER)

        follower = self.regional.fans["Ann"]
        await follower.slash(self.regional.channel, "follow", conference=FEDERAL)
        for team in sorted({KIRTLAND, *self.bubble}):
            await follower.slash(self.regional.channel, "follow", team=team)
        teams = {KIRTLAND, *self.bubble, *self.results.members(FEDERAL)}
        self.person = Audience("Ann", follower.user.dm_channel, teams)

    def read_new_posts(self):
        for audience in (*self.servers, self.person):
            audience.read_new_posts()

    def write_transcript(self, path):
        """Save each post as first read and as it now stands, to look into a failure."""
        blocks = []
        for audience in (*self.staying, self.person):
            for post in posts(audience.channel):
                _, first = audience.first_read[post.id]
                blocks.append(f"=== {audience.name}: {first}")
                if read(post) != first:
                    blocks.append(f"--- edited: {read(post)}")
        path.write_text("\n".join(blocks), encoding="utf-8")

    async def pick(self, audience, week):
        """Have two fans agree on all but one game, Kirtland's if it is there, and guess a total."""
        league = self.simulated.league
        season = league.snapshot.season
        server = audience.server.guild.id
        slate = await slate_games(league.store, server, season, week)
        slate = sorted(slate, key=lambda game: KIRTLAND not in sides(self._row(game)))
        games = slate[:PICKS_A_WEEK]
        choices = [self.chance.choice([game.away, game.home]) for game in games]
        differ = KIRTLAND in sides(self._row(games[0]))
        decider = season.by_id[await tiebreakers.game_of(league.store, server, 2025, week)]
        for name, fan in audience.fans.items():
            entry = Entry(tiebreaker=(self._row(decider), self.chance.randrange(20, 80)))
            card = (await fan.slash(audience.channel, "pickem")).response
            for game, team in zip(games, choices, strict=True):
                await tap(fan, card, game, team)
                self.picks[server, fan.id, game.id] = team
                entry.picks.append(self._pick(game, team))
            while "Tiebreaker" not in labels(card):
                await fan.click(card, label="Next ▶")
            form = await fan.click(card, label="Tiebreaker")
            await fan.submit_modal(form, {"points": str(entry.tiebreaker[1])})
            audience.entries[week][name] = entry
            if differ:
                choices[0] = games[0].opponent(choices[0])

    async def pick_off_the_slate(self, week):
        """Pick the school whose name the source respells."""
        audience = self.local
        season = self.simulated.league.snapshot.season
        [vernon] = [id for id, team in season.teams.items() if team.label in (MOUNT, MT)]
        for game in (game for game in season.schedules[vernon] if game.week == week <= 10):
            await audience.admin("pick", winner=season.teams[vernon].label)
            self.picks[audience.server.guild.id, audience.server.admin.id, game.id] = vernon

    async def edit_slate(self, week):
        """Replace a game that both fans have picked."""
        audience = self.regional
        league = self.simulated.league
        season = league.snapshot.season
        slate = await slate_games(league.store, audience.server.guild.id, season, week)
        entry = audience.entries[week]["Ann"]
        row = next(row for row, _ in entry.picks[1:] if row is not entry.tiebreaker[0])
        taken = {season.teams[game.home].label for game in slate}
        new = next(
            each["home"]
            for each in self.results.games(week, set(self.results.tables[28]))
            if each["home"] in self.results.tables[28] and each["home"] not in taken
        )
        done = await audience.admin("slate replace", old=row["home"], new=new)
        assert "2 members had picked" in said(done)
        for each in audience.entries[week].values():
            each.picks = [pick for pick in each.picks if pick[0] is not row]
        self.dropped.append(row)

    async def paste_forecasts(self, week):
        """Save a newspaper's picks: the home team in each of a conference's games."""
        members = self.results.members(NORTHEAST)
        games = [row for row in self.results.games(week, members) if sides(row) <= members]
        if not games:
            return
        form = await self.local.admin("forecaster add", name=FORECASTER)
        [box] = [each for line in form.modal["components"] for each in line["components"]]
        text = "\n".join(f"{row['home']} 21, {row['away']} 14" for row in games)
        admin = self.local.server.admin
        draft = await admin.submit_modal(form, {box["custom_id"]: text})
        await admin.click(draft.response, label="Save")
        self.pasted += [(row, "home") for row in games]

    async def report_live(self, week, friday):
        """Report a game of that night from the stands, and then a final that is far from true."""
        audience = self.local
        tonight = [row for row in self.results.games(week, audience.teams) if row["date"] == friday]
        row = min(tonight, key=margin)  # so that it ends on the scoreboard's first page
        _, (loser, _) = ordered(row)
        month, day = map(int, friday.split("-")[1:])
        reports = (f"{loser} up 14-7 half", f"F {loser} 93-7")
        for minute, fan, score in zip((5, 50), audience.fans.values(), reports, strict=True):
            self.simulated.clock.set(eastern(month, day, 20, minute))
            await fan.slash(audience.channel, "report", score=score)
            await self.simulated.update_scoreboards()
        audience.nights.append(row)

    async def enter_brackets(self):
        """Have one fan foresee every game, another all but Kirtland's last, and one go by seed."""
        audience = self.regional
        story = Story(self.simulated, self.replay.site, self.results)
        teams = self.simulated.league.snapshot.season.teams

        def foresee(pair, but=None):
            """Return the winner's button or, in the game `but`, the loser's."""
            week = 10 + int(pair[0]["custom_id"].split(":")[4])
            named = {teams[int(each["custom_id"].rpartition(":")[2])].label: each for each in pair}
            [winner] = named.keys() & self.results.results[week]
            return named[self.results.results[week][winner] if (week, winner) == but else winner]

        choosers = {
            "Ann": foresee,
            "Bob": lambda pair: foresee(pair, but=(14, KIRTLAND)),
            "admin": better_seed,
        }
        members = {**audience.fans, "admin": audience.server.admin}
        for name, choose in choosers.items():
            picks = await story.fill_bracket(audience.server, members[name], choose)
            audience.brackets[name] = picks

    async def look_at_the_contest(self):
        self.first_contest_result = said(await self.regional.admin("contest standings"))

    async def delete_channel(self):
        self.simulated.env.backend.delete_channel(self.passing.channel.id)
        await self.simulated.env.settle()
        self.servers.remove(self.passing)

    async def name_new_channel(self):
        self.passing.channel = self.passing.server.guild.create_text_channel("new")
        await self.passing.admin("setup", channel=self.passing.channel)
        self.servers.append(self.passing)

    async def remove_the_bot(self):
        await self.simulated.bot.get_guild(self.passing.server.guild.id).leave()
        self.servers.remove(self.passing)

    async def _server(self, name, teams, **settings):
        server = await self.simulated.server(name)
        fans = {fan: self.simulated.member(server, fan) for fan in ("Ann", "Bob")}
        audience = Audience(name, server.channel, teams, server, fans)
        await audience.admin("setup", **settings)
        return audience

    def _row(self, game):
        """Return the site's row for a stored game. An outsider can be spelled in several ways."""
        teams = self.simulated.league.snapshot.season.teams
        pair = {teams[game.away].label, teams[game.home].label}
        pair |= {MOUNT, MT} if pair & {MOUNT, MT} else set()
        return max(self.replay.week(game.week), key=lambda row: len(sides(row) & pair))

    def _pick(self, game, team):
        return self._row(game), "home" if team == game.home else "away"
