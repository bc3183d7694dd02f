"""What each server and person has asked for, held in memory so that autocomplete never waits."""

from collections.abc import Mapping
from datetime import datetime

from pressbox.data.store import follows, picks, posts, servers
from pressbox.data.store.database import Store
from pressbox.data.store.follows import Follow
from pressbox.data.store.servers import Server
from pressbox.engine.errors import BadInput
from pressbox.engine.interests import Interests
from pressbox.engine.league import Team
from pressbox.engine.names.directory import alias_key

MOST_FOLLOWS = 25
MOST_ALIASES = 100
PICKEM_OFF = "The pick'em is not on in this server. An admin can turn it on with /setup."


class Audiences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._edits = 0
        self.servers: dict[int, Server] = {}
        self.follows: dict[int, dict[int, Follow]] = {}  # by follower, then team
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
        self.servers = settings
        self.follows = {}
        self._aliases = {}
        for follow in rows[0]:
            self.follows.setdefault(follow.follower, {})[follow.team] = follow
        for server, alias, team in rows[1]:
            self._aliases.setdefault(server, {})[alias] = team

    def drop(self, audience: int) -> None:
        """Drop from memory a server or person whose rows have been deleted."""
        self._edits += 1
        self.servers.pop(audience, None)
        self.follows.pop(audience, None)
        self._aliases.pop(audience, None)

    def aliases(self, server: int | None) -> Mapping[str, int]:
        """Return a server's aliases, each with its team's id."""
        return self._aliases.get(server or 0, {})

    def followed(self, *followers: int | None) -> frozenset[int]:
        """Return the ids of the teams that any of these servers or people follow."""
        return frozenset(team for each in followers for team in self.follows.get(each or 0, ()))

    def interests(self, server: int | None) -> Interests:
        """Return a server's divisions, regions and followed teams."""
        teams = self.followed(server)
        settings = self.servers.get(server or 0)
        if settings is None:
            return Interests(teams=teams)
        return Interests(settings.divisions, settings.regions, teams)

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
