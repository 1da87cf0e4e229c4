"""The example game's own table, and the one that the docs print."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SCREENS
from tests.browser.dealing import figures
from tests.browser.playing import button, cards, drawn, fits_the_screen, frames, host, tile
from tests.live import serving
from tests.support import ROOT

TURN = ".big-two .actions"


def take_turn(page, hints):
    """Play the first hint or pass, and return the cards played."""
    drawn(page)  # the last turn's buttons are gone
    if hints == ["pass"]:
        button(page, "Pass: nothing beats it").click()
        return []
    button(page, "Hint").click()
    chosen = page.locator(".big-two-hand [aria-pressed=true]")
    expect(chosen.first).to_be_visible()
    names = chosen.evaluate_all("all => all.map(card => card.dataset.card)")
    button(page, "Play").click()
    return names


def test_a_match_is_played_watched_and_replayed(tabs):
    page = tabs.open()
    heard = frames(page)
    code = host(page, "big_two", bots=3)
    button(page, "Ready").click()
    expect(page.locator(TURN)).to_be_visible()
    dealt = cards(page.locator(".big-two-hand"))
    assert len(dealt) == 13

    spectator = tabs.open(f"#/watch/{code}", locale="zh-CN")
    expect(spectator.locator(".big-two .plate")).to_have_count(4)
    expect(spectator.locator(".big-two-hand .back")).to_have_count(13)
    assert spectator.locator(".big-two button, .big-two-open").count() == 0

    played, turns = [], 0
    while not (reveals := [frame for frame in heard if frame["type"] == "reveal"]):
        for hints in [frame["actions"] for frame in heard if "actions" in frame][turns:]:
            played += take_turn(page, hints)
            turns += 1
        page.wait_for_timeout(20)
    expect(page.locator(".result")).to_be_visible()
    losses = [score for score in figures(page.locator(".settlement td:nth-child(2)")) if score < 0]
    assert figures(page.locator(".result .examples")) == losses != []
    hands = [hand.split() for hand in reveals[0]["hands"]]
    assert sorted(played + hands[0]) == sorted(dealt)
    left = sorted(card for hand in hands for card in hand)
    assert sorted(cards(page.locator(".big-two-open"))) == left
    expect(spectator.locator(".big-two").get_by_text("赢家")).to_be_visible()

    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".big-two-open [data-card]")).to_have_count(52)
    assert cards(page.locator(".big-two-hand")) == dealt
    button(page, "Last").click()
    expect(page.locator(".big-two-open [data-card]")).to_have_count(len(left))
    expect(page.locator(".big-two").get_by_text("Winner")).to_be_visible()


@pytest.mark.parametrize(("screen", "seats"), list(zip(SCREENS, (2, 4, 4), strict=True)))
def test_all_that_a_turn_needs_is_in_sight(tabs, screen, seats):
    page = tabs.open(device=SCREENS[screen])
    host(page, "big_two", seats=seats, bots=seats - 1)
    button(page, "Ready").click()
    expect(page.locator(TURN)).to_be_visible()
    expect(page.locator(".big-two .plate")).to_have_count(seats)
    for part in page.locator(f".big-two .plate, .big-two-played, .big-two-hand, {TURN}").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert fits_the_screen(page)


def test_the_table_in_the_docs_works_as_printed(tabs, tmp_path):
    manual = (ROOT / "docs" / "own-tables.md").read_text("utf-8")
    web = tmp_path / "printed" / "web"
    web.mkdir(parents=True)
    (web / "table.js").write_text(re.search("```js\n(.*?)```", manual, re.DOTALL)[1], "utf-8")
    source = (ROOT / "examples" / "high_card.py").read_text("utf-8")
    (web.parent / "__init__.py").write_text(
        f"{source}\nfrom pathlib import Path\nHighCard.web = Path(__file__).with_name('web')"
    )
    with serving(tmp_path, "--game=printed", "--bot-seconds=0") as server:
        tabs.url = server.url
        page = tabs.open()
        button(tile(page, "high_card"), "Play with bots").click()
        hand = page.locator(".high-card .fan button:enabled")
        for left in (3, 2, 1):
            expect(hand).to_have_count(left)
            hand.last.click()
        page.get_by_role("link", name="Replay").click()
        expect(page.locator(".high-card > p")).to_have_text("Seat 0 leads by 0")
        page.close()
