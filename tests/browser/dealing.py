"""Sitting down to the games of `scripted`, and reading their figures."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.live import serving
from tests.support import ROOT

CORNER = {"x": 8, "y": 12}  # the part of a card that no other covers
ROOM = "(await import(`${location.origin}/static/core/room.js`))"


@contextmanager
def serving_scripts(folder):
    games = ("--game=tests.browser.scripted", f"--game={ROOT / 'examples' / 'big_two'}")
    flags = ("--bot-seconds=0", "--app=tests.browser.patient:app")
    with serving(folder, *flags, *games, PYTHONPATH=str(ROOT)) as process:
        yield process


def sit_down(page, game, bots, preset="", **options):
    """Start a match against bots, sparing the lobby's form."""
    expect(page.locator(f"[data-game={game}]")).to_be_visible()
    room = {"bots": bots, "preset": preset, "options": {"turn_seconds": 600} | options}
    page.evaluate(f"async ([game, room]) => {ROOM}.create(game, room)", [game, room])
    expect(page.locator(".hand button").first).to_be_visible()


def skip_ending(page):
    """Its button would go by itself, and a click must not race that."""
    expect(page.locator(".skip, .result")).to_be_visible()
    page.evaluate(f"async () => {ROOM}.skipToResult()")


def figures(locator):
    """Return the gains and losses that are shown within it."""
    return [int(text.replace("−", "-")) for text in locator.locator(".points").all_text_contents()]


def raised(page):
    chosen = page.locator(".hand [aria-pressed=true]")
    return chosen.evaluate_all("all => all.map(card => card.dataset.card)")
