"""The ohfootball.io data set (CC0): every Ohio season since 1972, in one checked download."""

import csv
import hashlib
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date
from functools import partial
from operator import itemgetter

from pressbox.data.listings import PackedGames, TeamListing
from pressbox.data.sources import history_games, history_teams, markup, notation
from pressbox.data.sources.web import Terms, Web
from pressbox.engine.errors import SourceError

MAX_ARCHIVE_BYTES = 100_000_000
MAX_ARCHIVE_SECONDS = 300.0
MAX_UNPACKED_BYTES = 150_000_000  # each file
MAX_ROWS = 1_000_000  # each file
MAX_ROW_LENGTH = 10_000
TEAMS_FILE = "dim_teams.csv"
GAMES_FILE = "fct_games.csv"

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, csv.Error)


@dataclass(frozen=True)
class Manifest:
    as_of: date
    sha256: str  # of the archive
    bytes: int
    teams_sha256: str
    games_sha256: str


@dataclass(frozen=True)
class History:
    teams: list[TeamListing]
    games: PackedGames
    unread: list[str]


def manifest_url(base_url: str) -> str:
    return f"{base_url.rstrip('/')}/manifest.json"


async def fetch_manifest(web: Web, base_url: str) -> Manifest:
    return await web.read(manifest_url(base_url), parse_manifest)


async def fetch_history(web: Web, base_url: str, manifest: Manifest) -> History:
    terms = Terms(max_bytes=MAX_ARCHIVE_BYTES, max_seconds=MAX_ARCHIVE_SECONDS)
    url = f"{base_url.rstrip('/')}/ohfootball.zip"
    return await web.read(url, lambda body: parse_history(body, manifest), terms)


def parse_manifest(body: bytes) -> Manifest:
    if not body.strip():
        raise markup.BlankPage("the page is blank")
    try:
        fields = json.loads(body)
        files = {file["name"]: file for file in fields["files"]}
        manifest = Manifest(
            as_of=date.fromisoformat(fields["as_of_date"][:10]),
            sha256=_digest(fields["archive"]["sha256"]),
            bytes=int(fields["archive"]["bytes"]),
            teams_sha256=_digest(files[TEAMS_FILE]["sha256"]),
            games_sha256=_digest(files[GAMES_FILE]["sha256"]),
        )
    except KeyError as error:
        raise SourceError(f"the manifest does not list {error}") from error
    except (ValueError, TypeError, OverflowError, RecursionError) as error:
        raise SourceError("it is cut off, or is not the data set's manifest") from error
    if manifest.bytes > MAX_ARCHIVE_BYTES:
        raise SourceError(f"the archive is over the limit of {MAX_ARCHIVE_BYTES // 10**6} MB")
    return manifest


def _digest(text: str) -> str:
    if not re.fullmatch(r"[0-9a-fA-F]{64}", text):
        raise ValueError(text)
    return text.lower()


def parse_history(body: bytes, manifest: Manifest) -> History:
    """Check the archive against its manifest, and read its teams and games."""
    if len(body) != manifest.bytes:
        raise SourceError(f"it has {len(body):,} bytes, and the manifest says {manifest.bytes:,}")
    if hashlib.sha256(body).hexdigest() != manifest.sha256:
        raise SourceError("its SHA-256 digest is not the one in the manifest")
    unread: list[str] = []
    try:
        with zipfile.ZipFile(io.BytesIO(body)) as archive, ThreadPoolExecutor(1) as meanwhile:
            teams_file = _unpacked(archive, TEAMS_FILE, manifest.teams_sha256)
            games_file = meanwhile.submit(_unpacked, archive, GAMES_FILE, manifest.games_sha256)
            optional = history_teams.OPTIONAL_COLUMNS
            team_rows = _rows(TEAMS_FILE, teams_file, history_teams.COLUMNS, unread, optional)
            teams = history_teams.teams(team_rows, unread)
            game_rows = _rows(GAMES_FILE, games_file.result(), history_games.COLUMNS, unread)
            games = PackedGames(history_games.games(game_rows, teams, unread))
    except _DAMAGE as error:
        raise SourceError(f"the archive is damaged ({str(error)[:100]})") from error
    notation.check_readable(len(games), unread)
    if not games:
        raise SourceError("the archive lists no games")
    return History([team for team in teams.values() if team], games, unread)


def _unpacked(archive: zipfile.ZipFile, name: str, sha256: str) -> bytes:
    member = next((m for m in archive.infolist() if m.filename.split("/")[-1] == name), None)
    if member is None:
        raise SourceError(f"the archive has no {name}")
    # zipfile stops at the declared size, but only inflates these two methods a piece at a time.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise SourceError(f"{name} is packed by an unexpected method")
    if member.file_size > MAX_UNPACKED_BYTES:
        raise SourceError(f"{name} unpacks to over the limit of {MAX_UNPACKED_BYTES // 10**6} MB")
    with archive.open(member) as file:
        data = file.read(member.file_size)
    if hashlib.sha256(data).hexdigest() != sha256:
        raise SourceError(f"the SHA-256 digest of {name} is not the one in the manifest")
    return data


def _rows(
    name: str,
    data: bytes,
    columns: Sequence[str],
    unread: list[str],
    optional: Sequence[str] = (),
) -> Iterator[tuple[str, ...]]:
    """Yield the named columns of each row. An optional one that the file lacks is blank."""
    with io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", newline="") as file:
        reader = csv.reader(iter(partial(file.readline, MAX_ROW_LENGTH), ""))
        header = next(reader, [])
        absent = [column for column in columns if column not in header]
        if missing := [column for column in absent if column not in optional]:
            raise SourceError(f"{name} has no column {', '.join(missing)}")
        pick = itemgetter(*map([*header, *absent].index, columns))
        blanks = [""] * len(absent)
        for row in reader:
            if reader.line_num > MAX_ROWS:
                raise SourceError(f"{name} is over the limit of {MAX_ROWS:,} rows")
            if len(row) == len(header):
                yield pick(row + blanks if blanks else row)
            elif row:
                notation.report(unread, row, "wrong number of cells")
