"""What a page asks for may arrive late, and in any order."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import NEEDED, as_guest, button, frames, host, tile

TABLES = "**/games/*/table.js"


def load_late(page, files, address):
    """Open the address anew. These files come only after the socket's hello was answered."""
    held = []
    page.goto("about:blank")
    page.route(files, lambda route: held.append(route))
    with page.expect_websocket() as opened:
        heard = frames(page)
        page.goto(address, wait_until="commit")
    while not ((held and heard) or opened.value.is_closed()):
        page.wait_for_timeout(20)
    page.wait_for_timeout(300)  # for the pushes that follow
    page.route(files, lambda route: route.continue_())
    for route in held:
        route.continue_()


@pytest.mark.parametrize("files", ["**/v1/games", TABLES, "**/games/*/table.css"])
def test_a_seat_is_claimed_at_once_and_shown_on_its_games_own_table(tabs, files):
    page = tabs.open()
    button(tile(page, "drop2048"), "Start").click()
    expect(page.locator(".well")).to_be_visible()
    sent = frames(page, "framesent")
    load_late(page, files, page.url)
    for part in NEEDED["drop2048"]:
        expect(page.locator(part)).to_be_visible()
    assert "join" not in [frame["type"] for frame in sent]


def test_a_rooms_link_is_followed_once(tabs):
    code = host(tabs.open(), "doudizhu")
    page = tabs.open()
    as_guest(page)
    sent = frames(page, "framesent")
    load_late(page, TABLES, f"{tabs.url}/#/room/{code}")
    expect(button(page, "Ready")).to_be_visible()
    assert [frame["code"] for frame in sent if frame["type"] == "join"] == [code]
