"""From what someone typed to the school they mean, or to a question."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from types import MappingProxyType

from pressbox.engine.errors import BadInput
from pressbox.engine.labels import Label
from pressbox.engine.league import Team
from pressbox.engine.names.completion import Completer
from pressbox.engine.names.contenders import contenders
from pressbox.engine.names.joining import alternatives
from pressbox.engine.names.lexicon import MAX_WORDS, Lexicon
from pressbox.engine.names.match import Match, NameRank
from pressbox.engine.names.spelling import Spelling
from pressbox.engine.names.words import alias_key, split_words

__all__ = [
    "CHOICE_LENGTH",
    "NO_ALIASES",
    "AmbiguousTeam",
    "Directory",
    "UnknownTeam",
    "alias_key",
    "as_choice",
    "exact_label",
]

NO_ALIASES: Mapping[str, int] = MappingProxyType({})
CHOICE_LENGTH = 100  # Discord clips an autocomplete choice here
_MAX_TYPED = 200
_SUGGESTIONS = 5
_NAMED = 25


class AmbiguousTeam(BadInput):
    """The text fits several schools."""

    def __init__(self, typed: str, candidates: Iterable[Team]) -> None:
        self.typed = typed
        self.candidates = tuple(candidates)
        super().__init__(f"{_quoted(typed)} could be {either(self.candidates)}. Say which.")


class UnknownTeam(BadInput):
    """The text fits no school well enough to answer with."""

    def __init__(self, typed: str, suggestions: Iterable[Team] = ()) -> None:
        self.typed = typed
        self.suggestions = tuple(suggestions)
        advice = "Try the school's name and town."
        if self.suggestions:
            advice = f"Did you mean {either(self.suggestions)}?"
        super().__init__(f"No team matches {_quoted(typed)}. {advice}")


class Directory:
    """This season's teams, the other labels they have had, and programs that have stopped."""

    def __init__(
        self,
        teams: Iterable[Team],
        former: Iterable[tuple[int, Label]] = (),
        dormant: Iterable[Team] = (),
    ) -> None:
        current = {team.id: team for team in teams}
        self._current = frozenset(current)
        self._teams = {team.id: team for team in dormant} | current
        self._former = [
            (self._teams[team], label)
            for team, label in former
            if team in self._teams and str(label) != self._teams[team].label
        ]
        self._labels: dict[str, Team] = {}
        self._closed_names: dict[str, Team] = {}  # labels that are a name and no more
        for team in sorted(self._teams.values(), key=lambda team: team.id in current):
            self._labels[as_choice(exact_label(team))] = team
            if team.id in current:
                self._labels[as_choice(team.label)] = team
            elif team.label != exact_label(team):
                self._closed_names[as_choice(team.label)] = team
        self._offered: dict[int, bool] = {}

    def __getitem__(self, program: int) -> Team:
        if program not in self._teams:
            raise BadInput("That team is no longer in the league. Ask for it again by name.")
        return self._teams[program]

    def __contains__(self, program: int) -> bool:
        return program in self._teams

    def warm(self) -> None:
        """Build the indexes now, so that the first look-up does not wait for them."""
        self._completer.complete((), (), 1)

    def resolve(self, text: str, aliases: Mapping[str, int] = NO_ALIASES) -> Team:
        """Return the one school that the text means, or raise AmbiguousTeam or UnknownTeam."""
        matches = self.matches(text, aliases)
        best = contenders(matches)
        if not any(match.sure for match in best):
            near = [match.team for match in (*best, *matches)]
            if not near and split_words(text):
                near = self.suggest(text, limit=_SUGGESTIONS) + self._resembling(text)
            raise UnknownTeam(text, _distinct(near)[:_SUGGESTIONS])
        if len(best) > 1:
            raise AmbiguousTeam(text, (match.team for match in best))
        return best[0].team

    def meant_by(self, text: str) -> list[Team]:
        """Return the schools that some text means as it stands, with no alias."""
        return [match.team for match in contenders(self.matches(text)) if match.sure]

    def closed(self, text: str) -> Team | None:
        """Find the closed school whose whole label is this bare name."""
        return self._closed_names.get(as_choice(text.strip()))

    def matches(self, text: str, aliases: Mapping[str, int] = NO_ALIASES) -> list[Match]:
        """Return every school that the text could mean, best first."""
        text = text.strip()
        if len(text) > _MAX_TYPED:
            return []
        team = self._labels.get(as_choice(text))
        if team is None and aliases and (aliased := aliases.get(alias_key(text))) is not None:
            team = self._teams.get(aliased)
        if team:
            return [self._exact(team)]
        matches = self._lexicon.matches(split_words(text))
        if closed := self.closed(text):
            playing = [match for match in matches if match.rank < NameRank.OUTSIDER]
            return sorted([*playing, self._exact(closed)], key=lambda match: match.cost)
        return matches

    def suggest(
        self,
        text: str,
        first: Collection[int] = (),
        aliases: Mapping[str, int] = NO_ALIASES,
        limit: int = 25,
    ) -> list[Team]:
        """Return schools for an autocomplete list. Those in `first` lead among the matches."""
        text = text[:_MAX_TYPED]
        typed = split_words(text)
        key = alias_key(text)
        aliased = [aliases[alias] for alias in sorted(aliases) if key and alias.startswith(key)]
        found = [self._teams[team] for team in aliased if team in self._teams]
        found += self._completer.complete(typed, first, limit)
        found = found or [match.team for match in self._lexicon.matches(typed)]
        ordered = sorted(_distinct(found), key=lambda team: team.id not in first)
        return list(islice(filter(self._is_offered, ordered), limit))

    def _is_offered(self, team: Team) -> bool:
        """Say whether choosing a team's label can lead to that team, and not only to another."""
        if team.id in self._current:
            return True
        if team.id not in self._offered:
            reached = contenders(self.matches(team.label))
            self._offered[team.id] = any(match.team.id == team.id for match in reached)
        return self._offered[team.id]

    def _exact(self, team: Team) -> Match:
        return Match(team, self._rank(team), 0, sure=True, whole=True, by_name=True)

    def _resembling(self, text: str) -> list[Team]:
        """Return schools that fit once a word or two, such as a wrong town, is cut from an end."""
        typed = split_words(text[:_MAX_TYPED])
        parts = (typed[1:], typed[:-1], typed[2:], typed[:-2]) if len(typed) <= MAX_WORDS else ()
        return [
            match.team
            for part in parts
            for match in contenders(self._lexicon.matches(part))
            if match.sure and match.by_name
        ]

    def _rank(self, team: Team) -> NameRank:
        if team.id not in self._current:
            return NameRank.DORMANT_OUTSIDER if team.outside else NameRank.DORMANT
        if team.outside:
            return NameRank.OUTSIDER
        return NameRank.CLUB if team.club else NameRank.SCHOOL

    @cached_property
    def _lexicon(self) -> Lexicon:
        labels = [(team, Label(team.name, team.city, team.state)) for team in self._teams.values()]
        spellings = [
            Spelling(team, label, self._rank(team)) for team, label in labels + self._former
        ]
        spellings.sort(key=lambda each: (each.rank, each.former, each.team.label.casefold()))
        return Lexicon(spellings)

    @cached_property
    def _completer(self) -> Completer:
        return Completer(self._lexicon)


def as_choice(label: str) -> str:
    """Clip a label as autocomplete offers it, and so as it comes back."""
    return label[:CHOICE_LENGTH].strip()


def exact_label(team: Team) -> str:
    """Return a label that cannot be taken for a playing school's name: `Name ()` with no city."""
    return team.label if team.city or team.state else f"{team.name} ()"


def either(teams: Sequence[Team], most: int = _NAMED, exact: bool = True) -> str:
    """Join the names as "A, B or C". Exact ones are the labels, which can be typed back."""
    return alternatives([team.label if exact else team.full_name for team in teams], most)


def _distinct(teams: Iterable[Team]) -> list[Team]:
    return list({team.id: team for team in teams}.values())


def _quoted(typed: str) -> str:
    return f"“{typed.strip()[:CHOICE_LENGTH]}”"
