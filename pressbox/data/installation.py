"""A digest of the installed software, which keys everything that is cached on disk."""

import hashlib
import os
import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import pressbox


@cache
def installed_digest() -> str:
    """Return the digest of this process's Pressbox, libraries, Python and SQLite."""
    return digest_of(Path(pressbox.__file__).parent, [Path(entry) for entry in sys.path])


def digest_of(package: Path, library_folders: Iterable[Path]) -> str:
    """Return a digest of every file in a package and of every library's version.

    Nothing is chosen by name, so no list can fall behind the code.
    """
    versions = sys.version, sqlite3.sqlite_version, sorted(set(_libraries(library_folders)))
    digest = hashlib.blake2b(repr(versions).encode(), digest_size=10)
    for name, contents in _files(package):
        digest.update(repr((name, len(contents))).encode())
        digest.update(contents)
    return digest.hexdigest()


def _libraries(folders: Iterable[Path]) -> Iterator[str]:
    """Yield each library's name and version, as its metadata folder gives them."""
    for folder in folders:
        with suppress(OSError):  # the import path also lists zip files and absent folders
            names = [path.name for path in folder.iterdir()]
            yield from (name for name in names if name.endswith((".dist-info", ".egg-info")))


def _files(folder: Path, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    """Yield each file's relative path and contents, leaving out bytecode and hidden files."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.name == "__pycache__" or entry.name.startswith("."):
            continue
        if entry.is_dir():
            yield from _files(Path(entry), f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, Path(entry).read_bytes()
