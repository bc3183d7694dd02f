"""From what someone typed to the conference they mean, or to a question."""

import re
from collections.abc import Iterable, Mapping, Sequence

from pressbox.engine.conferences.membership import Conference, SeasonConferences, name_key
from pressbox.engine.errors import BadInput
from pressbox.engine.league import Team
from pressbox.engine.names.directory import NO_ALIASES, AmbiguousTeam, Directory, UnknownTeam
from pressbox.engine.names.joining import alternatives
from pressbox.engine.names.words import full_words

_MAX_TYPED = 200
_SUGGESTIONS = 5
_NAMED = 10
_TYPO = 88  # the likeness, out of 100, at which a misspelling is taken for a name
_RESEMBLES = 70
_POSSESSIVE = re.compile(r"['’]s? (?:conference|league)$", re.IGNORECASE)
_FILLER = {"the", "conference", "conf", "league", "division", "tier", "athletic"}


class AmbiguousConference(BadInput):
    """The text fits several conferences."""

    def __init__(self, typed: str, candidates: Iterable[Conference]) -> None:
        self.candidates = tuple(candidates)
        super().__init__(f"“{typed}” could be {_either(self.candidates)}. Say which.")


class UnknownConference(BadInput):
    """The text fits no conference, and no school."""

    def __init__(self, typed: str, suggestions: Iterable[Conference]) -> None:
        self.suggestions = tuple(suggestions)
        advice = "Try the name of one of its schools."
        if self.suggestions:
            advice = f"Did you mean {_either(self.suggestions)}? A school's name also works."
        super().__init__(f"No conference matches “{typed}”. {advice}")


def resolve_conference(
    text: str,
    found: SeasonConferences,
    directory: Directory,
    aliases: Mapping[str, int] = NO_ALIASES,
) -> Conference:
    """Return the conference that a key, a name, initials or a school means, or raise BadInput."""
    text = text.strip()[:_MAX_TYPED]
    if not found.conferences:
        raise BadInput(
            f"The {found.year} schedule shows no conferences. A conference column in"
            " `pressbox import teams` can state them."
        )
    if by_key := found.get(text):
        return by_key
    fitting = by_name(text, found.conferences) or _by_school(text, found, directory, aliases)
    fitting = fitting or _by_words(text, found.conferences) or _alike(text, found, _TYPO)
    if len(fitting) > 1:
        raise AmbiguousConference(text, fitting)
    if not fitting:
        raise UnknownConference(text, _alike(text, found, _RESEMBLES)[:_SUGGESTIONS])
    return fitting[0]


def suggest_conferences(
    text: str, found: SeasonConferences, first: Iterable[int] = (), limit: int = 25
) -> list[Conference]:
    """List conferences for autocomplete: by name, and then by a school's name.

    With nothing typed, the conferences of the teams in `first` lead.
    """
    text = text[:_MAX_TYPED]
    typed = full_words(text)
    if not typed:
        own = [found.by_team[team] for team in first if team in found.by_team]
        return _distinct([*own, *found.conferences])[:limit]
    letters = name_key(text)
    named = [
        each
        for each in found.conferences
        if any(name_key(name).startswith(letters) or _begins(typed, name) for name in _names(each))
    ]
    by_school = [c for c in found.conferences if any(_begins(typed, t.label) for t in c.teams)]
    fitting = _distinct([*by_name(text, named), *named, *by_school])
    return (fitting or _alike(text, found, _RESEMBLES))[:limit]


def _names(conference: Conference) -> tuple[str, ...]:
    return (conference.name, *conference.other_names) if conference.named else ()


def _core(name: str) -> list[str]:
    """Return the words that tell a conference from others."""
    return [word for word in full_words(name) if word not in _FILLER]


def by_name(text: str, conferences: Sequence[Conference]) -> list[Conference]:
    """Find those whose name is the text, or else those that it abbreviates or is the league of."""
    if exact := [each for each in conferences if name_key(each.name) == name_key(text)]:
        return exact
    typed = _core(text)
    whole = [
        each
        for each in conferences
        if any(typed and "".join(typed) == "".join(_core(name)) for name in _names(each))
    ]
    divisions = [
        each
        for each in conferences
        if any(typed == _core(name)[:1] and name.split()[0].isupper() for name in _names(each))
    ]
    spelled_out = [c for c in whole if name_key(text) in map(name_key, _names(c))]
    return _distinct([*(spelled_out or whole), *divisions])


def _by_school(
    text: str, found: SeasonConferences, directory: Directory, aliases: Mapping[str, int]
) -> list[Conference]:
    """Find the conferences of the schools that text could mean, or refuse any that have none."""
    text = _POSSESSIVE.sub("", text)
    if _FILLER.intersection(full_words(text)[1:]):
        return []
    try:
        teams: Sequence[Team] = [directory.resolve(text, aliases)]
    except AmbiguousTeam as several:
        teams = several.candidates
    except UnknownTeam:
        return []
    conferences = [found.by_team.get(team.id) for team in teams]
    if any(conferences):
        return _distinct(filter(None, conferences))
    if by_words := _by_words(text, found.conferences):
        return by_words
    if len(teams) > 1:
        raise AmbiguousTeam(text, teams)
    raise BadInput(f"No {found.year} conference is known for {teams[0].full_name}.")


def _by_words(text: str, conferences: Sequence[Conference]) -> list[Conference]:
    """Find those with a name that has all of the text's words."""
    typed = set(_core(text))
    return [c for c in conferences if typed and any(typed <= set(_core(n)) for n in _names(c))]


def _begins(typed: Sequence[str], name: str) -> bool:
    """Say whether each typed word begins some word of a name."""
    words = full_words(name)
    return all(any(word.startswith(start) for word in words) for start in typed)


def _alike(text: str, found: SeasonConferences, least: int) -> list[Conference]:
    """List the conferences with a name like the text, the most alike first."""
    from rapidfuzz.fuzz import ratio

    typed = " ".join(_core(text))

    def likeness(conference: Conference) -> float:
        return max((ratio(typed, " ".join(_core(name))) for name in _names(conference)), default=0)

    alike = [each for each in found.conferences if typed and likeness(each) >= least]
    return sorted(alike, key=likeness, reverse=True)


def _distinct(conferences: Iterable[Conference]) -> list[Conference]:
    return list({each.key: each for each in conferences}.values())


def _either(conferences: Sequence[Conference]) -> str:
    return alternatives([each.name for each in conferences], _NAMED)
