"""Chromium and Firefox, with every tab watched for errors."""

import os
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.live import serving
from tests.support import ROOT, outside_program

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 720}, "has_touch": True, "is_mobile": True}
TALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 740}}
TIERS = ["novice:2:0:500", "bronze:20:1000", "gold:300:8000"]
SCREENS = {
    "laptop": {"viewport": {"width": 1280, "height": 720}},
    "small phone": PHONE | {"viewport": {"width": 360, "height": 640}},
    "phone on its side": PHONE | {"viewport": {"width": 740, "height": 340}},
}
# The page draws in a task of its own. PAIZHUO_DRAW_MS=400 holds it back, as a busy machine may, so
# a test that reads the page without waiting for the drawing fails every time.
DRAW_MS = int(os.environ.get("PAIZHUO_DRAW_MS", "0"))
LATE_DRAWS = f"""{{
    const later = setTimeout;
    window.setTimeout = (work, ms = {DRAW_MS}, ...rest) => later(work, ms, ...rest);
}}"""


in_each_browser = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)
"""In Firefox, Playwright has no `tap()` and reports no socket frames."""


@pytest.fixture(scope="package")
def launch():
    expect.set_options(timeout=20_000)

    @cache
    def launched(name):
        if name == "firefox":  # this channel drives a stock Firefox, over WebDriver BiDi
            path = outside_program("firefox-esr", "install Debian's firefox-esr")
            return playwright.firefox.launch(executable_path=path, channel="moz-firefox")
        path = outside_program("chromium", "install Debian's chromium")
        return playwright.chromium.launch(executable_path=path, args=QUIET)

    with sync_playwright() as playwright:
        yield launched


@pytest.fixture
def browser(request, launch):
    return launch(getattr(request, "param", "chromium"))


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    flags = ("--bot-seconds=0", "--room-bot-fill=0", *(f"--tier={tier}" for tier in TIERS))
    flags += ("--app=tests.browser.patient:app",)
    with serving_games(tmp_path_factory.mktemp("server"), *flags) as process:
        yield process


def serving_games(folder, *flags):
    games = "examples.high_card:HighCard", "tests.browser.wager:Wager", "tests.server.dice:Dice"
    games += (ROOT / "examples" / "big_two",)
    return serving(folder, *(f"--game={game}" for game in games), *flags, PYTHONPATH=str(ROOT))


class Tabs:
    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.contexts = []
        self.errors = []
        self.expected = ()  # words in the errors that a test provokes

    def open(self, address="", *, beside=None, device=DESKTOP, locale="en-US"):
        """Open a new browser, or a tab `beside` another."""
        if beside is None:
            self.contexts.append(self.browser.new_context(locale=locale, **device))
        page = (beside.context if beside else self.contexts[-1]).new_page()
        page.set_default_timeout(20_000)
        if DRAW_MS:
            page.add_init_script(LATE_DRAWS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type != "error" or self.errors.append(line.text))
        page.on("request", lambda r: r.url.startswith(self.url) or self.errors.append(r.url))
        page.goto(address if "://" in address else f"{self.url}/{address}")
        return page


@pytest.fixture
def tabs(browser, server):
    tabs = Tabs(browser, server.url)
    yield tabs
    for context in tabs.contexts:
        context.close()
    assert [error for error in tabs.errors if not any(w in error for w in tabs.expected)] == []
