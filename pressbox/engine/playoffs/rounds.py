"""The rounds of a bracket, and what each is called."""

from dataclasses import dataclass
from enum import StrEnum

from pressbox.engine.playoffs.formats import STATE_ROUNDS, Format


class RoundKind(StrEnum):
    FIRST_ROUND = "first_round"
    NUMBERED = "numbered"  # known only by its number
    REGIONAL_QUARTERFINAL = "regional_quarterfinal"
    REGIONAL_SEMIFINAL = "regional_semifinal"
    REGIONAL_FINAL = "regional_final"
    STATE_SEMIFINAL = "state_semifinal"
    STATE_FINAL = "state_final"


STATE_KINDS = (RoundKind.STATE_SEMIFINAL, RoundKind.STATE_FINAL)


@dataclass(frozen=True, slots=True)
class Round:
    number: int  # from 1
    kind: RoundKind


def name_rounds(count: int, regional_final: int | None, final: int | None) -> tuple[Round, ...]:
    """Name so many rounds, counting back from whichever finals have a known number."""
    kinds = {1: RoundKind.FIRST_ROUND}
    if final:
        kinds[final - 1] = RoundKind.STATE_SEMIFINAL
        kinds[final] = RoundKind.STATE_FINAL
    if regional_final:
        kinds[regional_final - 2] = RoundKind.REGIONAL_QUARTERFINAL
        kinds[regional_final - 1] = RoundKind.REGIONAL_SEMIFINAL
        kinds[regional_final] = RoundKind.REGIONAL_FINAL
    numbers = range(1, count + 1)
    return tuple(Round(number, kinds.get(number, RoundKind.NUMBERED)) for number in numbers)


def rounds_of(playoff_format: Format) -> tuple[Round, ...]:
    """Return a format's rounds, from the first to the state final."""
    final = playoff_format.rounds
    return name_rounds(final, final - STATE_ROUNDS, final)


def meeting_round(line: int, other: int) -> int:
    """Return the round in which two lines of a bracket, counted from 0, would meet."""
    return (line ^ other).bit_length()
