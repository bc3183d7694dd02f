"""Taking what is private to a host out of a bug report."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from pressbox.data.sources import addresses

HIDDEN = "[hidden]"
SHORTEST_SECRET = 4  # characters; a shorter one is hidden only as part of its address

_ADDRESS = re.compile(r"\b\w+://\S*[^\s:.,)']")
_PATH = re.compile(r"(?<![^\s'\"(])(?:~?/|\\\\|[A-Za-z]:[\\/])\S*[^\s:.,)'\"]")
_DISCORD_ID = re.compile(r"\d{17,}")


class Redaction:
    """`urls` and `files` are by the name of their setting, which stands in for each."""

    def __init__(self, token: str, urls: Mapping[str, str], files: Mapping[str, Path]) -> None:
        secrets = {*token.split()[-1:]}.union(*map(addresses.credentials, urls.values()))
        self._secrets = {secret: HIDDEN for secret in secrets if len(secret) >= SHORTEST_SECRET}
        self._urls = {
            form.rstrip("/"): f"[{name}]"
            for name, url in urls.items()
            for form in (url, addresses.public(url))
        }
        folders = [Path.home(), Path.cwd(), *(file.parent for file in files.values())]
        # A known folder may have spaces in it. As one word, it is hidden with the rest of its path.
        self._paths = dict.fromkeys(_spellings(f for f in folders if f.name), "/folder")
        for name, file in files.items():
            self._paths |= dict.fromkeys(_spellings([file]), f"[{name}]")

    def of_page(self, body: bytes) -> bytes:
        """Return a page without any credential that it echoes. The rest stays byte for byte."""
        text = body.decode(errors="surrogateescape")
        return self.of_line(text).encode(errors="surrogateescape")

    def of_line(self, line: str) -> str:
        """Return a page's text without credentials."""
        return _replace(line, self._secrets)

    def of_message(self, text: str) -> str:
        """Return Pressbox's own words without credentials, addresses, paths or Discord ids."""
        # The job log may hold errors from a time when the settings were different.
        text = _ADDRESS.sub(lambda found: addresses.public(found[0]), text)
        text = _replace(text, self._secrets | self._urls)
        text = _replace(text, self._paths, whole_words=True)
        text = _ADDRESS.sub("[address]", text)
        text = _PATH.sub("[path]", text)
        return _DISCORD_ID.sub("[id]", text)


def _spellings(paths: Iterable[Path]) -> list[str]:
    return [str(form) for path in paths for form in (path, path.absolute(), path.resolve())]


def _replace(text: str, stand_ins: Mapping[str, str], whole_words: bool = False) -> str:
    """Replace each key in one pass, the longest first."""
    if not stand_ins:
        return text
    pattern = "|".join(map(re.escape, sorted(stand_ins, key=len, reverse=True)))
    if whole_words:
        pattern = rf"(?<!\w)(?:{pattern})(?!\w)"
    return re.sub(pattern, lambda found: stand_ins[found[0]], text)
