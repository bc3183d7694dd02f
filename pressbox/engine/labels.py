"""How a team is written: `Name (City)`, with ` [ST]` outside the league's state."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Label:
    name: str
    city: str = ""
    state: str = ""  # empty inside the league's own state
    source_id: str = ""  # the source's lasting id for the program, where it gives one

    def __str__(self) -> str:
        city = f" ({self.city})" if self.city else ""
        state = f" [{self.state}]" if self.state else ""
        return f"{self.name}{city}{state}"
