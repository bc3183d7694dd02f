"""Keeping one piece of unattended work from stopping the rest."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from pressbox.engine.errors import PressboxError

log = logging.getLogger(__name__)

_last_errors: dict[str, str] = {}


@contextmanager
def log_errors(task: str) -> Iterator[None]:
    """Log a failure and go on: the next tick tries again, and other work must not wait."""
    try:
        yield
    except Exception as error:
        if _last_errors.get(task) != repr(error):  # once, not on every tick
            expected = isinstance(error, PressboxError | OSError)
            log.error("%s failed: %s", task, error, exc_info=not expected)
        _last_errors[task] = repr(error)
    else:
        _last_errors.pop(task, None)
