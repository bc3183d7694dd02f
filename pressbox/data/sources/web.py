"""A polite, bounded way to fetch pages."""

import asyncio
import gc
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import aclosing, contextmanager
from dataclasses import dataclass
from pathlib import PurePath
from typing import TypeVar

import httpx
import stamina
from cachetools import LRUCache

from pressbox.data.sources import addresses
from pressbox.data.sources.pacing import Pace
from pressbox.engine.errors import PageMissing, SourceError

USER_AGENT = "Pressbox (a Discord bot for Ohio high school football)"
DEFAULT_INTERVAL = 1.5  # seconds between requests to one site
MAX_PAGE_BYTES = 2_000_000
MAX_PAGE_SECONDS = 30.0  # with retries; time in the site's queue does not count
MAX_SILENCE_SECONDS = 12.0
MAX_ATTEMPTS = 3
MAX_REDIRECTS = 5
MAX_REMEMBERED_BYTES = 4_000_000

T = TypeVar("T")


@dataclass(frozen=True)
class Terms:
    """How often a site may be asked, and how large and slow its answer may be."""

    interval: float = DEFAULT_INTERVAL
    max_bytes: int = MAX_PAGE_BYTES
    max_seconds: float = MAX_PAGE_SECONDS


ORDINARY = Terms()


@dataclass(frozen=True)
class _Copy:
    body: bytes
    conditions: dict[bytes, bytes]  # the headers that ask whether it has changed


class _Temporary(SourceError):
    """A failure that another attempt may not meet."""


class Web:
    """Keep one for the life of the process: it holds each site's pace and recent pages."""

    def __init__(
        self,
        interval: float | None = None,
        transport: httpx.AsyncBaseTransport | None = None,
        patience: float = 1.0,
    ) -> None:
        self._interval = interval
        self._transport = transport
        self._patience = patience
        self._client: httpx.AsyncClient | None = None
        self._opening = asyncio.Lock()
        self._paces: defaultdict[bytes, Pace] = defaultdict(lambda: Pace(patience))
        self._copies = LRUCache[str, _Copy](MAX_REMEMBERED_BYTES, lambda copy: len(copy.body))
        self._kept: dict[str, bytes] | None = None
        # By default stamina logs each retry as a bare event name; the final error says it all.
        stamina.instrumentation.set_on_retry_hooks([])

    async def aclose(self) -> None:
        if client := self._client:
            self._client = None
            await client.aclose()

    @contextmanager
    def keeping_pages(self, pages: dict[str, bytes]) -> Iterator[None]:
        """Put each page that arrives during the block in `pages`, by its address."""
        self._kept = pages
        try:
            yield
        finally:
            self._kept = None

    async def read(self, url: str, parse: Callable[[bytes], T], terms: Terms = ORDINARY) -> T:
        """Fetch a page and parse it in a thread. Any SourceError leaves here naming the page."""
        try:
            copy = await self._fetch(url, terms)
            self._copies.pop(url, None)
            if self._kept is not None:
                self._kept[url] = copy.body
            parsed = await asyncio.to_thread(_parse, parse, copy.body)
        except SourceError as error:
            raise type(error)(f"Could not read {addresses.public(url)}: {error}.") from error
        # Only a page that parsed is kept, or a 304 could pin a cut-off one.
        if copy.conditions and len(copy.body) <= MAX_REMEMBERED_BYTES:
            self._copies[url] = copy
        return parsed

    async def _fetch(self, url: str, terms: Terms) -> _Copy:
        client = await self._open()
        try:
            async with asyncio.timeout(terms.max_seconds * self._patience) as deadline:
                async for attempt in stamina.retry_context(
                    on=_Temporary,
                    attempts=MAX_ATTEMPTS,
                    timeout=None,
                    wait_initial=1.0 * self._patience,
                    wait_jitter=0.5 * self._patience,
                ):
                    with attempt:
                        copy = await self._attempt(client, url, terms, deadline)
        except TimeoutError:
            raise SourceError(f"it timed out after {terms.max_seconds:g} s") from None
        return copy

    async def _open(self) -> httpx.AsyncClient:
        async with self._opening:
            if self._client is None:
                try:  # in a thread, because loading the certificates is slow
                    self._client = await asyncio.to_thread(
                        httpx.AsyncClient,
                        transport=self._transport,
                        headers={"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"},
                        timeout=MAX_SILENCE_SECONDS * self._patience,
                    )
                except (OSError, ValueError, ImportError, httpx.InvalidURL) as error:
                    raise SourceError(
                        f"a proxy or certificate setting is wrong ({error})"
                    ) from error
            return self._client

    async def _attempt(
        self, client: httpx.AsyncClient, url: str, terms: Terms, deadline: asyncio.Timeout
    ) -> _Copy:
        known = self._copies.get(url)
        try:
            request = client.build_request("GET", url, headers=known.conditions if known else None)
            # httpx would follow redirects unpaced, and read their bodies without a limit.
            for _ in range(MAX_REDIRECTS + 1):
                pace = await self._take_turn(request.url, terms, deadline)
                async with aclosing(await client.send(request, stream=True)) as response:
                    if response.status_code == httpx.codes.NOT_MODIFIED and known:
                        return known
                    if response.next_request is None:
                        _check_status(response, pace)
                        return await _download(response, terms.max_bytes)
                    request = response.next_request
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError) as error:
            raise SourceError("that is not a valid http or https address") from error
        except httpx.TimeoutException as error:
            raise _Temporary("it timed out with no answer") from error
        except httpx.RequestError as error:
            cause = str(error).rstrip(".") or type(error).__name__
            raise _Temporary(f"the connection failed ({cause})") from error
        raise SourceError(f"it redirects more than {MAX_REDIRECTS} times")

    async def _take_turn(self, url: httpx.URL, terms: Terms, deadline: asyncio.Timeout) -> Pace:
        """Wait for the site with the page's deadline paused."""
        if not 0 <= (url.port or 0) < 2**16:
            raise httpx.InvalidURL("no such port")
        clock = asyncio.get_running_loop().time
        pace = self._paces[url.netloc]
        left = (deadline.when() or 0) - clock()
        deadline.reschedule(None)
        await pace.take_turn(terms.interval if self._interval is None else self._interval)
        deadline.reschedule(clock() + left)
        return pace


