"""The demo, in the terminal and in real Chromium at phone width."""

import os
import re
import shutil
from datetime import timedelta
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from pressbox.demo.tour import LABEL, open_tour

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = 360


def test_the_demo_is_labeled_and_shows_every_feature(cli):
    out = cli.ok("demo")
    assert out.startswith(LABEL)
    shown = (
        "week 7 rankings",
        "Week 7 pick'em",
        "against people",
        "Week 7 finals",
        "Week 7 picks in",
    )
    shown += (
        "Other models",
        "Still to play",
        "Below the cut",
        "clinching sheet",
        "who moves on",
        "Bracket champion",
        "TITLE RACES",
        "an upset is brewing",
        "What if",
        "projected bracket",
        "leaderboard",
    )
    assert [part for part in shown if part not in out] == []
    assert "went wrong" not in out


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on the PATH")
async def test_a_browser_shows_every_message_at_phone_width_and_can_pick(tmp_path):
    """`make screenshots` keeps the pictures."""
    folder = Path(os.environ.get("SCREENSHOTS", tmp_path))
    folder.mkdir(parents=True, exist_ok=True)
    async with open_tour() as tour, async_playwright() as playwright:
        await tour.play(playoffs=False)
        fan, channel = tour.fans[0], tour.server.channel
        await tour.simulated.go_to(tour.simulated.clock.now() + timedelta(days=3))
        card = await fan.slash(channel, "pickem")
        messages = {m.embeds[0].title: m for m in channel.history(viewer=fan) if m.embeds}
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(
            viewport={"width": 900, "height": 1900}, device_scale_factor=1.5
        )
        size = {"display": "fixed", "width": PHONE, "height": 1700}
        async with tour.simulated.env.preview(channel, viewers=[fan], **size) as preview:
            shown = page.locator("#focused-content")
            for title, message in [*messages.items(), ("Pick card", card)]:
                await preview.show(message)
                await page.goto("about:blank")
                await page.goto(preview.url)
                await expect(shown).to_contain_text("0 of 10" if message is card else title[:12])
                for image in await shown.locator("img.attachment-image").all():
                    await expect(image).not_to_have_js_property("naturalWidth", 0, timeout=30_000)
                assert await shown.evaluate("e => e.scrollWidth") <= PHONE
                if message is card:
                    await shown.get_by_role("button", name=re.compile(r"\bat ")).first.click()
                    await expect(shown).to_contain_text("1 of 10 picked")
                await shown.screenshot(
                    path=folder / f"{re.sub(r'[^a-z0-9]+', '-', title.lower())}.png"
                )
        await browser.close()
