"""Looking for a person or a server in the raw bytes of files."""

import subprocess
import sys

# In a process of its own, since closing any handle on a database drops this process's locks on it.
_SEARCH = """
import pathlib, sys
needles = [bytes.fromhex(needle) for needle in sys.argv[1].split()]
for path in map(pathlib.Path, sys.argv[2:]):
    if path.is_file() and any(needle in path.read_bytes() for needle in needles):
        print(path.name)
"""


def files_holding(paths, discord_id, *names):
    """Return the names of the files with an id, as SQLite stores it or as text, or with a name."""
    needles = [discord_id.to_bytes(8, "big"), *(str(n).encode() for n in (discord_id, *names))]
    command = [sys.executable, "-S", "-c", _SEARCH, " ".join(n.hex() for n in needles), *paths]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def traces(database, discord_id, *names):
    """Return which of a database's own files hold an id or a name."""
    return files_holding([f"{database}{end}" for end in ("", "-wal", "-shm")], discord_id, *names)
