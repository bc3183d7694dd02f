"""The part of a league that a server or a question is about."""

from dataclasses import dataclass

from pressbox.engine.league import Team


@dataclass(frozen=True)
class Interests:
    """Any team in one of these divisions or regions, or named. With none, the whole state."""

    divisions: frozenset[int] = frozenset()
    regions: frozenset[int] = frozenset()
    teams: frozenset[int] = frozenset()

    @staticmethod
    def of(division: int | None = None, region: int | None = None) -> "Interests":
        """Return the interest in one division or one region, or with neither, the whole state."""
        return Interests(frozenset(filter(None, [division])), frozenset(filter(None, [region])))

    @property
    def statewide(self) -> bool:
        return not (self.divisions or self.regions or self.teams)

    @property
    def wide(self) -> "Interests":
        """Return these interests, or the whole state if they are only some teams."""
        return self if self.divisions or self.regions else Interests()

    def covers(self, team: Team) -> bool:
        """Say whether a team is among these interests."""
        if self.statewide:
            return not team.outside
        return (
            team.division in self.divisions or team.region in self.regions or team.id in self.teams
        )
