"""The version of SQLite in use, for a bug report."""

import sqlite3

SQLITE_VERSION = sqlite3.sqlite_version
