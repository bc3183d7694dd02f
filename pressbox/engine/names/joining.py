"""Several names, written as one phrase."""

from collections.abc import Sequence


def listed(items: Sequence[str], joint: str = "and") -> str:
    """Join some words as "A, B and C"."""
    return f" {joint} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def alternatives(names: Sequence[str], most: int) -> str:
    """Join some names as "A, B or C", or past `most` of them, as "A, B or 3 more"."""
    rest = [f"{len(names) - most} more"] if len(names) > most else []
    return listed([*names[:most], *rest], "or")