def _parse(parse: Callable[[bytes], T], body: bytes) -> T:
    """Parse a page. A parser's own fault is the page's failure, so that the owner hears of it."""
    try:
        return parse(body)
    except SourceError:
        raise
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__} at {PurePath(frame.filename).name}:{frame.lineno}"
        raise SourceError(f"it met a fault in Pressbox ({cause})") from error
    finally:
        gc.collect(1)  # a page's tree refers to itself, and those of a whole sync would pile up


def _check_status(response: httpx.Response, pace: Pace) -> None:
    status = response.status_code
    answer = f"the site answered {status} {httpx.codes.get_reason_phrase(status)}".rstrip()
    if status == httpx.codes.NOT_FOUND:
        raise PageMissing(answer)
    if status == httpx.codes.TOO_MANY_REQUESTS or response.is_server_error:
        pace.honor(response.headers)
        raise _Temporary(answer)
    if not response.is_success:
        raise SourceError(answer)


async def _download(response: httpx.Response, max_bytes: int) -> _Copy:
    # httpx inflates each chunk whole, so stacked encodings could outrun the limit below.
    if "," in response.headers.get("Content-Encoding", ""):
        raise SourceError("it is compressed more than once")
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > max_bytes:
            raise SourceError(f"it is over the limit of {max_bytes / 10**6:g} MB")
    asks = {b"etag": b"If-None-Match", b"last-modified": b"If-Modified-Since"}
    raw = ((name.lower(), value) for name, value in response.headers.raw)
    return _Copy(bytes(body), {asks[name]: value for name, value in raw if name in asks})
