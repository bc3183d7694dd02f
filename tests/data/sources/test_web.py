import asyncio
import gzip

import httpx
import pytest
from httpx import Response

from pressbox.data.sources import web as web_module
from pressbox.data.sources.web import Terms, Web
from pressbox.engine.errors import PageMissing, SourceError

URL = "http://site.test/page"


@pytest.fixture(autouse=True)
async def clock(monkeypatch):
    """The loop's time jumps over each sleep, so that waits are exact and cost nothing."""
    now, sleep = [0.0], asyncio.sleep

    async def jump(seconds):
        now[0] += seconds
        await sleep(0)
        await sleep(0)

    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: now[0])
    monkeypatch.setattr(asyncio, "sleep", jump)


class Site:
    """Gives its answers in turn, then 200s."""

    def __init__(self, *answers, interval=0):
        self.answers, self.requests, self.times = list(answers), [], []
        self.web = Web(interval, httpx.MockTransport(self.answer))

    def answer(self, request):
        self.requests.append(request)
        self.times.append(asyncio.get_running_loop().time())
        answer = self.answers.pop(0) if self.answers else Response(200, content=b"ok")
        if isinstance(answer, Exception):
            raise answer
        return answer

    async def get(self, url=URL, **terms):
        return await self.web.read(url, bytes.decode, Terms(**terms))


async def test_requests_name_pressbox_and_are_paced_per_site():
    site = Site(interval=None)
    for url in (URL, "http://other.test/", URL):
        await site.get(url)
    await site.get(interval=10)
    assert site.times == [0, 0, 1.5, 11.5]
    assert "Pressbox" in site.requests[0].headers["User-Agent"]


async def test_interval_overrides_the_sites_own_and_queueing_is_not_a_time_out():
    site = Site(interval=40)
    await site.get(interval=10)
    await site.get(interval=10)
    assert site.times == [0, 40]


async def test_passing_failures_are_retried():
    assert await Site(httpx.ConnectError("refused"), Response(503)).get() == "ok"


@pytest.mark.parametrize(
    ("answer", "requests", "cause"),
    [
        (Response(500), 3, "500 Internal Server Error"),
        (httpx.ReadTimeout(""), 3, "timed out"),
        (httpx.ConnectError("no route"), 3, "no route"),
        (Response(403), 1, "403 Forbidden"),
        (Response(304), 1, "304 Not Modified"),
        (Response(302, headers={"Location": "/page"}), 6, "redirects more than 5"),
        (Response(302, headers={"Location": "//site.test:99999/"}), 1, "not a valid"),
    ],
)
async def test_lasting_failure_names_the_page_and_the_cause(answer, requests, cause):
    site = Site(*[answer] * 9)
    with pytest.raises(SourceError, match=f"{URL}: .*{cause}"):
        await site.get()
    assert len(site.requests) == requests


async def test_404_is_a_missing_page():
    with pytest.raises(PageMissing, match=URL):
        await Site(Response(404)).get()


async def test_redirect_is_followed():
    site = Site(Response(301, headers={"Location": "/new"}))
    assert await site.get() == "ok"
    assert site.requests[1].url.path == "/new"


@pytest.mark.parametrize("retry_after", ["8", "Fri, 22 Aug 2025 23:00:08 GMT"])
async def test_short_retry_after_is_waited_out(retry_after):
    headers = {"Retry-After": retry_after, "Date": "Fri, 22 Aug 2025 23:00:00 GMT"}
    site = Site(Response(429, headers=headers))
    await site.get()
    assert site.times == pytest.approx([0, 8])


async def test_long_retry_after_fails_now_and_closes_that_site_until_it_passes():
    site = Site(Response(503, headers={"Retry-After": "600"}))
    for url in (URL, f"{URL}2"):
        with pytest.raises(SourceError, match="10 minutes"):
            await site.get(url)
    await site.get("http://other.test/")
    await asyncio.sleep(600)
    await site.get()
    assert site.times == [0, 0, 600]


async def test_unchanged_page_comes_from_memory():
    validators = {"ETag": '"7"', "Last-Modified": "Fri, 22 Aug 2025 23:00:00 GMT"}
    site = Site(Response(200, content=b"first", headers=validators), Response(304), Response(304))
    assert [await site.get() for _ in range(3)] == ["first"] * 3
    assert site.requests[2].headers["If-None-Match"] == '"7"'
    assert site.requests[2].headers["If-Modified-Since"] == validators["Last-Modified"]


async def test_oldest_page_is_forgotten(monkeypatch):
    monkeypatch.setattr(web_module, "MAX_REMEMBERED_BYTES", 9)
    site = Site(*[Response(200, content=b"12345", headers={"ETag": "x"})] * 2)
    for url in (URL, f"{URL}2", URL):
        await site.get(url)
    assert "If-None-Match" not in site.requests[2].headers


async def test_page_too_large_to_remember_is_read_and_pushes_out_no_other(monkeypatch):
    monkeypatch.setattr(web_module, "MAX_REMEMBERED_BYTES", 4)
    site = Site(*(Response(200, content=body, headers={"ETag": "x"}) for body in (b"1", b"12345")))
    assert [await site.get(url) for url in (URL, f"{URL}2", URL)] == ["1", "12345", "ok"]
    assert site.requests[2].headers["If-None-Match"] == "x"


async def test_page_that_did_not_parse_is_not_remembered():
    def parse(body):
        raise SourceError("the page is blank")

    site = Site(Response(200, headers={"ETag": "x"}))
    with pytest.raises(SourceError, match=f"{URL}: the page is blank"):
        await site.web.read(URL, parse)
    await site.get()
    assert "If-None-Match" not in site.requests[1].headers


async def test_size_limit_counts_decoded_bytes():
    packed = gzip.compress(b"x" * 5000)
    site = Site(Response(200, content=packed, headers={"Content-Encoding": "gzip"}))
    with pytest.raises(SourceError, match="over the limit"):
        await site.get(max_bytes=1000)


async def test_page_that_drips_times_out():
    async def drip():
        for _ in range(100):
            await asyncio.sleep(1)
            yield b"x"

    with pytest.raises(SourceError, match="timed out after 30 s"):
        await Site(Response(200, content=drip())).get()
