"""What each server and person has asked for, held in memory so that autocomplete never waits."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from pressbox.data.store import follows, picks, posts, servers
from pressbox.data.store.database import Store
from pressbox.data.store.follows import AreaFollow, Follow
from pressbox.data.store.servers import Server
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import ConferenceScope, Interests
from pressbox.engine.league import Team
from pressbox.engine.names.directory import alias_key

MOST_FOLLOWS = 25
MOST_AREAS = 5  # followed counties and conferences
MOST_ALIASES = 100
PICKEM_OFF = "The pick'em is not on in this server. An admin can turn it on with /setup."


@dataclass(frozen=True)
class FollowedArea:
    follow: AreaFollow
    scope: Interests
    teams: frozenset[int]


class Audiences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._edits = 0
        self.servers: dict[int, Server] = {}
        self.follows: dict[int, dict[int, Follow]] = {}  # by follower, then team
        self.area_follows: dict[int, dict[str, AreaFollow]] = {}  # by follower, then area
        # These two are this season's reading of what is stored. `LeagueService` keeps them.
        self.conferences: dict[int, frozenset[ConferenceScope]] = {}
        self.areas: dict[int, list[FollowedArea]] = {}
        self._aliases: dict[int, dict[str, int]] = {}
        self.just_forgotten: set[int] = set()  # a message to them may still be on its way

    async def load(self) -> None:
        """Read the servers, follows and aliases into memory.

        It reads again if anything changed here meanwhile, or the change would be undone.
        """
        edits = None
        while edits != self._edits:
            edits = self._edits
            rows = await follows.all_follows(self._store), await servers.all_aliases(self._store)
            settings = await servers.all_servers(self._store)
            areas = await follows.all_area_follows(self._store)
        self.servers = settings
        self.follows = {}
        self._aliases = {}
        self.area_follows = {}
        for each in areas:
            self.area_follows.setdefault(each.follower, {})[each.area] = each
        for follow in rows[0]:
            self.follows.setdefault(follow.follower, {})[follow.team] = follow
        for server, alias, team in rows[1]:
            self._aliases.setdefault(server, {})[alias] = team

    def drop(self, audience: int) -> None:
        """Drop from memory a server or person whose rows have been deleted."""
        self._edits += 1
        self.servers.pop(audience, None)
        self.follows.pop(audience, None)
        self.area_follows.pop(audience, None)
        self.conferences.pop(audience, None)
        self.areas.pop(audience, None)
        self._aliases.pop(audience, None)

    def aliases(self, server: int | None) -> Mapping[str, int]:
        """Return a server's aliases, each with its team's id."""
        return self._aliases.get(server or 0, {})

    def followed(self, *followers: int | None) -> frozenset[int]:
        """Return the ids of the teams that any of these servers or people follow."""
        return frozenset(team for each in followers for team in self.follows.get(each or 0, ()))

    def interests(self, server: int | None) -> Interests:
        """Return the parts of the league that a server has chosen, and its followed teams."""
        teams = self.followed(server)
        settings = self.servers.get(server or 0)
        if settings is None:
            return Interests(teams=teams)
        conferences = self.conferences.get(settings.id, frozenset())
        return Interests(
            settings.divisions, settings.regions, teams, settings.counties, conferences
        )

    def heard(self) -> dict[int, dict[int, Follow]]:
        """Return by follower every team that it hears of: those followed, and its areas' teams."""
        heard: dict[int, dict[int, Follow]] = {}
        for follower, areas in self.areas.items():
            heard[follower] = {
                team: Follow(follower, area.follow.personal, team, area.follow.since)
                for area in areas
                for team in area.teams
            }
        for follower, own in self.follows.items():
            heard.setdefault(follower, {}).update(own)
        return heard

    async def set_up(self, server: Server) -> None:
        """Save a server's settings, and let its failed posts be tried again now."""
        await servers.save(self._store, server)
        await posts.retry_now(self._store, server.id)
        self._edits += 1
        self.servers[server.id] = server

    def require_pickem(self, server: int) -> None:
        """Refuse anything to do with picks in a server that has turned them off."""
        if server in self.servers and not self.servers[server].pickem:
            raise BadInput(PICKEM_OFF)

    async def follow(self, follower: int, personal: bool, team: Team, now: datetime) -> None:
        """Follow a team for a server or person, up to the limit."""
        if len(self.followed(follower) | {team.id}) > MOST_FOLLOWS:
            raise BadInput(f"The limit is {MOST_FOLLOWS} teams. Use /unfollow to make room.")
        follow = Follow(follower, personal, team.id, now)
        await follows.add(self._store, follow)
        self.just_forgotten.discard(follower)
        self._edits += 1
        self.follows.setdefault(follower, {}).setdefault(team.id, follow)

    async def unfollow(self, follower: int, team: Team) -> None:
        await follows.remove(self._store, follower, team.id)
        self._edits += 1
        self.follows.get(follower, {}).pop(team.id, None)

    async def follow_area(self, follow: AreaFollow) -> None:
        """Follow a county or a conference, up to the limit."""
        if len({*self.area_follows.get(follow.follower, ()), follow.area}) > MOST_AREAS:
            raise BadInput(
                f"The limit is {MOST_AREAS} counties and conferences. Use /unfollow to make room."
            )
        await follows.add_area(self._store, follow)
        self.just_forgotten.discard(follow.follower)
        self._edits += 1
        self.area_follows.setdefault(follow.follower, {}).setdefault(follow.area, follow)

    async def unfollow_area(self, follower: int, area: str) -> None:
        await follows.remove_area(self._store, follower, area)
        self._edits += 1
        self.area_follows.get(follower, {}).pop(area, None)

    async def add_alias(self, server: int, alias: str, team: Team) -> None:
        if not (key := alias_key(alias)):
            raise BadInput("An alias needs at least one letter or digit.")
        if len({*self.aliases(server), key}) > MOST_ALIASES:
            raise BadInput(f"The limit is {MOST_ALIASES} aliases. Use /alias remove to make room.")
        await servers.add_alias(self._store, server, key, team.id)
        self._edits += 1
        self._aliases.setdefault(server, {})[key] = team.id

    async def remove_alias(self, server: int, alias: str) -> None:
        if (key := alias_key(alias)) not in self.aliases(server):
            raise BadInput(f"This server has no alias “{alias}”. See /alias list.")
        await servers.remove_alias(self._store, server, key)
        self._edits += 1
        self._aliases[server].pop(key, None)

    async def set_reminder(self, server: int, member: int, wanted: bool) -> None:
        """Turn a member's reminders on or off in one server."""
        await picks.set_reminder(self._store, server, member, wanted)
        if wanted:
            self.just_forgotten.discard(member)
