"""The entry point. Exit status: 0 done, 1 failed, 2 bad input."""

import os
import sys

# Several BLAS threads gain little at this size, and starve the event loop on a small host.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import typer

from pressbox.cli import evaluation, files, home_turf, hosting, lookups, owner, pickem, playoffs
from pressbox.cli.terminal import warn
from pressbox.engine.errors import BadInput, PressboxError

app = typer.Typer(
    help="Ohio high school football: ratings, forecasts, playoff odds and pick'em.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they can print local variables, and so the token
)
for group in (hosting, lookups, playoffs, home_turf, pickem, evaluation, files, owner):
    app.add_typer(group.app)


def main() -> None:
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    try:
        app(prog_name="pressbox")
    except PressboxError as error:
        for line in str(error).splitlines():
            warn(line)
        sys.exit(2 if isinstance(error, BadInput) else 1)
    except OSError as error:
        warn(f"Cannot use {error.filename or 'a file'}: {error.strerror or error}.")
        sys.exit(1)
