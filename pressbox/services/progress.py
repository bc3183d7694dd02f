"""How long work reports itself."""

from collections.abc import Callable

# What is being done, the steps finished and the steps in all.
Progress = Callable[[str, int, int], None]


def silent(task: str, done: int, total: int) -> None:
    """Report to no one."""
