"""The entry point. Exit status: 0 done, 1 failed, 2 bad input."""

import atexit
import gc
import os
import sys
from importlib import import_module

# Several BLAS threads gain little at this size, and starve the event loop on a small host.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import typer

from pressbox.engine.errors import BadInput, PressboxError

# Imports and seasons make many objects and little garbage. The bot lowers this once it has loaded.
OBJECTS_BETWEEN_COLLECTIONS = 200_000
GROUPS = "hosting", "lookups", "playoffs", "home_turf", "pickem", "evaluation", "files", "owner"


def _app(command: str) -> typer.Typer:
    """Return the application. A look-up gets only its own group, so that it starts sooner."""
    from pressbox.cli import lookups

    app = typer.Typer(
        help="Ohio high school football: ratings, forecasts, playoff odds and pick'em.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # they can print local variables, and so the token
    )
    quick = [each.callback.__name__ for each in lookups.app.registered_commands if each.callback]
    for group in ["lookups"] if command in quick else GROUPS:
        app.add_typer(import_module(f"pressbox.cli.{group}").app)
    return app


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    # httpx does without its own command line if that cannot be imported, which saves 4 MB.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    from pressbox.cli.terminal import warn

    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    atexit.register(gc.freeze)  # or Python searches every object for garbage as it exits
    try:
        _app("".join(sys.argv[1:2]))(prog_name="pressbox")
    except PressboxError as error:
        for line in str(error).splitlines():
            warn(line)
        sys.exit(2 if isinstance(error, BadInput) else 1)
    except OSError as error:
        warn(f"Cannot use {error.filename or 'a file'}: {error.strerror or error}.")
        sys.exit(1)
